"""What is on each card, and that it fits."""

from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import numpy
import pytest

from generator.adventure.mentions import resolved
from generator.adventure.model import Treasure
from generator.adventure.recipe import Printing
from generator.press.job import Job
from generator.press.proofreading import proofread
from generator.press.render import load_renderer
from generator.press.templating.document import SingleCards
from tests.press.card_sheets import crosses, cut_out, numbered, printed
from tests.press.test_kit import letters, words_in
from tests.reading import pages_of
from tests.support import print_kit, rolled, sweep

SIZES = ("poker", "square", "44x63mm", "bridge", "tarot", "index", "88x63mm", "63x44mm", "18x25cm")


def singly(adventure, size="poker", **printing):
    """The pages of every front and then the backs, and each front's piece with its back's index."""
    load_renderer()
    from generator.press.weasy.pdf import with_bleed

    job = Job(adventure, Path(), Printing(card_size=size, **printing))
    pdf, cards, _ = with_bleed(SingleCards(job, job.product("cards"), job.pictures()), 0)
    return pages_of(pdf), cards


@cache
def crowded(size):
    """The fullest room, the finale, and some of every other kind."""
    adventure = rolled("look", complexity="crazy", npcs=1, players=1, cards_each=12)
    rooms = adventure.dungeon.rooms
    fullest = max(rooms[:-1], key=lambda room: (len(room.cards.all), len(room.text)))
    for room in rooms:
        room.hand = 1 if room is fullest else 2
        room.treasures[1:] = []
    return singly(adventure, size, blanks=1)[0]


@pytest.mark.parametrize("size", sweep((*SIZES[:3], SIZES[-1]), SIZES))
def test_no_words_overlap_or_come_within_3_mm_of_a_cut(size):
    for page in crowded(size):
        for word in page.words:
            clear = min(word.left, word.top, page.width - word.right, page.height - word.bottom)
            assert clear >= 2.95, word
        for a, b in combinations(page.words, 2):
            across = min(a.right, b.right) - max(a.left, b.left)
            down = min(a.bottom, b.bottom) - max(a.top, b.top)
            assert min(across, down) < a.size / 20, (a, b)  # a tail may dip into the next row


def test_a_four_card_room_is_extra_crazy_and_only_a_tile_counts_deaths():
    adventure = rolled(rules="classic", complexity="crazy", npcs=0, players=1, cards_each=8)
    decks = (singly(adventure, size)[0] for size in ("poker", "square"))
    poker, tile = (" ".join(page.text for page in deck) for deck in decks)
    assert "crazy!" in poker and "crazy!" in tile
    assert "deaths" in tile.lower() and "deaths" not in poker.lower()


@pytest.mark.parametrize("size", ["poker", "square"])
def test_tunnels_join_and_reach_the_cuts_even_when_a_picture_has_shrunk(size):
    adventure = numbered(3)
    for room, times in zip(adventure.dungeon.rooms, (1, 1, 36), strict=True):
        room.text = "Mind the gap. " * times
    pages = singly(adventure, size)[0][:3]
    tops = [next(word.y for word in page.words if word.text == "Mind") for page in pages]
    assert tops[2] < tops[0] - 3
    mouths = []
    for page in pages:
        for column in page.ink(254).T[[2, -3]]:  # a pixel is 0.1 mm
            mouths.append(max(pairwise(numpy.flatnonzero(column)), key=lambda gap: gap[1] - gap[0]))
    assert all(floor - roof > 20 for roof, floor in mouths)
    assert all(floor - roof > 35 for roof, floor in mouths[:4])
    assert numpy.ptp(mouths[:4], axis=0).max() <= 6


def long_room(words):
    adventure = numbered(3)
    for room in adventure.dungeon.rooms:
        room.text = "short"
    written = [f"w{n}" for n in range(words)]
    adventure.dungeon.rooms[1].text = " ".join(written)
    kit = print_kit(adventure, Path(), only=["cards"])
    warnings = [each for each in kit.warnings if "continues" in each.message]
    return kit.printed[0].files["cards.pdf"], written, warnings


def test_a_long_card_shrinks_alone():
    pdf, written, warnings = long_room(150)
    sizes = {word.text: word.size for word in pages_of(pdf)[0].words}
    assert 7 <= sizes["w0"] < 8.5 and sizes["short"] == 9
    assert set(written) <= set(sizes) and not warnings


