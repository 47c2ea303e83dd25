"""Brings a game up to date with the corrected record of the one before it.

Its rooms, its own marks and the user's words stay.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...adventure import authorship
from ...adventure.authorship import own_sentences, own_values, sentences_of
from ...adventure.consequences import carry_through
from ...adventure.edits import Draft
from ...adventure.mentions import mention_printer
from ...adventure.model import Adventure, Campaign, Character, Monster, Npc
from ...adventure.targets import part_at, put
from ...base.chance import Chance
from ...base.english import counted, listed
from ...base.errors import InputError, Source
from ...base.records import copied
from ...packs.entry_pictures import copy_pictures
from ...packs.library import Pack
from ...rulesets.accounts import next_ending
from ..party import fill_party, has_vacancy, remove_character
from ..people import NamePicker
from ..premises import choose_premise, last_premise
from ..reroll.dungeon import swap_monster
from ..reroll.people import reroll_person
from ..reroll.session import NothingElse, RerollSession
from ..reroll.story import take_premise
from ..resolved_recipe import packs_for, roller_for
from ..saving import copy_carried_pictures
from ..sources import names_in
from .lineage import Game, Standing, called, identity_of
from .marks import carries, debt_after, marks_on, origin_of, survivors_of, was_played
from .narrator import Narrator
from .returning import is_untouched, seat_of, who_is_due
from .sequel import next_campaign, write_sequel


def updated(game: Game, source: Source, standing: Standing) -> tuple[str, list[str]]:
    """Return the text of a stale game's file brought up to date, and notes on what changed."""
    number, folder = game.adventure.game - 1, game.path.parent
    if number in standing.missing:
        lost = called(number, standing.missing[number])
        raise InputError(f"{game} was rolled from {lost}, which is missing. Put that back first.")
    earlier, draft = standing.earlier[-1].adventure, Draft(source, folder)
    was, packs = copied(draft.adventure), packs_for(draft.adventure)
    update(draft.adventure, earlier, packs)
    text = draft.text()
    copy_carried_pictures(text, folder, earlier)
    copy_pictures(text, folder, packs)
    return text, _notes(was, draft.adventure, earlier)


def update(game: Adventure, earlier: Adventure, packs: Sequence[Pack]) -> None:
    """Change the game in place to follow from `earlier`."""
    game.identity = identity_of(game)
    narrator = Narrator(roller_for(game, packs), earlier, Chance(game.seed, "campaign"))
    _recognise_old_returners(game, narrator.past)
    old, game.campaign = game.campaign or Campaign(), next_campaign(narrator)
    session = RerollSession(game, narrator.roller)
    session.bulk = True
    session.mark_drawn()
    arrivals = _update_party(session, narrator.past)
    typed, game.story.previously = own_sentences(game), ""
    before = copied(replace(game, campaign=old))
    _update_debt(session, old, game.campaign, narrator.past)
    _send_home(session, narrator.past)
    _mend_epilogues(game, old, game.campaign)
    write_sequel(game, narrator, arrivals)
    _put_back_own_words(game, before)
    authorship.mark_rerolled(before, game)
    game.story.previously = " ".join([game.story.previously, *typed])


def _recognise_old_returners(game: Adventure, past: Adventure) -> None:
    """Before games had identities, those who came back were known only by their names."""
    if not game.campaign or any(line.record for line in game.ledger[-1:]):
        return
    origins = {each.name: origin_of(each, past) for each in past.people()}
    origins |= {grave.name: "buried" for grave in past.campaign.graves} if past.campaign else {}
    for person in game.people():
        person.origin = origins.get(person.name, "")
    if game.ledger and not game.ending and authorship.is_rolled(game, "hook", game.story.hook):
        game.campaign.cause = sentences_of(game.story.hook)[0]  # it opened on the last outcome


def _update_party(session: RerollSession, past: Adventure) -> list[Character]:
    """Seat the survivors, and fill the party up as rolling does. Return those who were absent."""
    game, characters = session.adventure, session.adventure.party.characters
    survivors = {pc.origin: pc for pc in survivors_of(past, game.players)}
    for pc in [each for each in characters if each.origin]:
        if pc.origin in survivors:
            _carry_over(survivors[pc.origin], pc, past)
        else:
            remove_character(game, pc)
    present, count = {pc.origin for pc in characters}, len(characters)
    arrivals = [pc for pc in survivors.values() if pc.origin not in present]
    names = NamePicker(session.roller, names_in(game))
    for pc in arrivals:  # their name may have been given out while they were not expected
        pc.name = pc.name and names.take(pc.name)
    names.taken.update(names_in(past))
    fill_party(game, session.roller, names, arrivals)
    for pc in characters[count:]:
        pc.checksums = "" if pc.origin else authorship.checksums_of(pc)
    for pc in reversed(characters[:count]):
        is_needed = has_vacancy(game, [each for each in characters if each is not pc], pc.spare)
        if not (pc.origin or is_needed or _has_played(game, pc)) and is_untouched(game, pc):
            remove_character(game, pc)
    return arrivals


def _has_played(game: Adventure, pc: Character) -> bool:
    is_carrier = any(carries(pc, each.carrier) for each in game.lying_treasures())
    return bool(marks_on(pc) or is_carrier or (was_played(game) and not pc.spare))


