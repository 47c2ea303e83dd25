"""Spares WeasyPrint a twentieth of a second for each PDF that it writes.

To subset a font it asks cffi for an array of that many glyphs, and cffi runs its whole C parser
on each length that it has not met.
"""

from weasyprint.text.ffi import ffi

MOST_GLYPHS = 200  # a font seldom has more on our pages


def declare_glyph_arrays() -> None:
    """Makes the array types directly, and files them where cffi looks first."""
    pointer, known = ffi.typeof("hb_codepoint_t *"), getattr(ffi, "_parsed_types", {})
    for length in range(1, MOST_GLYPHS):
        known[f"hb_codepoint_t[{length}]"] = ffi._backend.new_array_type(pointer, length), False
