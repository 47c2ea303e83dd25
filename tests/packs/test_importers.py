import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.base.errors import InputError, Source
from generator.packs.entries import label
from generator.packs.importers import read_tables
from tests.support import sweep

WEATHER = [(1, 3, "Rain, heavy"), (4, 5, "Fog"), (6, 6, "Frogs")]


def read(name, text, alone=True):
    try:
        tables = read_tables(Source(name, text), alone)
    except InputError as error:
        return [], list(map(str, error.problems))
    return tables, [str(fault) for table in tables for fault in table.faults]


def one(name, text, alone=True):
    (table,), problems = read(name, text, alone)
    assert problems == []
    return table


def rows(table):
    return [(e.span[0], e.span[-1], label(e)) for e in table.entries]


def weights(table):
    return [(label(e), e.weight) for e in table.entries]


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("csv", 'd6,Sky\n1-3,"Rain, heavy"\n4-5,Fog\n6,Frogs\n'),
        ("csv", '1-3,"Rain, heavy"\n4-5,Fog\n6,Frogs'),
        ("csv", "1-3,Rain, heavy\n4-5,Fog\n6,Frogs"),
        ("csv", "Roll;Result\n1-3;Rain, heavy\n4-5;Fog\n6;Frogs\n;\n"),
        ("csv", "sep=;\nRoll;Result\n1-3;Rain, heavy\n4-5;Fog\n6;Frogs\n"),
        ("csv", "My sky;\n;\nWurf;Wetter\n1-3;Rain, heavy\n4-5;Fog\n6;Frogs\n"),
        ("csv", ',,\n,"d6","Sky"\n,"=""1-3""","Rain,\nheavy"\n,\'4-5,Fog\n,6.0,Frogs\n'),
        ("csv", 'Result,Min,Max\n"Rain, heavy",1,3\nFog,4,5\nFrogs,6,\n'),
        ("csv", 'd6,Sky,d6,Sky\n1 to 3,"Rain, heavy",6,Frogs\n4-5,Fog,,\n'),
        ("tsv", "d6\tSky\n1–3\tRain, heavy\n4–5\tFog\n6\tFrogs\n"),
        (
            "md",
            "# Sky\n\nRoll daily.\n\n| d6 | Sky |\n|:-:|--|\n| 1-3 | **Rain**, heavy |\n"
            "|4-5|Fog|\n|6|Frogs|\n\nThe end.",
        ),
        ("md", "d6 | Sky\n--- | ---\n1-3 | Rain,<br>heavy\n4-5 | [Fog](fog.md)\n6 | Frogs"),
        (
            "md",
            "---\ntags: x\n---\n## Sky (d6)\n- **1-3:** Rain, heavy\n- 4-5: Fog\n- 6: Frogs\n\nThe end.",
        ),
        ("csv", 'd6,1-3,4-5,6\nSky,"Rain, heavy",Fog,Frogs'),
        ("csv", '1-3,4-5,6\n"Rain, heavy",Fog,Frogs'),
        ("md", "| Sky | | |\n|-|-|-|\n| 1-3 | 4-5 | 6 |\n| Rain, heavy | Fog | Frogs |"),
        ("md", "| d6 | Sky |\n|-|-|\n| 1,2,3 | Rain, heavy |\n| 4,5 | Fog |\n| 6 | Frogs |"),
        ("txt", "1,2,3 Rain, heavy\n4,5 Fog\n6 Frogs"),
        (
            "txt",
            "# Vault\nShut.\n\\page\n{{note\n1-3. Rain, heavy\n4-5. Fog\n6. Frogs\n}}\n# Hall\nWet.",
        ),
        (
            "json",
            '[{"d6": "1-3", "Sky": "Rain, heavy"}, {"d6": "4-5", "Sky": "Fog"}, {"d6": 6, "Sky": "Frogs"}]',
        ),
        (
            "yaml",
            "- {min: 1, max: 3, text: 'Rain, heavy'}\n- {min: 4, max: 5, text: Fog}\n"
            "- {min: 6, max: 6, text: Frogs}",
        ),
        ("txt", "d6 Sky\n1–3 Rain,\nheavy\n4–5 Fog\n6 Frogs\n"),
        ("txt", "SKY\n\n1-3. Rain, hea-\n     vy\n\n4-5. Fog\n\n6. Frogs\n"),
        ("txt", "d6\nSky\n1 - 3\nRain, heavy\n4 - 5\nFog\n6\nFrogs\n"),
        ("yaml", "sky:\n  1-3: Rain, heavy\n  4-5: Fog\n  6: Frogs"),
        ("yaml", "1-3: Rain, heavy\n4-5: Fog\n6: Frogs"),
        ("yaml", "die: d6\n1-3: Rain, heavy\n4-5: Fog\n6: Frogs"),
        ("yaml", "- 1-3: Rain, heavy\n- 4-5: Fog\n- 6: Frogs"),
        (
            "yaml",
            "Name: Sky\nDice: 6\nRows:\n- {roll: 1-3, result: 'Rain, heavy'}\n"
            "- {range: [4, 5], text: Fog}\n- {roll: 6, text: Frogs}",
        ),
        ("yaml", "tables:\n- name: Sky\n  entries: {1-3: 'Rain, heavy', 4-5: Fog, 6+: Frogs}"),
    ],
)
def test_one_table_however_it_is_saved(suffix, text):
    table = one(f"sky.{suffix}", text)
    assert (table.name, str(table.die), rows(table)) == ("sky", "d6", WEATHER)
    assert [entry.weight for entry in table.entries] == [3, 2, 1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Weight,Thing\n3,Rain\n1,Fog"),
        ("a.csv", "Details,Values\nSky,Weight\nRain,3\nFog,1"),
        ("a.csv", "Sky,Values\nName,Weight\nRain,3\nFog,1\nTotal,4"),
        ("a.csv", "```csv\nName,Weight\nRain,3\nFog,1\n```\n"),
        ("a.csv", "Thing;Chance\nRain;0,3\nFog;0,1"),
        ("a.csv", "Thing,Chance\nRain,3%\nFog,1%"),
        ("a.yaml", "weights:\n  Rain: 3\n  Fog: 1"),
        ("a.yaml", "- {text: Rain, weight: 3}\n- Fog"),
    ],
)
def test_weights(name, text):
    assert weights(one(name, text)) == [("Rain", 3), ("Fog", 1)]


