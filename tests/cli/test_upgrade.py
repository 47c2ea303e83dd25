import shutil
from pathlib import Path

from generator.adventure import file
from tests.support import call

RELEASED = Path(__file__).parents[1] / "released" / "format-1"


def printed(folder, output):
    assert call("render", folder, "--format", "html", "-o", output).exit_code == 0
    return {path.name: path.read_text(encoding="utf-8") for path in output.iterdir()}


def test_a_released_file_prints_the_same_once_upgraded(tmp_path):
    folder = shutil.copytree(RELEASED, tmp_path / "mine")
    path = folder / file.NAME
    path.write_bytes(was := path.read_bytes().replace(b"\n", b"\r\n"))
    before = printed(folder, tmp_path / "before")
    assert call("upgrade", folder).exit_code == 0
    assert b"delvepress: 3" in path.read_bytes() and b"rules: classic" in path.read_bytes()
    assert path.read_bytes().count(b"\n") == path.read_bytes().count(b"\r\n")
    assert (folder / f"{file.NAME}.bak").read_bytes() == was
    assert {"keeper.html", "zine.html", "cards.html"} <= before.keys()
    assert printed(folder, tmp_path / "after") == before


def test_a_file_of_the_newest_format_is_left_alone(tmp_path):
    call("roll", "--seed", "a", "--length", "speed", "-o", tmp_path)
    was = (tmp_path / file.NAME).read_bytes()
    assert "already" in call("upgrade", tmp_path).stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [was]


def test_a_recipe_is_refused(tmp_path):
    result = call("upgrade", shutil.copy(RELEASED / "recipe.yaml", tmp_path))
    assert result.exit_code == 1 and "recipe" in result.stderr
    assert len(list(tmp_path.iterdir())) == 1
