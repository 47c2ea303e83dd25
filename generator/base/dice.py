"""Dice as tables write them: d6, 2d6+1, d12+d8, d66, d%."""

import re
from dataclasses import dataclass, replace
from itertools import accumulate, product

from .chance import Chance

MOST_DICE = 1000
MOST_FACES = 10_000  # different results that a table's die may have

PATTERN = re.compile(r"(\d*)d(\d+|%|f)(?: ?([-+−x×*]) ?(\d+))?", re.IGNORECASE)

_SUM = re.compile(r"(\d*d\d+(?: ?\+ ?\d*d\d+)*) ?\+ ?(\d*d\d+(?: ?[-+−] ?\d+)?)", re.IGNORECASE)
_DIGIT_DICE = {66: 2, 666: 3}


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    plus: int = 0
    times: int = 1
    fate: bool = False  # each die shows -1, 0 or 1: a d3, less the 2 that `plus` includes
    others: tuple[int, ...] = ()  # the sides of each further die that is added: d12+d8

    @classmethod
    def named(cls, text: str) -> "Dice":
        """Raises ValueError, with the fix, for anything else."""
        if len(text) < 60 and (summed := _SUM.fullmatch(text.strip())):
            first, last = cls.named(summed[1]), cls.named(summed[2])
            others = first.others + (last.sides,) * last.count
            return replace(first, others=others, plus=last.plus)
        found = PATTERN.fullmatch(text.strip()) if len(text) < 30 else None
        if not found:
            raise ValueError(f"'{text[:40]}' is not dice. Write them like d6, 2d6+1 or d66.")
        count, fate = int(found[1] or 1), found[2].lower() == "f"
        sides = 3 if fate else 100 if found[2] == "%" else int(found[2])
        if not 1 <= count <= MOST_DICE:
            raise ValueError(f"'{text}': a roll takes 1 to {MOST_DICE:,} dice. Use fewer.")
        if not 1 <= sides <= MOST_FACES:
            raise ValueError(f"'{text}': a die has 1 to {MOST_FACES:,} sides.")
        sign, amount = found[3], int(found[4] or 0)
        if sign in (None, "+", "-", "−"):
            plus = amount if sign == "+" else -amount
            return cls(count, sides, plus - 2 * count * fate, fate=fate)
        if fate:
            raise ValueError(f"'{text}': Fate dice cannot be multiplied. Write them like 4dF.")
        return cls(count, sides, times=amount)

    def __str__(self) -> str:
        plus = self.plus + 2 * self.count * self.fate
        extra = f"{plus:+}" if plus else f"x{self.times}" if self.times != 1 else ""
        first = f"{self.count if self.count > 1 else ''}d{'F' if self.fate else self.sides}"
        return first + "".join(f"+d{sides}" for sides in self.others) + extra

    @property
    def digits(self) -> int:
        """How many d6 are read as digits: two for d66, none for an ordinary die."""
        return _DIGIT_DICE.get(self.sides, 0)

    @property
    def faces(self) -> int:
        """How many different results it has."""
        dice = (self.sides,) * self.count + self.others
        return int(6**self.digits) if self.digits else sum(dice) - len(dice) + 1

    def roll(self, chance: Chance) -> int:
        total = sum(self._one(chance) for _ in range(self.count))
        total += sum(chance.between(1, sides) for sides in self.others)
        return total * self.times + self.plus

    def _one(self, chance: Chance) -> int:
        if self.digits:
            return int("".join(str(chance.d6()) for _ in range(self.digits)))
        return chance.between(1, self.sides)

    def ways(self) -> dict[int, int]:
        """Each result, rising, with the number of ways to roll it."""
        dice = (self.sides,) * self.count + self.others
        if sum(dice) > MOST_FACES or len(dice) > 100:
            raise ValueError(f"{self} has too many results for a table. Use fewer dice.")
        if self.digits and len(dice) > 1:
            raise ValueError(f"a table is rolled with one d{self.sides}, not {len(dice)}.")
        if self.digits:
            totals = {int("".join(face)): 1 for face in product("123456", repeat=self.digits)}
        else:
            row = [1]
            for sides in dice:  # each die is a sliding sum over the last row
                sums = [0] * sides + list(accumulate(row + [0] * (sides - 1)))
                row = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
            totals = dict(enumerate(row, len(dice)))
        return {total * self.times + self.plus: ways for total, ways in totals.items()}
