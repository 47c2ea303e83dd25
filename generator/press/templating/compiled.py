"""Keeps compiled templates, as compiling ours takes most of a second. Jinja notices an edited one."""

import pickle
from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket
from platformdirs import user_cache_path

from ... import __version__
from ...base.files import TEMPLATES


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """All are kept in memory, and ours in the user's cache folder too, if it can be written."""

    def __init__(self, folder: Path | None = None) -> None:
        name = f"templates-{__version__}-jinja-{jinja2.__version__}"
        super().__init__(str(folder or user_cache_path("delvepress") / name))
        self._code: dict[str, bytes] = {}
        self._ours: set[str] = set()

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        key = super().get_cache_key(name, filename)
        if filename and Path(filename).is_relative_to(TEMPLATES):
            self._ours.add(key)
        return key

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))
        if not bucket.code and bucket.key in self._ours:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()
        if bucket.key in self._ours:
            with suppress(OSError):
                Path(self.directory).mkdir(parents=True, exist_ok=True)
                super().dump_bytecode(bucket)
