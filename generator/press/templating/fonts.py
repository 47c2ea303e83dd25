"""The embedded fonts: where they are, and which letters they lack."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, is_dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tinycss2.serializer import serialize_string_value

from ...adventure.model import Adventure
from ...base.errors import InputError, Place, Problem, Source
from ...base.records import Located, keys_of
from ..artwork.images import inside

FONT_ENDINGS = (".ttf", ".otf", ".woff", ".woff2")

_ALEGREYA = "fontpkg_alegreya_sans", "AlegreyaSans"
_ATKINSON = "fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible"
FACES = {
    "regular": (*_ALEGREYA, "Regular"),
    "italic": (*_ALEGREYA, "Italic"),
    "bold": (*_ALEGREYA, "Bold"),
    "black": (*_ALEGREYA, "Black"),
    "marker": ("fontpkg_permanent_marker", "PermanentMarker", "Regular"),
    "deco": ("fontpkg_righteous", "Righteous", "Regular"),
    "fatface": ("fontpkg_abril_fatface", "AbrilFatface", "Regular"),
    "roman": ("fontpkg_marcellus", "Marcellus", "Regular"),
    "script": ("fontpkg_lobster", "Lobster", "Regular"),
    "slab": ("fontpkg_alfa_slab_one", "AlfaSlabOne", "Regular"),
    "large-regular": (*_ATKINSON, "Regular"),
    "large-italic": (*_ATKINSON, "Italic"),
    "large-bold": (*_ATKINSON, "Bold"),
}
_DISPLAY = ("marker", "deco", "fatface", "roman", "script", "slab")
_UNUSUAL = re.compile("[^\n\t -~\u00a0·À-ÿ‘’“”–—…]")  # every face has the rest


@cache
def font_file(face: str) -> Path:
    package, family, style = FACES[face]
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    return Path(spec.origin).resolve().parent / "files" / f"{family}-{style}.ttf"


@dataclass(frozen=True)
class Face:
    """One font file, as CSS knows it."""

    family: str
    path: Path
    url: str
    weight: int = 400
    italic: bool = False


def bundled_faces() -> list[Face]:
    """Delve is the text face, DelveLarge its large print, and DelveMarker and so on display faces."""
    faces = []
    for name in FACES:
        family = "Delve" + (
            "Large" if "large" in name else name.title() if name in _DISPLAY else ""
        )
        weight = 700 if "bold" in name else 900 if name == "black" else 400
        faces.append(Face(family, font_file(name), f"font:{name}", weight, "italic" in name))
    return faces


def faces_in(folder: Path) -> list[Face]:
    """Each font file in a template folder, under its family's name and under its file's."""
    from fontTools.ttLib import TTFont

    faces = []
    for path in sorted(folder.rglob("*.*")):
        if path.suffix.lower() not in FONT_ENDINGS or path.name.startswith("."):
            continue
        address = path.relative_to(folder).as_posix()
        try:
            with TTFont(inside(folder, address), lazy=True) as font:
                family = font["name"].getBestFamilyName() or path.stem
                weight = min(900, max(100, round(font["OS/2"].usWeightClass, -2)))
                italic = bool(font["OS/2"].fsSelection & 1)
        except Exception:  # fontTools raises whatever its parser met
            message = "this is not a whole font file. Replace it, or take it out of the folder."
            raise InputError(message, Place(Source(str(path)))) from None
        for name in dict.fromkeys((family, path.stem)):
            faces.append(Face(name, path, quote(address), weight, italic))
    return faces


def font_rules(faces: list[Face], css: str) -> str:
    """An @font-face for each face whose family the CSS names. The rest would only slow it.

    Lining figures are asked for here: WeasyPrint leaks memory for each line whose CSS has a feature.
    """
    words = css.lower()
    return "".join(
        f'@font-face {{ font-family: "{serialize_string_value(face.family)}"; src: url({face.url});'
        f" font-weight: {face.weight}; font-style: {'italic' if face.italic else 'normal'};"
        ' font-feature-settings: "lnum" }\n'
        for face in faces
        if face.family.lower() in words
    )


@cache
def _letters(face: str) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(font_file(face), lazy=True) as font:
        return frozenset(font["cmap"].getcmap(3, 1).cmap)


def has(face: str, text: str) -> bool:
    return all(ord(letter) in _letters(face) for letter in _UNUSUAL.findall(text))


def display_font(font: str, words: str) -> str:
    """That font or, so that no heading mixes two, the first other that has these words' letters."""
    letters = "".join(filter(str.isalpha, set(words)))
    for family in (font, "DelveSlab", "DelveScript"):
        face = family.removeprefix("Delve").lower()
        if face not in _DISPLAY or has(face, letters):
            return family
    return "Delve"


def missing_letters(adventure: Adventure) -> list[Problem]:
    """A warning for each text with letters that no embedded font has."""
    problems = []
    for text, about, key, place in _texts(adventure, "", "", None):
        lacking = [
            letter
            for letter in dict.fromkeys(_UNUSUAL.findall(text))
            if not has("regular", letter) and unicodedata.category(letter) not in ("Zs", "Cf", "Mn")
        ]
        if lacking:
            named = ", ".join(f"'{letter}' (U+{ord(letter):04X})" for letter in lacking[:8])
            message = f"no embedded font has {named}, in {f'{about}.' if about else 'the '}{key}."
            fix = "It may print as a box; replace it."
            problems.append(Problem(f"{message} {fix}", place and place.finding(lacking[0]), about))
    return problems


def _texts(
    value: Any, about: str, key: str, place: Place | None
) -> Iterator[tuple[str, str, str, Place | None]]:
    if isinstance(value, str):
        yield value, about, key, place
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, about, key, place)
    elif is_dataclass(value):
        about = about or getattr(value, "id", "")
        for name in keys_of(type(value)):
            if name not in ("recipe", "print", "image"):
                at = value.place(name) if isinstance(value, Located) else place
                yield from _texts(getattr(value, name), about, name, at)
