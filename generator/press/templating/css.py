"""Reads a product's CSS for what the press must know: its colours, and the files that it names."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import tinycss2
from tinycss2.color4 import parse_color

from ...art.drawing import PALETTES
from ...art.looks import palette_with
from ...base.errors import Place, Source
from ..artwork.stamps import Palette

# The CSS variable for each of a drawing's colours, where it is not the colour's own name.
VARIABLES = {"red": "accent", "water": "liquid"}
# A url(), or else a comment or a string, in which one would mean nothing.
_STRING = r'"[^"\n]*"' + r"|'[^'\n]*'"
_ADDRESS = re.compile(rf"(?is)(url\(\s*(?:{_STRING}|[^)]*)\s*\))|/\*.*?\*/|{_STRING}")


@dataclass(frozen=True)
class Stylesheet:
    """Several files' CSS, one after another. What the press itself wrote has no path."""

    parts: tuple[tuple[Path | None, str], ...]

    @property
    def text(self) -> str:
        """All of it."""
        return "\n".join(text for _, text in self.parts)

    def place(self, line: int) -> Place | None:
        """Where a line of `text` came from."""
        for path, text in self.parts:
            length = text.count("\n") + 1
            if line <= length:
                return Place(Source(str(path), text), line) if path else None
            line -= length
        return None


def variable_for(colour: str) -> str:
    """The CSS variable that sets one of a drawing's colours."""
    return f"--{VARIABLES.get(colour, colour)}"


def palette_of(sheet: Stylesheet, ink: str) -> Palette:
    """The drawings' colours, as the variables of `:root` give them."""
    variables: dict[str, Any] = {}
    for _, text in sheet.parts:
        variables |= _root_variables(text) if ":root" in text else {}
    own = {name: _colour(variables.get(variable_for(name)), variables) for name in PALETTES[ink]}
    return palette_with({name: colour for name, colour in own.items() if colour}, ink)


@lru_cache(maxsize=16)
def _root_variables(css: str) -> dict[str, Any]:
    return {
        declaration.name: tinycss2.parse_one_component_value(declaration.value, True)
        for rule in tinycss2.parse_stylesheet(css, True, True)
        if rule.type == "qualified-rule" and tinycss2.serialize(rule.prelude).strip() == ":root"
        for declaration in tinycss2.parse_blocks_contents(rule.content, True, True)
        if declaration.type == "declaration"
    }


def _colour(token: Any, variables: dict[str, Any]) -> str:
    """As #rrggbb, or empty if it is no colour that we can read."""
    for _ in variables:  # no chain of var() is longer, unless it is a loop
        if token and token.type == "function" and token.lower_name == "var":
            token = variables.get(tinycss2.serialize(token.arguments).split(",")[0].strip())
    colour = parse_color(token) if token else None
    if not colour or isinstance(colour, str) or colour.space not in ("srgb", "hsl", "hwb"):
        return ""
    parts = (min(1, max(0, part or 0)) for part in colour.to("srgb").coordinates)
    return "#" + bytes(round(part * 255) for part in parts).hex()


def with_addresses(css: str, replace: Callable[[str], str]) -> str:
    """Return the CSS with each `url()` as it is, or as the address that `replace` gives.

    tinycss2 reads and escapes a letter at a time, so it is shown only the addresses.
    """

    def replaced(found: re.Match[str]) -> str:
        if not found[1] or ";base64," in found[1]:
            return found[0]
        token = tinycss2.parse_one_component_value(found[1])
        parts = getattr(token, "arguments", [token])
        address = next((part.value for part in parts if part.type in ("url", "string")), "")
        return f"url({new})" if address and (new := replace(address)) != address else found[0]

    return _ADDRESS.sub(replaced, css)
