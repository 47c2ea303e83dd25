"""Pictures as files of their own: the maps, and those that go with the Markdown."""

import base64
from collections.abc import Container
from dataclasses import replace
from itertools import count
from urllib.parse import quote

from ...adventure.model import Adventure, Character, Monster, Npc, Room, Treasure, copied
from ...art.drawing import Drawing, Mark, Path
from ...base.files import slug
from ..fit import Fitter
from ..furniture import page_of
from ..job import DoesNotFit, Job
from ..layout import Forme
from ..markdown import as_markdown
from ..paper import Box, Size
from ..pull import pull_pdf
from ..raster import page_images, png
from .service import DPI

MAP = Box(0, 0, 297, 210)
_ENDINGS = {"image/svg+xml": "svg", "image/png": "png", "image/jpeg": "jpg"}


def maps(job: Job) -> dict[str, bytes]:
    if not job.rooms:
        raise DoesNotFit("there are no rooms to map. Add some.")
    pictures = {"map": job.map(MAP)[0], "players-map": job.map(MAP, keyed=False)[0]}

    def compose(job: Job, fitter: Fitter) -> Forme:
        size = Size(MAP.width, MAP.height)
        pages = [replace(page_of(size), pictures=[picture]) for picture in pictures.values()]
        return Forme("export", job.title, size, pages)

    files: dict[str, bytes] = {}
    images = page_images(pull_pdf(job, compose).data, DPI)
    for (name, picture), image in zip(pictures.items(), images, strict=True):
        files |= {f"{name}.svg": _file(job, picture.url)[1], f"{name}.png": png(image, DPI)}
    return files


def illustrated_markdown(job: Job, adventure: Adventure) -> dict[str, bytes]:
    adventure = copied(adventure)
    urls = {"map": job.map(MAP)[0].url} if job.rooms else {}
    for thing, printed in zip(adventure.things(), job.adventure.things(), strict=True):
        if not thing.id:  # pictures are placed by id, and few monsters or treasures have one
            thing.id = _unused(slug(getattr(printed, "name", ""), "picture"), urls)
        urls[thing.id] = _picture(job, printed)
    files: dict[str, bytes] = {}
    names: dict[str, str] = {}
    for key, url in urls.items():
        ending, data = _file(job, url)
        names[key] = _unused(f"pictures/{slug(key, 'picture')}", files, f".{ending}")
        files[names[key]] = data
    text = as_markdown(adventure, pictures=names, doors=job.key.doors)
    shown = {name: data for name, data in files.items() if f"]({quote(name)})" in text}
    return {"adventure.md": text.encode()} | shown


def _unused(stem: str, taken: Container[str], ending: str = "") -> str:
    names = (stem + f"-{number}" * (number > 1) + ending for number in count(1))
    return next(name for name in names if name not in taken)


def _picture(job: Job, thing: Character | Npc | Room | Monster | Treasure) -> str:
    match thing:
        case Room():
            return job.room_picture(thing)
        case Monster():
            return job.monster_picture(thing)
        case Treasure():
            return job.treasure_picture(thing)
    return job.portrait(thing)


def _file(job: Job, url: str) -> tuple[str, bytes]:
    """A picture's ending and content."""
    if url in job.plates.by_url:
        return "svg", _on_paper(job.plates.by_url[url].drawing).svg(job.ink).encode()
    kind, _, data = url.removeprefix("data:").partition(";base64,")
    return _ENDINGS[kind], base64.b64decode(data)


def _on_paper(drawing: Drawing) -> Drawing:
    """Black ink on nothing would vanish in a dark theme."""
    width, height = drawing.width, drawing.height
    sheet = Path([(0, 0), (width, 0), (width, height), (0, height)], True)
    return Drawing(width, height, [Mark([sheet], "paper", None, 0), *drawing.marks])
