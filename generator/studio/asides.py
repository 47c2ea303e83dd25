"""What may follow a change a moment later. An apprentice does all of this."""

import io
from dataclasses import asdict
from typing import Any

from ..odds import forecast
from ..press.job import Job
from ..press.kit import proofread
from ..press.paper import Box
from .gallery import Image, image_of
from .shelf import Copy
from .view import Json, warning

MAP = Box(0, 0, 190, 255)  # about as on the Keeper's page
SHARP = 1600  # pixels


def wake() -> None:
    """Being asked for this makes the apprentice start, and import what it needs."""


def survey(copy: Copy) -> tuple[Json, Image | None]:
    """The odds, the warnings of every product, and the map with each room's place on it."""
    job = Job(copy.adventure, copy.folder)
    found: Json = {"warnings": [warning(each) for each in proofread(copy.adventure, copy.folder)]}
    if not job.rooms:
        return found, None
    odds = forecast(job.adventure)
    picture, spots = job.map(MAP)
    boxes = dict(spots)
    found["odds"] = asdict(odds) | {"deadliest": odds.deadliest and odds.deadliest.number}
    for room, each in zip(job.rooms, found["odds"]["rooms"], strict=True):
        each["title"] = room.title
        if box := boxes.get(f"room-{each['number']}"):
            each["spot"] = [a / b for a, b in zip(box, (MAP.width, MAP.height) * 2, strict=True)]
    return found, image_of(picture.url, job.plates)


def cover(copy: Copy) -> Image:
    job = Job(copy.adventure, copy.folder)
    return image_of(job.cover(), job.plates)


def page(pdf: bytes, number: int, pixels: int) -> Image:
    """One page, this many pixels along its longer side."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        leaf: Any = document[number - 1]
        over = -(-SHARP // pixels)  # drawn small, every hairline would be a whole pixel wide
        image = leaf.render(scale=over * pixels / max(leaf.get_size())).to_pil().reduce(over)
    image.save(saved := io.BytesIO(), "PNG", compress_level=2)
    return "image/png", saved.getvalue()
