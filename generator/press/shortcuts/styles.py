"""Shortcuts for the values of CSS properties."""

from typing import Any

from tinycss2 import serialize
from weasyprint.css import ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.css.tokens import Pending

from .patching import Style

# These depend on other properties, or on the parent's although they are not inherited.
_DERIVED = {"display", "float", "position", "page"} | {
    name for name in INITIAL_VALUES if name.startswith("text_decoration_")
}
_INHERITED = INHERITED - _DERIVED
_INITIAL = INITIAL_VALUES.keys() - INHERITED - INITIAL_NOT_COMPUTED - _DERIVED
# CSS may set margin_left as margin_inline_start, and so on.
_OTHER_NAMES = {
    name: {logical(block="ttb", inline=direction) for direction in ("ltr", "rtl")}
    for name, logical in PHYSICAL_FUNCTIONS.items()
}
_compute_property = ComputedStyle.__missing__
_solve = Pending.solve


def install() -> None:
    ComputedStyle.__missing__ = missing_property
    Pending.solve = known_solution


def missing_property(self: Style, key: str) -> Any:
    """Most properties are set by no rule, and are simply the parent's or the initial value."""
    is_set = key in self.cascaded or (
        key in _OTHER_NAMES and not _OTHER_NAMES[key].isdisjoint(self.cascaded)
    )
    if not is_set and key in _INITIAL:
        return self.setdefault(key, INITIAL_VALUES[key])
    if not is_set and key in _INHERITED and not self.is_root_element:
        return self.setdefault(key, self.parent_style[key])
    return _compute_property(self, key)


def known_solution(self: Any, tokens: list[Any], wanted_key: str, base_url: str) -> Any:
    """A declaration with var() in it would be parsed again for each style that it applies to."""
    solutions = vars(self).setdefault("kept_solutions", {})
    if (case := (serialize(tokens), wanted_key, base_url)) not in solutions:
        solutions[case] = _solve(self, tokens, wanted_key, base_url)
    return solutions[case]
