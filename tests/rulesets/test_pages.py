"""Whole kits in each rule set, read back from their PDFs. The expected words are written here."""

import re
import shutil
from itertools import groupby, product
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.adventure.recipe import Printing
from generator.rules.names import built_in_names
from tests.support import call, print_kit, rolled, sweep

# Each pattern, and the only rule sets that may print it.
TERMS = {
    r"\bEdges\b|\b(an|Each|each|that|unused) Edge\b": "classic edges",
    r"\bMaimed\b|\bneed \d of 3|\bpenalty \d": "classic edges",
    r"(?<!shares the )\b[Kk]nacks?\b(?! (of|for))|\bLeverage\b|\bApplause\b|win at a cost": "edges",
    r"7 8 9|uncrossed|cross off a number|double shame": "classic",
    r"with advantage": "classic edges underground 5e",
    r"\bHP\b": "classic edges underground cairn 5e",
    r"Critical Damage": "classic edges underground cairn",
    r"\d Crowns?\b|\b[Tt]he debt\b(?! was paid)|[Oo]wed to [A-Z]|[Cc]reditor": "classic edges underground",
    r"\bWIL\b|\bFatigue\b|\bArmor\b|\bCairn\b": "cairn",
    r"\b(STR|DEX)\b|\dgp\b": "cairn bx",
    r"THAC0|\bML\b|\bHD \d|[Ss]ave vs|\dhp\b|B/X": "bx",
    r"\bAC \d|\bXP\b|\blevel \d": "bx 5e",
    r"\bDC \d|\bCR \d|Athletics|\d gp\b|fifth edition": "5e",
    r"weeks’ wages": "neutral",
    r"advantage \d|\bCr\b|\bmorale \d|\barmour \d": "classic edges underground",
    r"Danger \d|attack d6|d6 impaired|surprise \+": "underground",
    r"danger roll": "edges underground",
    r"Target −|of 3 tests|author’s pick": "drowning",
    r"(helpful|harmful) trait": "classic drowning",
    r"extra-crazy|[Aa]wesome (drowning|falling)|margin as damage": "classic edges drowning",
    r"\b[123]d6\b": "classic edges underground drowning cairn bx 5e",
    r"Threatens\b|(Minor|Serious|Deadly) (fall|drowning)\b": "neutral",
    r"Weak spot": "underground neutral cairn bx 5e",
    r"Alyx Ghazarian": "classic edges underground neutral cairn",
}
WITH_A_ROOM_KEY = ("keeper", "zine", "one-page")


def dealt_effects(room, trait_words):
    """Those that the three games with the dungeon's own dice have in common."""
    damage, traits = len(room.cards.damage), len(room.cards.traits)
    return [
        room.difficulty,
        damage and rf"\+ ?{damage}d6",
        damage == 2 and r"success:? 1d6|1d6 on a success",
        traits and trait_words[traits - 1],
        room.alcohol and "drink|alcohol",
    ]


def classic_effects(room, finale):
    traits = "cross off a number|shame", "two numbers|double shame"
    return [rf"\b{7 + room.penalty}\+", *dealt_effects(room, traits)]


def edges_effects(room, finale):
    penalty = min(room.penalty, 3) if finale else room.penalty
    traits = r"insult\b", "(two|2) insults"
    return [rf"\b{9 + penalty}\+", rf"\b{7 + penalty}\+", *dealt_effects(room, traits)]


def drowning_effects(room, finale):
    traits = r"\btrait\b", "raise a harmful|2 traits"
    return [room.penalty and f"−{room.penalty}", *dealt_effects(room, traits)]


def underground_effects(room, finale):
    damage, traits = len(room.cards.damage), len(room.cards.traits)
    harm = ("lower of two|low Critical", "Critical", "death")
    return [
        "drink" if room.alcohol else harm[room.need - 1],
        damage and rf"\+{damage}|{damage}d6 HP",
        traits and "shaken",
        traits == 2 and "lose (a piece of )?gear",
        room.monsters and r"\d HP, armour \d",
    ]