@pytest.mark.parametrize(
    ("name", "text", "entries"),
    [
        ("a.csv", "Result\nA rat, dead\nA dog\nA cat", ["A rat, dead", "A dog", "A cat"]),
        ("a.csv", "2d6 rats\nA dog", ["2d6 rats", "A dog"]),
        ("a.csv", "Name,Trade\nOdo,baker\nPim,", ["Odo; Trade: baker", "Pim"]),
        ("a.csv", "5,Rope\n1,Wick", ["5, Rope", "1, Wick"]),
        ("a.md", "| | |\n|-|-|\n|Wick|1|\n|Punt|84|", ["Wick, 1", "Punt, 84"]),
        ("a.csv", "Cost,Item\n1,Wick\n84,Punt", ["Cost: 1; Item: Wick", "Cost: 84; Item: Punt"]),
        (
            "a.csv",
            "HP,Cr,Job\n1,1,Cook\n1,2,Spy",
            ["HP: 1; Cr: 1; Job: Cook", "HP: 1; Cr: 2; Job: Spy"],
        ),
        ("a.json", '["Owls<br>One oar", "A <b>big</b> eel"]', ["Owls; One oar", "A big eel"]),
        (
            "a.txt",
            "Sword (d8)\nKnife (d6)\nA note [torn]",
            ["Sword (d8)", "Knife (d6)", "A note [torn]"],
        ),
        ("a.tsv", '"Hello," he said\nGoodbye', ['"Hello," he said', "Goodbye"]),
        ("a.txt", "3 rats\nA dog\n12 geese", ["3 rats", "A dog", "12 geese"]),
        ("a.txt", "Pets:\n• A dog that\n  bites\n• A cat", ["A dog that bites", "A cat"]),
        ("a.md", "1. A dog\n1. A cat", ["A dog", "A cat"]),
        ("a.md", "| Pet |\n|-|\n| this \\| that |\n| <a pet> |", ["this | that", "<a pet>"]),
        ("a.yaml", "- no\n- 011\n- 12:30\n- Warning: wet", ["no", "011", "12:30", "Warning: wet"]),
        ("a.yaml", "- name: Odo\n  trade: baker", ["Odo; trade: baker"]),
        ("npcs.yaml", "[Odo, Pim]", ["Odo", "Pim"]),
    ],
)
def test_plain_lists(name, text, entries):
    assert weights(one(name, text)) == [(entry, 1) for entry in entries]


