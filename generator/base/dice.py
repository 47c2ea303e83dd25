"""Dice as tables write them: d6, 2d6+1, d66, d%."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, product

from .chance import Chance

MOST_DICE = 1000
MOST_FACES = 10_000  # different results that a table's die may have

PATTERN = re.compile(r"(\d*)d(\d+|%)(?: ?([-+−x×*]) ?(\d+))?", re.IGNORECASE)
SPAN = r"(?P<low>\d{1,6})(?:\s{0,3}(?:[-‐‑‒–—−]{1,2}|to|\.\.)\s{0,3}(?P<high>\d{1,6}))?"

_DIGIT_DICE = {66: 2, 666: 3}
_SPAN = re.compile(rf"{SPAN}(?:\.0*|\+)?", re.IGNORECASE)
_MONTH = (
    r"(?:jan|ene|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[yi]|ju[nli]|aug|ago|ao[uû]|sep|o[ck]t|nov|d[eéi][cz])"
    r"\w{0,6}\.?"
)
_DATE = re.compile(
    rf"\d\d?[-. /]{{1,2}}{_MONTH}(?:[- /]\d{{2,4}})?|{_MONTH}[- /]\d{{1,4}}"
    r"|\d{1,4}[-./]\d\d?[-./]\d{2,4}(?:[ T][\d:]{4,8})?"
    r"|4\d{4}",  # as a count of days
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    plus: int = 0
    times: int = 1

    @classmethod
    def named(cls, text: str) -> "Dice":
        """Raises ValueError, with the fix, for anything else."""
        found = PATTERN.fullmatch(text.strip()) if len(text) < 30 else None
        if not found:
            raise ValueError(f"'{text[:40]}' is not dice. Write them like d6, 2d6+1 or d66.")
        count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
        if not 1 <= count <= MOST_DICE:
            raise ValueError(f"'{text}': a roll takes 1 to {MOST_DICE:,} dice. Use fewer.")
        if not 1 <= sides <= MOST_FACES:
            raise ValueError(f"'{text}': a die has 1 to {MOST_FACES:,} sides.")
        sign, amount = found[3], int(found[4] or 0)
        if sign in (None, "+", "-", "−"):
            return cls(count, sides, amount if sign == "+" else -amount)
        return cls(count, sides, times=amount)

    def __str__(self) -> str:
        extra = f"{self.plus:+}" if self.plus else f"x{self.times}" if self.times != 1 else ""
        return f"{self.count if self.count > 1 else ''}d{self.sides}{extra}"

    @property
    def digits(self) -> int:
        """How many d6 are read as digits: two for d66, none for an ordinary die."""
        return _DIGIT_DICE.get(self.sides, 0)

    def roll(self, chance: Chance) -> int:
        return sum(self._one(chance) for _ in range(self.count)) * self.times + self.plus

    def _one(self, chance: Chance) -> int:
        if self.sides in _DIGIT_DICE:
            return int("".join(str(chance.d6()) for _ in range(_DIGIT_DICE[self.sides])))
        return chance.between(1, self.sides)

    def ways(self) -> dict[int, int]:
        """Each result, rising, with the number of ways to roll it."""
        if self.count * self.sides > MOST_FACES or self.count > 100:
            raise ValueError(f"{self} has too many results for a table. Use fewer dice.")
        totals = Counter({0: 1})
        if self.sides in _DIGIT_DICE:
            if self.count > 1:
                raise ValueError(f"a table is rolled with one d{self.sides}, not {self.count}.")
            digits = product("123456", repeat=_DIGIT_DICE[self.sides])
            totals = Counter(int("".join(face)) for face in digits)
        else:
            row = [1]
            for _ in range(self.count):  # each die is a sliding sum over the last row
                sums = [0] * self.sides + list(accumulate(row + [0] * (self.sides - 1)))
                row = [high - low for low, high in zip(sums, sums[self.sides :], strict=False)]
            totals = Counter(dict(enumerate(row, self.count)))
        return {total * self.times + self.plus: ways for total, ways in totals.items()}


def is_span(text: str) -> bool:
    """Whether this is meant as results of a die, even if a spreadsheet has made a date of it."""
    return bool(_SPAN.fullmatch(text.strip()) or _DATE.fullmatch(text.strip()))


def span_named(text: str) -> range:
    """The results that `3`, `1-3`, `11–16` or `96-00` covers."""
    text = text.strip()
    if _DATE.fullmatch(text):
        raise ValueError(
            f"'{text}' is a date: the spreadsheet has probably changed a range such as 1-3. "
            "Format the column as Text and type the range again, or write it as 1 to 3."
        )
    found = _SPAN.fullmatch(text)
    if not found:
        raise ValueError(f"'{text[:40]}' is not a die result. Write it like 4 or 1-3.")
    first, last = found["low"], found["high"] or found["low"]
    high = int(last) or (10 ** len(last) if len(last) > 1 or int(first) else 0)
    low = int(first) if found["high"] else high
    if low > high:
        raise ValueError(f"'{text}' runs backwards. Write the lower number first.")
    return range(low, high + 1)
