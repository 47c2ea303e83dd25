from collections import Counter

import pytest

from generator.packs.entries import KINDS
from tests.support import call


def test_rolls_are_seeded_and_do_not_repeat_until_they_must(tmp_path):
    (path := tmp_path / "é pets.yaml").write_text("[cat, dog, eel, hen, owl, rat]")
    first, again, other = (call("table", path, "--count", 6, "--seed", s).stdout for s in "aab")
    assert first == again != other
    assert sorted(first.split()) == ["cat", "dog", "eel", "hen", "owl", "rat"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "d10,Sky\n1-9,rain\n10,sun"),
        ("a.yaml", "weights:\n  rain: 9\n  sun: 1"),
        ("a.yaml", "sky: {weights: {rain: 9, sun: 1}}\nday: [<sky>]"),
    ],
)
def test_weights_hold_over_many_rolls(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    seen = Counter(call("table", tmp_path / name, "--count", 1000, "--seed", 1).stdout.split())
    assert 70 < seen["sun"] < 130 and seen.total() == 1000


@pytest.mark.parametrize("name", [name for name in KINDS if not name.startswith("campaign-")])
def test_every_entry_of_ours_reads_without_an_adventure(name):
    result = call("table", name, "--count", 200, "--seed", 1, "--theme", "whale")
    assert result.exit_code == 0 and "<" not in result.stdout
    assert result.stdout.count("\n\n") == 199


def test_a_file_is_not_mixed_with_our_table_of_that_name(tmp_path):
    (path := tmp_path / "monsters.csv").write_text("d2,Monster,HP\n1,Goose,4\n2,Swan,9")
    lines = call("table", path, "--count", 20, "--seed", 1).stdout.splitlines()
    assert set(lines) == {"Goose; HP: 4", "Swan; HP: 9"}


def test_listing_and_wrong_names():
    assert "backgrounds" in call("table").stdout
    assert "whale-ship" in call("table", "--theme", "whale").stdout
    for name, expected in {
        "mosnters": "Did you mean 'monsters'?",
        "whale-ship": "add --theme whale",
        "gone.csv": "no such file",
        "book.numbers": "Export it as Excel or CSV",
    }.items():
        result = call("table", name)
        assert result.exit_code == 1 and expected in result.stderr
