"""The embedded fonts: their faces, their spaces, and which letters they lack."""

import io
import re
import struct
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import quote

from tinycss2.serializer import serialize_string_value

from ...base.errors import Place, Source
from ...base.files import files_in
from ...base.messages import refusal
from ..artwork.font_files import FACES, font_file
from ..artwork.images import inside

FONT_ENDINGS = (".ttf", ".otf", ".woff", ".woff2")
WIDER_SPACE = 0.04  # em; Alegreya Sans sets words too close for small type

_DISPLAY = ("marker", "deco", "fatface", "roman", "script", "slab")
_UNUSUAL = re.compile("[^\n\t -~\u00a0·À-ÿ‘’“”–—…]")  # every face has the rest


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
        kind = name.partition("-")[0]
        family = "Delve" + (kind.title() if kind in (*_DISPLAY, "large", "serif", "mono") else "")
        weight = 700 if "bold" in name else 900 if name == "black" else 400
        faces.append(Face(family, font_file(name), f"font:{name}", weight, "italic" in name))
    return faces


def faces_in(folder: Path) -> list[Face]:
    """Each font file in a template folder, under its family's name and under its file's."""
    from fontTools.ttLib import TTFont

    faces = []
    for path in files_in(folder):
        if path.suffix.lower() not in FONT_ENDINGS:
            continue
        address = path.relative_to(folder).as_posix()
        try:
            with TTFont(inside(folder, address), lazy=True) as font:
                family = font["name"].getBestFamilyName() or path.stem
                weight = min(900, max(100, round(font["OS/2"].usWeightClass, -2)))
                italic = bool(font["OS/2"].fsSelection & 1)
        except Exception:  # fontTools raises whatever its parser met
            raise refusal("damaged-font", Place(Source(str(path)))) from None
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
def with_wider_spaces(path: Path) -> bytes:
    """Return the TrueType file with a wider space and no-break space.

    CSS's `word-spacing` would make Pango shape each word by itself, and take half as long again.
    """
    from fontTools.ttLib import TTFont

    data = bytearray(path.read_bytes())
    with TTFont(io.BytesIO(data), lazy=True) as font:
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])  # no names
        glyphs, metrics = font["cmap"].getcmap(3, 1).cmap, font.reader.tables["hmtx"].offset
        extra = round(WIDER_SPACE * font["head"].unitsPerEm)
    for glyph in {int(glyphs[ord(space)]) for space in " \u00a0"}:
        at = metrics + 4 * glyph  # saving the font through fontTools would take ten times as long
        struct.pack_into(">H", data, at, struct.unpack_from(">H", data, at)[0] + extra)
    return bytes(data)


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


def lacking_letters(text: str) -> list[str]:
    """Return the letters of a text that no embedded font has."""
    return [
        letter
        for letter in dict.fromkeys(_UNUSUAL.findall(text))
        if not has("regular", letter) and unicodedata.category(letter) not in ("Zs", "Cf", "Mn")
    ]
