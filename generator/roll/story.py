"""What makes the rooms an adventure: a patron, a hook, rumours, and how it ends."""

from collections.abc import Sequence
from itertools import cycle, islice

from ..adventure.model import Character, Npc, Patron, Room, Rumour, Story
from ..base.chance import Chance
from ..packs.entries import Premise
from ..packs.library import CORE
from ..packs.roller import TableRoller, TextExpander
from .people import introduced, roll_pronouns

RUMOURS = 6
TRUTHS = (True, False, True, True, False)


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


def grave_of(pc: Character, game: int) -> str:
    return f"{', '.join(filter(None, (pc.name or pc.id, pc.background)))} (game {game})"


def name_on(grave: str) -> str:
    return grave.partition(",")[0].partition(" (")[0]


def choose_premise(roller: TableRoller, chance: Chance) -> Premise:
    """One of the theme's. The core's serve a theme that has none, or no fresh one, to offer."""
    allowed = roller.entries("premises")
    fresh = [premise for premise in allowed if premise not in roller.drawn["premises"]]
    has_own = any(premise.pack != CORE for premise in fresh or allowed)

    def fits(premise: Premise) -> bool:
        return premise.pack != CORE or not has_own

    premise: Premise = roller.draw("premises", chance, fits)
    return premise


def roll_story(expander: TextExpander, premise: Premise, patron_name: str, chance: Chance) -> Story:
    patron = Patron(
        name=patron_name,
        pronouns=roll_pronouns(chance.at("pronouns")),
        role=expander.key(premise.patron, "role"),
        look=expander.key(premise.patron, "look"),
    )
    hook = expander.key(premise, "hook").replace("<patron.name>", introduced("patron"), 1)
    return Story(
        premise=premise.key,
        patron=patron,
        reward=chance.at("reward").d6(),
        hook=hook,
        success=expander.key(premise, "success"),
        failure=expander.key(premise, "failure"),
    )


def share_secret(
    expander: TextExpander, premise: Premise, npcs: Sequence[Npc], chance: Chance
) -> None:
    """One NPC knows something about the finale."""
    if npcs and premise.secrets:
        secret = expander.sentence(chance.pick(premise.secrets), premise.place("secrets"))
        chance.pick(npcs).secret = secret


def roll_rumours(
    expander: TextExpander, premise: Premise, rooms: Sequence[Room], chance: Chance
) -> list[Rumour]:
    """Six rumours about real rooms. A room keeps the words of its own, so they follow a reroll."""
    *others, finale = rooms
    about_finale = [
        Rumour(expander.sentence(text, premise.place(key)), truth, finale.id)
        for key, truth in (("rumours", True), ("lies", False))
        for text in getattr(premise, key)
    ]
    about_finale = chance.shuffled(about_finale)
    about_rooms = [
        Rumour(f"<{room.id}.{key}>", truth, room.id)
        for room, truth in zip([*chance.shuffled(others), finale, finale], cycle(TRUTHS))
        if getattr(room, key := "rumour" if truth else "lie")
    ]
    spare_lie = [Rumour(f"<{finale.id}.lie>", False, finale.id)] if finale.lie else []
    # One about the finale, then a room each; a tiny dungeon makes up the number with the finale.
    offered = about_finale[:1] + about_rooms + about_finale[1:] + spare_lie
    told = dict(islice({rumour.text: rumour for rumour in offered}.items(), RUMOURS))
    for room in rooms:
        for key in ("rumour", "lie"):
            if f"<{room.id}.{key}>" not in told:
                setattr(room, key, "")
    return chance.shuffled(told.values())
