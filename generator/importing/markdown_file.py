"""Imports a Markdown file: its front matter, its pictures, and a report of what was taken for what."""

import base64
import os
import re
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, unquote

from ..adventure import file
from ..adventure.model import FORMAT, Adventure
from ..base import located
from ..base.english import capital, counted, listed
from ..base.errors import InputError, Place, Source
from ..base.files import read_bytes, read_source, write_files
from ..base.markdown import MOST_IN_PARAGRAPH
from ..base.messages import problem, refusal
from .dialects import in_our_markdown
from .outline import outline

MOST_LETTERS = 1_000_000  # besides the pictures that it holds
MOST_ROOMS = 200  # as in an adventure file
MOST_PICTURE_BYTES = 50 * 2**20

_FRONT_MATTER = re.compile(r"(?s)\A\s*---[ \t]*\n(\s*[\w\"'#].*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_TOML_FRONT_MATTER = re.compile(r"(?s)\A\+\+\+\n(.*?)\n\+\+\+")
_TOML_KEY = re.compile(r"""(?m)^(\w+) *= *(".*"|'.*'|\[.*\]|[\w:+-]+) *$""")
_FRONT_KEYS = ("title", "subtitle", "author", "licence", "language", "credits")
_SPELLINGS = {"authors": "author", "license": "licence", "lang": "language"}
_OWN_TITLE = re.compile(r"\{\{ *(?:page\.)?title *\}\}")
_HELD_PICTURE = re.compile(r"data:image/(png|jpe?g|webp|svg)[\w+]*;base64,([A-Za-z0-9+/]+={0,2})")
_PICTURE = re.compile(r"(!\[[^]\n]{0,500}\]\( *)(<[^>\n]+>|[^\s)]+)")
_EMBEDDED = re.compile(r"(?i)!\[\[(?![^]\n]{0,250}\.(?:png|jpe?g|webp|svg|gif))([^][|\n]{1,100})")
_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_HEADER = "# Change anything, then print it with `delvepress render`.\n"


@dataclass
class Imported:
    """What to write in the adventure's folder, and what to tell its author."""

    yaml: str = ""
    pictures: dict[str, bytes] = field(default_factory=dict)  # by their names in the file
    report: list[str] = field(default_factory=list)


def import_file(markdown: Path, output: Path, force: bool = False) -> tuple[Path, list[str]]:
    """Write the adventure into the folder `output`. Return its path, and what was taken for what."""
    imported = import_markdown(read_source(markdown), markdown.parent)
    path = output if output.suffix.lower() in (".yaml", ".yml") else output / file.NAME
    pictures = {path.parent / name: data for name, data in imported.pictures.items()}
    pictures = {to: data for to, data in pictures.items() if not _holds(to, data)}
    if not force:
        file.refuse_to_replace(path, imported.yaml)
        for taken in filter(Path.exists, pictures):
            raise refusal("picture-in-the-way", Place(Source(str(taken))))
    write_files(pictures | {path: imported.yaml.encode()})
    return path, imported.report


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def import_markdown(source: Source, folder: Path | None) -> Imported:
    """Return the adventure that a document holds. Its pictures are looked for in `folder` only."""
    place, result = Place(Source(source.name)), Imported()
    if re.match(r'\s*(\{\s*"|\[\s*\{)', source.text):
        raise InputError(file.NOT_OURS, place)
    if re.search(r"(?m)^(delvepress|dungeon):", source.text) and "\n#" not in source.text:
        raise InputError("this is an adventure already. Print it with `delvepress render`.", place)
    front, text = _front_matter(source, result.report)
    text = _OWN_TITLE.sub(lambda found: front.get("title", found[0]), text)
    text = _HELD_PICTURE.sub(lambda found: _take_held_picture(found, result), text)
    if len(text) > MOST_LETTERS:
        raise refusal("long-document", place, most=MOST_LETTERS)
    if (longest := max(map(len, text.split("\n")))) > MOST_IN_PARAGRAPH:
        raise refusal("long-line", place, letters=longest, most=MOST_IN_PARAGRAPH)
    if embedded := _EMBEDDED.findall(text):
        result.report.append(f"Only named: the embedded {listed(embedded)}. Paste in their text.")
    text = _PICTURE.sub(lambda found: _take_picture(found, folder, result), in_our_markdown(text))
    if not text.strip():
        raise InputError("there is nothing in this file to import.", place)
    read = outline(text, front, result.pictures)
    if (count := len(read["dungeon"]["rooms"])) > MOST_ROOMS:
        raise refusal("too-many-rooms-to-import", place, count=count, most=MOST_ROOMS)
    keys = {"delvepress": FORMAT, "title": ""} | front | read
    if not keys["title"]:
        keys["title"] = capital(re.sub(r"(?<! )[-_]+", " ", Path(source.name).stem))
        result.report.append("No heading is the title, so it is the file's name.")
    result.yaml = _HEADER + file.yaml_text(_written(keys), blocks=True)
    try:
        adventure = file.parse(Source(file.NAME, result.yaml), Path())
    except InputError as error:
        raise InputError(error.problems[0].message, place) from None
    result.report[:0] = _summary(adventure)
    return result


def _front_matter(source: Source, report: list[str]) -> tuple[dict[str, Any], str]:
    """Return the keys that we know, and the text below. Lines that are not YAML are text."""
    text = _TOML_FRONT_MATTER.sub(_as_yaml, source.text)
    found = _FRONT_MATTER.match(text)
    try:
        root = located.parse(Source(source.name, found[1] if found else ""))
    except InputError:
        return {}, source.text
    if not found or root.kind != "map":
        return {}, source.text
    keys: dict[str, Any] = {}
    unknown = []
    for key, node in root.value:
        values = node.value if node.kind == "list" else [node]
        texts = [in_our_markdown(each.value).strip() for each in values if each.kind == "text"]
        if (name := _SPELLINGS.get(key.value.lower(), key.value.lower())) in _FRONT_KEYS:
            keys[name] = texts if name == "credits" else ", ".join(texts)
        else:
            unknown.append(key.value)
    if unknown:
        report.append(f"Left out of the front matter: {', '.join(unknown)}")
    return keys, text[found.end() :]


def _as_yaml(toml: re.Match[str]) -> str:
    lines = (f"{key}: {value}\n" for key, value in _TOML_KEY.findall(toml[1]))
    return f"---\n{''.join(lines)}---"


def _take_held_picture(found: re.Match[str], result: Imported) -> str:
    name = f"picture-{len(result.pictures) + 1}.{found[1]}"
    whole = found[2].rstrip("=")
    whole += "A" * (len(whole) % 4 == 1)  # it was cut short, as printing will say
    result.pictures[name] = base64.b64decode(whole + "=" * (-len(whole) % 4))
    return name


def _take_picture(found: re.Match[str], folder: Path | None, result: Imported) -> str:
    address = unquote(found[2].strip("<>")).replace("\\", "/")
    if address in result.pictures:
        return found[0]
    if folder and (path := _found_in(folder.resolve(), address)):
        name = path.relative_to(folder.resolve()).as_posix()
        result.pictures[name] = read_bytes(path, MOST_PICTURE_BYTES)
        return found[1] + quote(name)
    result.report.append(str(problem("picture-to-copy", address=address)))
    return found[0]


def _found_in(folder: Path, address: str) -> Path | None:
    """Look where the address says, then for its name alone, as wikis and web sites mean it."""
    name = PurePosixPath(address.partition("?")[0]).name
    if not name.lower().endswith(_ENDINGS) or not address.isprintable() or len(address) > 250:
        return None
    below = (each / name for depth in (1, 2) for each in sorted(folder.glob("*/" * depth)))
    real = (path.resolve() for path in chain([folder / address, folder / name], below))
    return next(
        (path for path in real if path.is_relative_to(folder) and os.path.isfile(path)), None
    )


def _written(value: Any) -> Any:
    """Return the data without its empty keys."""
    if isinstance(value, dict):
        return {key: kept for key, each in value.items() if (kept := _written(each))}
    return list(map(_written, value)) if isinstance(value, list) else value


def _summary(adventure: Adventure) -> list[str]:
    rooms = adventure.dungeon.rooms
    aloud = [room.key for room in rooms if room.text]
    titles = [section.title or "(untitled)" for section in adventure.sections]
    facts = {
        "Title": adventure.title,
        "Author": adventure.author,
        counted(len(rooms), "room"): ", ".join(room.key for room in rooms)
        or "no heading begins with a key, such as `## 1. Gate` or `## C4 Crypt`",
        "Words to read aloud": aloud and f"the quotation that opens {listed(aloud)}",
        counted(len(titles), "section"): "; ".join(titles),
        "Map": adventure.dungeon.image,
        "Cover": adventure.image,
    }
    return [f"{label}: {said}" for label, said in facts.items() if said]