def neutral_effects(room, finale):
    damage, traits = len(room.cards.damage), len(room.cards.traits)
    return [
        ("minor", "serious", "deadly")[room.need - 1],
        damage and "wounds",
        damage == 2 and "even (on )?success",
        traits and ("embarrassment", "disgrace")[traits - 1],
        room.alcohol and "drink",
        *(("nuisance", "real threat", "terror")[each.penalty - 1] for each in room.monsters),
    ]


def cairn_effects(room, finale):
    step = room.need + len(room.cards.damage)
    return [
        "(STR|DEX|WIL) save",
        "drink|drunk" if room.alcohol else f"lose d{2 * step}" if step > 1 else "Fatigue|one item",
        room.cards.traits and ("1 WIL", "2 WIL")[len(room.cards.traits) - 1],
        room.monsters and r"\d STR, \d+ DEX, \d+ WIL",
    ]


def bx_effects(room, finale):
    step = room.need + len(room.cards.damage)
    return [
        "vs (death|paralysis|spells|poison)" + (r" at \+4", r" at \+2", "")[room.need - 1],
        "drink|drunk" if room.alcohol else f"1d{2 * step} damage" if step > 1 else "(ten|10) min",
        room.cards.traits and ("a step colder", "two steps colder")[len(room.cards.traits) - 1],
        room.monsters and r"AC \d \[\d+\], HD \d",
    ]


def fifth_effects(room, finale):
    return [
        f"DC {(11, 13, 15)[room.need - 1]}",
        "drink|drunk" if room.alcohol else f"1d{2 * (room.need + len(room.cards.damage)) + 2}",
        room.cards.traits and "disadvantage",
        room.monsters and r"AC \d+, HP \d",
    ]


EFFECTS = {
    "cairn": cairn_effects,
    "bx": bx_effects,
    "5e": fifth_effects,
    "classic": classic_effects,
    "edges": edges_effects,
    "drowning": drowning_effects,
    "underground": underground_effects,
    "neutral": neutral_effects,
}


def flat(text):
    return " ".join(text.replace("\ufffe", "-").replace("\x02", "-").split())


def whole_text(pdf):
    return flat(" ".join(page.get_textpage().get_text_range() for page in PdfDocument(pdf)))


def turned_text(pdf):
    """PDFium misorders a line that stands on its head, as half of a mini-zine does."""
    page = PdfDocument(pdf)[0]
    page.set_rotation(180)
    return flat(page.get_textpage().get_text_range())


def card_texts(pdf):
    """Each poker card's face and back, from sheets of nine that flip on the long edge."""
    pages = list(PdfDocument(pdf))

    def text_at(page, column, row):
        width, height = page.get_size()
        left, bottom = width / 2 + (column - 1.5) * 180, height / 2 + (row - 1.5) * 252
        return flat(page.get_textpage().get_text_bounded(left, bottom, left + 180, bottom + 252))

    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for column, row in product(range(3), repeat=2):
            yield f"{text_at(front, column, row)} {text_at(back, 2 - column, row)}"


def foreign_terms(name, text):
    return [
        text[max(0, found.start() - 30) : found.end() + 30]
        for pattern, owners in TERMS.items()
        if name not in owners.split() and (found := re.search(pattern, text))
    ]


def runs_of(rooms, text):
    """By title, each run of text from that room's title to another's."""
    titles = sorted((room.title for room in rooms), key=len, reverse=True)
    pieces = re.split(f"({'|'.join(map(re.escape, titles))})", text)
    runs = {title: [""] for title in titles}
    for title, group in groupby(zip(pieces[1::2], pieces[2::2], strict=True), lambda pair: pair[0]):
        runs[title].append(" ".join(after for _, after in group))
    return runs


def unstated_effects(name, rooms, runs):
    """Each room for which no one run of text says it all."""
    for room in rooms:
        effects = list(filter(None, EFFECTS[name](room, room is rooms[-1])))
        missing = ([e for e in effects if not re.search(e, run, re.I)] for run in runs[room.title])
        if fewest := min(missing, key=len):
            yield room.title, fewest


