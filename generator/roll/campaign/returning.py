"""New words for those who come back: a monster's grudge, an NPC's memory, a character's contact."""

from collections.abc import Mapping
from dataclasses import replace

from ...adventure.mention_syntax import MENTION
from ...adventure.model import Adventure, Monster, Npc, Room
from ...base.chance import Chance
from ...packs.roller import TableRoller
from ..people import introduced, write_npc
from .legacy import Legacy, comes_back, foes_at_large
from .narrator import Narrator


def write_grudges(roller: TableRoller, legacy: Legacy, chance: Chance) -> None:
    """Each monster that got away has a grudge, and a sign of growth, in place of its lore."""
    narrator = Narrator(roller, legacy.past, chance)
    # Those who waited for a card come last, and keep the grudge that they have.
    for nemesis, (was, room) in zip(legacy.monsters, foes_at_large(legacy.past), strict=False):
        nemesis.lore = f"{_grudge(narrator, was, room)} {narrator.line('growth')}"


def _grudge(narrator: Narrator, foe: Monster, room: Room) -> str:
    """About the most personal thing that is recorded of its room."""
    past = narrator.past
    characters = past.party.characters
    for treasure in room.treasures:
        for pc in characters:
            if not pc.dead and treasure.carrier.lower() in {pc.id, pc.name.lower()} - {""}:
                thing = narrator.locale.mid_sentence(narrator.called(treasure.name))
                return narrator.line("grudge-theft", name=narrator.called(pc.name), treasure=thing)
    for pc in characters:
        if pc.dead and pc.died_in.lower() == room.id:
            return narrator.line("grudge-death", name=narrator.called(pc.name))
    outcome = past.story.outcome if foe.id == "boss" else None
    return narrator.line(f"grudge-{outcome or 'met'}", room=narrator.quoted(room.title))


def reunite(
    roller: TableRoller,
    npc: Npc,
    other: str,
    mentions: Mapping[str, str],
    legacy: Legacy,
    chance: Chance,
) -> Npc:
    """The same person, with lines about how the party treated them. `other` is whom they touch."""
    side = "friend" if npc.befriended else "enemy"
    reunion = roller.draw("campaign-reunions", chance.at("reunion"), lambda e: e.side == side)
    known = {**mentions, "place": Narrator(roller, legacy.past, chance).known["place"]}
    new = write_npc(roller, reunion, npc.pronouns, other, known, chance)
    return replace(
        npc,
        want=new.want,
        wanted=new.wanted,
        tie=new.tie,
        secret=new.secret,
        reactions=new.reactions,
        reaction="helpful" if npc.befriended else "hostile",
        escaped=False,
        befriended=False,
        wronged=False,
        tags=sorted({*npc.tags, *new.tags}),
    )


def renew_contacts(
    roller: TableRoller, adventure: Adventure, legacy: Legacy, chance: Chance
) -> None:
    """A contact who has come back stays. One who has not gives way to someone in this game."""
    narrator = Narrator(roller, legacy.past, chance)
    back = filter(comes_back, legacy.past.npcs)
    ids = {old.id: new.id for old, new in zip(back, legacy.npcs, strict=True)}
    strangers = chance.shuffled(npc.id for npc in adventure.npcs[len(ids) :]) or ["patron"]
    survivors = [pc for pc in legacy.earlier.party.characters if not pc.dead]
    for turn, (pc, written) in enumerate(zip(legacy.characters, survivors, strict=True)):
        named = {found[1] for found in MENTION.finditer(written.contact)}
        stranger = strangers[turn % len(strangers)]
        if named <= ids.keys():
            pc.contact = _renamed(written.contact, ids)
        elif pc.spare and len(named) == 1:  # nobody has heard it yet
            pc.contact = _renamed(written.contact, dict.fromkeys(named, stranger))
        else:
            pc.contact = narrator.line("contact", npc=introduced(stranger, roller.locale))


def _renamed(text: str, ids: Mapping[str, str]) -> str:
    return MENTION.sub(lambda found: f"<{ids[found[1]]}.{found[2]}>", text)
