"""Sees to whatever rests on a part that is about to be removed. The user's own words stay."""

from dataclasses import replace

from .authorship import is_own, is_rolled, sentences_of
from .consequences import naming
from .links import leverage_in
from .model import Adventure, Character, Exit, Leverage, Link, Monster, Npc, Room, Way
from .passages import bridge, close_door
from .references import follow_holders, hanging_in, references
from .stale import false_leads
from .targets import Route, part_at


def part_with(adventure: Adventure, route: Route) -> None:
    """Change the rest of the adventure so that it can do without this part."""
    part, story = part_at(adventure, route), adventure.story
    match part:
        case Room():
            _part_with_room(adventure, part)
        case Npc():
            _part_with_npc(adventure, part)
        case Character():
            _part_with_character(adventure, part)
        case Monster() if route[0] == "dungeon":
            _write_out(part_at(adventure, route[:3]), part)
        case Leverage():
            rest = replace(story, leverage=[each for each in story.leverage if each is not part])
            leads = false_leads(replace(adventure, story=rest))
            story.rumours = [rumour for rumour in story.rumours if rumour not in leads]
        case Way() if len(route) == 5:  # what hangs on a later way stays on that one
            number = int(route[-1]) + 1
            for thing in hanging_in(adventure, part_at(adventure, route[:3])):
                thing.way = None if thing.way == number else thing.way - (thing.way > number)
        case Link():
            _part_with_link(adventure, part)
        case Exit():
            here = part_at(adventure, route[:3])
            for room in adventure.dungeon.rooms:
                if room.id == part.to and room is not here:
                    close_door(room, here.id)
    for change in (change for link in adventure.dungeon.links for change in link.changes):
        if all(piece is part for piece in leverage_in(adventure, change.room)):
            change.leverage = None


def _goes_with(adventure: Adventure, gone: Room | Npc, text: str, about: str = "") -> bool:
    """Return whether a text of the story is not the user's, and mentions or is `about` what goes."""
    return (about == gone.id or f"<{gone.id}." in text) and not is_own(adventure, "text", text)


def _part_with_room(adventure: Adventure, room: Room) -> None:
    """Move whoever and whatever was there to the room before it."""
    rooms, story = adventure.dungeon.rooms, adventure.story
    bridge(rooms, room)
    others = [each.id for each in rooms if each is not room]
    neighbour = others[max(0, adventure.numbers()[room.id] - 2)] if others else ""
    story.rumours = [r for r in story.rumours if not _goes_with(adventure, room, r.text, r.room)]
    for link in adventure.dungeon.links:
        changes = link.changes
        link.changes = [c for c in changes if not _goes_with(adventure, room, c.text, c.room)]
    for npc in adventure.npcs:
        if is_rolled(npc, "secret", npc.secret):
            npc.secret = " ".join(s for s in sentences_of(npc.secret) if f"<{room.id}." not in s)
    deaths = [(pc, "died_in", pc) for pc in adventure.party.characters]
    for record, key, _ in [*references(adventure), *deaths]:
        if key != "to" and getattr(record, key) == room.id:
            setattr(record, key, neighbour)
            if hasattr(record, "way"):
                record.way = None
    follow_holders(adventure)


def _part_with_npc(adventure: Adventure, npc: Npc) -> None:
    """Take their leverage along, and have those who knew them know someone else."""
    story = adventure.story
    for piece in story.leverage:
        if is_own(adventure, "text", piece.text) or is_own(adventure, "name", piece.name):
            piece.npc = "" if piece.npc == npc.id else piece.npc
    story.leverage = [piece for piece in story.leverage if piece.npc != npc.id]
    story.rumours = [each for each in story.rumours if not _goes_with(adventure, npc, each.text)]
    for change in (change for link in adventure.dungeon.links for change in link.changes):
        change.text = "" if _goes_with(adventure, npc, change.text) else change.text
    for person in adventure.people():
        key = "tie" if isinstance(person, Npc) else "contact"
        others = [each.id for each in adventure.npcs if each is not npc and each is not person]
        others += ["patron"] * bool(story.patron.name)
        if others and person is not npc:
            setattr(person, key, getattr(person, key).replace(f"<{npc.id}.", f"<{others[0]}."))


def _part_with_link(adventure: Adventure, link: Link) -> None:
    for npc in adventure.npcs:
        if npc.wanted and npc.wanted.link == link.id:
            npc.wanted = replace(npc.wanted, link="") if npc.wanted.name else None
            npc.want = npc.want if is_own(npc, "want", npc.want) else ""


def _part_with_character(adventure: Adventure, pc: Character) -> None:
    """Have another carry what an NPC wants. Treasure that they were to carry stays behind."""
    theirs = pc.id, pc.name.lower() or pc.id
    others = [each.id for each in adventure.party.characters if each is not pc]
    for wanted in (npc.wanted for npc in adventure.npcs if npc.wanted):
        if wanted.carrier.lower() in theirs:
            wanted.carrier = others[0] if others else ""
    for treasure in adventure.lying_treasures():
        treasure.carrier = "" if treasure.carrier.lower() in theirs else treasure.carrier


def _write_out(room: Room, monster: Monster) -> None:
    """Take out the rolled sentence that brought in a monster with no text of its own."""
    first, *rest = sentences_of(room.text)
    its = [s for s in rest if f"<{monster.id}.name>" in s or naming(monster.name).search(s)]
    if monster.entry and not monster.text and its and is_rolled(room, "sentence", its[-1]):
        room.text = " ".join([first, *(each for each in rest if each != its[-1])])
