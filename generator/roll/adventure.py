"""Rolls a whole adventure."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ..adventure.authorship import mark_as_rolled
from ..adventure.language import home_of
from ..adventure.model import Adventure, Character, Npc, Party
from ..adventure.recipe import Printing, Recipe, local_paper
from ..base.chance import Chance
from ..packs.entries import Creditor
from ..packs.entry_pictures import picture_of
from ..packs.library import Pack
from ..packs.roller import TableRoller
from ..rules.names import DEFAULT_RULES
from ..rules.people import STARTING_DEBT
from . import story
from .campaign.freshness import remember
from .campaign.last_game import last_premise
from .campaign.legacy import Legacy, legacy_of, seated
from .campaign.lineage import checksum
from .campaign.sequel import later_hook, narrator_for, write_sequel
from .dungeon import roll_dungeon
from .hanging import hang_things
from .pack_notes import note_shortfalls
from .people import NamePicker, roll_character, roll_npc
from .premises import is_asked_for
from .resolved_recipe import ResolvedRecipe, settle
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
    legacy = legacy_of(settled.earlier)
    names = remember(roller, legacy)
    last = last_premise(roller, legacy, chance.at("premise"))
    premise = last or story.choose_premise(
        roller, chance.at("premise"), partial(is_asked_for, said)
    )
    dungeon = roll_dungeon(roller, settled, premise, legacy, chance.at("dungeon"))
    mentions = story.mentions(dungeon.rooms[-1].id)
    expander = roller.expander(chance.at("story"), mentions, premise)
    expander.mentions = story_mentions(dungeon.rooms[-1])
    tale = story.roll_story(expander, premise, names.name(chance.at("patron")), chance.at("story"))
    title = story.roll_title(expander, premise, chance.at("title"))
    dungeon.entrance, dungeon.way_out = story.write_doors(expander, premise)
    npcs = _npcs(roller, settled.npcs, names, mentions, chance.at("npc"))
    party, tags = _party(roller, settled, names, npcs, legacy, chance.at("party"))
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
        campaign=legacy.campaign,
        art=settled.library.art,
        # So that rerolling everything never costs a player the character that they have played.
        locked=[pc.id for pc in legacy.characters if not pc.spare],
    )
    adventure.home = home_of(said)
    graph = RoomGraph(dungeon.rooms, len(dungeon.rooms) - 1)
    roll_situation(adventure, expander, premise, graph, settled.links, 0, chance.at("situation"))
    hang_things(adventure, expander, graph, chance.at("hanging"))
    tale.rumours = roll_rumours(expander, premise, adventure, dungeon.rooms, chance.at("rumours"))
    give_secrets(adventure, settled.library)
    drop_untold(adventure)
    tale.tags = sorted(expander.tags.union(settled.library.theme.tags, tags))
    adventure.identity = checksum(settled.seed, title, dungeon.hands, adventure.ledger[-1:])
    if legacy.campaign:
        tale.hook = later_hook(expander, premise, tale.hook, legacy.campaign)
        mark_as_rolled(adventure)  # so that anyone may give way to those who come back
        write_sequel(adventure, narrator_for(adventure, roller, legacy), legacy, legacy.characters)
    note_shortfalls(adventure, settled.library)
    # What comes from an earlier game, or from the user, is not this roll's to replace.
    given = [pc.id for pc in legacy.characters] + ["title"] * bool(said.title)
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


def _party(
    roller: TableRoller,
    recipe: ResolvedRecipe,
    names: NamePicker,
    npcs: list[Npc],
    legacy: Legacy,
    chance: Chance,
) -> tuple[Party, list[str]]:
    """With the creditor's tags."""
    party = replace(legacy.party, characters=[]) if legacy.party else Party(debt=STARTING_DEBT)
    creditor: Creditor | None
    if party.creditor:
        creditor = source_of(roller.library, party)
    else:
        creditor = drawn = roller.draw("creditors", chance.at("creditor"))
        expander = roller.expander(chance.at("terms"))
        party.entry, party.creditor = drawn.key, expander.key(drawn, "name")
        party.terms = expander.key(drawn, "terms")
    contacts = chance.at("contacts").shuffled(npc.id for npc in npcs) or ["patron"]
    for index, seat in enumerate(seated(legacy.characters, recipe.players, recipe.characters)):
        pc_id, contact = f"pc-{index + 1}", contacts[index % len(contacts)]
        if isinstance(seat, Character):
            character, seat.id = seat, pc_id
        else:
            name = names.name(chance.at(pc_id, "name"))
            character = roll_character(roller, pc_id, name, contact, chance.at(pc_id))
            character.player, character.spare = seat
        party.characters.append(character)
    return party, creditor.tags if creditor else []
