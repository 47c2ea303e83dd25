"""Rolls characters and NPCs."""

from collections.abc import Mapping, Sequence

from ..adventure.model import Character, Edges, GearKnack, Npc, Reactions, Wanted
from ..base.chance import Chance
from ..base.english import PRONOUNS, capital
from ..base.locales import Locale
from ..packs.entries import Background, NpcEntry, Response, Variant
from ..packs.entry_pictures import picture_of
from ..packs.roller import TableRoller, TextExpander
from ..rules import people
from .choosing import from_theme

PRONOUN_WEIGHTS = (2, 2, 1)


class NamePicker:
    """Gives out names, none twice: when the table runs out, Odo is followed by Odo 2."""

    def __init__(self, roller: TableRoller, taken: Sequence[str] = ()) -> None:
        self.roller, self.taken = roller, set(taken)
        names = roller.entries("names")
        roller.drawn["names"].update(entry for entry in names if entry.text in self.taken)

    def name(self, chance: Chance) -> str:
        """The next name."""
        return self.take(capital(self.roller.expander(chance).table("names")))

    def take(self, plain: str) -> str:
        """Take this name, with a number if somebody has it."""
        name, count = plain, 1
        while name in self.taken:
            count += 1
            name = f"{plain} {count}"
        self.taken.add(name)
        return name


def roll_pronouns(chance: Chance) -> str:
    """She, he or they."""
    return chance.weighted(list(PRONOUNS), PRONOUN_WEIGHTS)


def introduced(person_id: str, locale: Locale) -> str:
    """A mention that prints as `Odo the towel warden`."""
    return locale.introduced(f"<{person_id}.name>", f"<{person_id}.role>")


def roll_character(
    roller: TableRoller,
    character_id: str,
    name: str,
    contact: str,
    chance: Chance,
    background: Background | None = None,
) -> Character:
    """`contact` is the id of someone whom the character knows."""

    def has_variant(background: Background) -> bool:
        return any(map(roller.allows, background.variants))

    background = background or roller.draw("backgrounds", chance.at("background"), has_variant)
    variants = list(filter(roller.allows, background.variants)) or background.variants
    variants = [each for each in variants if each not in roller.stale] or variants
    variant = chance.at("variant").weighted(variants, [each.weight for each in variants])
    pronouns = roll_pronouns(chance.at("pronouns"))
    character = write_character(roller, background, variant, pronouns, contact, chance)
    character.id, character.name = character_id, name
    return character


def write_character(
    roller: TableRoller,
    background: Background,
    variant: Variant,
    pronouns: str,
    contact: str,
    chance: Chance,
) -> Character:
    """A character with this variant of a background, and as yet no id or name."""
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


def choose_role(roller: TableRoller, chance: Chance) -> NpcEntry:
    """Choose someone who belongs in the theme or, when it has nobody left, one of the core's."""
    role: NpcEntry = roller.draw("npcs", chance, from_theme(roller, "npcs", roller.entries("npcs")))
    return role


def roll_npc(
    roller: TableRoller,
    npc_id: str,
    name: str,
    other: str,
    mentions: Mapping[str, str],
    chance: Chance,
) -> Npc:
    """`other` is the id of whoever this NPC's want touches."""
    role = choose_role(roller, chance.at("role"))
    pronouns = roll_pronouns(chance.at("pronouns"))
    npc = write_npc(roller, role, pronouns, other, mentions, chance)
    npc.id, npc.name = npc_id, name
    return npc


def write_npc(
    roller: TableRoller,
    role: NpcEntry,
    pronouns: str,
    other: str,
    mentions: Mapping[str, str],
    chance: Chance,
) -> Npc:
    """An NPC of this role, with as yet no id, name or room."""
    known = {**mentions, **roller.locale.pronoun_words(pronouns), "other": f"<{other}.name>"}
    expander = roller.expander(chance.at("words"), known, role)
    return Npc(
        entry=role.key,
        pronouns=pronouns,
        role=expander.key(role, "role"),
        look=expander.key(role, "look"),
        want=expander.key(role, "want"),
        wanted=Wanted(_wanted_name(expander, role)),
        tie=expander.key(role, "tie"),
        secret=expander.key(role, "secret"),
        hp=chance.at("hp").d6(),
        morale=chance.at("morale").d6(2),
        reaction=people.roll_reaction(chance.at("reaction")),
        reactions=Reactions(*(_acted(expander, each) for each in vars(role.reactions).values())),
        image=picture_of(role),
        tags=sorted(expander.tags),
    )


def _wanted_name(expander: TextExpander, role: NpcEntry) -> str:
    own = expander.phrase(role.wanted, role.place("wanted"))
    return own or expander.table("any-wanted")


def _acted(expander: TextExpander, response: Response) -> str:
    says = expander.key(response, "says")
    return f"{says and expander.locale.quoted(says)} {expander.key(response, 'does')}".strip()