def _carry_over(survivor: Character, pc: Character, past: Adventure) -> None:
    """Take from the survivor only what the record decides."""
    if (pc.spare, pc.scars) != (survivor.spare, survivor.scars):
        pc.spare, pc.scars, pc.hp = survivor.spare, survivor.scars, survivor.hp
        pc.used = pc.used and pc.spare
    held = {each.entry or each.name: each for each in pc.treasures}
    old = {each.name for each in (*past.lying_treasures(), *past.carried_treasures())}
    added_here = [each for each in pc.treasures if not (each.entry or each.name in old)]
    pc.treasures = [held.get(each.entry or each.name, each) for each in survivor.treasures]
    pc.treasures += added_here


def _update_debt(session: RerollSession, old: Campaign, new: Campaign, past: Adventure) -> None:
    """Keep the old terms. Take the new debt and, if it can be done without loss, the new ending."""
    party = session.adventure.party
    new.due, new.ruin_at = old.due or new.due, old.ruin_at or new.ruin_at
    new.cause, new.village = old.cause, old.village
    closings = [[line.closing for line in each.ledger[-1:]] for each in (old, new)]
    if closings[0] != closings[1] or old.ending != new.ending:
        party.debt = debt_after(past).debt
    if old.ending != new.ending and not _change_story(session):
        new.ending = old.ending
    party.debt = 0 if new.ending == "paid" else party.debt


def _change_story(session: RerollSession) -> bool:
    """Make it a last game, or an ordinary one, unless its story was played, locked or written in."""
    game, roller, finale = session.adventure, session.roller, session.finale()
    own = [value for value in own_values(game) if value.key != "letter"]
    own += [value for npc in game.npcs for value in own_values(npc) if value.key == "secret"]
    if was_played(game) or not finale or own or own_values(finale):
        return False
    locked = {each.partition(".")[0] for each in game.locked}
    if locked & {"title", "story", "patron", finale.id}:
        return False
    chance = Chance(game.seed, "premise")
    last = game.ending and last_premise(roller, game.ending, game.party, chance)
    try:
        take_premise(session, last or choose_premise(roller, chance), chance)
    except NothingElse:
        return False
    return True


def _send_home(session: RerollSession, past: Adventure) -> None:
    """Roll strangers in the places of those who no longer have a reason to come back."""
    game = session.adventure
    staying = [seat_of(game, past, each) for each in who_is_due(past)]
    back: list[Npc | Monster] = [npc for npc in game.npcs if npc.origin]
    back += [each for each in game.all_monsters() if each.returns]
    session.locks = set()
    for each in (each for each in back if each not in staying):
        game.locked = [entry for entry in game.locked if entry.partition(".")[0] != each.id]
        chance = Chance(game.seed, "stranger", each.id)
        if isinstance(each, Npc):
            each.origin = each.image = each.alt = ""
            reroll_person(session, each, "", chance)
        else:
            each.id = ""
            swap_monster(session, each, chance)


def _mend_epilogues(game: Adventure, old: Campaign, new: Campaign) -> None:
    """Have nobody mourn the living, nor look back on a campaign that goes on."""
    risen = {grave.name for grave in old.graves} - {grave.name for grave in new.graves}
    for pc in game.party.characters if old.ending else ():
        first, *rest = sentences_of(pc.epilogue)
        rest = [each for each in rest if risen.isdisjoint(re.findall(r"\w+", each))]
        pc.epilogue = " ".join([first, *rest]) if new.ending else ""


def _put_back_own_words(game: Adventure, before: Adventure) -> None:
    """Undo any change to the user's words in an NPC, a monster, a link or the creditor's letter."""
    for start, holder in authorship.holders(before).items():
        for route in ((*start, *value.route) for value in own_values(holder)):
            is_rewritten = not {"npcs", "monsters", "links", "letter"}.isdisjoint(route)
            if is_rewritten and part_at(game, route) != part_at(before, route):
                rolled = copied(game)
                put(game, route, part_at(before, route))
                carry_through(rolled, game, route)


def _notes(was: Adventure, game: Adventure, earlier: Adventure) -> list[str]:
    def cast(each: Adventure) -> list[str]:
        return [mention_printer(each)(thing.name) for thing in each.people() + each.all_monsters()]

    before, after, notes = cast(was), cast(game), []
    if left := [name for name in before if name not in after]:
        notes.append(f"No longer in it: {listed(left)}.")
    if joined := [name for name in after if name not in before]:
        notes.append(f"Now in it: {listed(joined)}.")
    if game.party.debt != was.party.debt:
        notes.append(f"The debt is now {counted(game.party.debt or 0, 'Crown')}.")
    if game.story.premise != was.story.premise:
        which = "now" if game.ending else "no longer"
        notes.append(f"It is {which} the last game, so it has a new job and finale.")
    elif game.ending != next_ending(earlier):
        result = "It stays the last game" if game.ending else "The last game comes next"
        notes.append(f"{result}, because this one has been played, locked or written in.")
    if own_sentences(game):
        notes.append("Your own words in Previously were kept. Check that they still hold.")
    return notes
