"""Reading files as people save them, and writing files whole or not at all."""

import errno
import os
import re
import shutil
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from .errors import InputError, Place, Source, note

MOST_BYTES = 5 * 1024 * 1024

_PACKAGE = Path(__file__).resolve().parent.parent
_DATA = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
CONTENT = _DATA / "content"
TEMPLATES = _DATA / "templates"

LOCK_NAME = ".delvepress.lock"
LOCK_WAIT = 30  # seconds
READER_WAIT = 0.5  # seconds, for another program to finish reading a file

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_LEFTOVER = re.compile(r"\..+\.[0-9a-f]{8}\.(new|old)")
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


def encoding_of(data: bytes) -> str:
    """The name of the codec that reads `data`, or "" if it is not text."""
    import chardet  # slow to import, and our own files do without it

    found = chardet.detect(
        data, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS, compat_names=False
    )
    return "utf-8" if found["encoding"] == "ascii" else found["encoding"] or ""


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
    """A user's file as text, with plain line ends."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding) if encoding else None
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        message = "this is not a text file. Save it as plain text (UTF-8)."
        raise InputError(message, Place(Source(name)))
    if encoding == "cp1252":
        doubt = "is not Unicode, so it is read as Windows-1252. If letters look wrong, save it as UTF-8."
        note(f"{name} {doubt}")
    return Source(name, re.sub(r"\r\n?", "\n", text))


def read_source(path: Path) -> Source:
    """A text file in any common encoding, with plain line ends."""
    is_ours = path.is_relative_to(CONTENT) or path.is_relative_to(TEMPLATES)
    if is_ours and path.is_file():
        return Source(str(path), path.read_text(encoding="utf-8"))
    return decode(read_bytes(path), str(path))


def files_in(folder: Path) -> list[Path]:
    """Return the files at any depth in a folder, in order, without hidden ones such as .git's."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(path for path in found if path.is_file())


def file_states(paths: Iterable[Path]) -> dict[Path, tuple[int, int, int]]:
    """Return what changes when any of these files, or any file in these folders, is saved."""
    states = {}
    for path in paths:
        with suppress(OSError, ValueError):
            for each in files_in(path) if path.is_dir() else [path]:
                facts = each.stat()
                states[each] = facts.st_mtime_ns, facts.st_size, facts.st_ino
    return states


def slug(text: str, otherwise: str = "adventure") -> str:
    """A file name that is safe on every system."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFC", text).lower())
    nameable = sys.getfilesystemencoding()  # in an ASCII locale, "café" becomes "cafe"
    if nameable != "utf-8":
        plain = unicodedata.normalize("NFKD", plain).encode(nameable, "ignore").decode(nameable)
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


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Keeps every other Delvepress from writing in this file's folder. It may be nested."""
    from filelock import SoftFileLock, Timeout  # slow to import

    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = SoftFileLock(path.parent.resolve() / LOCK_NAME, is_singleton=True)
        try:
            lock.acquire(LOCK_WAIT)
        except Timeout:
            message = f"another Delvepress is writing here. If none is, delete {lock.lock_file}."
            raise InputError(message, Place(Source(str(path)))) from None
    try:
        yield
    finally:
        lock.release()


def write_files(files: Mapping[Path, bytes]) -> None:
    """Replace all of these files or, on any failure or Ctrl-C, none of them."""
    for path in files:
        with _writing(path):
            if path.exists() and not (path.is_file() or path.is_dir()):
                # Renaming over a device or a pipe would destroy it.
                message = "this is a device or a pipe. Name an ordinary file."
                raise InputError(message, Place(Source(str(path))))
    folders = {path.parent.resolve(): path for path in reversed(list(files))}
    with ExitStack() as locks:
        for folder, path in sorted(folders.items()):  # in one order, so that two never deadlock
            locks.enter_context(sole_writer(path))
            _clear_leftovers(folder)
        _replace_all(files)


def place_to_keep(data: bytes, paths: Iterable[Path]) -> Path:
    """Return the first of these paths that is free, or that already holds `data`."""
    return next(path for path in paths if not os.path.lexists(path) or holds(path, data))


def holds(path: Path, data: bytes) -> bool:
    """Return whether a file is there, with exactly this in it."""
    with suppress(OSError):
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def _clear_leftovers(folder: Path) -> None:
    """Deletes the hidden drafts of a run that was killed."""
    with suppress(OSError):
        for name in filter(_LEFTOVER.fullmatch, os.listdir(folder)):
            (folder / name).unlink()


def _replace_all(files: Mapping[Path, bytes]) -> None:
    tag = os.urandom(4).hex()
    fresh = {path: path.with_name(f".{path.name[:80]}.{tag}.new") for path in files}
    kept = {path: draft.with_suffix(".old") for path, draft in fresh.items()}
    replaced: list[Path] = []
    try:
        for path, data in files.items():
            with _writing(path):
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
                _move_over(fresh[path], path)
    except BaseException:
        for path in replaced:
            with suppress(OSError):
                if kept[path].exists():
                    _move_over(kept[path], path)
                elif not fresh[path].exists():
                    path.unlink()
        raise
    finally:
        for leftover in (*fresh.values(), *kept.values()):
            with suppress(OSError):
                leftover.unlink()


def _move_over(source: Path, target: Path) -> None:
    """Rename the file or, as Windows forbids that while the target is being read, write it there."""
    deadline = time.monotonic() + READER_WAIT
    while True:
        try:
            return os.replace(source, target)
        except PermissionError:
            if sys.platform != "win32":
                raise
        if time.monotonic() > deadline:
            shutil.copyfile(source, target)
            return
        time.sleep(0.02)


def _keep(path: Path, copy: Path) -> None:
    """Keep the file's present content under another name."""
    if sys.platform != "win32":  # where writing over the file would change a link to it too
        with suppress(OSError):  # memory sticks have no hard links
            return os.link(path, copy)
    shutil.copy2(path, copy)
