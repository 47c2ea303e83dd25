"""Brings a game up to date with the corrected record of the one before it.

Its rooms, its own marks and the user's words stay.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...adventure.authorship import (
    checksums_of,
    is_rolled,
    mark_rerolled,
    own_sentences,
    own_values,
    sentences_of,
)
from ...adventure.consequences import part_with
from ...adventure.edits import Draft
from ...adventure.mentions import mention_printer
from ...adventure.model import Adventure, Campaign, Character, Treasure
from ...base.chance import Chance
from ...base.english import counted, listed
from ...base.errors import InputError, Source
from ...base.records import copied
from ...packs.entry_pictures import copy_pictures
from ...packs.library import Pack
from ...packs.roller import TableRoller
from ...rules import people
from .. import story
from ..choosing import choose_monster, room_habitat
from ..people import NamePicker, roll_character, roll_npc
from ..reroll.session import NothingElse, RerollSession
from ..reroll.story import take_premise
from ..resolved_recipe import packs_for
from ..rooms import monster_from
from .causes import choose_cause
from .freshness import remember
from .last_game import last_premise
from .legacy import Legacy, legacy_of, origin_of, seated
from .lineage import Game, Standing, called, identity_of
from .marks import marks_on, monsters_in, was_played
from .narrator import Narrator
from .recording import roller_for, unused_id
from .returning import (
    MOST_RETURNING,
    is_locked,
    is_same_foe,
    put_monster,
    put_npc,
    tied_to,
    who_returns,
)
from .returning_pictures import copy_carried_pictures
from .sequel import narrator_for, write_sequel


def updated(game: Game, source: Source, standing: Standing) -> tuple[str, list[str]]:
    """Return the text of a stale game's file brought up to date, and notes on what changed."""
    number, folder = game.adventure.game - 1, game.path.parent
    if number in standing.missing:
        lost = called(number, standing.missing[number])
        raise InputError(f"{game} was rolled from {lost}, which is missing. Put that back first.")
    earlier, draft = standing.earlier[-1], Draft(source, folder)
    packs = packs_for(draft.adventure)
    notes = update(draft.adventure, earlier.adventure, packs)
    draft.adventure.recipe.after = str(earlier.path)
    text = draft.text()
    copy_carried_pictures(text, folder, draft.adventure.recipe)
    copy_pictures(text, folder, packs)
    return text, notes


def update(game: Adventure, earlier: Adventure, packs: Sequence[Pack]) -> list[str]:
    """Change the game in place to follow from `earlier`. Return notes on what changed."""
    game.identity = identity_of(game)
    was, legacy, roller = copied(game), legacy_of(earlier), roller_for(game, packs)
    names = remember(roller, legacy)
    names.taken.update(
        each.name for each in (*game.party.characters, *game.npcs, game.story.patron)
    )
    _recognise_old_returners(game, legacy)
    arrivals = _update_party(game, legacy, roller, names)
    typed, game.story.previously = own_sentences(game), ""
    before = copied(game)
    _update_campaign(game, legacy, roller)
    narrator = narrator_for(game, roller, legacy)
    _send_home(game, narrator_for(game, roller_for(game, packs), legacy), names)
    _mend_epilogues(game, was, legacy)
    write_sequel(game, narrator, legacy, arrivals)
    _keep_typed_links(game, before)
    mark_rerolled(before, game)
    game.story.previously = " ".join([game.story.previously, *typed])
    for pc in arrivals:
        pc.checksums = ""
    return _notes(was, game, legacy.campaign or Campaign())


def _recognise_old_returners(game: Adventure, legacy: Legacy) -> None:
    """Before games had identities, those who came back were known only by their names."""
    campaign, past = game.campaign or Campaign(), legacy.past
    if any(line.record for line in game.ledger[-1:]):
        return
    origins = {each.name: origin_of(each, past) for each in (*past.party.characters, *past.npcs)}
    origins |= {grave.name: "buried" for grave in past.campaign.graves} if past.campaign else {}
    for person in (*game.party.characters, *game.npcs):
        person.origin = origins.get(person.name, "")
    if game.ledger and not campaign.ending and is_rolled(game, "hook", game.story.hook):
        campaign.cause = sentences_of(game.story.hook)[0]  # it opened on the last outcome


