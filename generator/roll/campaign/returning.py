"""Brings back at most two of the last game's NPCs and monsters, in the places of this game's."""

from dataclasses import replace

from ...adventure.authorship import own_values
from ...adventure.consequences import rename_in
from ...adventure.mention_syntax import MENTION
from ...adventure.model import Adventure, Character, Monster, Npc, Room
from ...base.chance import Chance
from ...packs.entries import Premise
from ...packs.roller import TableRoller
from ...rules import people
from ...rules.rooms import TOP_TIER
from ...rulesets.loading import rule_set_of
from ...rulesets.rulebook import Rulebook
from .. import story
from ..choosing import scene_entry
from ..links import take_side, write_changes
from ..people import introduced, write_npc
from ..room_text import write_monster
from .causes import Cause
from .legacy import Legacy, foes_at_large, origin_of, side_of
from .narrator import Narrator

MOST_RETURNING = 2
MOST_POINTS = 999  # that the file can hold
_OF_A_PERSON = (
    "entry",
    "origin",
    "name",
    "pronouns",
    "role",
    "look",
    "hp",
    "morale",
    "image",
    "alt",
)
_OF_A_MEETING = ("tags", "tie", "reaction", "reactions")


def who_returns(narrator: Narrator, cause: Cause) -> tuple[list[Npc], list[Monster]]:
    """Return the NPCs who come back, and every monster at large, with those who come back first.

    Whoever caused the job comes first, and then the boss.
    """
    past = narrator.past
    foes = {id(foe): _nemesis(narrator, foe, room) for foe, room in foes_at_large(past)}
    due: list[Npc | Monster] = [npc for npc in past.npcs if side_of(past, npc)]
    due += [foe for foe, _ in foes_at_large(past)]
    due.sort(key=lambda each: narrator.chance.at("turn", each.name).random())
    due.sort(key=lambda each: (each is not cause.who, each.id != "boss"))
    waiting = [foe for foe in (past.campaign.at_large if past.campaign else []) if not foe.dead]
    npcs = [each for each in due[:MOST_RETURNING] if isinstance(each, Npc)]
    return npcs, [foes[id(each)] for each in due if isinstance(each, Monster)] + waiting


def _tougher(hp: int) -> int:
    return min(hp + people.GROWTH, MOST_POINTS)


def _nemesis(narrator: Narrator, foe: Monster, room: Room) -> Monster:
    """Return the monster as it comes back: tougher, with a grudge, in search of a higher card."""
    past = narrator.past
    hp = foe.hp or Rulebook(rule_set_of(past)[0], past).monster_hp(foe)
    # A boss was written, and tagged, as one piece with its premise.
    tags = sorted({*foe.tags, *past.story.tags}) if foe.id == "boss" else foe.tags
    return replace(
        foe,
        id="",
        hp=_tougher(hp or narrator.chance.at("hp", foe.name).d6()),
        penalty=max(foe.penalty, min(foe.penalty + 1, TOP_TIER)),
        lore=f"{_grudge(narrator, foe, room)} {narrator.line('growth')}",
        returns=min((foe.returns or 0) + 1, MOST_POINTS),
        escaped=False,
        tags=tags,
    ).with_extras_of(foe)


def _grudge(narrator: Narrator, foe: Monster, room: Room) -> str:
    """Write a grudge about the most personal thing that is recorded of its room."""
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


def is_locked(game: Adventure, thing_id: str) -> bool:
    """Return whether the thing with this id, or a part of it, is locked."""
    return any(entry.partition(".")[0] == thing_id for entry in game.locked)


def bring_back(game: Adventure, narrator: Narrator, npcs: list[Npc], foes: list[Monster]) -> None:
    """Give each a place, or write afresh the one that they have. Monsters with none wait."""
    back = sum(_seat_npc(game, narrator, npc) for npc in npcs)
    waiting = []
    for foe in foes:
        is_seated = back < MOST_RETURNING and _seat_monster(game, narrator.roller, foe)
        back += is_seated
        waiting += [] if is_seated else [foe]
    if game.campaign:
        game.campaign.at_large = waiting


def _seat_npc(game: Adventure, narrator: Narrator, npc: Npc) -> bool:
    origin = origin_of(npc, narrator.past)
    seats = [each for each in game.npcs if each.origin == origin]
    free = [each for each in game.npcs if not (each.origin or is_locked(game, each.id))]
    free = [each for each in free if not own_values(each)]
    # Those at odds over a link belong to this place, so they are the last to give way.
    seats += sorted(free, key=lambda each: bool(each.wanted and each.wanted.link))
    if not seats:
        return False
    seat, side, roller = seats[0], side_of(narrator.past, npc), narrator.roller
    chance = narrator.chance.at("reunion", origin)
    reunion = roller.draw("campaign-reunions", chance, lambda each: each.side == side)
    known = story.mentions(game.dungeon.rooms[-1].id) | {"place": narrator.known["place"]}
    new = write_npc(roller, reunion, npc.pronouns, tied_to(seat), known, chance)
    for key in _OF_A_PERSON:
        setattr(new, key, getattr(npc, key))
    new.origin, new.tags = origin, sorted({*npc.tags, *new.tags})
    new.hp = _tougher(npc.hp) if npc.escaped and npc.hp else npc.hp
    new.reaction = "helpful" if side == "friend" else "hostile"
    put_npc(game, roller, seat, new)
    game.locked += [] if seat.id in game.locked else [seat.id]
    return True


