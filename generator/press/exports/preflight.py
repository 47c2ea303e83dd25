"""Checks an exported PDF against a service's rules, by reading it back."""

from collections.abc import Iterator
from typing import NamedTuple

import pikepdf

from ..paper.pdf_files import opened
from .measure import Measures, measured, text_margins
from .service_rules import INCH, ServiceRules

_SLACK = 0.002  # inches, for rounding


class Check(NamedTuple):
    file: str
    passed: bool
    finding: str

    def __str__(self) -> str:
        return f"{'ok' if self.passed else 'SHORT':<7}{self.file}: {self.finding}"


Finding = tuple[bool, str]  # whether it passes, and what was measured


def preflight(name: str, pdf: bytes, rules: ServiceRules) -> list[Check]:
    """Return a line for each rule of the service's that can be measured."""
    with opened(pdf) as document:
        found = measured(document)
        findings = [*_lengths(pdf, document, rules), *_contents(found, rules)]
        if rules.standard:
            findings += _standard(document, found, rules)
    return [Check(name, *finding) for finding in findings]


def _lengths(pdf: bytes, document: pikepdf.Pdf, rules: ServiceRules) -> Iterator[Finding]:
    sides = (zip(page.trimbox, page.mediabox, strict=True) for page in document.pages)
    bleed = min(abs(float(cut) - float(edge)) for page in sides for cut, edge in page) / INCH
    yield bleed >= rules.bleed - _SLACK, f"the bleed is {bleed:.3f} in ({rules.bleed} asked)"
    least, page = min((margin, n) for n, margin in enumerate(text_margins(pdf), 1))
    said = f"text is {least:.3f} in or more inside the trim, nearest on page {page}"
    yield least >= rules.margin - _SLACK, f"{said} ({rules.margin} asked)"
    if (gutter := rules.gutter(len(document.pages))) > rules.margin:
        least = min(text_margins(pdf, spine_only=True))
        said = f"text is {least:.3f} in or more from the spine ({gutter} asked)"
        yield least >= gutter - _SLACK, said
    if rules.backs_first:
        yield _card_size(pikepdf.Rectangle(document.pages[0].trimbox), rules)


def _card_size(trim: pikepdf.Rectangle, rules: ServiceRules) -> Finding:
    width, height = trim.width / INCH, trim.height / INCH
    said = f"the cards are {width:.2f} x {height:.2f} in"
    for size in rules.sizes:
        if max(abs(size.width - width), abs(size.height - height)) < 0.01:
            return True, f"{said}: order {size.name}"
    known = ", ".join(size.name for size in rules.sizes)
    return False, f"{said}, which is none of the sizes that we know it to print ({known})"


def _contents(found: Measures, rules: ServiceRules) -> Iterator[Finding]:
    spaces, missing = ", ".join(sorted(found.spaces)), ", ".join(sorted(found.missing_fonts))
    said = f"colours are {spaces} ({' or '.join(rules.colours)} asked)"
    yield found.spaces <= set(rules.colours), said
    yield not missing, f"fonts not embedded: {missing}" if missing else "every font is embedded"
    if found.pictures:
        ppi, page = min(found.pictures)
        said = f"the coarsest picture, on page {page}, is {ppi:.0f} ppi ({rules.ppi} asked)"
        yield round(ppi) >= rules.ppi, said
    else:
        yield True, "every picture is drawn in lines, so none can be too coarse"
    if rules.most_ink:
        said = f"the heaviest ink is {found.most_ink:.0f}% ({rules.most_ink}% allowed)"
        yield found.most_ink <= rules.most_ink, said
        plates = "several plates" if found.rich_black_type else "the black plate alone"
        yield not found.rich_black_type, f"black type is on {plates}"


def _standard(document: pikepdf.Pdf, found: Measures, rules: ServiceRules) -> Iterator[Finding]:
    marked, version = str(document.docinfo.get("/GTS_PDFXVersion")), document.pdf_version
    intent = "/OutputIntents" in document.Root
    said = f"it is PDF {version}, marked {marked}, with {'an' if intent else 'no'} output intent"
    yield marked == rules.standard and intent and version <= "1.4", said
    translucent = "something is translucent: remove the opacity from its CSS or SVG"
    yield not found.translucent, translucent if found.translucent else "nothing is translucent"
