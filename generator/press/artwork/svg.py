"""Makes a user's SVG file print alike in a PDF and in a browser."""

import re
from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree

import tinycss2
from tinycss2.color3 import parse_color

from ...base.errors import InputError

NAMESPACE = "http://www.w3.org/2000/svg"
CLIP = "delvepress-page"
LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
COLOURED = ("fill", "stroke", "color", "stop-color", "flood-color", "style")
# The attributes that add up to a shape's far edge.
ACROSS = (("x", "width"), ("cx", "r", "rx"), ("x1",), ("x2",), ("points",), ("d",))
DOWN = (("y", "height"), ("cy", "r", "ry"), ("y1",), ("y2",), ("points",), ("d",))
PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}

ElementTree.register_namespace("", NAMESPACE)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def tidied(data: bytes, grey: bool, linked: Callable[[str], str]) -> bytes:
    """With a namespace and a viewBox, and holding what `linked` gives for each picture that it names."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(f"this is not a whole SVG file ({error}). Save it again.") from None
    if not root.tag.endswith("svg"):
        raise InputError("this is not an SVG file. Save it again as one.")
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = f"{{{NAMESPACE}}}{element.tag}"
        if element.tag.endswith("}image"):
            _hold_picture(element, linked)
        if grey:
            _make_grey(element)
    if not root.get("viewBox"):
        root.set("viewBox", _view_box(root))
    _clip_to_view_box(root)
    try:
        return bytes(ElementTree.tostring(root, "utf-8"))
    except RecursionError:
        raise InputError("its groups are nested too deeply. Ungroup them.") from None


def aspect(data: bytes) -> float:
    """Width over height of a tidied file. Square, if its viewBox makes no sense."""
    box = ElementTree.fromstring(data).get("viewBox", "")
    sides = [float(number) for number in re.findall(r"\d*\.?\d+", box)][-2:]
    return sides[0] / sides[1] if len(sides) == 2 and all(sides) else 1.0


def _clip_to_view_box(root: ElementTree.Element) -> None:
    """What lies off the drawing's page would show wherever its place is of another shape."""
    box = re.split(r"[\s,]+", root.get("viewBox", "").strip())
    if len(box) != 4:
        return
    clip = ElementTree.Element(f"{{{NAMESPACE}}}clipPath", id=CLIP)
    sides = dict(zip(("x", "y", "width", "height"), box, strict=True))
    ElementTree.SubElement(clip, f"{{{NAMESPACE}}}rect", sides)
    drawing = ElementTree.Element(f"{{{NAMESPACE}}}g", {"clip-path": f"url(#{CLIP})"})
    drawing.extend(list(root))
    root[:] = [clip, drawing]


def _view_box(root: ElementTree.Element) -> str:
    """Without one it would be cropped to its place, not scaled."""
    sides = [
        re.fullmatch(r"(\d*\.?\d+)\s*([a-z]*)", root.get(key, "").strip())
        for key in ("width", "height")
    ]
    pixels = [float(side[1]) * PIXELS[side[2]] for side in sides if side and side[2] in PIXELS]
    if len(pixels) < 2:
        pixels = [_extent(root, *keys) for keys in (ACROSS, DOWN)]
    return f"0 0 {pixels[0]:g} {pixels[1]:g}"


def _extent(root: ElementTree.Element, *sums: tuple[str, ...]) -> float:
    """How far its shapes reach, judged by their own numbers. 100 if they have none."""

    def numbers(element: ElementTree.Element, key: str) -> list[float]:
        return [float(each) for each in re.findall(r"\d*\.?\d+", element.get(key, ""))] or [0]

    reaches = (
        sum(max(numbers(element, key)) for key in keys) for element in root.iter() for keys in sums
    )
    return max(reaches) or 100


def _hold_picture(element: ElementTree.Element, linked: Callable[[str], str]) -> None:
    for key in LINKS:
        address = element.get(key, "")
        if address.startswith("data:") or (address and ":" not in address):
            element.set(key, linked(address if ":" in address else unquote(address)))


def _make_grey(element: ElementTree.Element) -> None:
    for key in COLOURED:
        if value := element.get(key):
            element.set(key, _greyed(tinycss2.parse_component_value_list(value)))
    if element.tag.endswith("}style") and element.text:
        rules = tinycss2.parse_stylesheet(element.text, True, True)
        element.text = "".join(
            f"{tinycss2.serialize(rule.prelude)}{{{_greyed(rule.content)}}}"
            if rule.type == "qualified-rule"
            else rule.serialize()
            for rule in rules
            if rule.type != "error"
        )


def _greyed(tokens: Iterable[Any]) -> str:
    parts = []
    for token in tokens:
        colour = parse_color(token)
        if isinstance(colour, tuple):
            red, green, blue, alpha = colour
            level = round(255 * (0.299 * red + 0.587 * green + 0.114 * blue))
            parts.append(f"rgba({level},{level},{level},{alpha:g})")
        elif token.type != "error":
            parts.append(token.serialize())
    return "".join(parts)
