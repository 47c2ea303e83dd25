"""The cards one by one, with bleed: as pages, as images, and as Tabletop Simulator's sheets."""

from collections.abc import Iterator

from PIL import Image

from ...base.errors import Problem
from ...base.files import slug
from ..job import Job
from ..paper.impose import Imposer, Placed
from ..paper.raster import page_images, png, text_margins
from ..paper.sheets import card_grid
from ..paper.sizes import POINT
from ..render import load_renderer
from ..templating.document import SingleCards, title_of
from .inks import as_pdf_x
from .preflight import BLEED, DPI, Check, preflight, rules_of

COLUMNS, ROWS, MOST_PIXELS = 10, 7, 4096
SHEET = COLUMNS * ROWS - 1  # the last place shows a card that is hidden in another player's hand


class Deck:
    """The cards, laid out: every front, then each different back. It adds to `problems`."""

    def __init__(self, job: Job, problems: list[Problem]) -> None:
        document = SingleCards(job, job.product("cards"), job.pictures())
        self._size, self._words = document.size, job.locale.words["export"]
        card_grid(job, document.size)  # refuses a size that is surely a mistake
        load_renderer()
        from ..weasy.pdf import with_bleed

        self._pdf, self._cards, found = with_bleed(document, BLEED)
        self._sides = [(front, back) for front, (_, back) in enumerate(self._cards)]  # their pages
        problems += found

    def _pages(self, dpi: float, edge: float = 0) -> Iterator[Image.Image]:
        """Without `edge` mm all round, and to the nearest pixel: the renderer rounds up."""
        size = self._size.grown(BLEED - edge)
        start, width, height = (round(mm / 25.4 * dpi) for mm in (edge, *size))
        for image in page_images(self._pdf, dpi):
            yield image.crop((start, start, start + width, start + height))

    def for_service(self, backs_first: bool = False, scale: float = 1) -> bytes:
        """Return each card's two sides as pages with bleed, and with the trim stated."""
        imposer, bleed = Imposer(self._pdf), BLEED / POINT
        for pair in self._sides:
            for page in reversed(pair) if backs_first else pair:
                trim = imposer.sizes[page].grown(-bleed)
                imposer.add_sheet(trim, Placed(page, scale=scale), bleed=bleed)
        return imposer.saved()

    def for_drivethru(self) -> tuple[dict[str, bytes], list[Check]]:
        """Return the file, shrunk if text is too near a cut, and how it measures up."""
        rules = rules_of("drivethru")
        cards, reach = self.for_service(rules.backs_first), min(self._size) / 25.4 / 2
        if (nearest := min(text_margins(cards))) < rules.margin:
            cards = self.for_service(rules.backs_first, (reach - rules.margin) / (reach - nearest))
        cards = as_pdf_x(cards, rules)
        return {"cards.pdf": cards}, preflight("cards.pdf", cards, rules)

    def images(self) -> dict[str, bytes]:
        pages = [png(image, DPI) for image in self._pages(DPI)]
        files: dict[str, bytes] = {}
        digits = max(2, len(str(len(self._cards))))
        for index, (card, back) in enumerate(self._cards):
            kind = slug(card.kind.partition(" ")[0], "card")
            title = slug(title_of(card.subject) or card.name, "card")
            name = f"{index + 1:0{digits}}-{kind}-{title}.png"
            files |= {f"fronts/{name}": pages[index], f"backs/{name}": pages[back]}
        return files

    def tabletop(self) -> dict[str, bytes]:
        say, (width, height) = self._words, self._size
        dpi = 25.4 * min(MOST_PIXELS // COLUMNS / width, MOST_PIXELS // ROWS / height)
        pages = list(self._pages(dpi, BLEED))
        files, how = {}, [say["tabletop_how"].format(columns=COLUMNS, rows=ROWS)]
        for number, start in enumerate(range(0, len(self._cards), SHEET), 1):
            batch = self._sides[start : start + SHEET]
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