def test_a_longer_card_continues_with_a_warning_and_loses_no_word():
    pdf, written, (warning,) = long_room(450)
    assert "room 2 (R2)" in warning.message and warning.about == "room-2"
    (page,), marks = pages_of(pdf), crosses(pdf, 0)
    found = [word for word in page.words if word.text in written]
    assert [word.text for word in found] == written
    cards = list(dict.fromkeys(cut_out(marks, word) for word in found))
    assert f"{len(cards) - 1} more card" in warning.message
    assert f"{len(cards)} of {len(cards)}" in page.text_in(cards[-1])
    for word in found:
        _, top, _, height = cut_out(marks, word)
        assert word.size >= 7 and word.bottom <= top + height - 3


def test_a_title_too_long_for_the_head_is_given_whole():
    adventure = numbered(1)
    adventure.dungeon.rooms[0].title = title = " ".join(f"T{n}" for n in range(50))
    assert title in singly(adventure)[0][0].text


@pytest.mark.parametrize("seed", range(sweep(2, 200)))
def test_every_rolled_card_fits_on_one_card(seed):
    complexity, danger = ("crazy", "mixed", "plain")[seed % 3], ("standard", "gentle")[seed % 2]
    warnings = proofread(rolled(seed, complexity=complexity, danger=danger), Path())
    assert [each.message for each in warnings if "card" in each.message] == []


def secrets_of(adventure):
    """What players must not see, each with the room or NPC whose card's back holds it."""
    rooms, story = adventure.dungeon.rooms, adventure.story
    by_id = {each.id: each for each in (*rooms, *adventure.npcs)}
    found = [(room, text) for room in rooms for way in room.ways for text in (way.text, way.find)]
    found += [(room, room.miss) for room in rooms]
    found += [(by_id[each.npc or each.room], each.text) for each in story.leverage]
    found += [(npc, text) for npc in adventure.npcs for text in (npc.want, npc.secret)]
    found += [(npc, npc.reactions.helpful) for npc in adventure.npcs]
    found += [(by_id[link.room], link.text) for link in adventure.dungeon.links]
    changes = [change for link in adventure.dungeon.links for change in link.changes]
    found += [(by_id[change.room], change.text) for change in changes]
    found += [(room, door.clue) for room in rooms[:1] for door in room.exits]
    found += [(None, text) for text in (story.success, story.costly, story.failure)]
    return [(subject, text) for subject, text in found if text]


def test_faces_spoil_nothing_and_backs_hold_what_a_table_without_a_keeper_needs():
    adventure = resolved(rolled("alone", theme="bathhouse", players=2, npcs=3))[0]
    assert adventure.dungeon.links
    pages, cards = singly(adventure)
    faces, secrets = words_in(pages[: len(cards)]), secrets_of(adventure)
    assert [text for _, text in secrets if letters(text) in faces] == []
    assert all(letters(room.text) in faces for room in adventure.dungeon.rooms)

    def backs_of(subject):
        return words_in(pages[back] for piece, back in cards if piece.subject == subject)

    assert [text for subject, text in secrets if letters(text) not in backs_of(subject)] == []


def test_a_back_that_runs_on_has_a_second_copy_of_its_face_and_loses_no_word():
    adventure, written = numbered(1), [f"w{n}" for n in range(400)]
    adventure.dungeon.rooms[0].miss = " ".join(written)
    pages, cards = singly(adventure)
    assert len(cards) > 1 and all("R1" in page.text for page in pages[: len(cards)])
    assert [w.text for _, back in cards for w in pages[back].words if w.text in written] == written


def test_treasures_share_a_card_unless_their_words_are_long():
    adventure = numbered(1)
    adventure.dungeon.rooms[0].treasures = [
        Treasure(name="Kettle"),
        Treasure(name="Ladle"),
        Treasure(name="Saga", helps="It goes on. " * 30),
    ]
    pdf = printed(adventure)
    marks, words = crosses(pdf, 0), {word.text: word for word in pages_of(pdf)[0].words}
    kettle, ladle, saga = (cut_out(marks, words[name]) for name in ("Kettle", "Ladle", "Saga"))
    assert kettle == ladle != saga
    assert words["Ladle"].y - words["Kettle"].y == pytest.approx(88.9 / 2, abs=0.1)


def test_large_print_cards_are_16_point():
    adventure = rolled("large", players=1, cards_each=2, npcs=1)
    printing = Printing(large_print=True, card_size="poker")  # as the studio's form saves it
    kit = print_kit(adventure, Path(), printing, ["cards", "mini-zine"])
    sizes = {
        word.size for page in pages_of(kit.printed[0].files["cards.pdf"]) for word in page.words
    }
    assert {size for size in sizes if size < 15.98} == {7}  # the labels that are cut away
    assert (kit.warnings, kit.not_large) == ([], ["mini-zine"])
