import codecs
import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.base import located
from generator.base.errors import InputError, Source
from generator.base.files import CONTENT, MOST_BYTES
from tests.adventure.samples import UNTIDY, read
from tests.support import sweep

RECIPE = (
    "title: Café “Déluge”\nplayers: 3\nlength: speed\nprint:\n  ink: colour\n  large_print: true\n"
)
SAVED = {
    "bom": codecs.BOM_UTF8 + RECIPE.encode(),
    "utf-16": RECIPE.encode("utf-16"),
    "utf-16 without a mark": RECIPE.encode("utf-16-be"),
    "windows-1252": RECIPE.encode("cp1252"),
    "crlf": RECIPE.replace("\n", "\r\n"),
    "rules and blank lines": f"---\n{RECIPE}\n\n---\n\n",
    "letter case": RECIPE.replace("length: speed", "LENGTH: Speed").replace("large_p", "Large P"),
    "quoted number": RECIPE.replace("3", '"3"'),
    "american": RECIPE.replace("colour", "color").replace("true", "Yes"),
    "decomposed accents": RECIPE.replace("é", "e\u0301"),
    "no-break spaces": RECIPE.replace(": ", ":\xa0").replace("  ", "\xa0\xa0"),
    "merge keys": "x-base: &base {players: 9, length: speed}\n<<: *base\n"
    + RECIPE.replace("length: speed\n", ""),
    "json": json.dumps(yaml.safe_load(RECIPE), indent="\t"),
}


def parse(text):
    return located.parse(Source("a.yaml", text))


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_as_a_clean_one(how, tmp_path):
    clean, saved = tmp_path / "clean.yaml", tmp_path / "my récipe.yaml"
    clean.write_bytes(RECIPE.encode())
    saved.write_bytes(SAVED[how] if isinstance(SAVED[how], bytes) else SAVED[how].encode())
    assert file.load_recipe(saved) == file.load_recipe(clean)


@pytest.mark.parametrize(
    "text", ["no", "011", "12:30", "1e3", "2024-01-02", "Warning: do not open"]
)
def test_text_stays_text(text):
    assert read(f"party:\n  characters:\n  - gear:\n    - {text}").party.characters[0].gear == [
        text
    ]


def test_json_may_escape_emoji():
    data = {"a": "😀 and \\ud83d\\ude00", "b": "after"}
    root = parse(text := json.dumps(data))
    assert root.plain() == data
    assert text[root.get("b").start : root.get("b").end] == '"after"'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n\tb: 1", 2, "a tab"),
        ("a: 1\nb: 2\nA: 3", 3, "duplicate key 'A', first on line 1"),
        ("a: 1\nb: Warning: do not open", 2, "a colon inside"),
        ("a:\n- *Really* wet", 2, r"starts with \*"),
        ("a: Room #3 is wet", 1, "cuts this text short"),
        ("a: !Splash", 1, "starts with !"),
        ('a: "Hi," she said', 1, "after its closing quote"),
        ('a: 1\nb: "open\nc: 2', 2, "never closed"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("a: 1\nb: \x07", 2, r"U\+0007"),
        ("```yaml\na: 1\n```", 1, "code fence"),
        ('// mine\n{\n "a": 1\n}', 1, "a comment starts with"),
        ('{\n // mine\n "a": 1\n}', 2, "a comment starts with"),
    ],
)
def test_a_slip_gets_its_cause_and_line(text, line, cause):
    with pytest.raises(InputError, match=rf"a\.yaml:{line}:\d+: .*{cause}"):
        parse(text)


def test_nesting_is_limited_to_fifty():
    assert parse("[" * 50 + "]" * 50).kind == "list"
    by_alias = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))
    for text in ("[" * 51 + "]" * 51, "[" * 20_000, "- " * 20_000, by_alias):
        with pytest.raises(InputError, match="more than 50 deep"):
            parse(text)


def test_aliases_have_a_budget():
    laughs = "a0: &a0 ha\n" + "".join(
        f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20)
    )
    with pytest.raises(InputError, match="aliases expand past the limit"):
        parse(laughs)
    with pytest.raises(InputError, match="alias"):
        parse("a: &a [*a]")


def test_a_file_is_limited_to_five_megabytes(tmp_path):
    path = tmp_path / "big.yaml"
    path.write_bytes(b"a: " + b"x" * (MOST_BYTES - 3))
    assert len(located.load(path).get("a").value) == 5 * 2**20 - 3
    path.write_bytes(b"a: " + b"x" * (MOST_BYTES - 2))
    with pytest.raises(InputError, match="limit of 5 MB"):
        located.load(path)


SIGNS = [
    *"\n\t :-[]{},#&*!|>'\"%@?\\",
    "\n  ",
    ": ",
    "- ",
    "<<: ",
    "&a ",
    "*a",
    "---\n",
    "null",
    "\\ud83d",
]
NOISE = st.lists(st.sampled_from(SIGNS) | st.text(max_size=3), max_size=12).map("".join)


@settings(max_examples=sweep(300, 10_000))
@given(NOISE, st.integers(0, len(UNTIDY)), st.integers(0, 30), st.booleans())
def test_any_text_gives_a_result_or_our_own_error(noise, at, cut, alone):
    try:
        resolved(read(noise if alone else UNTIDY[:at] + noise + UNTIDY[at + cut :]))
    except InputError as error:
        assert str(error).startswith("adventure.yaml")


TREES = st.recursive(
    st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)


@settings(max_examples=sweep(100, 2_000))
@given(st.lists(TREES, max_size=3), st.booleans())
def test_what_pyyaml_writes_is_read_back(tree, flow):
    assert parse(yaml.safe_dump(tree, default_flow_style=flow)).plain() == tree


def test_our_own_files_also_read_where_pyyaml_has_no_c_parser():
    for path in CONTENT.rglob("*.yaml"):
        with path.open(encoding="utf-8") as stream:
            assert yaml.compose(stream, yaml.BaseLoader).value
