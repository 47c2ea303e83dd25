"""Pictures as files of their own: the maps, and those that go with the Markdown."""

from contextlib import suppress
from itertools import count

from ...adventure.model import Dungeon, Pictured
from ...art.drawing import Drawing, Mark, Path
from ...base.errors import InputError
from ...base.files import slug
from ..artwork.images import from_data_url
from ..artwork.pictures import Picture, Pictures
from ..job import Job
from ..markdown import as_markdown
from ..paper.raster import page_images, png
from ..render import render_product
from ..templating.document import Document
from ..templating.product import DoesNotFit
from .preflight import DPI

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


def illustrated_markdown(job: Job) -> dict[str, bytes]:
    """Return adventure.md, and the pictures that it shows."""
    pictures = _in_the_themes_colours(job)
    files: dict[str, bytes] = {}

    def saved(picture: Picture, name: str) -> str:
        ending, data = _file(pictures, picture)
        stem = f"pictures/{slug(name, 'picture')}"
        names = (stem + f"-{number}" * (number > 1) + f".{ending}" for number in count(1))
        return next(name for name in names if files.setdefault(name, data) == data)

    def picture_file(subject: Pictured | str, name: str) -> str:
        if isinstance(subject, str):
            with suppress(InputError):  # it has been warned of
                return saved(pictures.own(subject), name)
            return subject
        picture = pictures.map() if isinstance(subject, Dungeon) else pictures.of(subject)
        return saved(picture, name) if picture else ""

    text = as_markdown(job.given[0], None, picture_file, job.doors)
    return {"adventure.md": text.encode()} | files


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
