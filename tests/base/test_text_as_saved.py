import sys

import pytest

from generator.adventure.recipe import local_paper
from generator.base.errors import Source
from generator.base.files import decode, encoding_of, slug
from generator.base.located import key_of, parse
from generator.base.records import text_of
from tests.support import call


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("text", ["- Zoë’s soup\n- ½ pint\n", "title: ×2 … °\nseed: 1\n"])
def test_short_files_read_right(text, encoding):
    assert decode(text.encode(encoding), "a").text == text


def test_plain_ascii_is_saved_again_as_utf_8():
    assert encoding_of(b"title: The Soup\nplayers: 4\n" * 20) == "utf-8"


def test_an_ascii_locale_gets_an_ascii_file_name(monkeypatch):
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "ascii")
    assert (slug("Café Noël"), slug("Жук")) == ("cafe-noel", "adventure")


@pytest.mark.parametrize(("encoding", "notes"), [("cp1252", 1), ("utf-8", 0), ("utf-16", 0)])
def test_a_file_that_is_not_unicode_gets_one_note(encoding, notes, tmp_path):
    path = tmp_path / "soup.txt"
    path.write_text("crème\n", encoding=encoding)
    result = call("table", path, "--seed", 1)
    assert (result.stdout, result.stderr.count("Windows-1252")) == ("crème\n", notes)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("text: &c and so on", {"text": "&c and so on"}),
        ("- &c\n- more", ["&c", "more"]),
        ("a: &c and so on\nb: *c", {"a": "and so on", "b": "and so on"}),
        ("a: &spare {b: c}", {"a": {"b": "c"}}),
    ],
)
def test_an_ampersand_is_text_unless_it_is_an_anchor(text, data):
    assert parse(Source("a", text)).plain() == data


@pytest.mark.parametrize(
    ("where", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("es_NI", "letter"),
        ("en-BZ", "letter"),
        ("Spanish_Costa Rica.1252", "letter"),
        ("English_Philippines.1252", "letter"),
        ("ca_ES@valencia", "a4"),
        ("sv_SE.UTF-8", "a4"),
        ("C.UTF-8", "a4"),
    ],
)
def test_the_default_paper_follows_the_territory(where, paper, monkeypatch):
    monkeypatch.setenv("LC_ALL", where)
    assert local_paper() == paper


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("The\xa0Royal\xa0Laundry", "The Royal Laundry"),
        ("Pay 10\xa0Cr", "Pay 10\xa0Cr"),
        ("«\xa0Quoi\xa0?\xa0»", "«\xa0Quoi\xa0?\xa0»"),
    ],
)
def test_no_break_spaces_stay_only_where_they_were_meant(typed, text):
    assert text_of(parse(Source("pack.yaml", f"name: {typed}")).get("name")) == text


def test_a_key_may_have_a_no_break_space():
    assert key_of("Cards\xa0Each") == "cards_each"
