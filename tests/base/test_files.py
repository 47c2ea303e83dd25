import errno
import os
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.base.errors import InputError
from generator.base.files import decode, read_source, slug, write_files

DENIED = errno.EBUSY if os.name == "nt" else errno.EACCES  # Windows is tried again after EACCES
BEFORE = {"a.yaml": b"old a", "c.pdf": b"old c"}
AFTER = {"a.yaml": b"new a", "b.pdf": b"new b", "c.pdf": b"new c"}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def write(folder, files):
    write_files({folder / name: data for name, data in files.items()})


def failing(real, turn, error, afterwards):
    calls = count()

    def call(*arguments):
        if next(calls) != turn:
            return real(*arguments)
        if afterwards:
            real(*arguments)
        raise error

    return call


@pytest.mark.parametrize("links", [True, False], ids=["disk", "memory stick"])
@pytest.mark.parametrize("turn", range(3))
@pytest.mark.parametrize(
    ("step", "error", "afterwards", "message"),
    [
        ("fsync", OSError(errno.ENOSPC, "full"), False, "the disk is full"),
        ("fsync", OSError(errno.EROFS, "read-only"), False, "folder is read-only"),
        ("replace", OSError(DENIED, "denied"), False, "open in another program"),
        ("fsync", KeyboardInterrupt(), False, None),
        ("replace", KeyboardInterrupt(), False, None),
        ("replace", KeyboardInterrupt(), True, None),
    ],
)
def test_a_failure_leaves_the_earlier_files_whole(
    step, error, afterwards, message, turn, links, tmp_path, monkeypatch
):
    def no_link(*_):
        raise OSError(errno.EPERM, "no links")

    write(tmp_path, BEFORE)
    monkeypatch.setattr(os, step, failing(getattr(os, step), turn, error, afterwards))
    if not links:
        monkeypatch.setattr(os, "link", no_link)
    with pytest.raises(InputError if message else KeyboardInterrupt, match=message):
        write(tmp_path, AFTER)
    assert contents(tmp_path) == BEFORE


def test_success_leaves_only_the_new_files(tmp_path):
    write(tmp_path, BEFORE)
    write(tmp_path, AFTER)
    assert contents(tmp_path) == AFTER


def test_what_cannot_be_read_is_named(tmp_path):
    (tmp_path / "a.png").write_bytes(b"\x89PNG\0\0\0")
    for name, message in ("a.png", "not a text file"), ("b", "no such file"), ("", "a folder"):
        with pytest.raises(InputError, match=message):
            read_source(tmp_path / name)


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf"]), st.binary(max_size=20))
def test_any_bytes_give_text_or_our_own_error(mark, data):
    try:
        assert not {"\r", "\0"} & set(decode(mark + data, "a").text)
    except InputError as error:
        assert "not a text file" in str(error)


@pytest.mark.parametrize(
    ("title", "name"),
    [("../Odo’s Café: 2", "odos-café-2"), ("CON", "con-adventure"), ("?!", "adventure")],
)
def test_a_title_makes_a_safe_file_name(title, name):
    assert slug(title) == name
