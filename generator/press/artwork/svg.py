"""Draws a user's SVG with resvg, which is given no file to read and little time."""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from ...base.errors import InputError
from ...base.messages import refusal

MOST_SHAPES = 200_000  # with each <use> counted as all that it repeats
MOST_SECONDS = 20
NAMESPACE = "http://www.w3.org/2000/svg"

_PROGRAM = Path(__file__).with_name("svg_process.py")
_UNDRAWN = {
    "foreignObject": "is HTML. Export it as plain SVG text, or as a PNG",
    "flowRoot": "is flowed text. In Inkscape, use Text > Convert to Text",
}

ElementTree.register_namespace("", NAMESPACE)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def draw_svg(
    data: bytes, pixels: int, fonts: list[Path], linked: Callable[[str], str]
) -> tuple[bytes, list[str]]:
    """Return a PNG whose longer side is `pixels`, and a sentence for each part that it lacks.

    `linked` gives a data address for each picture that the drawing names.
    """
    root = _parsed(data)
    undrawn = _undrawn_labels(root) + _confine_links(root, linked)
    try:
        if _Shapes(root).count(root) > MOST_SHAPES:
            raise InputError(f"over the limit of {MOST_SHAPES:,} shapes. Save it as a PNG.")
        confined = ElementTree.tostring(root, "utf-8")
    except RecursionError:
        raise InputError("its groups are nested too deeply, or repeat themselves.") from None
    command = [sys.executable, "-P", *map(str, (_PROGRAM, pixels, *fonts))]
    try:
        done = subprocess.run(command, input=confined, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise refusal("slow-svg", most=MOST_SECONDS) from None
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:120]
        raise InputError(f"this SVG cannot be drawn ({cause}). Save it as a PNG.")
    return done.stdout, undrawn


def _parsed(data: bytes) -> ElementTree.Element:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(f"this is not a whole SVG file ({error}). Save it again.") from None
    if _name(root.tag) != "svg":
        raise InputError("this is not an SVG file. Save it again as one.")
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = f"{{{NAMESPACE}}}{element.tag}"
    return root


def _name(qualified: str) -> str:
    return qualified.rpartition("}")[2]


def _links(element: ElementTree.Element) -> list[tuple[str, str]]:
    return [(key, value.strip()) for key, value in element.items() if _name(key) == "href"]


def _undrawn_labels(root: ElementTree.Element) -> list[str]:
    """Name the text that resvg passes over. Within a <switch> it draws the alternative."""
    return [
        f"the label '{' '.join(words.split())[:40]}' {_UNDRAWN[_name(child.tag)]}."
        for parent in root.iter()
        if _name(parent.tag) != "switch" or len(parent) < 2
        for child in parent
        if _name(child.tag) in _UNDRAWN and (words := " ".join(child.itertext()).strip())
    ]


def _confine_links(root: ElementTree.Element, linked: Callable[[str], str]) -> list[str]:
    """Put each linked picture into the drawing, remove other links, and name what is lost."""
    lost = []
    for element in root.iter():
        is_picture = _name(element.tag) in ("image", "feImage")
        for key, address in _links(element):
            if address.startswith("#") and _name(element.tag) != "image":
                continue
            del element.attrib[key]
            if is_picture and address.startswith("data:"):
                element.set(key, linked(address))
            elif is_picture and address and not re.match(r"\w+:|#", address):
                element.set(key, linked(unquote(address)))
            elif address and _name(element.tag) in ("image", "feImage", "use"):
                lost.append(f"'{address[:80]}' was not read. Embed it in the drawing.")
    return lost


class _Shapes:
    """Counts what would be drawn, without drawing it."""

    def __init__(self, root: ElementTree.Element) -> None:
        self.by_address = {f"#{each.get('id')}": each for each in root.iter() if each.get("id")}
        self.counts: Counter[ElementTree.Element] = Counter()

    def count(self, element: ElementTree.Element) -> int:
        if element not in self.counts:
            addresses = [address for _, address in _links(element) if _name(element.tag) == "use"]
            used = [self.by_address[each] for each in addresses if each in self.by_address]
            self.counts[element] = 1 + sum(map(self.count, [*element, *used]))
        return self.counts[element]
