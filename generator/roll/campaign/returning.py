"""Brings back at most two of the last game's NPCs and monsters, in the places of this game's."""

from dataclasses import replace

from ...adventure.authorship import own_values
from ...adventure.mention_syntax import MENTION
from ...adventure.model import Adventure, Campaign, Character, Monster, Npc
from ...rules import people
from ...rules.rooms import TOP_TIER
from ...rulesets.loading import rule_set_of
from ...rulesets.rulebook import Rulebook
from .. import story
from ..dungeon import lair_of, put_monster
from ..people import introduced, npc_in_place_of
from .marks import carries, foes_at_large, origin_of, side_of, was_played
from .narrator import Narrator

MOST_RETURNING = 2
MOST_POINTS = 999  # that the file can hold
_OF_A_PERSON = ("entry", "name", "pronouns", "role", "look", "hp", "morale", "image", "alt")
_OF_A_MEETING = ("want", "wanted", "tie", "reactions")


def who_is_due(past: Adventure) -> list[Npc | Monster]:
    """Return everyone who has a reason to come back."""
    waiting = [foe for foe in (past.campaign.at_large if past.campaign else []) if not foe.dead]
    return [*(npc for npc in past.npcs if side_of(past, npc)), *foes_at_large(past), *waiting]


def seat_of(game: Adventure, past: Adventure, due: Npc | Monster) -> Npc | Monster | None:
    """Return them as this game already has them, if it does, though perhaps renamed."""
    if isinstance(due, Npc):
        return next((npc for npc in game.npcs if npc.origin == origin_of(due, past)), None)
    back = (each for each in game.all_monsters() if each.returns)
    return next((m for m in back if m.name == due.name or (m.entry and m.entry == due.entry)), None)


def bring_back(game: Adventure, campaign: Campaign, narrator: Narrator, first: object) -> None:
    """Give a place to `first`, the boss, and then others. Monsters with none wait at large.

    Whoever has a place keeps it, and is written afresh. A game that was played gains nobody.
    """
    past, due = narrator.past, who_is_due(narrator.past)
    due.sort(key=lambda each: narrator.chance.at("turn", each.name).random())
    due.sort(key=lambda each: (each is not first, each.id != "boss"))
    seated = sum(bool(seat_of(game, past, each)) for each in due)
    places = 0 if was_played(game) else MOST_RETURNING - seated
    for each in due:
        if isinstance(each, Monster) and each in foes_at_large(past):
            each = _nemesis(narrator, each)
        seat = seat_of(game, past, each)
        if not seat and places > 0 and (seat := _free_seat(game, each)):
            places -= 1
            seat.id = seat.id or _nemesis_id(game)
            game.locked.append(seat.id)
        match seat, each:
            case Npc() as old, Npc() as npc:
                _reunite(game, narrator, old, npc)
            case Monster() as beast, Monster() as foe:
                put_monster(game, narrator.roller, beast, foe, narrator.chance.at(beast.id))
            case None, Monster() as foe:
                campaign.at_large.append(foe)


def is_untouched(game: Adventure, thing: Npc | Monster | Character) -> bool:
    """Return whether a person, or a monster's room, has no lock and none of the user's words."""
    holder = lair_of(game, thing) if isinstance(thing, Monster) else thing
    return not (own_values(holder) or any(n.partition(".")[0] == holder.id for n in game.locked))


def _free_seat(game: Adventure, due: Npc | Monster) -> Npc | Monster | None:
    if isinstance(due, Npc):
        npcs = [each for each in game.npcs if not each.origin and is_untouched(game, each)]
        # Those at odds over a link belong to this place, so they are the last to give way.
        return min(npcs, key=lambda each: bool(each.wanted and each.wanted.link), default=None)
    monsters = [m for m in game.all_monsters() if m.text and not m.id and is_untouched(game, m)]
    # Of the cards nearest to its own tier, it takes the deepest.
    return min(reversed(monsters), key=lambda each: abs(each.penalty - due.penalty), default=None)


