"""Results of a die as tables write them: 4, 1-3, 11,12, 96-00, -2 to 0, 3 or less, 11+."""

import re

OPEN = 10**9  # the far end of "or more", and its negative that of "or less"

_NUMBER = r"[-+−]?\d{1,6}"
_TO = r"\s{0,3}(?:[-‐‑‒–—−]{1,2}?|to|\.\.)\s{0,3}"
_LESS = "less|lower|below|under|fewer"
_MORE = "more|higher|above|over|greater|better|up"
SPAN = (
    rf"(?P<sign>[<>]=?|[≤≥]|up to)? ?(?P<low>{_NUMBER})(?:{_TO}(?P<high>{_NUMBER}))?"
    rf"(?:(?P<less> (?:or|and) (?:{_LESS}))|(?P<more>\+| (?:or|and) (?:{_MORE})))?"
)

_SPAN = re.compile(rf"{SPAN}(?:\.0*|(?P<minus>[-–−])|(?(high) ?%|))?", re.IGNORECASE)
LIST = r"\d{1,3}(?:(?:, ?| or | & )(?:100|\d\d?)(?!\d)|(?:, | or | & )\d{3})+"  # but not 1,000
_LIST = re.compile(LIST)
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


def is_span(text: str) -> bool:
    """Whether this is meant as results of a die, even if a spreadsheet has made a date of it."""
    text = text.strip()
    return bool(_SPAN.fullmatch(text) or _LIST.fullmatch(text) or _DATE.fullmatch(text))


def span_named(text: str) -> range:
    """The results that the text covers. Raises ValueError, with the fix, for any other text."""
    text = text.strip()
    if _DATE.fullmatch(text):
        raise ValueError(
            f"'{text}' is a date: the spreadsheet has probably changed a range such as 1-3. "
            "Format the column as Text and type the range again, or write it as 1 to 3."
        )
    if _LIST.fullmatch(text):
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        span = range(numbers[0], numbers[-1] + 1)
        if numbers != list(span):
            raise ValueError(f"'{text}' skips a number. Give each run of results a row of its own.")
        return span
    found = _SPAN.fullmatch(text)
    if not found:
        raise ValueError(f"'{text[:40]}' is not a die result. Write it like 4 or 1-3.")
    low, high = _ends(found["low"], found["high"])
    if low > high:
        raise ValueError(f"'{text}' runs backwards. Write the lower number first.")
    sign = (found["sign"] or "").lower()
    if found["less"] or found["minus"] or sign in ("<", "<=", "≤", "up to"):
        return range(-OPEN, high + (sign != "<"))
    if found["more"] or sign:
        return range(low + (sign == ">"), OPEN + 1)
    return range(low, high + 1)


def span_if_any(text: str) -> range | None:
    """As `span_named`, but None for what cannot be read."""
    try:
        return span_named(text)
    except ValueError:
        return None


def _ends(first: str, last: str | None) -> tuple[int, int]:
    """A die's top face is often written as zeros: `96-00`, `9-0`, `00`."""
    low, high = (int(end.replace("−", "-")) for end in (first, last or first))
    zeros = len(last or first)
    if not high and low >= 0 and (zeros > 1 or low):
        high = 10**zeros
    return (low if last else high), high
