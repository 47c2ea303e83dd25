import pytest

from generator.base.chance import Chance
from generator.base.errors import InputError
from generator.packs import stereotype
from generator.packs.desk import Desk
from generator.packs.library import About, Library, merged


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setattr(stereotype, "FOLDER", tmp_path / "kept")
    (folder := tmp_path / "soups").mkdir()
    (folder / "soups.yaml").write_text("soup:\n  - leek\nmenu:\n  - a bowl of <suop>\n")
    return folder


def soups(pack):
    return [entry.text for entry in stereotype.load_ours(pack).tables[0].entries]


def test_a_kept_pack_is_not_read_again_and_still_knows_its_lines(pack, monkeypatch):
    assert soups(pack) == ["leek"]
    monkeypatch.setattr(stereotype, "load_pack", None)
    assert soups(pack) == ["leek"]
    desk = Desk(Library(About(), merged([stereotype.load_ours(pack)])))
    with pytest.raises(InputError, match=r"soups\.yaml:4:16: no table named 'suop'"):
        desk.quill(Chance("x")).table("menu")


def test_an_edit_or_a_damaged_copy_is_noticed(pack):
    soups(pack)
    (pack / "soups.yaml").write_text("soup:\n  - pea\n")
    assert soups(pack) == ["pea"]
    kept = stereotype.FOLDER / "soups.pack"
    kept.write_bytes(kept.read_bytes()[:-20])
    assert soups(pack) == ["pea"]


def test_it_works_where_nothing_can_be_kept(pack):
    stereotype.FOLDER.write_text("a file, where the folder would go")
    assert soups(pack) == soups(pack) == ["leek"]
