"""WeasyPrint without the shortcuts is the referee."""

import subprocess
import sys
from pathlib import Path

import pytest
import weasyprint

from generator.press.shortcuts import KNOWN_VERSION

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(
    weasyprint.__version__ != KNOWN_VERSION, reason="this WeasyPrint takes no shortcuts"
)

PRINTING = """
import sys, weasyprint
from generator.press import shortcuts
wanted = sys.argv.pop(1) == "with"
if not wanted:
    shortcuts.KNOWN_VERSION = "another"
from generator.press import renderer
assert (weasyprint.layout.inline.split_first_line.__module__ == "generator.press.shortcuts.lines") == wanted
from generator.cli import main
main()
"""
WORDS = "The unsympathetic ferryman charges extraordinarily for drowning, and by the minute. " * 3
# What a user's templates may ask for, and ours do not.
RULES = [
    "margin-inline-start: 9mm; padding-block: 2mm; inline-size: 70mm; border-inline-end: 1mm solid",
    "direction: rtl; margin-inline-start: 12mm; text-indent: 10%",
    "width: 50%; padding: 3%; margin-left: calc(10% + 1mm); min-height: 5%",
    "width: calc(40% + 5mm); box-sizing: border-box; padding: 2mm; border: 1mm dashed",
    "width: 60mm; box-sizing: border-box; padding: 4mm; border: 1mm solid; border-radius: 20%",
    "width: 40vw; text-align: justify; hyphens: auto; letter-spacing: 0.05em; word-spacing: 0.2em",
    "width: 60mm; line-clamp: 2",
    "width: 60mm; white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
    "text-decoration: underline wavy red; font-variant-caps: small-caps; font-kerning: none",
    "background: linear-gradient(yellow, white); color: blue",
    "background: currentcolor; color: silver",
    "box-shadow: 1mm 1mm gray",
    "border: 2mm solid; border-image: linear-gradient(red, blue) 1",
    "visibility: hidden; background: red",
    "--edge: 1mm solid green; border: var(--edge)",
    "display: flex; gap: 2mm",
    "display: grid; grid-template-columns: 1fr 2fr",
    "display: list-item; margin-left: 9mm",
    "columns: 2; column-rule: 1px solid",
    "float: right; width: 45%",
    "position: absolute; top: 3mm; right: 3mm; width: 30mm",
    "white-space: pre-wrap; tab-size: 4; width: 12mm; overflow-wrap: anywhere",
]
CSS = """
p::first-line { font-size: 1.2em } p.rule-1::first-letter { float: left; font-size: 3em }
b { border-bottom: var(--edge, 1px solid red) }
.note { float: footnote }
table { border-collapse: collapse; width: 80% } td { border: 1mm solid; padding: 1mm }
td + td { border: 2mm double red }
@page { @top-center { content: counter(page) " of " counter(pages); width: 50% } }
"""
MORE = """
<table><tr><td>Oar</td><td>Oar</td></tr><tr><td colspan="2">Oar</td></tr></table>
<p>Coin<span class="note">Not refundable.</span></p>
<svg width="200" height="40"><text x="5 20 35" y="20" letter-spacing="3">toll toll</text></svg>
"""


def printed(way, folder, *options):
    words = ["kit", "--seed", "7", "-o", folder / way, *options]
    subprocess.run([sys.executable, "-c", PRINTING, way, *words], cwd=ROOT, check=True)
    return {path.name: path.read_bytes() for path in (folder / way).glob("*.pdf")}


def differing(folder, *options):
    quick, plain = (printed(way, folder, *options) for way in ("with", "without"))
    assert quick and quick.keys() == plain.keys()
    return [name for name in plain if quick[name] != plain[name]]


def test_a_kit_is_the_same_without_shortcuts(tmp_path):
    assert differing(tmp_path) == []


def test_a_page_of_unusual_css_is_the_same_without_shortcuts(tmp_path):
    product = tmp_path / "look" / "sampler"
    product.mkdir(parents=True)
    (product / "product.yaml").write_text("size: a5\nlayout: flow\n")
    rules = (f".rule-{number} {{ {rule} }}\n" for number, rule in enumerate(RULES))
    (product / "style.css").write_text("".join(rules) + CSS)
    blocks = (
        f'<{tag} class="rule-{number}"><b>Toll:</b>\t{WORDS}</{tag}>'
        for number in range(len(RULES))
        for tag in ("p", "div", "div")  # the last finds every answer kept
    )
    (product / "page.html").write_text("".join(blocks) + MORE)
    assert differing(tmp_path, "--templates", tmp_path / "look", "--only", "sampler") == []


def test_a_glyph_array_is_the_type_that_cffi_would_parse():
    from generator.press.shortcuts.glyph_arrays import KnownTypes, ffi

    assert KnownTypes()["hb_codepoint_t[1057]"] == (ffi.typeof("hb_codepoint_t [1057]"), False)
    with pytest.raises(KeyError):
        KnownTypes()["char[3]"]