def _nemesis_id(game: Adventure) -> str:
    taken = {each.id for each in game.things()}
    return next(each for n in range(1, len(taken) + 2) if (each := f"nemesis-{n}") not in taken)


def _tougher(hp: int) -> int:
    return min(hp + people.GROWTH, MOST_POINTS)


def _reunite(game: Adventure, narrator: Narrator, seat: Npc, npc: Npc) -> None:
    """Make `seat` the NPC who returns. Its room and its part in the story stay."""
    roller, side = narrator.roller, side_of(narrator.past, npc)
    seat.origin = origin_of(npc, narrator.past)
    chance = narrator.chance.at("reunion", seat.origin)
    reunion = roller.draw("campaign-reunions", chance, lambda each: each.side == side)
    known = story.mentions(game.dungeon.rooms[-1].id) | {"place": narrator.known["place"]}
    meeting = npc_in_place_of(game, roller, seat, reunion, npc.pronouns, known, chance)
    for key in (*_OF_A_PERSON, *_OF_A_MEETING):
        setattr(seat, key, getattr(npc if key in _OF_A_PERSON else meeting, key))
    seat.tags = sorted({*npc.tags, *meeting.tags})
    seat.hp = _tougher(npc.hp) if npc.escaped and npc.hp else npc.hp
    seat.reaction = "helpful" if side == "friend" else "hostile"


def _nemesis(narrator: Narrator, foe: Monster) -> Monster:
    """Return the monster as it comes back: tougher, with a grudge, in search of a higher card."""
    past = narrator.past
    hp = foe.hp or Rulebook(rule_set_of(past)[0], past).monster_hp(foe)
    return replace(
        foe,
        id="",
        hp=_tougher(hp or narrator.chance.at("hp", foe.name).d6()),
        penalty=max(foe.penalty, min(foe.penalty + 1, TOP_TIER)),
        lore=f"{_grudge(narrator, foe)} {narrator.line('growth')}",
        returns=min((foe.returns or 0) + 1, MOST_POINTS),
        escaped=False,
        # A boss was written, and tagged, as one piece with its premise.
        tags=sorted({*foe.tags, *past.story.tags}) if foe.id == "boss" else foe.tags,
    ).with_extras_of(foe)


def _grudge(narrator: Narrator, foe: Monster) -> str:
    """Write a grudge about the most personal thing that is recorded of its room."""
    past, room = narrator.past, lair_of(narrator.past, foe)
    for treasure in room.treasures:
        for pc in past.party.characters:
            if not pc.dead and carries(pc, treasure.carrier):
                thing = narrator.locale.mid_sentence(narrator.called(treasure.name))
                return narrator.line("grudge-theft", name=narrator.called(pc.name), treasure=thing)
    for pc in past.party.characters:
        if pc.dead and pc.died_in.lower() == room.id:
            return narrator.line("grudge-death", name=narrator.called(pc.name))
    outcome = past.story.outcome if foe.id == "boss" else None
    return narrator.line(f"grudge-{outcome or 'met'}", room=narrator.quoted(room.title))


def renew_contacts(game: Adventure, narrator: Narrator, arrivals: list[Character]) -> None:
    """Give survivors someone to know in this game, unless their old contact has come back."""
    earlier = narrator.game
    ids = {npc.id: seat.id for npc in earlier.npcs if (seat := seat_of(game, earlier, npc))}
    written = {origin_of(pc, earlier): pc.contact for pc in earlier.party.characters}
    strangers = [npc.id for npc in game.npcs if not npc.origin] or ["patron"]
    for turn, pc in enumerate(arrivals):
        contact, stranger = written[pc.origin], strangers[turn % len(strangers)]
        named = {found[1] for found in MENTION.finditer(contact)}
        if named <= ids.keys() or (pc.spare and len(named) == 1):  # a spare's is still unheard
            pc.contact = _about(contact, dict.fromkeys(named, stranger) | ids)
        else:
            pc.contact = narrator.line("contact", npc=introduced(stranger, narrator.locale))


def _about(text: str, ids: dict[str, str]) -> str:
    return MENTION.sub(lambda found: f"<{ids[found[1]]}.{found[2]}>", text)
