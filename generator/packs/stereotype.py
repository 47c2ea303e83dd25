"""Our own packs, kept ready-read beside Python's bytecode. Reading YAML is a third of a roll.

A user's pack is never kept: a pickle can run code, so one is loaded only from where bytecode is.
"""

import io
import os
import pickle
import sys
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

from ..base.errors import InputError
from ..base.files import write_files
from ..base.records import Located
from .pack import Pack, load_pack

FOLDER = Path(cache_from_source(__file__)).parent

_CODE = Path(__file__).parent


class _Pickler(pickle.Pickler):
    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, Located):
            thing.keep_places_of("<")  # only a placeholder can still go wrong
        return NotImplemented


def _stamp(path: Path) -> bytes:
    """Changes with the pack's files, and with the code that reads them."""
    folders = (path, _CODE, _CODE / "importers", _CODE.parent / "base", _CODE.parent / "rules")
    files = [file for folder in folders for file in os.scandir(folder) if file.is_file()]
    facts = sorted((file.path, file.stat().st_mtime_ns, file.stat().st_size) for file in files)
    return ascii((sys.version, facts)).encode()


def load_ours(path: Path) -> Pack:
    kept, stamp = FOLDER / f"{path.name}.pack", _stamp(path)
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        found, _, data = kept.read_bytes().partition(b"\n")
        if found == stamp:
            pack: Pack = pickle.loads(data)
            return pack
    pack = load_pack(path)
    _Pickler(saved := io.BytesIO()).dump(pack)
    with suppress(InputError):  # a read-only install reads the YAML every time
        write_files({kept: stamp + b"\n" + saved.getvalue()})
    return pack
