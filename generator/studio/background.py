"""What may follow a change a moment later. A worker process does all of this."""

from dataclasses import asdict
from typing import Any

from ..base.errors import InputError, Problem
from ..odds.forecasts import Forecast, table_forecasts
from ..press.artwork.images import from_data_url
from ..press.artwork.pictures import NO_PICTURE
from ..press.job import Job
from ..press.paper.raster import page_images, png
from ..press.proofreading import proofread
from .shelf import SavedFile

Image = tuple[str, bytes]  # its type and its content


def wake() -> None:
    """Being asked for this makes the worker start, and import what it needs."""


def warnings(saved: SavedFile) -> list[Problem]:
    """Those of every product, which takes laying them out."""
    return proofread(saved.adventure, saved.folder, keep=True)


def overview(saved: SavedFile) -> dict[str, Any]:
    """Return the map, each room's place on it, and the odds."""
    job = Job(saved.adventure, saved.folder)
    drawn = job.pictures(embed=True).map() if job.rooms else NO_PICTURE
    odds = _odds(job) if job.rooms else None
    return {
        "stamp": saved.stamp(),
        "rooms": [{"id": room.id, "title": room.title} for room in job.rooms],
        "has_cover": bool(job.adventure.image) or not job.own_pictures_only,
        "map": drawn.url if drawn else "",
        "boxes": drawn.rooms,
        "odds": odds and asdict(odds) | {"deadliest": odds.deadliest and odds.deadliest.number},
    }


def _odds(job: Job) -> Forecast | None:
    """For an ordinary table, if the rule set can be simulated."""
    if job.rule_set.words.odds != "edges" or job.adventure.is_own:
        return None
    try:
        return table_forecasts(job.adventure, job.rule_set.numbers)["ordinary"]
    except InputError:  # there is nobody, or nothing, to play
        return None


def cover(saved: SavedFile) -> Image:
    """Return the cover's picture, or our skull for a dungeon that has none."""
    job = Job(saved.adventure, saved.folder)
    pictures = job.pictures(embed=True)
    return from_data_url((pictures.of(job.adventure) or pictures.ornament("skull")).url)


def page(pdf: bytes, number: int, is_small: bool) -> Image:
    """Return one page. A small one is drawn large first, or each hairline would be a pixel wide."""
    [image] = page_images(pdf, pages=[number - 1])
    return "image/png", png(image.reduce(3) if is_small else image)
