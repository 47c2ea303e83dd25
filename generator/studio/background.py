"""What may follow a change a moment later. A worker process does all of this."""

import io
from dataclasses import asdict
from typing import Any

from ..base.errors import InputError, Problem
from ..odds import Forecast, table_forecasts
from ..press.artwork.images import from_data_url
from ..press.job import Job
from ..press.proofreading import proofread
from .picture_cache import Image
from .shelf import SavedFile

SHARP = 1600  # pixels


def wake() -> None:
    """Being asked for this makes the worker start, and import what it needs."""


def warnings(saved: SavedFile) -> list[Problem]:
    """Those of every product, which takes laying them out."""
    return proofread(saved.adventure, saved.folder, keep=True)


def overview(saved: SavedFile) -> tuple[dict[str, Any], Image | None]:
    """The odds and each room's place on the map, and the map."""
    job = Job(saved.adventure, saved.folder)
    if not job.rooms:
        return {"rooms": []}, None
    picture = job.pictures(embed=True).map()
    sides = "left", "top", "width", "height"
    spots = {box["number"]: [box[side] / 100 for side in sides] for box in picture.rooms}
    rooms = [
        {"id": room.id, "number": number, "title": room.title, "spot": spots.get(number)}
        for number, room in enumerate(job.rooms, 1)
    ]
    found: dict[str, Any] = {"rooms": rooms}
    if odds := _odds(job):
        found["odds"] = asdict(odds) | {"deadliest": odds.deadliest and odds.deadliest.number}
        for room, each in zip(rooms, found["odds"]["rooms"], strict=True):
            each |= room
    return found, from_data_url(picture.url)


def _odds(job: Job) -> Forecast | None:
    """For an ordinary table, if the rule set can be simulated."""
    if job.rule_set.words.odds != "edges":
        return None
    try:
        return table_forecasts(job.adventure, job.rule_set.numbers)["ordinary"]
    except InputError:  # there is nobody, or nothing, to play
        return None


def cover(saved: SavedFile) -> Image:
    """The cover's picture."""
    job = Job(saved.adventure, saved.folder)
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
