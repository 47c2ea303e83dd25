"""Chooses the one thing that the party did, or left undone, which leads to their next job."""

from dataclasses import dataclass, field

from ...adventure.model import Adventure, Monster, Npc
from ...base.chance import Chance
from ...base.locales import Locale
from ..people import introduced
from .legacy import foes_at_large, let_down_over
from .narrator import Narrator

# The more particular a deed is to this party, the likelier it is to be the cause.
WEIGHTS = {"let-down": 6, "wronged": 6, "used": 6, "escaped": 4, "lost": 4, "befriended": 2}
PATRON = "<patron.name>"


@dataclass
class Cause:
    table: str  # of the lines that tell it
    weight: float = 1
    facts: dict[str, str] = field(default_factory=dict)
    who: Npc | Monster | None = None  # comes back before any other


def choose_cause(narrator: Narrator) -> Cause:
    """Choose a cause. Each has its own draw, so that correcting some other mark leaves it be."""

    def strength(cause: Cause) -> float:
        chance: Chance = narrator.chance.at(cause.table, *cause.facts.values())
        return float(chance.random() ** (1 / cause.weight))

    past, job = narrator.past, narrator.job_facts()
    outcome = (past.story.outcome if job else None) or "played"
    causes = [*_of_links(past, narrator.locale), *_of_people(narrator)]
    by_job = Cause(f"after-{outcome}", WEIGHTS.get(outcome, 1), job)
    return max(causes + [by_job] * (outcome == "lost"), key=strength, default=by_job)


def _of_links(past: Adventure, locale: Locale) -> list[Cause]:
    return [
        Cause(
            f"{link.kind}-{link.decision}",
            WEIGHTS.get(link.decision, 1),
            {"link": locale.mid_sentence(link.name)},
        )
        for link in past.dungeon.links
        if link.kind and link.name and link.decision
    ]


def _of_people(narrator: Narrator) -> list[Cause]:
    past, locale, causes = narrator.past, narrator.locale, []
    for npc in (npc for npc in past.npcs if npc.name and not npc.dead):
        facts = {"name": npc.name} | locale.pronoun_words(npc.pronouns)
        deed = "befriended" if npc.befriended else "wronged" if npc.wronged else ""
        if link := let_down_over(past, npc):
            deed, facts["link"] = "let-down", locale.mid_sentence(link.name)
        if deed:
            causes.append(Cause(f"after-{deed}", WEIGHTS[deed], facts, npc))
    for foe, _ in foes_at_large(past):
        if foe.escaped and foe.name:
            facts = {"foe": locale.mid_sentence(foe.name)}
            causes.append(Cause("after-escaped", WEIGHTS["escaped"], facts, foe))
    return causes


def tell_cause(narrator: Narrator, cause: Cause) -> str:
    """Write the sentences that open the next hook."""
    return narrator.line(cause.table, client=PATRON, **cause.facts)


def with_cause(cause: str, job: str, locale: Locale) -> str:
    """Join a cause and a job into a hook, which gives the patron's role at their first mention."""
    in_full = introduced("patron", locale)
    return f"{cause} {job}".strip().replace(in_full, PATRON).replace(PATRON, in_full, 1)
