"""What makes the rooms an adventure: a patron, a job, leverage on the boss, and how it ends."""

from copy import copy

from ..adventure.mentions import without_debt
from ..adventure.model import Adventure, Campaign, Leverage, Patron, Story
from ..base.chance import Chance
from ..base.english import capital
from ..base.locales import Locale
from ..packs.entries import LeverageObject, Premise
from ..packs.roller import TextExpander
from ..rules.knacks import LeverageKind
from .people import introduced, roll_pronouns

PATRON = "<patron.name>"


def mentions(finale_id: str) -> dict[str, str]:
    """The story's placeholders, as references that are resolved when printing."""
    return {
        "patron": PATRON,
        "boss": "<boss.name>",
        "prize": "<prize.name>",
        "finale": f"<{finale_id}.title>",
        "creditor": "<party.creditor>",
        "debt": "<party.owed>",
        "reward": "<story.pay>",
    }


def roll_story(expander: TextExpander, premise: Premise, patron_name: str, chance: Chance) -> Story:
    """All of the story but its leverage and rumours, which depend on the dungeon."""
    patron = write_patron(expander, premise)
    patron.name, patron.pronouns = patron_name, roll_pronouns(chance.at("pronouns"))
    hook = expander.key(premise, "hook").replace(PATRON, introduced("patron", expander.locale), 1)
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


def write_patron(expander: TextExpander, premise: Premise) -> Patron:
    """The premise's patron, with as yet no name or pronouns."""
    role = expander.key(premise.patron, "role")
    return Patron(role=role, look=expander.key(premise.patron, "look"))


def later_hook(expander: TextExpander, premise: Premise, hook: str, campaign: Campaign) -> str:
    """Return a hook that opens on its cause, and leaves the debt to the creditor's letter."""
    if campaign.ending:
        return hook
    job = expander.key(premise, "later_hook") or without_debt(hook)
    return joined_hook(campaign.cause, job, expander.locale)


def joined_hook(cause: str, job: str, locale: Locale) -> str:
    """Join a cause and a job into a hook, which gives the patron's role at their first mention."""
    in_full = introduced("patron", locale)
    return f"{cause} {job}".strip().replace(in_full, PATRON).replace(PATRON, in_full, 1)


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


def write_leverage(adventure: Adventure, expander: TextExpander, premise: Premise) -> None:
    """Give each piece of leverage the premise's words. It stays in its place."""
    leverage, npcs = adventure.story.leverage, {npc.id: npc for npc in adventure.npcs}
    kinds = [piece.kind for piece in leverage]
    for index, old in enumerate(leverage):
        own = _piece(premise, old.kind, kinds[:index].count(old.kind))
        leverage[index] = new = Leverage("object", old.room, way=old.way)
        npc = npcs.get(old.npc)
        if old.kind == "object" and not npc:
            new.name, new.text = _object(expander, own)
            continue
        # A secret or a favour has no subject: whoever holds it is that, or else a talking thing.
        new.name = "" if npc else capital(expander.table("any-witness"))
        new.text = expander.key(own, "text") if own else capital(expander.table(f"any-{old.kind}"))
        if npc:
            new.kind, new.room, new.npc = old.kind, npc.room, npc.id
        if npc and old.kind == "secret":  # it becomes their own, and is mentioned from there
            npc.secret, new.text = new.text, f"<{npc.id}.secret>"


def _piece(premise: Premise, kind: LeverageKind, turn: int) -> LeverageObject | None:
    """Return the premise's first or later piece of a kind, if it has so many."""
    first = getattr(premise.leverage, kind)
    firsts = [first] if first else premise.secrets if kind == "secret" else []
    pieces = [LeverageObject(text=each) if isinstance(each, str) else each for each in firsts]
    pieces += [each for each in premise.leverage.more if each.kind == kind]
    return pieces[turn] if turn < len(pieces) else None


def _object(expander: TextExpander, own: LeverageObject | None) -> tuple[str, str]:
    """Write an object's name, and its use."""
    if own:
        return expander.key(own, "name"), expander.key(own, "text")
    name, _, use = capital(expander.table("any-object")).rstrip(".").partition(", ")
    return name, f"{capital(use or name)}."
