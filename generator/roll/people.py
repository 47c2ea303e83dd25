"""Names people, and rolls NPCs."""

from collections.abc import Sequence
from dataclasses import replace

from ..adventure.mention_syntax import MENTION
from ..adventure.model import Adventure, Npc, Reactions, Wanted
from ..base.chance import Chance
from ..base.english import PRONOUNS, capital
from ..base.locales import Locale
from ..packs.entries import NpcEntry, Response
from ..packs.entry_pictures import picture_of
from ..packs.roller import TableRoller, TextExpander
from ..rules import people
from .choosing import draw_themed
from .links import take_side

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


def roll_npcs(
    roller: TableRoller, count: int, names: NamePicker, mentions: dict[str, str], chance: Chance
) -> list[Npc]:
    """Roll NPCs whose wants form a ring, so that each touches the next."""
    ids = [f"npc-{number}" for number in range(1, count + 1)]
    ring = chance.at("ties").shuffled(ids)
    others = dict(zip(ring, ring[1:] + ring[:1], strict=True)) if len(ids) > 1 else {}
    npcs = []
    for npc_id in ids:
        name, other = names.name(chance.at(npc_id, "name")), others.get(npc_id, "patron")
        role = draw_themed(roller, "npcs", chance.at(npc_id, "role"))
        pronouns = roll_pronouns(chance.at(npc_id, "pronouns"))
        known = mentions | {"other": f"<{other}.name>"}
        npc = _write_npc(roller, role, pronouns, known, chance.at(npc_id))
        npc.id, npc.name = npc_id, name
        npcs.append(npc)
    return npcs


def _write_npc(
    roller: TableRoller, role: NpcEntry, pronouns: str, mentions: dict[str, str], chance: Chance
) -> Npc:
    """An NPC of this role, with as yet no id, name or room. `mentions` has the `other` whom they know."""
    known = mentions | roller.locale.pronoun_words(pronouns)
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


def acquaintance(game: Adventure, person_id: str, text: str, chance: Chance) -> str:
    """Return the id of the NPC whom a person's text mentions, or of someone whom it could."""
    others = [npc.id for npc in game.npcs if npc.id != person_id]
    mentioned = (found[1].lower() for found in MENTION.finditer(text))
    stranger = chance.pick(others or ["patron" if game.story.patron.name else ""])
    return next((each for each in mentioned if each in others), stranger)


def npc_in_place_of(
    game: Adventure,
    roller: TableRoller,
    old: Npc,
    role: NpcEntry,
    pronouns: str,
    known: dict[str, str],
    chance: Chance,
) -> Npc:
    """Write an NPC with the old one's acquaintance, and a want that is met in the same place."""
    other = acquaintance(game, old.id, old.tie, chance.at("other"))
    new = _write_npc(roller, role, pronouns, known | {"other": f"<{other}.name>"}, chance)
    new.tie = other and new.tie
    new.wanted = old.wanted and new.wanted and replace(old.wanted, name=new.wanted.name)
    for link in game.dungeon.links:
        if old.wanted and old.wanted.link == link.id:
            take_side(roller, new, link, old.wanted.used is not False, chance)
    return new
