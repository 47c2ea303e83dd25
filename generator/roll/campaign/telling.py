"""Tells what happened in a game, and opens the next with it."""

import re
from typing import get_args

from ...adventure.campaign import Account, Grave, Offer, OfferKind
from ...adventure.model import Adventure, Campaign, Character, Room
from ...base.chance import Chance
from ...packs.entries import Creditor, Premise
from ...packs.roller import TextExpander
from ...rulesets.accounts import account_of
from ..people import introduced
from ..sources import source_of
from .legacy import Legacy, comes_back, foes_at_large
from .narrator import Narrator

DEATHS_TOLD = 3  # in full; the rest are only named

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][”“»«])\s+")
_DEBT = re.compile(r"<party\.(owed|creditor)>")
_JOB = re.compile(r"<(patron|prize|boss|story)\.")


def what_happened(narrator: Narrator) -> str:
    """The job, the dead, who will remember the party, and the money."""
    past = narrator.past
    lines = [_job(narrator), *_deaths(narrator)]
    returning = list(filter(comes_back, past.npcs))
    groups = {
        "befriended": [narrator.called(npc.name) for npc in returning if npc.befriended],
        "wronged": [narrator.called(npc.name) for npc in returning if not npc.befriended],
        "at-large": [
            narrator.locale.mid_sentence(narrator.called(foe.name))
            for foe, _ in foes_at_large(past)
        ],
    }
    lines += [
        narrator.line(table, who=narrator.locale.listed(names))
        for table, names in groups.items()
        if names
    ]
    account = account_of(past)
    return " ".join(lines if account.ending else [*lines, _money(narrator, account)])


def _job(narrator: Narrator) -> str:
    past = narrator.past
    names = {thing.id: getattr(thing, "name", "") for thing in past.things()}
    facts = {key: narrator.locale.mid_sentence(names.get(key, "")) for key in ("boss", "prize")}
    facts["patron"] = past.story.patron.name
    if not all(facts.values()):
        return narrator.line(
            "own-game", title=narrator.quoted(past.title or narrator.known["place"])
        )
    return narrator.line(past.story.outcome or "played", **facts)


def _deathbed(past: Adventure, pc: Character) -> Room | None:
    return next((room for room in past.dungeon.rooms if room.id == pc.died_in.lower()), None)


def _manner(room: Room | None) -> str:
    """`drowned` or `fell`, where the room leaves no doubt."""
    if not room or room.figurative or room.approach or room.getaway:
        return ""
    return {"drowning": "drowned", "falling": "fell"}.get(room.hazard, "")


def _deaths(narrator: Narrator) -> list[str]:
    past = narrator.past
    dead = [pc for pc in past.party.characters if pc.dead]
    if not dead:
        return [narrator.line("no-deaths")]
    told = dead if len(dead) <= DEATHS_TOLD else dead[: DEATHS_TOLD - 1]
    lines = []
    for pc in told:
        facts = narrator.locale.pronoun_words(pc.pronouns) | {"name": narrator.called(pc.name)}
        if room := _deathbed(past, pc):
            lines.append(
                narrator.line(_manner(room) or "died-in", room=narrator.quoted(room.title), **facts)
            )
        else:
            lines.append(narrator.line("died", **facts))
    if others := [narrator.called(pc.name) for pc in dead[len(told) :]]:
        lines.append(narrator.line("also-dead", who=narrator.locale.listed(others)))
    return lines


def _money(narrator: Narrator, account: Account) -> str:
    before, debt = account.opening, account.closing
    table = "debt-fell" if debt < before else "debt-rose" if debt > before else "debt-stood"
    sums = {"before": narrator.locale.crowns(before), "debt": narrator.locale.crowns(debt)}
    return narrator.line(table if debt else "debt-paid", **sums)


def graves_of(narrator: Narrator) -> list[Grave]:
    """One for each character who died in the game, with the Keeper's epitaph or else ours."""
    past, graves = narrator.past, []
    for pc in (pc for pc in past.party.characters if pc.dead):
        room = _deathbed(past, pc)
        table = f"epitaph-{_manner(room)}".rstrip("-")
        epitaph = pc.epitaph or narrator.line(table, **narrator.locale.pronoun_words(pc.pronouns))
        game = past.campaign.game if past.campaign else 1
        graves.append(
            Grave(pc.name or pc.id, pc.background, game, room.title if room else "", epitaph)
        )
    return graves


def open_game(
    adventure: Adventure, expander: TextExpander, premise: Premise, legacy: Legacy, chance: Chance
) -> None:
    """Give a later game its Previously, its hook, the creditor's letter and the village."""
    narrator, tale = Narrator(expander.roller, legacy.past, chance), adventure.story
    campaign = adventure.campaign or Campaign()
    tale.previously = what_happened(narrator)
    campaign.graves += graves_of(narrator)
    narrator.known["creditor"] = narrator.locale.mid_sentence(adventure.party.creditor)
    if campaign.ending:
        return
    tale.hook = later_hook(expander, premise, tale.hook, campaign)
    if campaign.ledger[-1].ending:
        tale.previously += f" {narrator.line('new-debt')}"
    else:
        creditor = source_of(expander.roller.library, adventure.party)
        campaign.letter = _letter(narrator, creditor, campaign.ledger)
    campaign.village = [Offer(kind, narrator.line(kind)) for kind in get_args(OfferKind)]


def later_hook(expander: TextExpander, premise: Premise, hook: str, campaign: Campaign) -> str:
    """Opens on the last outcome, and leaves the debt to the creditor's letter."""
    own = expander.key(premise, "later_hook").replace(
        "<patron.name>", introduced("patron", expander.locale), 1
    )
    sentences = _SENTENCE_BREAK.split(hook)
    job = [each for each in sentences if _JOB.search(each) or not _DEBT.search(each)]
    outcome = campaign.ledger[-1].outcome if campaign.ledger else None
    lead = Narrator(expander.roller, Adventure(), expander.chance.at("lead"))
    lead.known["creditor"] = "<party.creditor>"
    return " ".join([lead.line("after-" + (outcome or "played")), *([own] if own else job)])


def _letter(narrator: Narrator, creditor: Creditor | None, ledger: list[Account]) -> str:
    """The creditor's next plea if the debt has shrunk, and otherwise the next threat."""
    shrank: list[bool] = []
    for account in ledger:
        shrank = [] if account.ending else [*shrank, account.closing < account.opening]
    turn = shrank.count(shrank[-1]) - 1
    own = (creditor.pleas if shrank[-1] else creditor.threats) if creditor else []
    if turn < len(own):
        return narrator.roller.expander(narrator.chance, entry=creditor).sentence(own[turn])
    return narrator.line("plea" if shrank[-1] else "threat")
