"""Pictures for the browser. An address never changes its picture, so it is cached for good."""

import base64
import os
import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from ..art.drawing import Drawing
from ..base.errors import InputError, Place
from ..press.images import image_url, inside
from ..press.plates import Plates
from .shelf import digest

MOST_BYTES = 64 * 2**20
MOST_ORDERS = 5000
PATIENCE = 0.04  # seconds of drawing that a view waits for

Image = tuple[str, bytes]  # its type and its content


def svg(drawing: Drawing, ink: str) -> Image:
    return "image/svg+xml", drawing.svg(ink).encode()


def image_of(url: str, plates: Plates) -> Image:
    """What one of the press's `plate:` or `data:` addresses stands for."""
    if plate := plates.by_url.get(url):
        return svg(plate.drawing, plate.ink)
    kind, _, data = url.removeprefix("data:").partition(";base64,")
    return kind, base64.b64decode(data)


class Gallery:
    """Not thread-safe: drawing is the press's work, and shares its lock."""

    def __init__(self) -> None:
        self._images: dict[str, Image] = {}
        self._bytes = 0
        self._names: dict[str, str] = {}  # by order
        self._makers: dict[str, Callable[[], Image]] = {}  # by name

    def add(self, image: Image) -> str:
        """Takes in a picture, and gives its address."""
        return f"/plates/{self._keep(digest(image[1]), image)}"

    def order(self, key: str, make: Callable[[], Image], now: bool) -> str:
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
            if len(oldest_first) > MOST_ORDERS:
                del oldest_first[next(iter(oldest_first))]
        return f"/plates/{name}"

    def get(self, name: str) -> Image | None:
        if name not in self._images and name in self._makers:
            self._keep(name, self._makers[name]())
        return self._images.get(name)

    def _keep(self, name: str, image: Image) -> str:
        self._bytes += 0 if self._images.pop(name, None) else len(image[1])
        self._images[name] = image
        while self._bytes > MOST_BYTES and len(self._images) > 1:
            self._bytes -= len(self._images.pop(next(iter(self._images)))[1])
        return name


class GalleryPlates(Plates):
    """The plates of one view, by their addresses in the gallery."""

    def __init__(self, ink: str, folder: Path, gallery: Gallery) -> None:
        super().__init__(ink, folder)
        self.gallery = gallery
        self._waited = 0.0

    def art(self, draw: Callable[..., Drawing], *subjects: object) -> str:
        start, ink = time.perf_counter(), self.ink
        key = digest(ascii((draw, subjects, ink)).encode())
        address = self.gallery.order(
            key, lambda: svg(draw(*subjects), ink), now=self._waited < PATIENCE
        )
        self._waited += time.perf_counter() - start
        return address

    def image(self, name: str, place: Place | None) -> str:
        """A user's picture is read once, where a print job would read it at every edit."""
        try:
            path = inside(self.folder, name)
            url = _image_url(path, path.stat().st_mtime_ns, self.ink)
        except (InputError, OSError):
            url = super().image(name, place)  # which says what is wrong, and where
        return self.gallery.add(image_of(url, self))


@lru_cache(maxsize=64)
def _image_url(path: Path, changed: int, ink: str) -> str:
    return image_url(path, ink)
