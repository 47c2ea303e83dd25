"""The cards one by one, with bleed: as pages, as images, and as Tabletop Simulator's sheets."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from PIL import Image

from ...base.errors import Problem
from ...base.files import slug
from ..job import Job
from ..paper.impose import trimmed
from ..paper.raster import page_images, png
from ..paper.sheets import card_grid
from ..render import load_renderer
from ..templating.document import Document, Piece, SingleCards, title_of
from .measure import text_margins
from .service_rules import BLEED, DPI

COLUMNS, ROWS, MOST_PIXELS = 10, 7, 4096
SHEET = COLUMNS * ROWS - 1  # the last place shows a card that is hidden in another player's hand


class Deck:
    """Laid out once, when first asked for: every front, then each different back."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.problems: list[Problem] = []
        self._cards: list[Piece] = []
        self._backs: list[int] = []  # the page of each card's back

    @cached_property
    def _document(self) -> Document:
        return SingleCards(self.job, self.job.product("cards"), self.job.pictures())

    @cached_property
    def _pdf(self) -> bytes:
        document = self._document
        card_grid(self.job, document.size)  # refuses a size that is surely a mistake
        load_renderer()
        from ..weasy.pdf import with_bleed

        data, cards, self.problems = with_bleed(document, BLEED)
        self._cards, self._backs = [piece for piece, _ in cards], [back for _, back in cards]
        return data

    def _pages(self, dpi: float, edge: float = 0) -> Iterator[Image.Image]:
        """Without `edge` mm all round, and to the nearest pixel: the renderer rounds up."""
        size = self._document.size.grown(BLEED - edge)
        start, width, height = (round(mm / 25.4 * dpi) for mm in (edge, *size))
        for image in page_images(self._pdf, dpi):
            yield image.crop((start, start, start + width, start + height))

    def for_service(self, backs_first: bool = False, margin: float = 0) -> bytes:
        """Each card's two sides as pages with bleed, shrunk if text is within `margin` inches of a cut."""
        pdf, turn = self._pdf, -1 if backs_first else 1
        order = [page for pair in enumerate(self._backs) for page in pair[::turn]]
        cards = trimmed(pdf, order, BLEED)
        if not margin or (nearest := min(text_margins(cards))) >= margin:
            return cards
        reach = min(self._document.size) / 25.4 / 2
        return trimmed(pdf, order, BLEED, (reach - margin) / (reach - nearest))

    def images(self) -> dict[str, bytes]:
        pages = [png(image, DPI) for image in self._pages(DPI)]
        files: dict[str, bytes] = {}
        digits = max(2, len(str(len(self._cards))))
        for index, (card, back) in enumerate(zip(self._cards, self._backs, strict=True)):
            kind = slug(card.kind.partition(" ")[0], "card")
            title = slug(title_of(card.subject) or card.name, "card")
            name = f"{index + 1:0{digits}}-{kind}-{title}.png"
            files |= {f"fronts/{name}": pages[index], f"backs/{name}": pages[back]}
        return files

    def tabletop(self) -> dict[str, bytes]:
        say, (width, height) = self._document.job.locale.words["export"], self._document.size
        dpi = 25.4 * min(MOST_PIXELS // COLUMNS / width, MOST_PIXELS // ROWS / height)
        pages = list(self._pages(dpi, BLEED))
        files, how = {}, [say["tabletop_how"].format(columns=COLUMNS, rows=ROWS)]
        for number, start in enumerate(range(0, len(self._cards), SHEET), 1):
            batch = list(islice(enumerate(self._backs), start, start + SHEET))
            names = {side: f"{side}-{number}.png" for side in ("fronts", "backs")}
            for name, shown in zip(names.values(), zip(*batch, strict=True), strict=True):
                files[name] = png(_sheet([pages[page] for page in shown], pages[-1]), dpi)
            how.append(say["tabletop_sheet"].format(count=len(batch), **names))
        return files | {"how.txt": "\n".join([*how, ""]).encode()}


def _sheet(cards: list[Image.Image], hidden: Image.Image) -> Image.Image:
    width, height = hidden.size
    sheet = Image.new("RGB", (COLUMNS * width, ROWS * height), "white")
    for place, card in (*enumerate(cards), (SHEET, hidden)):
        sheet.paste(card, (place % COLUMNS * width, place // COLUMNS * height))
    return sheet
