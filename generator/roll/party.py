"""Makes up a party: its creditor, and a character for each place that is empty."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..adventure.model import Adventure, Character, Edges, GearKnack, Party
from ..adventure.removal import part_with
from ..base.chance import Chance
from ..packs.entries import Background, Creditor, Variant
from ..packs.entry_pictures import picture_of
from ..packs.roller import TableRoller
from ..rules import people
from .people import NamePicker, introduced, roll_pronouns


def roll_creditor(roller: TableRoller, party: Party, chance: Chance) -> set[str]:
    """Give the party a creditor and their terms. Return the tags that come with them."""
    creditor: Creditor = roller.draw("creditors", chance.at("creditor"))
    expander = roller.expander(chance.at("terms"), entry=creditor)
    party.entry, party.creditor = creditor.key, expander.key(creditor, "name")
    party.terms = expander.key(creditor, "terms")
    return expander.tags


def fill_party(
    game: Adventure, roller: TableRoller, names: NamePicker, arrivals: Sequence[Character] = ()
) -> None:
    """Add the arrivals to the party, and roll newcomers until every player has enough."""
    characters = game.party.characters
    for spare in False, True:
        joining = [pc for pc in arrivals if pc.spare == spare]
        for pc in joining:
            pc.id = _unused_id(game)
            characters.append(pc)
        for pc in joining:
            pc.player = pc.player or _next_player(game, spare)
        while has_vacancy(game, characters, spare):
            player, newcomer = _next_player(game, spare), add_character(game, roller, names)
            newcomer.player, newcomer.spare = player, spare


def _held(game: Adventure, characters: Sequence[Character], spare: bool) -> dict[int, int]:
    """Return how many characters, or else spares, each player has."""
    held = Counter(pc.player for pc in characters if pc.spare == spare)
    return {n: held[n] for n in range(1, (game.players or people.USUAL_PLAYERS) + 1)}


def _next_player(game: Adventure, spare: bool) -> int:
    held = _held(game, game.party.characters, spare)
    return min(held, key=lambda n: held[n] >= people.SPARES_EACH if spare else held[n])


def has_vacancy(game: Adventure, characters: Sequence[Character], spare: bool) -> bool:
    """Return whether these are too few. A player with nobody left gets someone in any case."""
    held = _held(game, characters, spare).values()
    if spare:
        return min(held) < people.SPARES_EACH
    size = game.recipe.characters or people.party_size(len(held))
    return sum(held) < size or sum(map(bool, held)) < min(len(held), size)


def _unused_id(game: Adventure) -> str:
    numbers = re.findall(r"\bpc-(\d{1,8})\b", " ".join(pc.id for pc in game.party.characters))
    return f"pc-{max(map(int, numbers), default=0) + 1}"


def add_character(
    game: Adventure, roller: TableRoller, names: NamePicker, background: Background | None = None
) -> Character:
    """Roll a character, who knows the next NPC in turn, and add them to the party."""
    characters, chance, pc_id = game.party.characters, Chance(game.seed, "party"), _unused_id(game)
    contacts = chance.at("contacts").shuffled(npc.id for npc in game.npcs) or ["patron"]
    name, contact = names.name(chance.at(pc_id, "name")), contacts[len(characters) % len(contacts)]
    chance = chance.at(pc_id)
    background = background or draw_background(roller, chance.at("background"))
    variants = list(filter(roller.allows, background.variants)) or background.variants
    variants = [each for each in variants if each not in roller.stale] or variants
    variant = chance.at("variant").weighted(variants, [each.weight for each in variants])
    pronouns = roll_pronouns(chance.at("pronouns"))
    pc = write_character(roller, background, variant, pronouns, contact, chance)
    pc.id, pc.name = pc_id, name
    characters.append(pc)
    return pc


def draw_background(roller: TableRoller, chance: Chance) -> Any:
    """Draw one that has a variant which is not avoided."""
    return roller.draw("backgrounds", chance, lambda each: any(map(roller.allows, each.variants)))


def write_character(
    roller: TableRoller,
    background: Background,
    variant: Variant,
    pronouns: str,
    contact: str,
    chance: Chance,
) -> Character:
    """A character with this variant, and as yet no id or name. They know `contact`, an id."""
    known = roller.locale.pronoun_words(pronouns) | {"npc": introduced(contact, roller.locale)}
    expander = roller.expander(chance.at("words"), known, background)
    name = expander.key(background, "name")
    gear = [(expander.key(item, "text"), item.knack) for item in variant.gear]
    return Character(
        entry=background.key,
        pronouns=pronouns,
        d66=background.d66,
        background=name,
        knacks=list(background.knacks),
        hp=people.roll_hp(chance.at("hp")),
        armour=variant.armour,
        gear=[text for text, _ in gear],
        gear_knacks=[GearKnack(text, knack) for text, knack in gear if knack],
        blurb=f"{expander.key(variant, 'blurb')} {expander.key(background, 'quirk')}".strip(),
        contact=expander.key(variant, "contact"),
        edges=Edges(*(expander.key(variant.edges, edge) for edge in vars(Edges()))),
        image=picture_of(variant, background),
        tags=sorted(expander.tags.union(variant.tags)),
    )


def remove_character(game: Adventure, pc: Character) -> None:
    """Take a character out of the party. Treasure that they were to carry stays behind."""
    part_with(game, ("party", "characters", game.party.characters.index(pc)))
    game.party.characters.remove(pc)
    game.locked = [entry for entry in game.locked if entry.partition(".")[0] != pc.id]
