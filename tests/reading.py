"""Reads finished PDFs. Lengths are millimetres from the top left of the page; type sizes are points."""

import ctypes
import io
import math
from dataclasses import dataclass
from functools import cached_property

import numpy
import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium

POINT = 25.4 / 72
MARGIN = 6.35
_SOFT_HYPHENS = {2: "-", 0xFFFE: "-"}  # how PDFium reports a hyphen at the end of a line


@dataclass(frozen=True)
class Text:
    """A character or a word, by the box round its ink."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    turn: int  # degrees clockwise
    font: str

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2

    def within(self, box):
        """Whether its middle lies in (x, y, width, height)."""
        x, y, width, height = box
        return x <= self.x <= x + width and y <= self.y <= y + height


class Page:
    def __init__(self, document, index):
        self._document, self._page = document, document[index]
        self.width, self.height = (side * POINT for side in self._page.get_size())

    @cached_property
    def words(self):
        return [_joined(run) for run in self._runs]

    @cached_property
    def characters(self):
        return [character for run in self._runs for character in run]

    @property
    def text(self):
        return " ".join(word.text for word in self.words)

    def text_in(self, box):
        return " ".join(word.text for word in self.words if word.within(box))

    def image(self, dpi=100):
        return self._page.render(scale=dpi / 72).to_pil()

    def ink(self, dpi=100):
        """Rows of pixels: True where the paper is not bare."""
        return numpy.asarray(self.image(dpi).convert("RGB")).min(axis=2) < 235

    def ink_outside(self, margin=MARGIN, dpi=100):
        """How many inked pixels lie wholly in the printer's margin."""
        ink, edge = self.ink(dpi), int(margin / 25.4 * dpi) - 1
        return int(ink.sum() - ink[edge:-edge, edge:-edge].sum())

    @cached_property
    def _runs(self):
        letters, runs = self._page.get_textpage(), [[]]
        for index in range(letters.count_chars()):
            code = pdfium.FPDFText_GetUnicode(letters, index)
            letter = _SOFT_HYPHENS.get(code, chr(code))
            if letter.isspace():
                runs.append([])
                continue
            character = self._character(letters, index, letter)
            if runs[-1] and _apart(runs[-1][-1], character):
                runs.append([])
            runs[-1].append(character)
        return [run for run in runs if run]

    def _character(self, letters, index, letter):
        left, bottom, right, top = (side * POINT for side in letters.get_charbox(index))
        x, _, _, y = (side * POINT for side in self._page.get_mediabox())
        matrix, name = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128)
        pdfium.FPDFText_GetMatrix(letters, index, matrix)
        pdfium.FPDFText_GetFontInfo(letters, index, name, len(name), None)
        size = pdfium.FPDFText_GetFontSize(letters, index) * math.hypot(matrix.a, matrix.b)
        turn = round(-math.degrees(math.atan2(matrix.b, matrix.a))) % 360
        font = name.value.decode().rpartition("+")[2]
        return Text(letter, left - x, y - top, right - x, y - bottom, round(size, 2), turn, font)


def _apart(first, second):
    reach = 1.5 * max(first.size, second.size) * POINT
    return math.dist((first.x, first.y), (second.x, second.y)) > reach


def _joined(run):
    return Text(
        "".join(each.text for each in run),
        min(each.left for each in run),
        min(each.top for each in run),
        max(each.right for each in run),
        max(each.bottom for each in run),
        min(each.size for each in run),
        run[0].turn,
        run[0].font,
    )


def pages_of(pdf):
    document = pypdfium2.PdfDocument(pdf)
    return [Page(document, index) for index in range(len(document))]


def text_of(pdf):
    return " ".join(page.text for page in pages_of(pdf))


def fonts_of(pdf):
    """Each font's name, and whether it is embedded."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        return {
            str(thing.FontName)[1:].rpartition("+")[2]: any(
                key.startswith("/FontFile") for key in dict(thing)
            )
            for thing in document.objects
            if isinstance(thing, pikepdf.Dictionary) and thing.get("/Type") == "/FontDescriptor"
        }


def overlapping_words(page):
    """Each two words with letters that lie on one another. A tail may dip into the next row."""

    def meet(a, b):
        across = min(a.right, b.right) - max(a.left, b.left)
        down = min(a.bottom, b.bottom) - max(a.top, b.top)
        return min(across, down) > min(a.size, b.size) / 14

    runs = sorted(zip(page.words, page._runs, strict=True), key=lambda each: each[0].top)
    pairs = []
    for index, (word, run) in enumerate(runs):
        for other, others in runs[index + 1 :]:
            if other.top > word.bottom:
                break
            if meet(word, other) and any(meet(a, b) for a in run for b in others):
                pairs.append((word, other))
    return pairs
