"""Rolls a whole adventure."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ..adventure.authorship import mark_as_rolled
from ..adventure.language import home_of
from ..adventure.model import Adventure, Npc, Party
from ..adventure.recipe import Printing, Recipe, local_paper
from ..base.chance import Chance
from ..packs.entry_pictures import picture_of
from ..packs.library import Pack
from ..packs.roller import TableRoller
from ..rules.names import DEFAULT_RULES
from ..rules.people import STARTING_DEBT
from . import story
from .campaign.causes import later_hook
from .campaign.last_game import last_premise
from .campaign.lineage import checksum
from .campaign.narrator import Narrator
from .campaign.sequel import next_campaign, write_sequel
from .campaign.survivors import debt_after, survivors_of
from .dungeon import roll_dungeon
from .freshness import names_in
from .hanging import hang_things
from .pack_notes import note_shortfalls
from .party import fill_party, roll_creditor
from .people import NamePicker, roll_npc
from .premises import is_asked_for
from .resolved_recipe import settle
from .room_graph import RoomGraph
from .room_text import story_mentions
from .rumours import drop_untold, give_secrets, roll_rumours
from .situation import roll_situation
from .sources import source_of

# The adventure has keys of its own for these, which the Keeper may edit.
_NOT_KEPT_IN_RECIPE = ("seed", "title", "author", "licence", "rules", "language", "level")


def roll_adventure(recipe: Recipe, packs: Sequence[Pack] | None = None) -> Adventure:
    """The same recipe, seed and content always give the same adventure."""
    settled = settle(recipe, packs)
    roller, chance, said = settled.roller(), Chance(settled.seed), settled.recipe
    narrator = settled.earlier and Narrator(roller, settled.earlier, chance.at("campaign"))
    campaign = next_campaign(narrator) if narrator else None
    party = debt_after(narrator.past) if narrator else Party(debt=STARTING_DEBT)
    survivors = survivors_of(narrator.past, settled.players) if narrator else []
    names = NamePicker(roller, names_in(narrator.past) if narrator else ())
    if campaign and campaign.ending:
        premise = last_premise(roller, campaign.ending, party, chance.at("premise"))
    else:
        premise = story.choose_premise(roller, chance.at("premise"), partial(is_asked_for, said))
    dungeon = roll_dungeon(roller, settled, premise, chance.at("dungeon"))
    mentions = story.mentions(dungeon.rooms[-1].id)
    expander = roller.expander(chance.at("story"), mentions, premise)
    expander.mentions = story_mentions(dungeon.rooms[-1])
    tale = story.roll_story(expander, premise, names.name(chance.at("patron")), chance.at("story"))
    title = story.roll_title(expander, premise, chance.at("title"))
    dungeon.entrance, dungeon.way_out = story.write_doors(expander, premise)
    npcs = _npcs(roller, settled.npcs, names, mentions, chance.at("npc"))
    if not party.creditor:
        roll_creditor(roller, party, chance.at("party"))
    creditor = source_of(roller.library, party)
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
        theme=settled.library.theme.theme,
        players=settled.players,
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
        art=settled.library.art,
    )
    adventure.home = home_of(said)
    fill_party(adventure, roller, names, survivors)
    graph = RoomGraph(dungeon.rooms, len(dungeon.rooms) - 1)
    roll_situation(adventure, expander, premise, graph, settled.links, chance.at("situation"))
    hang_things(adventure, expander, graph, chance.at("hanging"))
    tale.rumours = roll_rumours(expander, premise, adventure, dungeon.rooms, chance.at("rumours"))
    give_secrets(adventure, settled.library)
    drop_untold(adventure)
    tale.tags = sorted(
        expander.tags.union(settled.library.theme.tags, creditor.tags if creditor else ())
    )
    adventure.identity = checksum(settled.seed, title, dungeon.hands, adventure.ledger[-1:])
    if narrator and campaign:
        tale.hook = later_hook(expander, premise, tale.hook, campaign)
        mark_as_rolled(adventure)  # so that anyone may give way to those who come back
        write_sequel(adventure, narrator, survivors)
    note_shortfalls(adventure, settled.library)
    # What comes from an earlier game, or from the user, is not this roll's to replace.
    given = [pc.id for pc in survivors] + ["title"] * bool(said.title)
    mark_as_rolled(adventure, but=given)
    return adventure


def _npcs(
    roller: TableRoller,
    count: int,
    names: NamePicker,
    mentions: dict[str, str],
    chance: Chance,
) -> list[Npc]:
    ids = [f"npc-{number}" for number in range(1, count + 1)]
    # Their wants form a ring, so that each touches the next.
    ring = chance.at("ties").shuffled(ids)
    others = dict(zip(ring, ring[1:] + ring[:1], strict=True)) if len(ids) > 1 else {}
    npcs = []
    for npc_id in ids:
        name, other = names.name(chance.at(npc_id, "name")), others.get(npc_id, "patron")
        npcs.append(roll_npc(roller, npc_id, name, other, mentions, chance.at(npc_id)))
    return npcs
