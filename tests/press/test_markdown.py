import re
from dataclasses import is_dataclass, replace

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from generator.adventure.mentions import resolved
from generator.adventure.migration import migrate
from generator.adventure.model import Adventure, Character, Dungeon, Npc, Room, Treasure
from generator.base.records import copied
from generator.press.markdown import as_markdown, as_text, escaped
from tests.support import call, rolled

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PROSE = {
    *("title", "author", "licence", "seed", "name", "role", "look", "want", "tie", "secret"),
    *("text", "miss", "clue", "lore", "helps", "hook", "success", "failure", "entrance", "way_out"),
    *("creditor", "terms", "pronouns", "background", "gear", "plan", "blurb", "contact"),
    *("hostile", "wary", "friendly", "helpful"),
}


def body(markdown):
    return markdown.split("\n---\n", 1)[1] if markdown.startswith("---") else markdown


def spans(markdown):
    return [span for block in PARSER.parse(body(markdown)) for span in block.children or ()]


def shape(markdown):
    blocks = [block.type for block in PARSER.parse(body(markdown))]
    return blocks, [span.type for span in spans(markdown) if span.type != "text"]


def read(markdown):
    return " ".join(span.content for span in spans(markdown))


def with_all_prose(record, text):
    for key, value in vars(record).items():
        if isinstance(value, str) and key in PROSE:
            setattr(record, key, text)
        for item in value if isinstance(value, list) else [value]:
            if is_dataclass(item):
                with_all_prose(item, text)
    if isinstance(record, Character):
        record.gear = [text]
    return record


@pytest.mark.parametrize("form", ["md", "text"])
@pytest.mark.parametrize(("rules", "target"), [("classic", 7), ("edges", 9)])
def test_the_whole_holds_everything_that_a_keeper_reads(form, rules, target):
    adventure = replace(rolled("whole"), rules=rules)
    text = read(as_markdown(adventure)) if form == "md" else as_text(adventure).replace("│", "")
    text = " ".join(text.split())
    told, _ = resolved(adventure)
    wanted = [told.story.hook, told.story.failure, told.dungeon.way_out, "Jason Morningstar"]
    wanted += [rumour.text for rumour in told.story.rumours]
    for room in told.dungeon.rooms:
        wanted += [room.title, room.text, room.miss, f"Roll {target + room.penalty}+"]
        wanted += [way.text for way in room.ways if rules == "edges"]
        wanted += [door.clue for door in room.exits] + [each.lore for each in room.monsters]
        wanted += [part for each in room.treasures for part in (each.name, each.helps)]
    for npc in told.npcs:
        wanted += [npc.name, npc.look, npc.secret, *vars(npc.reactions).values()]
    for pc in told.party.characters:
        wanted += [pc.name, pc.blurb, pc.contact, *pc.gear, *vars(pc.edges).values()]
    assert [words for words in wanted if words not in text] == []
    assert not re.search(r"<[\w-]+\.\w+>", text)


@pytest.mark.parametrize("form", ["md", "text"])
@pytest.mark.parametrize("part", ["party", "npcs", "dungeon"])
def test_a_part_shows_itself_and_its_seed_only(part, form):
    result = call(part, "--seed", "damp-heron", "--format", form)
    adventure = rolled("damp-heron")
    signs = {
        "party": adventure.party.characters[0].edges.plan,
        "npcs": adventure.npcs[0].reactions.wary,
        "dungeon": adventure.dungeon.rooms[0].miss,
    }
    text = " ".join(result.stdout.split())
    assert [name for name, sign in signs.items() if sign in text] == [part]
    assert "seed damp-heron" in text and not text.startswith("---")


@pytest.mark.parametrize("odd", ["011", "no", "a: b # c", "one\n---\ntwo", "12:30"])
def test_front_matter_reads_back_as_text(odd):
    front = yaml.safe_load(as_markdown(Adventure(title=odd, seed=odd)).split("---\n")[1])
    assert front["seed"] == " ".join(odd.split())
    assert front["title"] == front["seed"].replace(" --- ", " ")  # a rule is Markdown


@given(st.text("ab1 \n\\`*_[]()<>!#|~$^{}=%&;:.+-", min_size=1).filter(str.strip))
@example("1. one")
@example("&amp; <b>")
@example("---")
def test_escaped_text_reads_back_unchanged(text):
    assert shape(escaped(text)) == shape("plain")
    assert read(escaped(text)) == " ".join(text.split())


@pytest.mark.parametrize("sign", ["==a==", "%%a%%", "$a$", "[[a]]", "{{ a }}", "{% a %}", "#a"])
def test_the_signs_of_obsidian_and_blogs_are_escaped(sign):
    assert not re.search(r"[=%$\[{#]{2}|(?<!\\)[$\[{#]", escaped(f"see {sign}"))


@pytest.mark.parametrize("odd", ["# <i>x</i> *b* [l](u) ![p](q) `c` \\", "1. a\n- b\n===", "> _q_"])
def test_no_field_of_format_1_can_change_the_documents_shape(odd):
    shapes = []
    for text in "x", odd:
        adventure = with_all_prose(replace(copied(rolled("odd")), delvepress=1), text)
        migrate(adventure)
        shapes.append(shape(as_markdown(adventure)))
    assert shapes[0] == shapes[1]


def test_read_aloud_text_is_quoted_in_its_own_paragraphs():
    adventure = Adventure()
    adventure.story.hook = "One.\n\nTwo."
    assert "> One.\n>\n> Two.\n" in as_markdown(adventure)


def test_pictures_stand_under_their_headings():
    adventure = rolled("pictures")
    files = {"map": "art/a map (1).png", "room-2": "2.png", "npc-1": "n.png", "boss": "b.png"}
    markdown = as_markdown(adventure, None, lambda subject, name: files.get(name, ""))
    found = {span.attrs["src"] for span in spans(markdown) if span.type == "image"}
    assert found == {"art/a%20map%20%281%29.png", "2.png", "n.png", "b.png"}
    assert re.search(r"### 2 · .*\n\n!\[.*\]\(2\.png\)\n\n", markdown)
    assert "![" not in as_markdown(adventure)


def test_the_least_adventure_prints_and_so_do_the_dead():
    adventure = Adventure(npcs=[Npc(), Npc(name="Late Ned", dead=True)])
    adventure.party.characters = [Character(), Character(name="Late Nell", dead=True)]
    adventure.dungeon.rooms = [Room(id="a", title="Pit", hazard="falling", difficulty="easy")]
    for text in as_markdown(adventure), as_text(adventure):
        assert "1 · Pit" in text and "A stranger" in text
        assert "Late Ned" in text and "Late Nell" in text
        assert not re.search(r"None|False|\*{4}", text)


@pytest.mark.parametrize(("columns", "most"), [(200, 79), (50, 49)])
def test_plain_text_fits_the_terminal_and_cannot_steer_it(monkeypatch, columns, most):
    monkeypatch.setenv("COLUMNS", str(columns))
    adventure = rolled("wide")
    adventure.dungeon.rooms[0].text = "\x1b[2J" + "long" * 60
    text = as_text(adventure)
    assert max(map(len, text.splitlines())) == most
    assert "\x1b" not in text


def test_a_treasure_keeps_its_value_and_its_emphasis():
    room = Room(title="Vault", treasures=[Treasure(name="A *gold* cup", value="40 gp")])
    adventure = Adventure(title="Mine", dungeon=Dungeon(rooms=[room]))
    assert "A *gold* cup *40 gp*" in as_markdown(adventure) and "40 gp" in as_text(adventure)
