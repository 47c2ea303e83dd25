import pytest

from generator.adventure import file
from tests.support import call

ROLL = ("roll", "--seed", "a", "--length", "speed")


@pytest.mark.parametrize("name", ["adventure.yaml", "my gâme.json"])
def test_reroll_works_in_place_and_keeps_a_backup(name, tmp_path):
    path = tmp_path / name
    call(*ROLL, "-o", path)
    path.write_bytes(was := path.read_bytes().replace(b"\n", b"\r\n"))
    result = call("reroll", path if name.endswith("json") else tmp_path, "NPC-2.Name", "title")
    assert (result.exit_code, result.stdout) == (0, "")
    assert file.load(path).npcs[1].name in result.stderr
    assert (tmp_path / f"{name}.bak").read_bytes() == was
    pairs = zip(was.split(b"\r\n"), path.read_bytes().split(b"\r\n"), strict=True)
    assert sum(old != new for old, new in pairs if b"checksums" not in old) == 2


def test_one_bad_id_changes_nothing(tmp_path):
    call(*ROLL, "-o", tmp_path)
    was = (tmp_path / file.NAME).read_bytes()
    assert call("reroll", tmp_path, "room-1", "room-99").exit_code == 1
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [was]


def test_the_recipes_pack_is_used_and_missed(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text(
        f"names: {{replace: true, entries: [{', '.join(f'Mine{n}' for n in range(40))}]}}"
    )
    call(*ROLL, "-o", tmp_path, "--pack", pack)
    assert "-> Mine" in call("reroll", tmp_path, "npc-1.name").stderr
    (tmp_path / "moved").mkdir()
    moved = pack.rename(tmp_path / "moved" / pack.name)
    for words in ("reroll", tmp_path, "npc-1.name"), ("roll", "--after", tmp_path):
        result = call(*words)
        assert result.exit_code == 1
        assert "mine.yaml', which is not there now" in result.stderr
    assert "-> Mine" in call("reroll", tmp_path, "npc-1.name", "--pack", moved).stderr
