"""Rolls characters and NPCs."""

from collections.abc import Mapping, Sequence

from ..adventure.model import Character, Edges, Npc, Reactions
from ..base.chance import Chance
from ..base.english import PRONOUNS, capital, pronoun_words
from ..packs.desk import Desk, Quill, themed
from ..packs.entries import Background, Response, Role, Variant
from ..rules import people

PRONOUN_WEIGHTS = (2, 2, 1)


class Christener:
    """Gives out names, none twice: when the table runs out, Odo is followed by Odo 2."""

    def __init__(self, desk: Desk, taken: Sequence[str] = ()) -> None:
        self.desk, self.taken = desk, set(taken)
        names = desk.entries("names")
        desk.drawn["names"].update(entry for entry in names if entry.text in self.taken)

    def name(self, chance: Chance) -> str:
        name = plain = capital(self.desk.quill(chance).table("names"))
        count = 1
        while name in self.taken:
            count += 1
            name = f"{plain} {count}"
        self.taken.add(name)
        return name


def roll_pronouns(chance: Chance) -> str:
    return chance.weighted(list(PRONOUNS), PRONOUN_WEIGHTS)


def introduced(person_id: str) -> str:
    """A mention that prints as `Odo the towel warden`."""
    return f"<{person_id}.name> the <{person_id}.role>"


def roll_character(
    desk: Desk, character_id: str, name: str, contact: str, chance: Chance
) -> Character:
    """`contact` is the id of someone whom the character knows."""

    def has_variant(background: Background) -> bool:
        return any(map(desk.allows, background.variants))

    background = desk.draw("backgrounds", chance.at("background"), has_variant)
    variants = list(filter(desk.allows, background.variants))
    variant = chance.at("variant").weighted(variants, [each.weight for each in variants])
    pronouns = roll_pronouns(chance.at("pronouns"))
    character = write_character(desk, background, variant, pronouns, contact, chance)
    character.id, character.name = character_id, name
    return character


def write_character(
    desk: Desk,
    background: Background,
    variant: Variant,
    pronouns: str,
    contact: str,
    chance: Chance,
) -> Character:
    known = pronoun_words(pronouns) | {"npc": introduced(contact)}
    quill = desk.quill(chance.at("words"), known, background)
    return Character(
        pronouns=pronouns,
        d66=background.d66,
        background=quill.key(background, "name"),
        hp=people.roll_hp(chance.at("hp")),
        armour=variant.armour,
        gear=[quill.sentence(item, variant.place("gear")) for item in variant.gear],
        blurb=f"{quill.key(variant, 'blurb')} {quill.key(background, 'quirk')}".strip(),
        contact=quill.key(variant, "contact"),
        edges=Edges(*(quill.key(variant.edges, edge) for edge in vars(Edges()))),
        tags=sorted(quill.tags.union(variant.tags)),
    )


def roll_npc(
    desk: Desk, npc_id: str, name: str, other: str, mentions: Mapping[str, str], chance: Chance
) -> Npc:
    """`other` is the id of whoever this NPC's want touches."""
    role: Role = desk.draw("npcs", chance.at("role"), favour=themed(10))
    pronouns = roll_pronouns(chance.at("pronouns"))
    npc = write_npc(desk, role, pronouns, other, mentions, chance)
    npc.id, npc.name = npc_id, name
    return npc


def write_npc(
    desk: Desk, role: Role, pronouns: str, other: str, mentions: Mapping[str, str], chance: Chance
) -> Npc:
    known = {**mentions, **pronoun_words(pronouns), "other": f"<{other}.name>"}
    quill = desk.quill(chance.at("words"), known, role)
    return Npc(
        pronouns=pronouns,
        role=quill.key(role, "role"),
        look=quill.key(role, "look"),
        want=quill.key(role, "want"),
        tie=quill.key(role, "tie"),
        secret=quill.key(role, "secret"),
        hp=chance.at("hp").d6(),
        morale=chance.at("morale").d6(2),
        reaction=people.roll_reaction(chance.at("reaction")),
        reactions=Reactions(*(_acted(quill, each) for each in vars(role.reactions).values())),
        tags=sorted(quill.tags),
    )


def _acted(quill: Quill, response: Response) -> str:
    says = quill.key(response, "says").replace("“", "‘").replace("”", "’")
    return f"{f'“{says}”' if says else ''} {quill.key(response, 'does')}".strip()
