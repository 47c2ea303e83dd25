import json
import re
from pathlib import Path

import pytest

import delvepress
from tests.support import call

MANUAL = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_manuals_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1], {})
    printed, job_done = capsys.readouterr().out.split()
    assert Path(printed).read_bytes().startswith(b"%PDF")
    assert delvepress.load("krill").title == "Mind the Krill"
    said = json.loads(call("odds", "krill", "--format", "json").stdout)
    assert float(job_done) == said["tables"]["ordinary"]["job_done"]


def test_it_rolls_what_the_command_does(tmp_path):
    saved = delvepress.save(delvepress.roll("speed", seed=7, paper="Letter"), tmp_path)
    assert (
        saved.read_text("utf-8") == call("roll", "speed", "--seed", 7, "--paper", "letter").stdout
    )
    with pytest.raises(delvepress.InputError, match="a different adventure"):
        delvepress.save(delvepress.roll(seed=8), tmp_path)


@pytest.mark.parametrize(
    ("keys", "message"), [({"players": 99}, "Use 1 to 12"), ({"thme": "x"}, "Did you mean 'theme'")]
)
def test_arguments_are_checked_as_a_recipe_is(keys, message):
    with pytest.raises(delvepress.InputError, match=message):
        delvepress.roll(seed=1, **keys)


def test_a_warning_is_a_note(tmp_path):
    adventure = delvepress.roll(seed=1)
    adventure.story.hook = "Ask <npc-99.name>."
    with pytest.warns(delvepress.Note, match="npc-99"):
        delvepress.render(adventure, tmp_path, only=["rules"], format="html")
