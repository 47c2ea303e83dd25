"""What `import` takes for what."""

import base64
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.adventure import file
from generator.base.errors import InputError, Source
from generator.importing.markdown_file import import_markdown
from tests.support import call

WRAPPED = "The eel has lain in the sump since\nthe flood, when it ate most of old\nOdo."


def imported(text, folder=None):
    result = import_markdown(Source("damp-vault.md", text), folder)
    return file.parse(Source("adventure.yaml", result.yaml), Path())


def rooms_of(*headings):
    adventure = imported("# Title\n" + "".join(f"{each}\n\nWords.\n\n" for each in headings))
    return [f"{room.key}={room.title}" for room in adventure.dungeon.rooms]


@pytest.mark.parametrize(
    ("headings", "rooms"),
    [
        (["## 1. Gate", "## 2: Hall", "## 3) Pit", "## 4 – Well"], "1=Gate 2=Hall 3=Pit 4=Well"),
        (["## C4 Crypt", "## **C10b.** Den", "## 3D. Cell"], "C4=Crypt C10b=Den 3D=Cell"),
        (["## Room 3: Crypt", "## Area B - Den"], "Room 3=Crypt Area B=Den"),
        (["## 1 Gate", "## 2 Hall", "## 20 Rumours"], "1=Gate 2=Hall"),
        (["## A. Gate", "## B. Hall", "## A Dark Night"], "A=Gate B=Hall"),
        (["## Gate (1)", "## Hall (2)", "## Weather (d6)", "## Mood (2d6)"], "1=Gate 2=Hall"),
        (["## D6 Rumours", "## 2d6 Goblins", "## Level 1", "## 1066 and after"], ""),
        (["## D5 Gate", "## D6 Hall"], "D5=Gate D6=Hall"),
        (["## 1. Hook", "## 2. Rooms", "### 2.1 Gate", "### 2.2 Hall"], "2.1=Gate 2.2=Hall"),
        (["## 1. Gate", "### 1a. Niche", "### 1b. Loft", "### 1c. Pit"], "1=Gate"),
        (["**1. Gate.** Shut.", "**2. Hall:** Long."], "1=Gate 2=Hall"),
        (["__C1. Gate.__ Shut, as is\n**C3** below.", "**C2:** Long."], "C1=Gate C2=C2"),
        (["- **1. Gate.** Shut.", "- **2. Hall.** Long."], "1=Gate 2=Hall"),
        (["**C1. Gate.**\n- **C2 Hall** is north.", "**C2. Hall.**"], "C1=Gate C2=Hall"),
        (["**1.** A rumour.", "**2.** A lie."], ""),
        (["## 🌳 1. Gate", "## ⚔️ **Sala 2 - Hall**"], "1=Gate Sala 2=Hall"),
        (
            ["##\xa00. Well", "##1. Gate", "<h2>2. Hall</h2>", "3\\. Pit\n---"],
            "0=Well 1=Gate 2=Hall 3=Pit",
        ),
    ],
)
def test_which_headings_are_rooms(headings, rooms):
    assert " ".join(rooms_of(*headings)) == rooms


