"""Pictures for the browser. An address never changes its picture, so it is cached for good."""

import os
import time
from collections.abc import Callable
from dataclasses import replace

from ..art.drawing import Drawing
from ..art.looks import inks_of, outlined
from ..base.errors import Place
from ..press.artwork.images import from_data_url
from ..press.artwork.pictures import Picture, Pictures, remembered
from ..press.job import Job
from .shelf import digest

MOST_BYTES = 64 * 2**20
MOST_PROMISED = 5000
DRAWING_SECONDS = 0.04  # that a view waits for

Image = tuple[str, bytes]  # its type and its content


class PictureCache:
    """Not thread-safe: drawing is the press's work, and shares its lock."""

    def __init__(self) -> None:
        self._images: dict[str, Image] = {}
        self._bytes = 0
        self._names: dict[str, str] = {}  # by key
        self._makers: dict[str, Callable[[], Image]] = {}  # by name

    def add(self, image: Image) -> str:
        """Takes in a picture, and gives its address."""
        return f"/plates/{self._keep(digest(image[1]), image)}"

    def promise(self, key: str, make: Callable[[], Image], now: bool) -> str:
        """The address of a picture that is drawn `now`, or else when the browser asks for it.

        One drawn now is named by its content, so an edit that leaves it alone does not reload it.
        """
        name = self._names.pop(key, "")
        if not name and now:
            image = make()
            name = self._keep(digest(image[1]), image)
        self._names[key] = name = name or os.urandom(10).hex()
        self._makers.pop(name, None)
        self._makers[name] = make
        for oldest_first in self._names, self._makers:
            if len(oldest_first) > MOST_PROMISED:
                del oldest_first[next(iter(oldest_first))]
        return f"/plates/{name}"

    def get(self, name: str) -> Image | None:
        """Draws it now, if it was only promised."""
        if name not in self._images and name in self._makers:
            self._keep(name, self._makers[name]())
        return self._images.get(name)

    def _keep(self, name: str, image: Image) -> str:
        self._bytes += 0 if self._images.pop(name, None) else len(image[1])
        self._images[name] = image
        while self._bytes > MOST_BYTES and len(self._images) > 1:
            self._bytes -= len(self._images.pop(next(iter(self._images)))[1])
        return name


class CachedPictures(Pictures):
    """The pictures of one view, by their addresses in the cache."""

    def __init__(self, job: Job, cache: PictureCache) -> None:
        super().__init__(
            job.adventure, job.folder, job.ink, inks_of(job.look, job.ink), look=job.look
        )
        self.cache = cache
        self._waited = 0.0

    def drawn(self, draw: Callable[..., Drawing], *subjects: object, alt: str = "") -> Picture:
        start, palette = time.perf_counter(), self.palette
        is_outlined = self.look.outlined

        def make() -> Image:
            drawing = outlined(draw(*subjects)) if is_outlined else draw(*subjects)
            return "image/svg+xml", drawing.svg(palette).encode()

        key = digest(ascii((draw, subjects, palette, is_outlined)).encode())
        address = self.cache.promise(key, make, now=self._waited < DRAWING_SECONDS)
        self._waited += time.perf_counter() - start
        return Picture(address, alt, lambda: remembered(draw, *subjects).aspect)

    def own(self, name: str, alt: str = "", place: Place | None = None) -> Picture:
        picture = super().own(name, alt, place)
        return replace(picture, url=self.cache.add(from_data_url(picture.url)))
