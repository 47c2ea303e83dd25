"""WeasyPrint's input, without some costs that our pages have no use for."""

import re
from copy import copy
from functools import cache
from typing import Any

import weasyprint
from tinyhtml5.constants import ascii_letters
from tinyhtml5.inputstream import characters_until_regex
from weasyprint.html import UA_STYLESHEET

# The parser files its patterns under the wrong key, and so would make this one for every attribute.
characters_until_regex[ascii_letters, True] = re.compile("[A-Za-z]+")

_ASKS_FOR_NOTES = re.compile(r"float\s*:\s*footnote|note\(", re.IGNORECASE)
_NOTE_AREAS = ("@footnote", "@note-area")
_MARGIN_BOX = re.compile(r"@(?:top|bottom|left|right)-[a-z-]+")


def parsed_html(html: str, css: str, margin_boxes: bool, **options: Any) -> Any:
    """A `weasyprint.HTML` that is to be laid out under this CSS."""
    has_notes = _ASKS_FOR_NOTES.search(css) or _ASKS_FOR_NOTES.search(html)
    if has_notes or "@import" in css or "<style" in html or "<link" in html:
        return weasyprint.HTML(string=html, **options)
    trimmed = _Trimmed(string=html, **options)
    trimmed.margin_boxes = frozenset(_MARGIN_BOX.findall(css.lower()) if margin_boxes else ())
    return trimmed


def with_margin_boxes(css: Any, wanted: frozenset[str]) -> Any:
    """A copy of a `weasyprint.CSS`, without its rules for any other margin box."""
    css = copy(css)
    css.page_rules = [
        (rule, selectors, declarations)
        for rule, selectors, declarations in css.page_rules
        if not _MARGIN_BOX.match(box := selectors[0][1] or "") or box in wanted
    ]
    return css


class _Trimmed(weasyprint.HTML):  # type: ignore[misc]
    """The default CSS gives every element six more styles, in case it is a note or a list item.

    It gives every page eighteen more, for its margin boxes and notes. Only those in use are kept.
    """

    margin_boxes: frozenset[str] = frozenset()

    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        return [_default_css(self.margin_boxes)]


@cache
def _default_css(margin_boxes: frozenset[str]) -> Any:
    css, matcher = with_margin_boxes(UA_STYLESHEET, margin_boxes), copy(UA_STYLESHEET.matcher)
    css.page_rules = [rule for rule in css.page_rules if rule[1][0][1] not in _NOTE_AREAS]
    by_pseudo_element: dict[str | None, list[Any]] = {}
    for selector in matcher.other_selectors:  # those that name no tag or class
        by_pseudo_element.setdefault(selector[3], []).append(selector)
    by_tag = matcher.lower_local_name_selectors
    matcher.lower_local_name_selectors = by_tag | {"li": by_tag["li"] + by_pseudo_element["marker"]}
    matcher.other_selectors, css.matcher = by_pseudo_element[None], matcher
    return css
