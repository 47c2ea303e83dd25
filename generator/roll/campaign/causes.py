"""Chooses the one thing that the party did, or left undone, which leads to their next job."""

from collections.abc import Iterator
from typing import NamedTuple

from ...adventure.authorship import sentences_of
from ...adventure.mentions import without_debt
from ...adventure.model import Adventure, Campaign, Monster, Npc
from ...base.locales import Locale
from ...packs.entries import Premise
from ...packs.roller import TextExpander
from ..people import introduced
from .narrator import Narrator
from .survivors import foes_at_large, let_down_over

# The more particular a deed is to this party, the likelier it is to be the cause.
WEIGHTS = {"let-down": 6, "wronged": 6, "used": 6, "escaped": 4, "lost": 4, "befriended": 2}
PATRON = "<patron.name>"


class Cause(NamedTuple):
    deed: str
    facts: dict[str, str]
    who: Npc | Monster | None = None  # comes back before any other
    prefix: str = "after"  # with the deed, it names the table of the lines that tell it


def choose_cause(narrator: Narrator) -> Cause:
    """Choose a cause. Each has its own draw, so that correcting some other mark leaves it be."""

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


def later_hook(expander: TextExpander, premise: Premise, hook: str, campaign: Campaign) -> str:
    """Return a hook that opens on its cause, and leaves the debt to the creditor's letter."""
    if campaign.ending:
        return hook
    job = expander.key(premise, "later_hook") or without_debt(hook)
    return _joined(campaign.cause, job, expander.locale)


def open_hook(game: Adventure, campaign: Campaign, cause: Cause, narrator: Narrator) -> None:
    """Tell the cause in place of the old one, unless the user has written that out of the hook."""
    table, job = f"{cause.prefix}-{cause.deed}", game.story.hook
    told = "" if campaign.ending else narrator.line(table, client=PATRON, **cause.facts)
    for sentence in sentences_of(_joined(campaign.cause, "", narrator.locale)):
        job = job.replace(sentence, "", 1)
    if told != campaign.cause and (not campaign.cause or job != game.story.hook):
        game.story.hook = _joined(told, job.strip(), narrator.locale)
    campaign.cause = told


def _joined(cause: str, job: str, locale: Locale) -> str:
    """Join a cause and a job into a hook, which gives the patron's role at their first mention."""
    in_full = introduced("patron", locale)
    return f"{cause} {job}".strip().replace(in_full, PATRON).replace(PATRON, in_full, 1)
