"""Pictures for the browser. An address is made from the content, so it is cached for good."""

import base64
import threading
from functools import lru_cache
from pathlib import Path

from ..base.errors import InputError, Place
from ..press.plates import Plates, image_url, inside
from .shelf import digest

MOST_BYTES = 64 * 2**20

Image = tuple[str, bytes]  # its type and its content


def image_of(url: str, plates: Plates) -> Image:
    """What one of the press's `plate:` or `data:` addresses stands for."""
    if plate := plates.by_url.get(url):
        return "image/svg+xml", plate.drawing.svg(plate.ink).encode()
    kind, _, data = url.removeprefix("data:").partition(";base64,")
    return kind, base64.b64decode(data)


class Gallery:
    def __init__(self) -> None:
        self._images: dict[str, Image] = {}
        self._bytes = 0
        self._lock = threading.Lock()

    def hang(self, url: str, plates: Plates) -> str:
        """Takes in a picture from the press, and gives its address for the browser."""
        name = digest(url.encode())
        return self._keep(name, self.get(name) or image_of(url, plates))

    def add(self, image: Image) -> str:
        return self._keep(digest(image[1]), image)

    def get(self, name: str) -> Image | None:
        return self._images.get(name)

    def _keep(self, name: str, image: Image) -> str:
        with self._lock:
            self._bytes += 0 if self._images.pop(name, None) else len(image[1])
            self._images[name] = image
            while self._bytes > MOST_BYTES and len(self._images) > 1:
                self._bytes -= len(self._images.pop(next(iter(self._images)))[1])
        return f"/plates/{name}"


class KeptPlates(Plates):
    """Reads a user's picture once, where a print job would at every edit."""

    def image(self, name: str, place: Place | None) -> str:
        try:
            path = inside(self.folder, name)
            return _image_url(path, path.stat().st_mtime_ns, self.ink)
        except (InputError, OSError):
            return super().image(name, place)  # which says what is wrong, and where


@lru_cache(maxsize=64)
def _image_url(path: Path, changed: int, ink: str) -> str:
    return image_url(path, ink)
