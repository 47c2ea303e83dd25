"""What a rule set adds to the booklet of tables, where there is no adventure yet."""

from dataclasses import dataclass

from ..adventure.model import Adventure
from ..base.locales import Locale
from ..rules.knacks import JOB_KINDS, KNACKS, LEVERAGE_KINDS
from ..rules.people import REACTIONS
from .facts import adventure_facts, facts_under
from .format import Features, LoadedRuleSet
from .phrases import Line, Speaker


@dataclass(frozen=True)
class ByHand:
    has: Features
    steps: dict[str, list[Line]]  # by the id of their place in the booklet
    reactions: list[str]  # one for each face of a d6
    knacks: dict[str, str]  # each one's name
    way_labels: dict[str, str]  # by knack; "" is a way that has none
    labels: dict[str, str]  # for `leverage`, `success`, `costly` and `failure`
    locale: Locale


def by_hand(rule_set: LoadedRuleSet) -> ByHand:
    """The game's words for an adventure in which anything may turn up."""
    words = rule_set.words
    anything = adventure_facts(Adventure(), rule_set.locale).but(
        npcs=1,
        leverage=len(LEVERAGE_KINDS) * words.has.leverage,
        three_scenes=words.has.finale_scenes,
        any_damage=True,
        any_traits=True,
        any_ways=True,
    )
    speaker = Speaker.of(rule_set).knowing(anything)
    jobs = (speaker.knowing(anything.but(job=job)) for job in JOB_KINDS)
    steps = {
        "playing": speaker.lines(words.box.lines),
        "jobs": list(dict.fromkeys(line for job in jobs for line in job.lines(words.story.job))),
    }
    steps |= {each.id: speaker.lines(each.lines) for each in words.by_hand}
    knacks: dict[str, str] = {each.knack: each.label for each in words.knacks if words.has.knacks}
    way_labels = {}
    for knack in ("", *KNACKS):
        way = facts_under("way", knack=knack, knack_name=knacks.get(knack, ""))
        way_labels[knack] = speaker.knowing(way).say(words.way.label)
    labels = {
        key: speaker.say(getattr(words.story, key)) for key in ("success", "costly", "failure")
    }
    labels["leverage"] = speaker.say(words.captions.leverage_heading)
    reactions = _reactions(rule_set, speaker)
    return ByHand(words.has, steps, reactions, knacks, way_labels, labels, rule_set.locale)


def _reactions(rule_set: LoadedRuleSet, speaker: Speaker) -> list[str]:
    words, rows = rule_set.words.npc, []
    for reaction, faces in REACTIONS.items() if rule_set.words.has.rolled_reaction else ():
        say = speaker.knowing(facts_under("npc", reaction=reaction, rolled=True)).say
        label = say(words.label) or rule_set.locale.words["facts"]["reaction"][reaction]
        rows += [f"{label}. {say(words.effect)}".strip()] * len(faces)
    return rows
