"""What is on each card, and that it fits."""

from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import numpy
import pytest

from generator.adventure.recipe import Printing
from generator.press.job import Job
from generator.press.kit import print_kit
from generator.press.layout import Forme, Panel
from generator.press.products.faces import Faces
from generator.press.pull import pull_pdf
from tests.press.card_sheets import crosses, cut_out, numbered
from tests.reading import pages_of
from tests.support import rolled, sweep

SIZES = ("poker", "square", "44x63mm", "bridge", "tarot", "index", "88x63mm", "63x44mm", "18x25cm")


def singly(job, choose):
    """The chosen cards, a page each."""

    def compose(job, fitter):
        faces = Faces(job, fitter)
        pages = [Panel("page", faces.box, panels=[panel]) for panel in choose(faces)]
        return Forme("cards", "cards", job.card.size, pages)

    return pages_of(pull_pdf(job, compose).data)


@cache
def crowded(size):
    """The fullest room, the finale, and one of every other kind."""
    adventure = rolled("look", complexity="crazy")
    job = Job(adventure, Path(), Printing(card_size=size))
    room = max(job.rooms, key=lambda room: (len(room.cards.all), len(room.text)))

    def choose(faces):
        cards = [
            *faces.challenge(room),
            *faces.challenge(job.rooms[-1]),
            *faces.npc("npc", job.npcs[0]),
            *faces.spare("pc", job.living[-1]),
            *faces.treasure("prize", job.rooms[-1].treasures[0], job.rooms[-1]),
            faces.blank("challenge", 0),
        ]
        return [card.front for card in cards] + [faces.back(cards[0])]

    return singly(job, choose)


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


def test_a_four_card_room_is_extra_crazy_and_only_a_tile_has_skulls():
    poker, tile = crowded("poker")[0].text, crowded("square")[0].text
    assert "crazy!" in poker and "crazy!" in tile
    assert "skulls" in tile.lower() and "skulls" not in poker.lower()


@pytest.mark.parametrize("size", ["poker", "square"])
def test_tunnels_join_even_when_a_picture_has_shrunk(size):
    adventure = numbered(2)
    adventure.dungeon.rooms[1].text = "Mind the gap. " * 36
    job = Job(adventure, Path(), Printing(card_size=size))
    pages = singly(job, lambda faces: [card.front for card in faces.deck()])
    bands = [next(word.y for word in page.words if word.text == "Roll") for page in pages]
    assert len(pages) == 2 and bands[1] < bands[0] - 3
    mouths = []
    for page in pages:
        for column in page.ink(254).T[[2, -3]]:  # a pixel is 0.1 mm
            mouths.append(max(pairwise(numpy.flatnonzero(column)), key=lambda gap: gap[1] - gap[0]))
    assert all(floor - roof > 35 for roof, floor in mouths)
    assert numpy.ptp(mouths, axis=0).max() <= 3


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
    pdf, written, warnings = long_room(115)
    sizes = {word.text: word.size for word in pages_of(pdf)[0].words}
    assert 7 <= sizes["w0"] < 8.5 and sizes["short"] == 10.5
    assert set(written) <= set(sizes) and not warnings


def test_a_longer_card_continues_with_a_warning_and_loses_no_word():
    pdf, written, (warning,) = long_room(500)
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
    (page,) = singly(Job(adventure, Path()), lambda faces: [faces.deck()[0].front])
    assert title in page.text


def test_every_rolled_card_fits_at_8_pt():
    small = []
    for seed in range(sweep(20, 2000)):
        complexity, danger = ("mixed", "crazy", "plain")[seed % 3], ("standard", "gentle")[seed % 2]
        job = Job(rolled(seed, complexity=complexity, danger=danger), Path(), blank=True)
        fitter = job.fitter()
        for card in Faces(job, fitter).deck():
            frames = card.front.all_frames()
            small += [
                (seed, card.name, frame.key, frame.size) for frame in frames if frame.size < 8
            ]
        assert not fitter.problems
    assert small == []
