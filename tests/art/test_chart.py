import pytest

from generator.art.chart import danger_chart

ASPECT = 90 / 26


def heights(drawing, fill):
    shapes = (mark.paths[0].points for mark in drawing.marks if mark.fill == fill)
    return [max(y for _, y in shape) - min(y for _, y in shape) for shape in shapes]


def test_bars_measure_the_chance_of_failing():
    low, half, full = heights(danger_chart([0.9, 0.5, 0], [0, 0, 0], ASPECT), "water")
    assert (low / full, half / full) == pytest.approx((0.1, 0.5), abs=0.02)


def test_skulls_mark_only_rooms_that_kill_and_grow_with_the_toll():
    small, large = heights(danger_chart([0.5] * 4, [0, 0.3, 0.01, 2], ASPECT), "red")
    assert large > 1.3 * small


@pytest.mark.parametrize("aspect", [2, ASPECT, 7])
@pytest.mark.parametrize("rooms", [0, 1, 2, 14, 19, 20, 23, 51, 100, 200])
def test_everything_stays_on_the_sheet(rooms, aspect):
    drawing = danger_chart([0] * rooms, [3.5] * rooms, aspect)
    assert drawing.width / drawing.height == pytest.approx(aspect)
    for x, y in (point for mark in drawing.marks for path in mark.paths for point in path.points):
        assert 0 <= x <= drawing.width and 0 <= y <= drawing.height
    assert bool(heights(drawing, "red")) == bool(rooms)
