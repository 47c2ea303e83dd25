"""Pictures for the browser. An address never changes its picture, so it is cached for good."""

import os
import time
from collections.abc import Callable
from dataclasses import replace

from ..art.drawing import Drawing
from ..art.looks import inks_of
from ..base.errors import Place
from ..press.artwork.pictures import Picture, Pictures
from ..press.job import Job
from .shelf import digest

DRAWING_SECONDS = 0.04  # that a view waits for


class LinkedPictures(Pictures):
    """The pictures of one view, at addresses that begin with `prefix`.

    The first few new ones are drawn at once and named by their content, so that an edit which
    leaves a picture alone does not reload it. The rest are drawn when the browser asks.
    """

    def __init__(self, job: Job, prefix: str, earlier: "LinkedPictures | None") -> None:
        palette, own_only = inks_of(job.look, job.ink), job.own_pictures_only
        super().__init__(job.adventure, job.folder, job.ink, palette, True, job.look, own_only)
        self.makers: dict[str, Callable[[], Picture]] = {}  # by name
        self._names: dict[str, str] = {}  # by what they are drawn from
        self._earlier: dict[str, str] = earlier._names if earlier else {}
        self._prefix, self._waited = prefix, 0.0

    def drawn(self, draw: Callable[..., Drawing], *subjects: object, alt: str = "") -> Picture:
        def make() -> Picture:
            return Pictures.drawn(self, draw, *subjects)

        start = time.perf_counter()
        key = digest(ascii((draw, subjects, self.palette, self.look.outlined)).encode())
        if not (name := self._names.get(key) or self._earlier.get(key)):
            name = digest(make().url.encode() if self._waited < DRAWING_SECONDS else os.urandom(16))
            self._waited += time.perf_counter() - start
        self._names[key], self.makers[name] = name, make
        return Picture(self._prefix + name, alt, lambda: make().aspect)

    def own(self, name: str, alt: str = "", place: Place | None = None) -> Picture:
        picture = super().own(name, alt, place)
        self.makers[name := digest(picture.url.encode())] = lambda: picture
        return replace(picture, url=self._prefix + name)