@pytest.mark.parametrize(
    ("text", "die", "expected"),
    [
        ("11-36 a\n41-65 b\n66 c", "d66", [18, 17, 1]),
        ("2 a\n3-6 b\n7 c\n8-12 d", "2d6", [1, 14, 6, 15]),
        ("01-50 a\n51-99 b\n00 c", "d100", [50, 49, 1]),
        ("01-95 a\n96-00 b", "d100", [95, 5]),
        ("1-60 a\n61-66 b", "None", [60, 6]),
        ("00-09 a\n10-99 b", "d100-1", [10, 90]),
        ("1-5 a\n6-9 b\n0 c", "d10", [5, 4, 1]),
        ("d8\n1-2 a\n3+ b", "d8", [2, 6]),
    ],
)
def test_the_die_is_worked_out(text, die, expected):
    table = one("a.txt", text)
    assert (str(table.die), [entry.weight for entry in table.entries]) == (die, expected)


def test_a_line_that_wraps_before_a_number_stays_in_its_entry():
    text = (
        "1 A man who owes\n10 Crowns to a goose\n2 A jar of\n3 eels\n3 A pit\n4 A fall of\n30 feet"
    )
    assert [label(entry) for entry in one("a.txt", text).entries] == [
        "A man who owes 10 Crowns to a goose",
        "A jar of 3 eels",
        "A pit",
        "A fall of 30 feet",
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "d2 Smells\n1 Leek\n2 Wet dog\nd3 Sounds\n1 Drip\n2 Cough\n3 Splash"),
        (
            "a.md",
            "# Cave\n## Smells\n1. Leek\n2. Wet dog\n"
            "## Sounds\n|d3|Sound|\n|-|-|\n|1|Drip|\n|2|Cough|\n|3|Splash|",
        ),
    ],
)
def test_several_tables_take_their_headings_names(name, text):
    tables, problems = read(name, text)
    assert problems == []
    assert {table.name: [label(e) for e in table.entries] for table in tables} == {
        "smells": ["Leek", "Wet dog"],
        "sounds": ["Drip", "Cough", "Splash"],
    }


def test_a_pack_keeps_its_weights_and_its_braces():
    assert weights(one("a.yaml", "Rain: 3\n'{Fog}': 1", alone=False)) == [("Rain", 3), ("{Fog}", 1)]


