"""Characters, NPCs and money."""

from typing import Literal

from ..base.chance import Chance

Reaction = Literal["hostile", "wary", "friendly", "helpful"]
REACTIONS: dict[Reaction, range] = {
    "hostile": range(1, 2),
    "wary": range(2, 4),
    "friendly": range(4, 6),
    "helpful": range(6, 7),
}
Outcome = Literal["won", "costly", "lost"]
MORALE = {"breaks": range(2, 6), "wavers": range(6, 9), "holds": range(9, 13)}

USUAL_PLAYERS = 4
PARTY = 6
SPARES_EACH = 2
LEAST_HP = 4
MOST_HP = 12
GROWTH = 1  # HP for a game survived
STARTING_DEBT = 10
SPARE_COST = 1
TREASURES_PER_CROWN = 4
OFFER_COST = 1  # of anything in the village
GAMES_TO_PAY = 7  # and then the creditor forecloses
RUINOUS_DEBT = 2 * STARTING_DEBT


def party_size(players: int) -> int:
    return max(PARTY, players)


def pay_for(outcome: Outcome | None, reward: int) -> int:
    """Return what the patron pays. A win at a cost gets half, rounded up, but never all."""
    return {"won": reward, "costly": (reward + 1) // 2 if reward > 1 else 0}.get(outcome or "", 0)


def roll_hp(chance: Chance) -> int:
    return max(LEAST_HP, chance.d6())


def roll_reaction(chance: Chance) -> Reaction:
    face = chance.d6()
    return next(reaction for reaction, faces in REACTIONS.items() if face in faces)


def nerve(morale: int) -> str:
    """What a morale roll means: breaks, wavers or holds."""
    return next((word for word, rolls in MORALE.items() if morale < rolls.stop), "holds")
