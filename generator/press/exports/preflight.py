"""Checks an exported PDF against a service's rules, by reading it back."""

import io
from typing import NamedTuple

import pikepdf

from .measure import Measures, bleeds, measured, text_margins
from .service_rules import INCH, ServiceRules

_SLACK = 0.002  # inches, for rounding


class Check(NamedTuple):
    file: str
    passed: bool
    finding: str

    def __str__(self) -> str:
        return f"{'ok' if self.passed else 'SHORT':<7}{self.file}: {self.finding}"


def preflight(name: str, pdf: bytes, rules: ServiceRules) -> list[Check]:
    """A line for each rule of the service's that can be measured."""
    found, margins, bleed = measured(pdf), text_margins(pdf), min(bleeds(pdf))
    margin = min(margins)
    nearest = f"text is {margin:.3f} in or more inside the trim, nearest on page {margins.index(margin) + 1}"
    spaces, missing = ", ".join(sorted(found.spaces)), ", ".join(sorted(found.missing_fonts))
    results = [
        (bleed >= rules.bleed - _SLACK, f"the bleed is {bleed:.3f} in ({rules.bleed} asked)"),
        (margin >= rules.margin - _SLACK, f"{nearest} ({rules.margin} asked)"),
        (
            found.spaces <= set(rules.colours),
            f"colours are {spaces} ({' or '.join(rules.colours)} asked)",
        ),
        (not missing, f"fonts not embedded: {missing}" if missing else "every font is embedded"),
        _resolution(found, rules),
    ]
    if rules.backs_first:
        results.append(_card_size(pdf, rules))
    if (gutter := rules.gutter(len(margins))) > rules.margin:
        least = min(text_margins(pdf, spine_only=True))
        finding = f"text is {least:.3f} in or more from the spine ({gutter} asked)"
        results.append((least >= gutter - _SLACK, finding))
    if rules.most_ink:
        results += _inks(found, rules)
    if rules.standard:
        results += _standard(pdf, found, rules)
    return [Check(name, passed, finding) for passed, finding in results]


def _card_size(pdf: bytes, rules: ServiceRules) -> tuple[bool, str]:
    with pikepdf.open(io.BytesIO(pdf)) as document:
        trim = pikepdf.Rectangle(document.pages[0].trimbox)
    width, height = trim.width / INCH, trim.height / INCH
    said = f"the cards are {width:.2f} x {height:.2f} in"
    for size in rules.sizes:
        if max(abs(size.width - width), abs(size.height - height)) < 0.01:
            return True, f"{said}: order {size.name}"
    known = ", ".join(size.name for size in rules.sizes)
    return False, f"{said}, which is none of the sizes that we know it to print ({known})"


def _resolution(found: Measures, rules: ServiceRules) -> tuple[bool, str]:
    if not found.pictures:
        return True, "every picture is drawn in lines, so none can be too coarse"
    ppi, page = min(found.pictures)
    finding = f"the coarsest picture, on page {page}, is {ppi:.0f} ppi ({rules.ppi} asked)"
    return round(ppi) >= rules.ppi, finding


def _inks(found: Measures, rules: ServiceRules) -> list[tuple[bool, str]]:
    most = f"the heaviest ink is {found.most_ink:.0f}% ({rules.most_ink}% allowed)"
    plates = "several plates" if found.rich_black_type else "the black plate alone"
    return [
        (found.most_ink <= rules.most_ink, most),
        (not found.rich_black_type, f"black type is on {plates}"),
    ]


def _standard(pdf: bytes, found: Measures, rules: ServiceRules) -> list[tuple[bool, str]]:
    with pikepdf.open(io.BytesIO(pdf)) as document:
        marked, version = str(document.docinfo.get("/GTS_PDFXVersion")), document.pdf_version
        intent = "/OutputIntents" in document.Root
    translucent = "something is translucent: remove the opacity from its CSS or SVG"
    return [
        (
            marked == rules.standard and intent and version <= "1.4",
            f"it is PDF {version}, marked {marked}, with {'an' if intent else 'no'} output intent",
        ),
        (not found.translucent, translucent if found.translucent else "nothing is translucent"),
    ]