def _update_party(
    game: Adventure, legacy: Legacy, roller: TableRoller, names: NamePicker
) -> list[Character]:
    """Seat the survivors, and fill the party up as rolling does. Return those who were absent."""
    characters = game.party.characters
    here = {pc.origin: pc for pc in characters if pc.origin}
    arrivals = [pc for pc in legacy.characters if pc.origin not in here]
    for survivor in legacy.characters:
        if survivor.origin in here:
            _carry_over(survivor, here[survivor.origin], legacy.past)
    for pc in arrivals:
        pc.id = unused_id(game)
        characters.append(pc)
    living = {pc.origin for pc in legacy.characters}
    veterans = [pc for pc in characters if pc.origin in living]
    spare_hands = [pc for pc in characters if not pc.origin and pc.player]
    spare_hands.sort(key=lambda pc: not _matters(game, pc))
    players = game.players or people.USUAL_PLAYERS
    size = game.recipe.characters or people.party_size(players)
    for seat in (each for each in seated(veterans, players, size) if isinstance(each, tuple)):
        fitting = [pc for pc in spare_hands if pc.spare == seat[1]]
        fitting.sort(key=lambda pc: (not _matters(game, pc), pc.player != seat[0]))
        newcomer = fitting[0] if fitting else _add_newcomer(game, roller, names)
        spare_hands = [pc for pc in spare_hands if pc is not newcomer]
        newcomer.player, newcomer.spare = seat
    leaving = [pc for pc in here.values() if pc.origin not in living]
    for pc in leaving + [pc for pc in spare_hands if not _matters(game, pc)]:
        part_with(game, ("party", "characters", characters.index(pc)))
        characters.remove(pc)
        _unlock(game, pc.id)
    game.locked += [pc.id for pc in veterans if not (pc.spare or pc.id in game.locked)]
    return arrivals


def _carry_over(survivor: Character, pc: Character, past: Adventure) -> None:
    """Take from the survivor only what the record decides."""
    if (pc.spare, pc.scars) != (survivor.spare, survivor.scars):
        pc.spare, pc.scars, pc.hp = survivor.spare, survivor.scars, survivor.hp
        pc.used = pc.used and pc.spare

    def key(treasure: Treasure) -> str:
        return treasure.entry or treasure.name

    held = {key(each): each for each in pc.treasures}
    old = {key(each) for each in past.pictured() if isinstance(each, Treasure)}
    added_here = [each for each in pc.treasures if not each.entry and key(each) not in old]
    pc.treasures = [held.get(key(each), each) for each in survivor.treasures] + added_here


def _matters(game: Adventure, pc: Character) -> bool:
    """Return whether a newcomer has been played, locked or written in."""
    is_playing = was_played(game) and not pc.spare
    carriers = [each.carrier for room in game.dungeon.rooms for each in room.treasures]
    is_marked = marks_on(pc) or pc.id in carriers
    return bool(is_playing or is_marked or own_values(pc) or is_locked(game, pc.id))


def _add_newcomer(game: Adventure, roller: TableRoller, names: NamePicker) -> Character:
    pc_id = unused_id(game)
    chance = Chance(game.seed, "newcomer", pc_id)
    contact = chance.pick([npc.id for npc in game.npcs] or ["patron"])
    RerollSession(game, roller, "").mark_drawn()
    newcomer = roll_character(roller, pc_id, names.name(chance), contact, chance)
    newcomer.checksums = checksums_of(newcomer)
    game.party.characters.append(newcomer)
    return newcomer


def _unlock(game: Adventure, thing_id: str) -> None:
    game.locked = [entry for entry in game.locked if entry.partition(".")[0] != thing_id]


def _update_campaign(game: Adventure, legacy: Legacy, roller: TableRoller) -> None:
    """Take the new ledger and debt and, if it can be done without loss, the new ending."""
    old, new = game.campaign or Campaign(), legacy.campaign or Campaign()
    closings = [[line.closing for line in each.ledger[-1:]] for each in (old, new)]
    if legacy.party and (closings[0] != closings[1] or old.ending != new.ending):
        game.party.debt = legacy.party.debt
    game.campaign = campaign = replace(
        copied(new),
        due=old.due or new.due,
        ruin_at=old.ruin_at or new.ruin_at,
        cause=old.cause,
        letter=old.letter,
        village=old.village,
    )
    if old.ending != new.ending and not _change_story(game, legacy, roller):
        campaign.ending = old.ending
    if campaign.ending == "paid":
        game.party.debt = 0


