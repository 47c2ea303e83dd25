"""Reading files as people save them, and writing files whole or not at all."""

import codecs
import errno
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import InputError, Place, Source

MOST_BYTES = 5 * 1024 * 1024

_PACKAGE = Path(__file__).resolve().parent.parent
_DATA = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
CONTENT = _DATA / "content"
TEMPLATES = _DATA / "templates"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)")
_ADVICE = {
    errno.ENOSPC: "the disk is full. Free some space",
    errno.EDQUOT: "the disk is full. Free some space",
    errno.EROFS: "the folder is read-only. Choose another",
    errno.EACCES: "it is read-only, or open in another program. Close it, or choose another folder",
    errno.EPERM: "it is read-only, or open in another program. Close it, or choose another folder",
    errno.EBUSY: "it is open in another program. Close it",
    errno.EISDIR: "a folder has that name. Move it, or choose another name",
    errno.ENOTDIR: "part of that path is a file, not a folder. Choose another",
    errno.EEXIST: "a file has that folder's name. Choose another",
}


def encoding_of(data: bytes) -> tuple[bytes, str]:
    """The byte-order mark, if any, and the encoding of what follows it."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return mark, encoding
    if b"\0" in data[:2] and data[:2] != b"\0\0":
        return b"", "utf-16-le" if data[0] else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return b"", "cp1252"
    return b"", "utf-8"


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    place = Place(Source(str(path)))
    try:
        if path.is_dir():
            raise InputError("this is a folder. Name a file inside it.", place)
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise InputError("no such file. Check the name and the folder.", place) from None
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {getattr(error, 'strerror', error)}.", place) from None
    if len(data) > most:
        raise InputError(f"over the limit of {most // 2**20} MB a file. Make it smaller.", place)
    return data


def decode(data: bytes, name: str) -> Source:
    mark, encoding = encoding_of(data)
    with suppress(UnicodeDecodeError):
        text = data[len(mark) :].decode(encoding)
        if "\0" not in text:
            return Source(name, re.sub(r"\r\n?", "\n", text))
    raise InputError("this is not a text file. Save it as plain text (UTF-8).", Place(Source(name)))


def read_source(path: Path) -> Source:
    """A text file in any common encoding, with plain line ends."""
    return decode(read_bytes(path), str(path))


def slug(text: str, otherwise: str = "adventure") -> str:
    """A file name that is safe on every system."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFC", text).lower())
    name = "-".join(re.findall(r"[^\W_]+", plain))[:60]
    name = name.encode()[:120].decode(errors="ignore").strip("-") or otherwise  # two fit in 255
    return f"{name}-{otherwise}" if _DEVICES.fullmatch(name) else name


def refusal(error: OSError) -> InputError | None:
    """The system's refusal of a path or of our output, in the user's terms. None for a bug."""
    if isinstance(error.filename, str | Path):
        message = f"cannot be opened: {error.strerror}. Check the name, and that you may use it."
        return InputError(message, Place(Source(str(error.filename))))
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return InputError(f"the output is cut short: {_ADVICE[error.errno]}, and try again.")
    return None


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = _ADVICE.get(error.errno or 0, f"{error.strerror}. Choose another place")
        message = f"cannot be written: {advice}, and try again. Earlier files are unchanged."
        raise InputError(message, Place(Source(str(path)))) from None


def write_files(files: Mapping[Path, bytes]) -> None:
    """Replace all of these files or, on any failure or Ctrl-C, none of them."""
    tag = os.urandom(4).hex()
    fresh = {path: path.with_name(f".{path.name[:80]}.{tag}.new") for path in files}
    kept = {path: draft.with_suffix(".old") for path, draft in fresh.items()}
    replaced: list[Path] = []
    try:
        for path, data in files.items():
            with _writing(path):
                if path.exists() and not (path.is_file() or path.is_dir()):
                    # Renaming over a device or a pipe would destroy it.
                    message = "this is a device or a pipe. Name an ordinary file."
                    raise InputError(message, Place(Source(str(path))))
                path.parent.mkdir(parents=True, exist_ok=True)
                with fresh[path].open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if path.exists():
                    _keep(path, kept[path])
                    shutil.copymode(path, fresh[path])
        for path in files:
            with _writing(path):
                replaced.append(path)
                os.replace(fresh[path], path)
    except BaseException:
        for path in replaced:
            with suppress(OSError):
                if kept[path].exists():
                    os.replace(kept[path], path)
                elif not fresh[path].exists():
                    path.unlink()
        raise
    finally:
        for leftover in (*fresh.values(), *kept.values()):
            with suppress(OSError):
                leftover.unlink()


def _keep(path: Path, copy: Path) -> None:
    try:
        os.link(path, copy)
    except OSError:  # memory sticks have no hard links
        shutil.copy2(path, copy)
