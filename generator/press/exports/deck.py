"""The cards one by one, with bleed: as pages, as images, and as Tabletop Simulator's sheets."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice

from PIL import Image

from ...base.errors import Problem
from ...base.files import slug
from ...base.phrases import phrases
from ..fit import Fitter
from ..furniture import page_of
from ..impose import trimmed
from ..job import Job
from ..layout import Forme, Panel
from ..lines import words
from ..paper import Size, grid_for
from ..products.faces import Card, Faces
from ..pull import pull_pdf
from ..raster import page_images, png
from .service import BLEED, DPI

COLUMNS, ROWS, MOST_PIXELS = 10, 7, 4096
SHEET = COLUMNS * ROWS - 1  # the last place shows a card that is hidden in another player's hand


class Deck:
    """Laid out once, when first asked for: every front, then each different back."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.size = Size(*(side + 2 * BLEED for side in job.card.size))
        self.problems: list[Problem] = []
        self._cards: list[Card] = []
        self._backs: list[int] = []  # the page of each card's back

    @cached_property
    def _pdf(self) -> bytes:
        job = self.job
        grid_for(job.paper, job.card.size, place=job.printing.places.get("card_size"))  # or refuses
        pull = pull_pdf(job, self._compose)
        self.problems += pull.problems
        return pull.data

    def _compose(self, job: Job, fitter: Fitter) -> Forme:
        faces = Faces(job, fitter, BLEED)
        self._cards = cards = faces.deck()
        backs = {(card.kind, *card.told): faces.back(card) for card in cards}
        self._backs = [len(cards) + list(backs).index((card.kind, *card.told)) for card in cards]
        hidden = faces.back(Card("challenge", cards[0].front))
        hidden.facts["label"] = "?"
        panels = [*(card.front for card in cards), *backs.values(), hidden]
        title = f"{job.title}: {words()['products']['cards']['name']}"
        return Forme("cards", title, self.size, [self._page(panel) for panel in panels])

    def _page(self, card: Panel) -> Panel:
        page = page_of(self.size)
        page.panels.append(replace(card, box=card.box._replace(x=BLEED, y=BLEED)))
        return page

    def _pages(self, dpi: float, edge: float = 0) -> Iterator[Image.Image]:
        """Without `edge` mm all round, and to the nearest pixel: the renderer rounds up."""
        start, width, height = (
            round(mm / 25.4 * dpi) for mm in (edge, *(side - 2 * edge for side in self.size))
        )
        for image in page_images(self._pdf, dpi):
            yield image.crop((start, start, start + width, start + height))

    def for_service(self) -> bytes:
        pdf = self._pdf
        return trimmed(pdf, [page for pair in enumerate(self._backs) for page in pair], BLEED)

    def images(self) -> dict[str, bytes]:
        pages = [png(image, DPI) for image in self._pages(DPI)]
        files: dict[str, bytes] = {}
        digits = max(2, len(str(len(self._cards))))
        for index, (card, back) in enumerate(zip(self._cards, self._backs, strict=True)):
            name = f"{index + 1:0{digits}}-{card.kind}-{slug(card.name, 'card')}.png"
            files |= {f"fronts/{name}": pages[index], f"backs/{name}": pages[back]}
        return files

    def tabletop(self) -> dict[str, bytes]:
        say, (width, height) = phrases()["export"], self.job.card.size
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
