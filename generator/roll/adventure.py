"""Rolls a whole adventure, and says where the user's packs fell short."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from ..adventure.authorship import mark_as_rolled
from ..adventure.language import home_of
from ..adventure.model import Adventure, Party
from ..adventure.recipe import Printing, Recipe, local_paper
from ..base.chance import Chance
from ..base.english import listed
from ..base.errors import note
from ..packs.entry_pictures import picture_of
from ..packs.library import Library, Pack
from ..rules.cards import DIFFICULTIES
from ..rules.names import DEFAULT_RULES
from ..rules.people import STARTING_DEBT
from . import story
from .campaign.lineage import checksum
from .campaign.marks import debt_after, survivors_of
from .campaign.narrator import Narrator
from .campaign.sequel import next_campaign, write_sequel
from .dungeon import roll_dungeon
from .hints import drop_untold, give_secrets, roll_handouts, roll_rumours
from .party import fill_party, roll_creditor
from .people import NamePicker, roll_npcs
from .premises import choose_premise, is_asked_for, last_premise
from .resolved_recipe import settle
from .room_text import story_mentions
from .situation import roll_situation
from .sources import names_in, source_of

# The adventure has keys of its own for these, which the Keeper may edit.
_NOT_KEPT_IN_RECIPE = ("seed", "title", "author", "licence", "rules", "language", "level")


def roll_adventure(recipe: Recipe, packs: Sequence[Pack] | None = None) -> Adventure:
    """The same recipe, seed and content always give the same adventure."""
    settled = settle(recipe, packs)
    roller, chance, said = settled.roller, Chance(settled.seed), settled.recipe
    narrator = settled.earlier and Narrator(roller, settled.earlier, chance.at("campaign"))
    campaign = next_campaign(narrator) if narrator else None
    party = debt_after(narrator.past) if narrator else Party(debt=STARTING_DEBT)
    survivors = survivors_of(narrator.past, said.players) if narrator else []
    names = NamePicker(roller, names_in(narrator.past) if narrator else ())
    if campaign and campaign.ending:
        premise = last_premise(roller, campaign.ending, party, chance.at("premise"))
    else:
        premise = choose_premise(roller, chance.at("premise"), partial(is_asked_for, said))
    dungeon = roll_dungeon(settled, premise, chance.at("dungeon"))
    mentions = story.mentions(dungeon.rooms[-1].id)
    expander = roller.expander(chance.at("story"), mentions, premise)
    expander.mentions = story_mentions(dungeon.rooms[-1])
    tale = story.roll_story(expander, premise, names.name(chance.at("patron")), chance.at("story"))
    title = story.roll_title(expander, premise, chance.at("title"))
    dungeon.entrance, dungeon.way_out = story.write_doors(expander, premise)
    npcs = roll_npcs(roller, said.npcs or 0, names, mentions, chance.at("npc"))
    if not party.creditor:
        roll_creditor(roller, party, chance.at("party"))
    creditor, theme = source_of(roller.library, party), roller.library.theme
    kept = replace(said, print=Printing())
    for key in _NOT_KEPT_IN_RECIPE:
        setattr(kept, key, None)
    adventure = Adventure(
        seed=settled.seed,
        title=said.title or title,
        author=said.author or "",
        licence=said.licence or "",
        language=said.language or "",
        rules=said.rules or DEFAULT_RULES,
        theme=theme.theme,
        players=said.players,
        danger=said.danger or "standard",
        level=said.level,
        image=picture_of(premise),
        recipe=kept,
        print=replace(said.print, paper=said.print.paper or local_paper()),
        story=tale,
        party=party,
        npcs=npcs,
        dungeon=dungeon,
        campaign=campaign,
        art=roller.library.art,
    )
    adventure.home = home_of(said)
    fill_party(adventure, roller, names, survivors)
    roll_situation(adventure, expander, premise, settled.links, chance)
    adventure.handouts = roll_handouts(expander, adventure, chance.at("hanging", "handouts"))
    tale.rumours = roll_rumours(expander, premise, adventure, dungeon.rooms, chance.at("rumours"))
    give_secrets(adventure, roller.library)
    drop_untold(adventure)
    tale.tags = sorted(expander.tags.union(theme.tags, creditor.tags if creditor else ()))
    adventure.identity = checksum(settled.seed, title, dungeon.hands, adventure.ledger[-1:])
    if narrator and campaign:
        tale.hook = story.later_hook(expander, premise, tale.hook, campaign)
        mark_as_rolled(adventure)  # so that anyone may give way to those who come back
        write_sequel(adventure, narrator, survivors)
    _note_shortfalls(adventure, roller.library)
    # What comes from an earlier game, or from the user, is not this roll's to replace.
    given = [pc.id for pc in survivors] + ["title"] * bool(said.title)
    mark_as_rolled(adventure, but=given)
    return adventure


def _note_shortfalls(adventure: Adventure, library: Library) -> None:
    """Warn of each unused table, and say how many more entries would stop one from coming twice."""
    for problem in library.unused:
        note(f"{problem.place}: {problem.message}")
    rooms = adventure.dungeon.rooms
    monsters = [monster for room in rooms for monster in room.monsters if monster.penalty < 4]
    drawn: dict[str, list[tuple[str, str]]] = {
        "scenes": [(room.difficulty, room.scene) for room in rooms],
        "monsters": [(DIFFICULTIES[each.penalty - 1], each.entry) for each in monsters],
        "treasures": [("", each.entry) for room in rooms for each in room.treasures],
        "npcs": [("", npc.entry) for npc in adventure.npcs],
    }
    for name, draws in drawn.items():
        table = library.tables[name]
        is_replaced = library.users.issuperset(table.entries) and not table.die
        if is_replaced and (more := _repeats(draws)):
            message = f"some of your {name} come twice here. Add {more}, or remove `replace`."
            note(f"{table.place}: {message}")


def _repeats(draws: Iterable[tuple[str, str]]) -> str:
    """Return how many draws of each difficulty were repeats: `3 more easy and 1 more awesome`."""
    repeats: Counter[str] = Counter()
    for (difficulty, entry), count in Counter(draws).items():
        repeats[difficulty] += (count - 1) * bool(entry)
    return listed([f"{count} more {kind}".strip() for kind, count in (+repeats).items()])
