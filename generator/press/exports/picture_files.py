"""Pictures as files of their own: the maps, and those that go with the Markdown."""

from collections.abc import Container
from contextlib import suppress
from itertools import count
from urllib.parse import quote

from ...adventure.model import Adventure, Link
from ...art.drawing import Drawing, Mark, Path
from ...base.errors import InputError
from ...base.files import slug
from ...base.records import copied
from ..artwork.images import from_data_url
from ..artwork.pictures import Picture, Pictures
from ..job import Job
from ..markdown import as_markdown
from ..paper.raster import page_images, png
from ..render import render_product
from ..templating.document import Document
from ..templating.product import DoesNotFit
from ..text_checks import pictures_in_texts
from .service_rules import DPI

_ENDINGS = {"image/svg+xml": "svg", "image/png": "png", "image/jpeg": "jpg"}


def maps(job: Job) -> dict[str, bytes]:
    if not job.rooms:
        raise DoesNotFit("there are no rooms to map. Add some.")
    pictures = _in_the_themes_colours(job)
    files: dict[str, bytes] = {}
    images = page_images(render_product(job, job.product("export")).data, DPI)
    drawn = {"map": pictures.map("keeper"), "players-map": pictures.map("players")}
    drawn = {name: picture for name, picture in drawn.items() if picture}
    for (name, picture), image in zip(drawn.items(), images, strict=True):
        ending, data = _file(pictures, picture)
        files |= {f"{name}.{ending}": data, f"{name}.png": png(image, DPI)}
    return files


def _in_the_themes_colours(job: Job) -> Pictures:
    return Document(job, job.product("export"), job.pictures()).pictures


def illustrated_markdown(job: Job, adventure: Adventure) -> dict[str, bytes]:
    adventure = copied(adventure)
    pictures = _in_the_themes_colours(job)
    shown = {"map": pictures.map()} if job.rooms or adventure.dungeon.image else {}
    sections = {f"section-{n}": each for n, each in enumerate(job.adventure.sections, 1)}
    for key, owner in ({"cover": job.adventure} | sections).items():
        if owner.image:
            shown[key] = pictures.own(owner.image, place=owner.place("image"))
    for name, _ in pictures_in_texts(job.adventure):
        with suppress(InputError):  # it has been warned of
            shown[name] = pictures.own(name)
    for thing, printed in zip(adventure.things(), job.adventure.things(), strict=True):
        if isinstance(printed, Link):
            continue
        if not thing.id:  # pictures are placed by id, and few monsters or treasures have one
            thing.id = _unused(slug(getattr(printed, "name", ""), "picture"), shown)
        if picture := pictures.of(printed):
            shown[thing.id] = picture
    files: dict[str, bytes] = {}
    names: dict[str, str] = {}
    for key, picture in shown.items():
        ending, data = _file(pictures, picture)
        names[key] = _unused(f"pictures/{slug(key, 'picture')}", files, f".{ending}")
        files[names[key]] = data
    text = as_markdown(adventure, pictures=names, doors=job.doors)
    used = {name: data for name, data in files.items() if f"]({quote(name)})" in text}
    return {"adventure.md": text.encode()} | used


def _unused(stem: str, taken: Container[str], ending: str = "") -> str:
    names = (stem + f"-{number}" * (number > 1) + ending for number in count(1))
    return next(name for name in names if name not in taken)


def _file(pictures: Pictures, picture: Picture) -> tuple[str, bytes]:
    """A picture's ending and content."""
    if stamp := pictures.stamps.get(picture.url):
        return "svg", _on_paper(stamp.drawing).svg(stamp.palette).encode()
    kind, data = from_data_url(picture.url)
    return _ENDINGS[kind], data


def _on_paper(drawing: Drawing) -> Drawing:
    """Black ink on nothing would vanish in a dark theme."""
    width, height = drawing.width, drawing.height
    sheet = Path([(0, 0), (width, 0), (width, height), (0, height)], True)
    return Drawing(width, height, [Mark([sheet], "paper", None, 0), *drawing.marks])
