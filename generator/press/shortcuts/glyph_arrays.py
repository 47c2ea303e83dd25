"""A shortcut for subsetting fonts.

WeasyPrint asks cffi for an array of so many glyphs, and cffi runs its whole C parser on each
length that it has not met.
"""

import re
from typing import Any

from weasyprint.text.ffi import ffi


def install() -> None:
    ffi._parsed_types = KnownTypes(getattr(ffi, "_parsed_types", {}))


class KnownTypes(dict[str, Any]):
    """cffi's cache of parsed C types, which makes arrays of glyphs directly."""

    _glyph_pointer = ffi.typeof("hb_codepoint_t *")

    def __missing__(self, declaration: str) -> Any:
        if array := re.fullmatch(r"hb_codepoint_t\[(\d+)\]", declaration):
            return ffi._backend.new_array_type(self._glyph_pointer, int(array[1])), False
        raise KeyError(declaration)
