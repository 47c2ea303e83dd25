"""Where the embedded fonts' files are."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_ALEGREYA = "fontpkg_alegreya_sans", "AlegreyaSans"
_ATKINSON = "fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible"
_PT_SERIF = "fontpkg_pt_serif", "PT_Serif-Web"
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
    "mono": ("fontpkg_ibm_plex_mono", "IBMPlexMono", "Regular"),
    "large-regular": (*_ATKINSON, "Regular"),
    "large-italic": (*_ATKINSON, "Italic"),
    "large-bold": (*_ATKINSON, "Bold"),
    "serif-regular": (*_PT_SERIF, "Regular"),
    "serif-italic": (*_PT_SERIF, "Italic"),
    "serif-bold": (*_PT_SERIF, "Bold"),
    "serif-bold-italic": (*_PT_SERIF, "BoldItalic"),
}


@cache
def font_file(face: str) -> Path:
    """Return the file of one of `FACES`."""
    package, family, style = FACES[face]
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    return Path(spec.origin).resolve().parent / "files" / f"{family}-{style}.ttf"
