"""What may follow a change a moment later. An apprentice does all of this."""

import io
from dataclasses import asdict
from typing import Any

from ..odds import forecast
from ..press.images import from_data_url
from ..press.job import Job
from ..press.kit import proofread
from .gallery import Image
from .shelf import Copy
from .view import Json, warning

SHARP = 1600  # pixels


def wake() -> None:
    """Being asked for this makes the apprentice start, and import what it needs."""


def survey(copy: Copy) -> tuple[Json, Image | None]:
    """The odds, the warnings of every product, and the map with each room's place on it."""
    job = Job(copy.adventure, copy.folder)
    found: Json = {
        "warnings": [warning(each) for each in proofread(copy.adventure, copy.folder, keep=True)]
    }
    if not job.rooms:
        return found, None
    odds = forecast(job.adventure)
    picture = job.pictures(embed=True).map()
    boxes = {box["number"]: box for box in picture.rooms}
    found["odds"] = asdict(odds) | {"deadliest": odds.deadliest and odds.deadliest.number}
    for room, each in zip(job.rooms, found["odds"]["rooms"], strict=True):
        each["title"] = room.title
        if box := boxes.get(each["number"]):
            each["spot"] = [box[side] / 100 for side in ("left", "top", "width", "height")]
    return found, from_data_url(picture.url)


def cover(copy: Copy) -> Image:
    """The cover's picture."""
    job = Job(copy.adventure, copy.folder)
    return from_data_url(str(job.pictures(embed=True).of(job.adventure)))


def page(pdf: bytes, number: int, pixels: int) -> Image:
    """One page, this many pixels along its longer side."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        leaf: Any = document[number - 1]
        over = -(-SHARP // pixels)  # drawn small, every hairline would be a whole pixel wide
        image = leaf.render(scale=over * pixels / max(leaf.get_size())).to_pil().reduce(over)
    image.save(saved := io.BytesIO(), "PNG", compress_level=2)
    return "image/png", saved.getvalue()
