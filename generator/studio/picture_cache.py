"""Pictures for the browser. An address never changes its picture, so it is cached for good."""

import os
from collections.abc import Callable
from dataclasses import replace

from ..art.drawing import Drawing
from ..art.looks import inks_of
from ..base.errors import Place
from ..press.artwork.pictures import Picture, Pictures
from ..press.job import Job
from .shelf import digest

_THIS_RUN = os.urandom(16)  # after a restart, the same subjects may be drawn differently


class LinkedPictures(Pictures):
    """The pictures of one view, at addresses that begin with `prefix`. Each is drawn on request."""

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
