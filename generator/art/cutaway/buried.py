"""What lies in the rock that nobody has dug: fossils, lost property, strata and grit."""

import math
from collections.abc import Set
from itertools import product

from ...base.chance import Chance
from ..lands import Land
from ..pen import Pen
from ..settings.fixtures import put
from .layout import CELL_HEIGHT, CELL_WIDTH, MARGIN, Cell, Layout

CELLS_TO_A_FIND = 58


def bury(pen: Pen, layout: Layout, dug: Set[Cell], land: Land, chance: Chance) -> None:
    pen.chance = chance
    rock = product(range(layout.columns), range(layout.sky, layout.rows))
    cells = [cell for cell in rock if cell not in dug]
    clear = set(cells)
    for across, down, plates in ((5, 3, land.wrecks), (2, 2, land.finds)):  # by the cells they need
        wanted = 1 + len(cells) // (CELLS_TO_A_FIND * (6 if across > 2 else 1))
        stock = (chance.shuffled(plates) * wanted)[:wanted]
        for column, row in chance.shuffled(cells):
            if not stock:
                break
            if (column, row) in clear and clear.issuperset(_block(column, row, across, down)):
                x, y = MARGIN + (column + across / 2) * CELL_WIDTH, (row + down / 2) * CELL_HEIGHT
                turn = chance.uniform(-1, 1) * (35 if across == 2 else 8)
                put(pen, stock.pop(), x, y, 1.05, chance.happens(0.5), turn)
                clear.difference_update(_block(column, row, across, down))
    _grit(pen, [cell for cell in cells if cell in clear], clear)


def _block(column: int, row: int, across: int, down: int) -> list[Cell]:
    return list(product(range(column, column + across), range(row, row + down)))


def _grit(pen: Pen, cells: list[Cell], clear: Set[Cell]) -> None:
    random, specks, strata = pen.chance.random, [], []
    for column, row in cells:
        left, top = MARGIN + column * CELL_WIDTH, row * CELL_HEIGHT
        for _ in range(1 + (column + row) % 2):
            x, y = left + random() * CELL_WIDTH, top + random() * CELL_HEIGHT
            specks.append([(x, y), (x + 0.3, y)])
        if clear >= {(column, row - 1), (column, row + 1), (column - 1, row), (column + 1, row)}:
            along = [left + 2 + i * 6 for i in range(2 + int(random() * 3))]
            strata.append([(x, top + 11 + 5 * math.sin(x / 55 + row * 0.5)) for x in along])
            if random() < 0.14:
                pen.oval(left + 11, top + 2, 2 + random() * 2.5, 2, width=0.6)
    pen.strokes(specks, 0.9)
    pen.strokes(strata, 0.5)
