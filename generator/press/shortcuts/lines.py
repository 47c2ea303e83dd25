"""Shortcuts for lines of text. WeasyPrint measures a line several times, each time from nothing."""

from functools import lru_cache
from typing import Any

from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.line_break import Layout, can_break_text, split_first_line, strut

from .patching import Style, once_per_style, replace

_set_up_layout = Layout.setup


def install() -> None:
    ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *src);")
    Layout.setup = set_up_layout
    replace(split_first_line, known_first_line)
    replace(can_break_text, lru_cache(maxsize=1000)(can_break_text))
    replace(strut, once_per_style(strut))


@once_per_style
def _first_lines(style: Style) -> dict[tuple[object, ...], Any]:
    return {}


def known_first_line(
    text: str,
    style: Style,
    context: Any,
    max_width: float | None,
    justification_spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> Any:
    """Labels recur, and a paragraph is broken again when it moves to the next page."""
    lines, setting = _first_lines(style), (max_width, justification_spacing, is_line_start, minimum)
    if (text, setting) not in lines:
        lines[text, setting] = split_first_line(text, style, context, *setting)
    layout, *measures = lines[text, setting]
    own = Layout.__new__(Layout)  # painting may add an ellipsis to a layout's text
    vars(own).update(vars(layout))
    return own, *measures


@once_per_style
def _empty_layout(style: Style) -> Any:
    empty = Layout.__new__(Layout)
    _set_up_layout(empty, style)
    return empty


def set_up_layout(self: Any, style: Style) -> None:
    """Copies an empty layout of this style."""
    empty = _empty_layout(style)
    vars(self).update(vars(empty))
    self.layout = ffi.gc(pango.pango_layout_copy(empty.layout), gobject.g_object_unref)
