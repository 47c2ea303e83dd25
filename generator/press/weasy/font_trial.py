"""Finds the fonts in a user's CSS that are absent, or lack bold or italic, by printing a sample."""

import re
from collections.abc import Iterator

from markupsafe import Markup

from ...base.errors import Place, Problem, Source
from ...base.files import TEMPLATES
from ...base.messages import problem
from ..paper.raster import page_images
from .internals.renderer import Renderer

_FAMILY = re.compile(r"""(font-family|--[\w-]*font)\s*:\s*["']?(\w[\w .-]*?)["']?\s*(?:[,;}!]|$)""")
_BODY_RULE = re.compile(r"(?:body|html|:root)\s*{[^}]*$")
_ALWAYS_THERE = re.compile(
    r"Delve\w*|inherit|initial|unset|(sans-)?serif|monospace|cursive|fantasy"
)
_PAGE = "@page { size: 60mm 15mm !important; margin: 0 !important }"
_SAMPLE = Markup(
    '<div style="break-before: page; font: {} 20pt &quot;{}&quot;, DelveSlab">Ragged 19</div>'
)
_FALLBACK = "@font-face { font-family: DelveSlab; src: url(font:slab) }"


def font_warnings(renderer: Renderer) -> Iterator[Problem]:
    """Yield a warning for each font that would print as another, or without its emphasis."""
    for family, is_text, place in _named_fonts(renderer):
        trials = [("", "DelveSlab"), ("", family), ("bold", family), ("italic", family)]
        html = "".join(_SAMPLE.format(*trial) for trial in trials)
        pdf = renderer.pdf(renderer.pages(html, _PAGE + _FALLBACK))
        fallback, plain, *others = (image.tobytes() for image in page_images(pdf, 72))
        styles = zip(("bold", "italic"), others, strict=False)
        lacking = " or ".join(style for style, image in styles if image == plain)
        if plain == fallback:
            yield problem("no-font", place, family=family)
        elif is_text and lacking:
            yield problem("no-font-style", place, family=family, lacking=lacking)


def _named_fonts(renderer: Renderer) -> Iterator[tuple[str, bool, Place]]:
    """Yield the first choice in each list of fonts, whether it sets running text, and its place."""
    for path, css in renderer.document.css.parts:
        if not path or path.is_relative_to(TEMPLATES):
            continue
        for found in _FAMILY.finditer(re.sub(r"(?s)/\*.*?\*/", _blanked, css)):
            if not _ALWAYS_THERE.fullmatch(found[2]):
                before = css[: found.start()]
                is_body = found[1] == "font-family" and bool(_BODY_RULE.search(before))
                place = Place(Source(str(path), css), before.count("\n") + 1).finding(found[2])
                yield found[2], is_body or found[1] == "--text-font", place


def _blanked(comment: re.Match[str]) -> str:
    return " " * len(comment[0])