def tied_to(npc: Npc) -> str:
    """Return the id of whoever an NPC's tie is about."""
    return next((found[1] for found in MENTION.finditer(npc.tie)), "patron")


def put_npc(game: Adventure, roller: TableRoller, seat: Npc, new: Npc) -> None:
    """Make `seat` a new person. Its room, its part in the story and the user's words stay."""
    for link in game.dungeon.links:
        if seat.wanted and seat.wanted.link == link.id:
            take_side(roller, new, link, seat.wanted.used is not False, Chance(game.seed, link.id))
    new.wanted = seat.wanted and new.wanted and replace(seat.wanted, name=new.wanted.name)
    typed = {value.route[0] for value in own_values(seat)}
    for key in {*_OF_A_PERSON, *_OF_A_MEETING, "want", "wanted"} - typed:
        setattr(seat, key, getattr(new, key))


def is_same_foe(one: Monster, other: Monster) -> bool:
    """Return whether two monsters are one, though it may have been renamed."""
    return one.name == other.name or bool(one.entry and one.entry == other.entry)


def _seat_monster(game: Adventure, roller: TableRoller, foe: Monster) -> bool:
    lairs = [(room, n, each) for room in game.dungeon.rooms for n, each in enumerate(room.monsters)]
    seats = [lair for lair in lairs if lair[2].returns and is_same_foe(lair[2], foe)]
    free = [(room, n, each) for room, n, each in lairs if each.entry and each.text and not each.id]
    free = [lair for lair in free if not (_typed_keys(*lair[:2]) or is_locked(game, lair[0].id))]
    free.reverse()  # of the cards nearest to its own tier, it takes the deepest
    seats += sorted(free, key=lambda lair: abs(lair[2].penalty - foe.penalty))
    if not seats:
        return False
    room, index, old = seats[0]
    taken = {each.id for _, _, each in lairs}
    ids = (f"nemesis-{number}" for number in range(1, len(taken) + 2))
    new = replace(foe, id=old.id or next(each for each in ids if each not in taken))
    put_monster(game, roller, room, index, new.with_extras_of(foe))
    game.locked += [] if new.id in game.locked else [new.id]
    return True


def _typed_keys(room: Room, index: int) -> set[str]:
    """Return the keys of a room's monster that hold the user's words."""
    routes = [value.route for value in own_values(room)]
    return {str(route[2]) for route in routes if route[:2] == ("monsters", index)}


def put_monster(game: Adventure, roller: TableRoller, room: Room, index: int, new: Monster) -> None:
    """Put a monster on another's card, and into the lines that tell of it."""
    old, chance = room.monsters[index], Chance(game.seed, "monster", room.id, index)
    typed = {key: getattr(old, key) for key in _typed_keys(room, index)}
    new.penalty, new.dead, new.escaped = old.penalty, old.dead, old.escaped
    new.name = typed.get("name", new.name)
    source = scene_entry(roller.library, room)
    scene = source.finale if isinstance(source, Premise) else source
    write_monster(roller.expander(chance, story.mentions(room.id)), scene, new, index)
    room.monsters[index] = new
    vars(new).update(typed)
    rename_in(room, old.name, new.name, roller.locale)
    lures = [link for link in game.dungeon.links if link.kind == "lure"]
    if lures := [link for link in lures if any(each.room == room.id for each in link.changes)]:
        write_changes(roller, game, chance, lures)


def renew_contacts(
    game: Adventure, narrator: Narrator, legacy: Legacy, arrivals: list[Character]
) -> None:
    """Give survivors someone to know in this game, unless their old contact has come back."""
    earlier, seats = legacy.earlier, {npc.origin: npc.id for npc in game.npcs}
    ids = {npc.id: seat for npc in earlier.npcs if (seat := seats.get(origin_of(npc, earlier)))}
    written = {origin_of(pc, earlier): pc.contact for pc in earlier.party.characters}
    strangers = [npc.id for npc in game.npcs if not npc.origin] or ["patron"]
    for turn, pc in enumerate(arrivals):
        contact, stranger = written[pc.origin], strangers[turn % len(strangers)]
        named = {found[1] for found in MENTION.finditer(contact)}
        if named <= ids.keys():
            pc.contact = _renamed(contact, ids)
        elif pc.spare and len(named) == 1:  # nobody has heard it yet
            pc.contact = _renamed(contact, dict.fromkeys(named, stranger))
        else:
            pc.contact = narrator.line("contact", npc=introduced(stranger, narrator.locale))


def _renamed(text: str, ids: dict[str, str]) -> str:
    return MENTION.sub(lambda found: f"<{ids[found[1]]}.{found[2]}>", text)
