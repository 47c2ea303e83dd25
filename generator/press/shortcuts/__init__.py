"""Spares WeasyPrint from working out again what it has worked out before.

Each shortcut stands in for one of its inner functions, under the same parameter names.
The PDFs are the same without them, byte for byte.
"""

import weasyprint

KNOWN_VERSION = "70.0"  # inner functions may change in any release, so another goes without


def take_shortcuts() -> None:
    """For the rest of this process."""
    if weasyprint.__version__ == KNOWN_VERSION:
        from . import boxes, glyph_arrays, lines, styles

        for module in (boxes, glyph_arrays, lines, styles):
            module.install()