@pytest.mark.parametrize("seed", range(sweep(1, 20)))
@pytest.mark.parametrize("name", built_in_names())
def test_a_kit_speaks_only_its_own_game_and_states_every_card(name, seed):
    adventure = rolled(f"rules-{seed}", rules=name, length=sweep("speed", "standard"))
    only = sweep(["cards", "rules", "one-page"], [])
    kit = print_kit(adventure, Path(), Printing(backs="long-edge"), only)
    assert not kit.left_out
    rooms, faults = resolved(adventure)[0].dungeon.rooms, {}
    for each in kit.printed:
        [pdf] = each.files.values()
        faults[each.product] = foreign_terms(name, text := whole_text(pdf))
        if each.product == "cards":
            cards = list(card_texts(pdf))
            runs = {r.title: [" ".join(card for card in cards if r.title in card)] for r in rooms}
            faults["cards"] += unstated_effects(name, rooms, runs)
        elif each.product == "mini-zine":
            both_ways_up = runs_of(rooms, f"{text} {turned_text(pdf)}")
            faults["mini-zine"] += unstated_effects(name, rooms, both_ways_up)
        elif each.product in WITH_A_ROOM_KEY:
            faults[each.product] += unstated_effects(name, rooms, runs_of(rooms, text))
    assert {key: found for key, found in faults.items() if found} == {}


@pytest.mark.parametrize("name", built_in_names())
def test_text_exports_and_tables_speak_only_their_own_game(name, tmp_path):
    adventure = rolled("exports")
    (tmp_path / file.NAME).write_text(file.as_yaml(adventure), encoding="utf-8")
    assert call("export", tmp_path, "foundry", "--rules", name).exit_code == 0
    assert call("tables", "--rules", name, "-o", tmp_path / "tables.html").exit_code == 0
    markdown = call("roll", "--seed", "exports", "--rules", name, "--format", "md").stdout
    tables = (tmp_path / "tables.html").read_text(encoding="utf-8").partition("<body")[2]
    # The booklet deals real cards under every rule set, and names its tables by their tiers.
    tables = re.sub("(?i)awesome (drowning|falling)", "", tables)
    foundry = " ".join(path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.json"))
    foundry = re.sub(r'"formula": "[^"]*"', "", foundry)
    for text in markdown, re.sub("<[^>]*>", "", tables), foundry:
        assert len(text) > 5000 and foreign_terms(name, " ".join(text.split())) == []


def test_a_drowning_kit_has_worksheets_in_place_of_a_party(tmp_path):
    words = "kit", "--seed", "a", "--length", "speed", "--rules", "drowning", "-o", tmp_path
    assert call(*words, "--format", "html").exit_code == 0
    assert (tmp_path / "worksheet.html").exists() and not (tmp_path / "party.html").exists()
    assert call("render", tmp_path, "--only", "party").exit_code
    assert call("render", tmp_path, "--only", "worksheet").exit_code == 0
    text = whole_text((tmp_path / "worksheet.pdf").read_bytes())
    assert re.findall(r"Hand (\d):", text) == list("1234")
    assert len(re.findall(r"(easy|difficult|awesome) room\b(?! with)", text)) == 12


@pytest.mark.parametrize("name", built_in_names())
def test_a_file_of_format_1_prints_in_any_rule_set(name, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "released" / "format-1", tmp_path / "saved")
    saved = tmp_path / "saved" / file.NAME
    before = saved.read_bytes().replace(b"danger: gentle", b"danger: standard")
    saved.write_bytes(before)
    words = "render", saved, "--rules", name, "--only", "keeper", "--format", "html"
    assert call(*words, "-o", tmp_path).exit_code == 0
    page = (tmp_path / "keeper.html").read_text(encoding="utf-8").partition("<body")[2]
    text = " ".join(re.sub("<[^>]*>", " ", page).split())
    assert foreign_terms(name, text) == []
    rooms = resolved(file.load(saved))[0].dungeon.rooms
    assert list(unstated_effects(name, rooms, runs_of(rooms, text))) == []
    assert saved.read_bytes() == before