def _change_story(game: Adventure, legacy: Legacy, roller: TableRoller) -> bool:
    """Make it a last game, or an ordinary one, unless its story was played or is the user's."""
    session, chance = RerollSession(game, roller, ""), Chance(game.seed, "premise")
    finale = session.finale()
    own = [value for value in own_values(game) if value.key not in ("previously", "letter")]
    if was_played(game) or not finale or own or own_values(finale):
        return False
    if any(is_locked(game, each) for each in ("title", "story", "patron", finale.id)):
        return False
    if any(value.key == "secret" for npc in game.npcs for value in own_values(npc)):
        return False
    premise = last_premise(roller, legacy, chance) or story.choose_premise(roller, chance)
    try:
        take_premise(session, premise, chance)
    except NothingElse:
        return False
    return True


def _send_home(game: Adventure, narrator: Narrator, names: NamePicker) -> None:
    """Roll strangers in the places of those who no longer come back."""
    npcs, foes = who_returns(narrator, choose_cause(narrator))
    roller, origins = narrator.roller, [origin_of(npc, narrator.past) for npc in npcs]
    session = RerollSession(game, roller, "")
    session.mark_drawn()
    for seat in (npc for npc in game.npcs if npc.origin and npc.origin not in origins):
        chance = Chance(game.seed, "stranger", seat.id)
        name, mentions = names.name(chance), session.mentions()
        put_npc(game, roller, seat, roll_npc(roller, "", name, tied_to(seat), mentions, chance))
        _unlock(game, seat.id)
    foes = foes[: MOST_RETURNING - len(npcs)]
    for room in game.dungeon.rooms:
        for index, old in enumerate(room.monsters):
            if old.returns and not any(is_same_foe(old, foe) for foe in foes):
                chance = Chance(game.seed, "stranger", room.id, index)
                habitat = room_habitat(roller.library, room)
                entry = choose_monster(roller, old.penalty, habitat, chance)
                put_monster(game, roller, room, index, monster_from(roller, entry, 1, chance))
                _unlock(game, old.id)


def _mend_epilogues(game: Adventure, was: Adventure, legacy: Legacy) -> None:
    """Have nobody mourn the living, nor look back on a campaign that goes on."""
    alive = {pc.name for pc in legacy.characters}
    risen = {grave.name for grave in was.campaign.graves} & alive if was.campaign else set()
    is_last = bool(game.campaign and game.campaign.ending)
    for pc in game.party.characters:
        first, *rest = sentences_of(pc.epilogue)
        rest = [each for each in rest if risen.isdisjoint(re.findall(r"\w+", each))]
        pc.epilogue = " ".join([first, *rest]) if is_last else ""


def _keep_typed_links(game: Adventure, before: Adventure) -> None:
    """Put back the user's words in a lure, which a new monster has had written afresh."""
    for value in own_values(before):
        match value.route:
            case ("dungeon", "links", int(link), "changes", int(change), "text"):
                game.dungeon.links[link].changes[change].text = value.words


def _notes(was: Adventure, game: Adventure, due: Campaign) -> list[str]:
    def cast(each: Adventure) -> list[str]:
        named = [*each.party.characters, *each.npcs, *monsters_in(each)]
        return [mention_printer(each)(thing.name) for thing in named]

    before, after, notes = cast(was), cast(game), []
    if left := [name for name in before if name not in after]:
        notes.append(f"No longer in it: {listed(left)}.")
    if joined := [name for name in after if name not in before]:
        notes.append(f"Now in it: {listed(joined)}.")
    if game.party.debt != was.party.debt:
        notes.append(f"The debt is now {counted(game.party.debt or 0, 'Crown')}.")
    if game.story.premise != was.story.premise:
        which = "now" if due.ending else "no longer"
        notes.append(f"It is {which} the last game, so it has a new job and finale.")
    elif game.campaign and game.campaign.ending != due.ending:
        result = "It stays the last game" if game.campaign.ending else "The last game comes next"
        notes.append(f"{result}, because this one has been played, locked or written in.")
    if own_sentences(game):
        notes.append("Your own words in Previously were kept. Check that they still hold.")
    return notes