@pytest.mark.parametrize(
    ("opening", "aloud"),
    [
        ("> It drips.", "It drips."),
        ("> [!read-aloud]\n> It drips.", "It drips."),
        ("{{descriptive\nIt drips.\n}}", "It drips."),
        ('<div class="read-aloud">It drips.</div>', "It drips."),
        ("> [!warning] Trap\n> It drips.", ""),
        ("<aside>It is a trap.</aside>", ""),
        ("A trap.\n\n> It drips.", ""),
        ("**Read aloud:**\n> It drips.", "**Read aloud:**\n\nIt drips."),
        ("> A sign says: **Keep out**.", "A sign says: **Keep out**."),
        ("> **Bats** hang here.", "**Bats** hang here."),
        ("> **GM note:** it is a lie.", ""),
        ("> It drips.\n>\n> **Treasure**: under the mat.", ""),
        ("> *Secret: the mat lifts.*", ""),
        ("> A wire can be seen (DC 14).", ""),
        ("> [!read-aloud]\n> It drips.\n> > [!warning]\n> > An eel waits.", ""),
    ],
)
def test_only_a_quotation_that_opens_a_room_is_read_aloud(opening, aloud):
    (room,) = imported(f"## 1. Gate\n{opening}\n\nThe key is here.").dungeon.rooms
    assert room.text == aloud and room.notes.endswith("The key is here.")


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("[[Newt|the newt]] <!-- no --> and %%no%%[[Eel]]", "the newt  and Eel"),
        ("[[Beasts/Eel]], [[Beasts#Newt]], [[a/b|AC 1/2]], [[Mud#^a1]]", "Eel, Newt, AC 1/2, Mud"),
        ("#dungeon #level/2\n\nStuck.^[Use oil.]", "Stuck. (Use oil.)"),
        ("- Ice\n\n  > [!tip]\n  > Crawl.", "- Ice\n\n  > ##### Tip\n  > Crawl."),
        ("- Eel\n-\n\n###\n\n**Newt: **4 HP", "- Eel\n\n**Newt:** 4 HP"),
        ("| d2 |\n| - |\n| Eel\nNewt |", "| d2 |\n| - |\n| Eel<br>Newt |"),
        ('Ice.\n<aside>\n<img src="https://a.so/icons/b.svg" /> Thin.</aside>', "Ice.\n\n> Thin."),
        ("{{toc\n- [{{ Gate}}{{ 2}}](#p2)\n}}\nEel\n<div class='pageNumber'>3</div>", "Eel"),
        ("![](eel.png) {width:325px}", "![](eel.png)"),
        ("<b>Wet</b> &amp; <i>cold</i>", "**Wet** & *cold*"),
        ("See [it][a].\n\n[a]: https://example.org", "See [it](https://example.org)."),
        ("<table><tr><th>d2</th></tr><tr><td>Eel</td></tr></table>", "| d2 |\n| --- |\n| Eel |"),
        ("<table><tr><th>d2<tr><td>Eel</table>", "| d2 |\n| --- |\n| Eel |"),
        ("One  \ntwo\nthree\n\n\\page\n\n---", "One\\\ntwo\nthree"),
        ("It drips.\n\n<aside>\nDay one.\n</aside>", "It drips.\n\n> Day one."),
        ("{{monster,frame\n#### Eel\n:\n4 HP\n}}", "> #### Eel\n>\n> 4 HP"),
        ("[Gate\t2](#gate)\n\n[Room 2](#room-2)", "[Room 2](#room-2)"),
        ("1.Eel\n2.Newt", "1. Eel\n2. Newt"),
        (f"{WRAPPED}\nHP 4\nAC 12", f"{WRAPPED}\\\nHP 4\\\nAC 12"),
        ("```leaflet\nid: a\nimage: [[eel.png]]\n```", "![](eel.png)"),
        ("X - An eel,\n    asleep.\nX - A newt.", "X - An eel,\n    asleep.\n\nX - A newt."),
        ("```\n<b>[[a]]</b>\n```", "```\n<b>[[a]]</b>\n```"),
    ],
)
def test_other_tools_marks_are_rewritten(written, kept):
    assert imported(f"## 1. Gate\n\n{written}\n").dungeon.rooms[0].notes == kept


def test_the_rest_stays_where_it_stood(tmp_path):
    (tmp_path / "a map.png").write_bytes(b"")
    adventure = imported(
        "# Vault\n*by Mole*\n\nFirst.\n\n![[a map.png]]\n\n## Hook\nGo.\n### Detail\nSoon.\n"
        "## 1. Gate\n### Eel\n4 HP\n## Below\n## 2. Hall\n## After\nHome.",
        tmp_path,
    )
    assert (adventure.title, adventure.author, adventure.dungeon.image) == (
        "Vault",
        "Mole",
        "a map.png",
    )
    assert [(each.title, each.text, each.before) for each in adventure.sections] == [
        ("", "First.", "map"),
        ("Hook", "Go.\n\n### Detail\n\nSoon.", "rooms"),
        ("Below", "", "room-2"),
        ("After", "Home.", ""),
    ]
    assert adventure.dungeon.rooms[0].notes == "### Eel\n\n4 HP"


@pytest.mark.parametrize("front", ["", "---\ntitle: Vault\n---\n"])
def test_a_title_may_follow_a_preamble(front):
    adventure = imported(f"{front}For sale.\n\nIn print.\n\n# Vault\n\n## 1. Gate")
    assert adventure.title == "Vault" and [each.title for each in adventure.sections] == [""]


@pytest.mark.parametrize(
    ("opening", "title", "sections"),
    [
        ("The ==Wet== Vault\n=========", "The **Wet** Vault", []),
        ("---\ntitle: Vault\n---\n# {{ page.title }}", "Vault", []),
        ('+++\ntitle = "Vault"\n[extra]\ntoc = true\n+++', "Vault", []),
        ("% Vault\n% Mole", "Vault", []),
        ("# **Introduction**\nGo.", "Damp vault", ["Introduction"]),
    ],
)
def test_what_is_the_title(opening, title, sections):
    adventure = imported(f"{opening}\n\n## 1. Gate")
    assert (adventure.title, [each.title for each in adventure.sections]) == (title, sections)