def test_columns_of_a_known_kind_are_its_keys():
    (goose,) = one("Monsters.csv", 'Name,Tier,Tags\na goose,Awesome,"gore, rats"', False).entries
    assert (goose.name, goose.tier, goose.tags) == ("a goose", "awesome", ["gore", "rats"])


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.csv", "d6,R\n03-Jan,a\n4-6,b", "a.csv:2:1: '03-Jan' is a date"),
        ("a.csv", "1/3/2026,a\n4/6/2026,b", "a.csv:1:1: '1/3/2026' is a date"),
        ("a.csv", "d6;R\n01. Mrz;a\n4-6;b", "is a date"),
        ("a.csv", "d6,R\n46025,a\n4-6,b", "is a date"),
        ("a.csv", "R,d6\na,1-2\nb,4-6", "a.csv:3:3: gap"),
        ("a.csv", 'd6,R\n1-3,"a\n4-6,b', "a.csv:2:5: a quote is not closed"),
        ("a.csv", "d6,R\n1-3,a\n,b\n4-6,c", "a.csv:3:2: this has no results"),
        ("a.csv", "d6,R\n1-3,\n4-6,c", "a.csv:2:1: this row has no text"),
        ("a.csv", "Weight,R\nlots,a\n1,b", "a.csv:2:1: 'lots' is not a whole number"),
        ("a.md", "|d6|R|\n|-|-|\n|1-4|a|\n|4-6|b|", "a.md:4:2: overlap"),
        ("a.txt", "1 A\n2 B\n2 C\n3 D", "a.txt:3:1: overlap"),
        ("a.txt", "1 A\n2 B\n4 C\n5 D", "a.txt:3:1: gap"),
        ("a.txt", "d6 Things\n1-4 a\n5-8 b", "a.txt:3:1: wrong die: d6 cannot roll 8"),
        ("a.txt", "d66\n11-17 a\n21-66 b", "wrong die: d66 cannot roll 17"),
        ("a.txt", "1-3 a\n6-4 b", "a.txt:2:1: '6-4' runs backwards"),
        ("a.csv", "d6,Result", "a header and no entries"),
        ("a.txt", "\n\n", "no table in this file"),
        ("a.yaml", "t:\n  die: d6\n  entries: [a, b]", "wrong die: d6 has 6 results"),
        (
            "a.yaml",
            "- {txet: a, weight: 2}",
            "a.yaml:1:4: unknown key 'txet'. Did you mean 'text'?",
        ),
    ],
)
def test_faults_are_named_where_they_stand(name, text, expected):
    assert expected in read(name, text)[1][0]


_BITS = st.sampled_from(
    [
        *"\n\n\n\t ,,;|\"'-–#*:.<>[]{}\\+%=²٣",
        *[
            "\n- ",
            "\n  ",
            ": ",
            "---",
            "|-|-|\n",
            "1",
            "2",
            "6",
            "00",
            "0",
            "11",
            "66",
            "1-3",
            "4-6",
        ],
        *[
            "d6",
            "2d6",
            "d66",
            "d0",
            "Rain",
            "weight",
            "roll",
            "min",
            "max",
            "entries",
            "die",
            "tags",
        ],
        *["name", "tier", "tables", "replace", "text", "3-Jan", "sep=", "\n1 ", "\n2. ", "\n# "],
    ]
)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "md", "txt", "yaml"])
@settings(max_examples=sweep(150, 8000))
@given(st.lists(_BITS, max_size=40).map("".join) | st.text(), st.sampled_from(["a", "monsters"]))
def test_any_text_gives_tables_or_problems(suffix, text, stem):
    tables, problems = read(
        f"{stem}.{suffix}", text.replace("\r", "").replace("\0", ""), stem == "a"
    )
    assert tables or problems or suffix == "yaml"


_WORDS = st.lists(st.sampled_from(["Eel", "Pit,", "Wet;", '"Oh"', "Ñu"]), min_size=1, max_size=4)


@settings(max_examples=sweep(60, 2000))
@given(st.lists(st.tuples(st.integers(1, 9), _WORDS.map(" ".join)), min_size=2, max_size=12))
def test_written_tables_read_back(written):
    expected, low = [], 1
    for width, text in written:
        expected.append((low, low + width - 1, text))
        low += width
    cells = [(f"{a}-{b}" if b > a else f"{a}", text) for a, b, text in expected]
    quoted = [(span, text.replace('"', '""')) for span, text in cells]
    files = {
        "a.csv": "\n".join(f'{span},"{text}"' for span, text in quoted),
        "b.csv": "Roll;Result\n" + "\n".join(f'{span};"{text}"' for span, text in quoted),
        "a.md": "|Roll|X|\n|-|-|\n" + "\n".join(f"| {span} | {text} |" for span, text in cells),
        "a.txt": "\n".join(f"{span} {text.replace(' ', chr(10), 1)}" for span, text in cells),
    }
    for name, text in files.items():
        assert rows(one(name, text)) == expected, name
