"""The one-page adventure and the mini-zine hold everything, or say why not."""

from pathlib import Path

import pytest

from generator.adventure.mentions import resolved
from generator.adventure.recipe import Printing
from generator.base.errors import InputError
from generator.press.job import Job
from generator.press.kit import print_kit
from generator.press.products import one_page
from tests.press.test_kit import letters, words_in
from tests.reading import pages_of
from tests.support import rolled, sweep


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_sixteen_rooms_fit_at_8_point_beside_a_third_of_a_page_of_map(paper):
    seen = set()
    for seed in range(sweep(25, 1000)):
        adventure = rolled(seed, cards_each=8 + seed % 3, danger=("standard", "gentle")[seed % 2])
        if len(adventure.dungeon.rooms) > 16:
            continue
        job = Job(adventure, Path(), Printing(paper=paper), blank=True)
        (page,) = one_page.compose(job, job.fitter()).pages
        box = page.pictures[0].box
        assert box.width * box.height >= page.box.width * page.box.height / 3
        assert min(frame.size for frame in page.frames) >= 8, seed
        seen.add(len(adventure.dungeon.rooms))
    assert 16 in seen


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("seed", range(sweep(1, 100)))
def test_one_page_with_every_room_on_it(paper, seed):
    adventure = rolled(seed, author="A. Keeper", licence="CC BY 4.0")
    kit = print_kit(adventure, Path(), Printing(paper=paper), ["one-page"])
    (page,) = pages_of(kit.printed[0].files["one-page.pdf"])
    text, adventure = words_in([page]), resolved(adventure)[0]
    for room in adventure.dungeon.rooms:
        assert letters(room.title) in text
        assert letters(room.text) in text or letters(room.short) in text
        assert letters(f"{room.difficulty} {room.hazard} {7 + room.penalty}+") in text
        assert all(letters(monster.name) in text for monster in room.monsters)
    others = [npc.name for npc in adventure.npcs] + [each.text for each in adventure.story.rumours]
    assert all(letters(each) in text for each in [*others, "A. Keeper", "CC BY 4.0", "How to play"])
    assert min(word.size for word in page.words) >= (
        7.98 if len(adventure.dungeon.rooms) <= 16 else 6.98
    )
    assert (page.ink_outside(), kit.warnings) == (0, [])


def test_a_small_dungeon_gets_its_full_texts():
    adventure = rolled(length="speed")
    html = (
        print_kit(adventure, Path(), None, ["one-page"], "html").printed[0].files["one-page.html"]
    )
    assert all(room.text in html.decode() for room in adventure.dungeon.rooms)


@pytest.mark.parametrize("product", ["one-page", "mini-zine"])
def test_a_dungeon_too_big_is_left_out_with_a_reason(product):
    adventure = rolled(length="epic", complexity="plain")
    kit = print_kit(adventure, Path(), None, [product, "rules"], "html")
    assert [each.product for each in kit.printed] == ["rules"]
    assert "51 rooms" in kit.left_out[product] and "rooms would" in kit.left_out[product]
    with pytest.raises(InputError, match="do not fit at 7 pt"):
        print_kit(adventure, Path(), None, [product], "html")
