"""What makes the rooms an adventure: a patron, a job, leverage on the boss, and how it ends."""

from collections.abc import Callable
from copy import copy

from ..adventure.model import Character, Leverage, Npc, Patron, Story
from ..base.chance import Chance
from ..base.english import capital
from ..base.locales import Locale
from ..packs.entries import LeverageObject, Premise
from ..packs.library import CORE
from ..packs.roller import TableRoller, TextExpander
from ..rules.knacks import LeverageKind
from .people import introduced, roll_pronouns


def mentions(finale_id: str) -> dict[str, str]:
    """The story's placeholders, as references that are resolved when printing."""
    return {
        "patron": "<patron.name>",
        "boss": "<boss.name>",
        "prize": "<prize.name>",
        "finale": f"<{finale_id}.title>",
        "creditor": "<party.creditor>",
        "debt": "<party.owed>",
        "reward": "<story.pay>",
    }


def grave_of(pc: Character, game: int, locale: Locale) -> str:
    """A dead character's line in the campaign's graveyard."""
    when = locale.words["campaign"]["in_game"].format(game=game)
    return f"{', '.join(filter(None, (pc.name or pc.id, pc.background)))} ({when})"


def name_on(grave: str) -> str:
    """Whose grave it is."""
    return grave.partition(",")[0].partition(" (")[0]


def choose_premise(
    roller: TableRoller, chance: Chance, wanted: Callable[[Premise], bool] = bool
) -> Premise:
    """Choose a wanted premise: the theme's, or the core's if the theme has no fresh one."""
    allowed = [each for each in roller.entries("premises") if wanted(each) and not each.ending]
    fresh = [each for each in allowed if each not in roller.drawn["premises"]] or allowed
    own = [each for each in fresh if each.pack != CORE] or fresh
    premise: Premise = roller.draw("premises", chance, set(own).__contains__)
    return premise


def roll_story(expander: TextExpander, premise: Premise, patron_name: str, chance: Chance) -> Story:
    """All of the story but its leverage and rumours, which depend on the dungeon."""
    patron = Patron(
        name=patron_name,
        pronouns=roll_pronouns(chance.at("pronouns")),
        role=expander.key(premise.patron, "role"),
        look=expander.key(premise.patron, "look"),
    )
    hook = expander.key(premise, "hook").replace(
        "<patron.name>", introduced("patron", expander.locale), 1
    )
    costly = expander.key(premise, "costly") or capital(expander.table("any-costly"))
    return Story(
        premise=premise.key,
        patron=patron,
        reward=chance.at("reward").d6(),
        job=premise.job,
        subject=expander.phrase(premise.subject, premise.place("subject")),
        hook=hook,
        goal=expander.key(premise, "goal"),
        success=expander.key(premise, "success"),
        costly=costly.replace("<story.pay>", "<story.half_pay>"),
        failure=expander.key(premise, "failure"),
    )


def roll_title(expander: TextExpander, premise: Premise, chance: Chance) -> str:
    """One of the premise's titles."""
    spelt_out = copy(expander)  # a title names folders and files, so it gains no mentions
    spelt_out.mentions = {}
    return spelt_out.sentence(chance.pick(premise.titles), premise.place("titles"))


def write_doors(expander: TextExpander, premise: Premise) -> tuple[str, str]:
    """The entrance and the way out: the premise's, as an escape has, or else the theme's."""
    theme = expander.roller.library.theme
    entrance = expander.key(premise, "entrance") or expander.key(theme, "entrance")
    way_out = expander.key(premise, "way_out") or expander.key(theme, "way_out")
    return entrance, way_out or capital(expander.table("any-way-out"))


def _piece(premise: Premise, kind: LeverageKind, turn: int) -> LeverageObject | None:
    """Return the premise's first or later piece of a kind, if it has so many."""
    first = getattr(premise.leverage, kind)
    firsts = [first] if first else premise.secrets if kind == "secret" else []
    pieces = [LeverageObject(text=each) if isinstance(each, str) else each for each in firsts]
    pieces += [each for each in premise.leverage.more if each.kind == kind]
    return pieces[turn] if turn < len(pieces) else None


def _leverage_text(expander: TextExpander, premise: Premise, kind: LeverageKind, turn: int) -> str:
    """Write a secret or a favour, which has no subject: whoever holds it is that."""
    own = _piece(premise, kind, turn)
    return expander.key(own, "text") if own else capital(expander.table(f"any-{kind}"))


def held_leverage(
    expander: TextExpander, premise: Premise, kind: LeverageKind, npc: Npc, turn: int
) -> Leverage:
    """Write an NPC's favour or secret. A secret becomes their own, and is mentioned from there.

    `turn` counts the earlier pieces of this kind.
    """
    text = _leverage_text(expander, premise, kind, turn)
    if kind == "secret":
        npc.secret, text = text, f"<{npc.id}.secret>"
    return Leverage(kind, npc.room, npc.id, text=text)


def lying_leverage(
    expander: TextExpander, premise: Premise, kind: LeverageKind, room_id: str, turn: int
) -> Leverage:
    """Write an object in a room. A secret or favour that no NPC holds is a talking thing's."""
    if kind != "object":
        name = capital(expander.table("any-witness"))
        text = _leverage_text(expander, premise, kind, turn)
    elif own := _piece(premise, kind, turn):
        name, text = expander.key(own, "name"), expander.key(own, "text")
    else:
        name, _, use = capital(expander.table("any-object")).rstrip(".").partition(", ")
        text = f"{capital(use or name)}."
    return Leverage("object", room_id, name=name, text=text)
