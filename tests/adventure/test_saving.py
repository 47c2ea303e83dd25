import codecs
import json

import pytest

from generator.adventure import file
from generator.adventure.edits import move_room, set_field
from generator.adventure.saving import encoded, save
from generator.base.errors import InputError
from generator.base.files import decode
from tests.adventure.samples import UNTIDY, read


def edited(data, target, value):
    return encoded(set_field(decode(data, "a"), target, value), data)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_the_file_keeps_its_encoding_mark_and_line_ends(mark, encoding, end):
    def saved(text):
        return mark + text.replace("\n", end).encode(encoding)

    assert edited(saved(UNTIDY), "npc-1.name", "Zoë’s") == saved(UNTIDY.replace("Odo", "Zoë’s"))


def test_mixed_line_ends_stay_on_their_lines():
    lines = [line + (b"\n", b"\r\n")[n % 2] for n, line in enumerate(UNTIDY.encode().split(b"\n"))]
    data = b"".join(lines)
    assert edited(data, "npc-1.name", "Bo") == data.replace(b"Odo", b"Bo")
    longer = edited(data, "npc-1.role", "Cook").splitlines(keepends=True)
    assert [line for line in longer if b"  role: Cook" not in line] == lines
    moved = move_room(decode(data, "a"), "room-1", 3)
    assert decode(encoded(moved, data), "a").text == moved


def test_what_windows_1252_cannot_hold_is_escaped():
    data = edited(UNTIDY.encode("cp1252"), "npc-1.name", 'Żé "😀"')
    assert data == UNTIDY.replace("Odo", r'"\u017bé \"\U0001f600\""').encode("cp1252")
    data = edited(file.as_json(read(UNTIDY)).encode("cp1252"), "npc-1.name", "Ż😀")
    assert json.loads(data.decode("cp1252"))["npcs"][0]["name"] == "Ż😀"
    assert read(decode(data, "a").text).npcs[0].name == "Ż😀"


def test_no_backup_is_ever_overwritten(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text("one")
    for text in ("two", "three", "one", "four"):
        save(path, text, path.read_bytes())
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {
        "a.yaml": "four",
        "a.yaml.bak": "one",
        "a.yaml.2.bak": "two",
        "a.yaml.3.bak": "three",
    }


def test_a_file_changed_meanwhile_is_left_alone(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text("theirs")
    with pytest.raises(InputError, match="changed by something else"):
        save(path, "ours", b"older")
    assert path.read_text() == "theirs"
