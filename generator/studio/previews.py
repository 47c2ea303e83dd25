"""What the press and the artists make, as the browser shows it: cards, pictures and samples."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from ..adventure.model import Monster, Room, Treasure
from ..adventure.props import picture_names
from ..adventure.theme_art.folders import our_art
from ..art.drawing import Drawing
from ..art.looks import inks_of
from ..art.maps.scenery import draw_landmark
from ..art.monsters import monster_picture
from ..art.ornaments import ORNAMENTS, ornament
from ..art.pen import Pen
from ..art.rooms import picture
from ..art.treasures import treasure_picture
from ..base.chance import Chance
from ..base.errors import Place
from ..base.located import bundled
from ..press.artwork.pictures import Picture, Pictures
from ..press.browser.html_file import browser_css, piece_html, with_files
from ..press.job import Job
from ..press.templating.document import SingleCards
from ..press.templating.product import DoesNotFit
from ..press.templating.templates import Templates
from .shelf import digest
from .wording import words

SEED = "sample"
_THIS_RUN = os.urandom(16)  # after a restart, the same subjects may be drawn differently


class LinkedPictures(Pictures):
    """The pictures of one view, at addresses that begin with `prefix`. Each is drawn on request.

    An address never changes its picture, so it is cached for good.
    """

    def __init__(self, job: Job, prefix: str) -> None:
        palette, own_only = inks_of(job.look, job.ink), job.own_pictures_only
        super().__init__(job.adventure, job.folder, job.ink, palette, True, job.look, own_only)
        self.makers: dict[str, Callable[[], Picture]] = {}  # by name
        self._prefix = prefix

    def drawn(self, draw: Callable[..., Drawing], *subjects: object, alt: str = "") -> Picture:
        def make() -> Picture:
            return Pictures.drawn(self, draw, *subjects)

        drawn_from = _THIS_RUN, draw, subjects, self.palette, self.look.outlined
        name = digest(ascii(drawn_from).encode())
        self.makers[name] = make
        return Picture(self._prefix + name, alt, lambda: make().aspect)

    def own(self, name: str, alt: str = "", place: Place | None = None) -> Picture:
        picture = super().own(name, alt, place)
        self.makers[name := digest(picture.url.encode())] = lambda: picture
        return replace(picture, url=self._prefix + name)


class _Cards(SingleCards):
    fonts = False  # the studio's page has them


class Previews:
    """Keeps compiled templates and pictures from one view to the next."""

    def __init__(self) -> None:
        self._edition: object = None
        self._templates: Templates | None = None
        self._styled: object = None
        self.pictures: dict[str, LinkedPictures] = {}  # of each adventure's latest view
        self.adventure: dict[str, Any] = {}  # as the templates saw it
        self.css = ""
        self.size = (0.0, 0.0)

    def cards(self, job: Job, pictures: Pictures, stamp: str) -> dict[int, list[str]]:
        """The HTML of each record's cards, by the record's `id()`."""
        edition = job.printing.templates and (job.printing.templates, stamp)
        if self._templates and edition == self._edition:
            job.templates = self._templates
        self._edition, self._templates = edition, job.templates
        job.large = False
        job.doors = {}  # a lettered door is rare, and finding one takes laying out the whole map
        document = _Cards(job, job.product("cards"), pictures)
        self.adventure, self.size = document.context["adventure"], document.size
        if self._styled != (styled := (edition, document.css.text, job.paper, job.card)):
            # Each card is shown in a shadow root, which has a host in place of a root.
            self._styled, self.css = styled, browser_css(document).replace(":root", ":host")
        try:
            document.collect_pieces()
        except DoesNotFit:
            return {}
        cards: dict[int, list[str]] = {}
        for piece in document.pieces:
            back = document.backs.get(piece.back)
            for side in (piece, back) if back and "holder" in back.kind else (piece,):
                html = with_files(piece_html(side), job.templates)
                cards.setdefault(id(piece.subject), []).append(html)
        return cards


def sample_names(gallery: str) -> list[str]:
    """Return the names of a gallery's pictures, or none if there is no such gallery."""
    if gallery == "ornaments":
        return list(ORNAMENTS)
    return picture_names(gallery) if gallery in words("galleries").values() else []


@cache
def sample_svg(gallery: str, name: str) -> tuple[str, bytes]:
    """Return the type and content of one setting, body, shape, landmark or ornament."""
    return "image/svg+xml", _drawn(gallery, name).svg().encode()


def _drawn(gallery: str, name: str) -> Drawing:
    match gallery:
        case "settings":
            hazard = bundled("pictures")["settings"][name].get("hazard", "drowning")
            return picture(Room(title=name, setting=name, hazard=hazard), SEED)
        case "bodies":
            return monster_picture(Monster(name=name, body=name), SEED)
        case "shapes":
            return treasure_picture(Treasure(name=name, shape=name), SEED)
        case "ornaments":
            return ornament(name)
    pen = Pen(Chance(name), 180, 116)
    with pen.at(90, 112):
        draw_landmark(pen, our_art(name), 104)
    return pen.drawing
