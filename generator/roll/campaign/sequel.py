"""Writes into a game all that follows from the one before. Rolling and updating both do it."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from ...adventure.authorship import sentences_of
from ...adventure.campaign import Account, Offer, OfferKind
from ...adventure.language import locale_of
from ...adventure.model import Adventure, Campaign, Character, Monster, Npc
from ...base.locales import Locale
from ...base.records import copied
from ...packs.entries import Creditor
from ...rules import people
from ...rulesets.accounts import is_in_debt, next_ending, terms_of
from ..sources import (
    entries_used,
    mark_held,
    mark_stale,
    note_campaign_lines,
    scenes_played,
    source_of,
)
from ..story import PATRON, joined_hook
from .lineage import ledger_line
from .marks import foes_at_large, grave_of, let_down_over
from .narrator import Narrator, graves_of, what_happened, write_epilogues
from .returning import bring_back, renew_contacts

# The more particular a deed is to this party, the likelier it is to be the cause.
WEIGHTS = {"let-down": 6, "wronged": 6, "used": 6, "escaped": 4, "lost": 4, "befriended": 2}


def next_campaign(narrator: Narrator) -> Campaign:
    """Return the campaign as it stands after the narrator's game, and tell the roller what it used."""
    past, roller = narrator.past, narrator.roller
    so_far, terms = copied(past.campaign or Campaign()), terms_of(past)
    used = list(dict.fromkeys([*so_far.used, *entries_used(roller, past)]))
    mark_stale(roller, used)
    mark_held(roller, past)
    dead = [grave_of(pc, past.game, locale_of(past)) for pc in past.party.characters if pc.dead]
    return Campaign(
        game=past.game + 1,
        scenes=scenes_played(past),
        graveyard=so_far.graveyard + dead,
        # After a last game they have borrowed again.
        due=past.game + 1 + people.GAMES_TO_PAY if past.ending else terms.due,
        ruin_at=people.RUINOUS_DEBT if past.ending else terms.ruin_at,
        ending=next_ending(past),
        graves=so_far.graves + graves_of(narrator),
        ledger=[*so_far.ledger, ledger_line(narrator.game)],
        used=used,
    )


def write_sequel(game: Adventure, narrator: Narrator, arrivals: list[Character]) -> None:
    """Write the game's Previously, cause, letter and village, and bring people back.

    `arrivals` are the survivors who are new to its party.
    """
    campaign, roller, past = game.campaign or Campaign(), narrator.roller, narrator.past
    cause, told = _choose_cause(narrator), [what_happened(narrator)]
    _open_hook(game, campaign, cause, narrator)
    # So that rerolling everything never costs a player the character that they have played.
    game.locked += [pc.id for pc in arrivals if not pc.spare]
    bring_back(game, campaign, narrator, cause.who)
    renew_contacts(game, narrator, arrivals)
    narrator.known["creditor"] = narrator.locale.mid_sentence(game.party.creditor)
    if campaign.ending and campaign.ending != next_ending(past):
        told.append(narrator.line(f"early-{campaign.ending}"))
    elif past.ending:
        told.append(narrator.line("new-debt"))
    game.story.previously = " ".join(told)
    if not is_in_debt(game) or not game.party.debt or campaign.ending:
        campaign.village = []
    else:
        offers = [Offer(kind, narrator.line(kind)) for kind in get_args(OfferKind)]
        creditor = source_of(roller.library, game.party)
        campaign.village = campaign.village or offers
        campaign.letter = "" if past.ending else _letter(narrator, creditor, campaign.ledger)
    write_epilogues(roller, game)
    note_campaign_lines(roller, game)


def _letter(narrator: Narrator, creditor: Creditor | None, ledger: list[Account]) -> str:
    """Write the creditor's next plea if the debt has shrunk, and otherwise the next threat."""
    shrank: list[bool] = []
    for account in ledger:
        shrank = [] if account.ending else [*shrank, account.closing < account.opening]
    turn = shrank.count(shrank[-1]) - 1
    own = (creditor.pleas if shrank[-1] else creditor.threats) if creditor else []
    if turn < len(own):
        return narrator.roller.expander(narrator.chance, entry=creditor).sentence(own[turn])
    return narrator.line("plea" if shrank[-1] else "threat")


class Cause(NamedTuple):
    deed: str
    facts: dict[str, str]
    who: Npc | Monster | None = None  # comes back before any other
    prefix: str = "after"  # with the deed, it names the table of the lines that tell it


def _choose_cause(narrator: Narrator) -> Cause:
    """Choose the one thing that the party did, or left undone, which leads to their next job.

    Each has its own draw, so that correcting some other mark leaves it be.
    """

    def strength(cause: Cause) -> float:
        chance = narrator.chance.at("cause", cause.deed, *cause.facts.values())
        return float(chance.random() ** (1 / WEIGHTS.get(cause.deed, 1)))

    job = narrator.job_facts()
    by_job = Cause((narrator.past.story.outcome if job else None) or "played", job)
    causes = [*_deeds(narrator.past, narrator.locale), *[by_job] * (by_job.deed == "lost")]
    return max(causes, key=strength, default=by_job)


def _deeds(past: Adventure, locale: Locale) -> Iterator[Cause]:
    for link in past.dungeon.links:
        if link.kind and link.name and link.decision:
            yield Cause(link.decision, {"link": locale.mid_sentence(link.name)}, prefix=link.kind)
    for npc in (npc for npc in past.npcs if npc.name and not npc.dead):
        facts = {"name": npc.name} | locale.pronoun_words(npc.pronouns)
        if disputed := let_down_over(past, npc):
            yield Cause("let-down", facts | {"link": locale.mid_sentence(disputed.name)}, npc)
        elif npc.befriended or npc.wronged:
            yield Cause("befriended" if npc.befriended else "wronged", facts, npc)
    for foe in foes_at_large(past):
        if foe.escaped and foe.name:
            yield Cause("escaped", {"foe": locale.mid_sentence(foe.name)}, foe)


def _open_hook(game: Adventure, campaign: Campaign, cause: Cause, narrator: Narrator) -> None:
    """Tell the cause in place of the old one, unless the user has written that out of the hook."""
    table, job = f"{cause.prefix}-{cause.deed}", game.story.hook
    told = "" if campaign.ending else narrator.line(table, client=PATRON, **cause.facts)
    for sentence in sentences_of(joined_hook(campaign.cause, "", narrator.locale)):
        job = job.replace(sentence, "", 1)
    if told != campaign.cause and (not campaign.cause or job != game.story.hook):
        game.story.hook = joined_hook(told, job.strip(), narrator.locale)
    campaign.cause = told