@pytest.mark.parametrize(
    ("opening", "subtitle", "author", "sections"),
    [
        ("# Vault\n## A damp one-shot\nWritten by Mole", "A damp one-shot", "Mole", []),
        ("# Vault\n## A Dark Night", "", "", ["A Dark Night"]),
        ("---\nsubtitle: Wet\n---\n# Vault\n## A dungeon", "Wet", "", ["A dungeon"]),
        ('---\nauthor: "[[Mole]]"\n---\n# Vault\nby Newt', "", "Mole", ["by Newt"]),
    ],
)
def test_what_stands_under_the_title(opening, subtitle, author, sections):
    adventure = imported(f"{opening}\n\n## 1. Gate")
    assert (adventure.subtitle, adventure.author) == (subtitle, author)
    assert [each.title or each.text for each in adventure.sections] == sections


@pytest.mark.parametrize(
    "written",
    [
        "![[Vault (GM).png|600]]",
        "![](art/big/Vault%20(GM).png)",
        '![](art/big/Vault (GM).png "The vault")',
        "![](<art/big/Vault (GM).png>)",
    ],
)
def test_a_picture_is_found_however_it_is_named(tmp_path, written):
    (folder := tmp_path / "art" / "big").mkdir(parents=True)
    (folder / "Vault (GM).png").write_bytes(b"")
    adventure = imported(f"# Vault\n\n{written}\n\n## 1. Gate", tmp_path)
    assert (adventure.dungeon.image, adventure.sections) == ("art/big/Vault (GM).png", [])


def test_an_embedded_note_is_reported():
    report = import_markdown(Source("a.md", "## 1. Gate\n![[Eel#Stats]] ![[eel.png]]"), None).report
    assert [each for each in report if "embedded" in each] == [
        "Only named: the embedded Eel#Stats. Paste in their text."
    ]


@pytest.mark.parametrize(
    ("headings", "is_key"),
    [("# Vault", True), ("# Vault\n## Room key", True), ("# Vault\n## Rumours", False)],
)
def test_a_numbered_list_may_be_the_rooms(headings, is_key):
    items = "1. **Gate.** Shut.\n   - Rusty.\n2. Long Hall: Dark.\n4. A newt sits here."
    rooms = imported(f"{headings}\n\n{items}").dungeon.rooms
    expected = [
        ("1", "Gate", "Shut.\n\n- Rusty."),
        ("2", "Long Hall", "Dark."),
        ("4", "4", "A newt sits here."),
    ]
    assert [(room.key, room.title, room.notes) for room in rooms] == expected * is_key


BLOCKS = [
    "# {}",
    "## {}",
    "### {}",
    "## 1. {}",
    "### C2 {}",
    "> {}",
    "- {}",
    "1. {}\n2. **x**: y",
    "{}",
    "**3. {}** x",
    "---",
]


@given(st.lists(st.sampled_from(BLOCKS), max_size=12))
def test_no_word_is_lost_or_added(blocks):
    text = "\n\n".join(each.format(f"word{n}") for n, each in enumerate(["{}", *blocks]))
    yaml = import_markdown(Source("a.md", text), None).yaml
    assert Counter(re.findall(r"word\d+", yaml)) == Counter(re.findall(r"word\d+", text))


def test_pictures_are_copied_from_the_files_folder_alone(tmp_path):
    (folder := tmp_path / "notes" / "art").mkdir(parents=True)
    (folder / "eel.png").write_bytes(b"eel")
    (tmp_path / "private.png").write_bytes(b"private")
    held = base64.b64encode(b"held").decode()
    (source := folder.parent / "a.md").write_text(
        f"## 1. Gate\n![](/site/eel.png) ![](../private.png) ![][i]\n\n[i]: <data:image/png;base64,{held}>"
    )
    result = call("import", source, "-o", tmp_path / "out")
    copies = {path.read_bytes() for path in (tmp_path / "out").rglob("*.png")}
    assert copies == {b"eel", b"held"} and "Not found: the picture ../private.png" in result.stderr


def test_an_edited_adventure_is_not_replaced(tmp_path):
    (source := tmp_path / "a.md").write_text("## 1. Gate")
    (edited := tmp_path / "adventure.yaml").write_text("title: Mine")
    assert call("import", source, "-o", tmp_path).exit_code == 1
    assert edited.read_text() == "title: Mine"


@pytest.mark.parametrize("command", ["import", "render"])
def test_another_tools_json_gets_one_line(tmp_path, command):
    (path := tmp_path / "a.json").write_text(
        '{"title": "A", "story": "B", "rects": [], "doors": []}'
    )
    said = call(command, path).stderr
    assert "not a Delvepress adventure" in said.splitlines()[0] and "rects" not in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [("<!-- to do -->", "nothing in this file"), ("## 1. Gate\n" * 201, "201 rooms are over")],
    ids=["empty", "long"],
)
def test_too_little_or_too_much_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        imported(text)
