"""Widens the space of our text face as it is loaded.

Alegreya Sans sets words too close for small type. CSS's `word-spacing` would mend that, but Pango
then shapes each word by itself, and text takes half as long again to lay out and to paint.
"""

import io
import struct
from functools import cache
from pathlib import Path

EXTRA = 0.04  # em


@cache
def with_wider_spaces(path: Path) -> bytes:
    """The TrueType file, with `EXTRA` added to the advance of its space and its no-break space."""
    from fontTools.ttLib import TTFont

    data = bytearray(path.read_bytes())
    with TTFont(io.BytesIO(data), lazy=True) as font:
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])  # no names
        glyphs, metrics = font["cmap"].getcmap(3, 1).cmap, font.reader.tables["hmtx"].offset
        extra = round(EXTRA * font["head"].unitsPerEm)
    for glyph in {int(glyphs[ord(space)]) for space in " \u00a0"}:
        at = metrics + 4 * glyph  # saving the font through fontTools would take ten times as long
        struct.pack_into(">H", data, at, struct.unpack_from(">H", data, at)[0] + extra)
    return bytes(data)
