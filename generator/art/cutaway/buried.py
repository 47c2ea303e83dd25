"""What lies in the rock that nobody has dug: fossils, lost property, strata and grit."""

import math
from collections.abc import Set
from itertools import product

from ...base.chance import Chance
from ..pen import Pen
from ..settings.fixtures import put
from .layout import CELL_HEIGHT, CELL_WIDTH, MARGIN, Cell, Layout

AMMONITE = """
    paper oval 0,0 9.6; line 0,0 1.6,-1 1,-3 -2,-3 -3.6,0 -1.6,3.6 3,3.6 5.6,-.6 4,-5.4 -1,-8.6
    fine -3.6,0 -9.6,0 | -3,2.4 -8,5.6 | -1,4 -3,9 | 2,4 3,9 | 4.6,2 8,5.4 | 5.6,-1 9.6,-1 | -3,-2.4 -7,-6.4
"""
FISHBONE = """
    line -7,0 10,0; ink -14,0! -10,-4 -6,-4.6! -6,4.6! -10,4; ink poly 9,0 14,-4.4 12.6,0 14,4.4
    blank oval -9.4,-1 1.1; line -2,-5 -3.6,0! -2,5 | 2,-4.6 .4,0! 2,4.6 | 5.6,-3.4 4.2,0! 5.6,3.4
"""
SKULL = """
    paper -4,7! -4.4,3.6! -7,-1 -5,-6 0,-7.6 5,-6 7,-1 4.4,3.6! 4,7!; dots 1.9 -2.8,-.6 2.8,-.6
    fine -1.4,4.4 -1.4,7 | 1.4,4.4 1.4,7 | 1,-7.4 2,-5 1,-4; dots .6 0,2.4
"""
BONE = """
    paper -8,-1! 8,-1! 10,-3.4 12,-2 11,0! 12,2 10,3.4 8,1! -8,1! -10,3.4 -12,2 -11,0! -12,-2 -10,-3.4
"""
URN = """
    line -3,-7 -8,-6 -6,-1 | 3,-7 8,-6 6,-1
    ink -4,-10! 4,-10! 2.6,-6.6 6.4,-1 4,7 3,10! -3,10! -4,7 -6.4,-1 -2.6,-6.6
    chalk poly -5,0 -2.6,2.4 0,0 2.6,2.4 5,0
"""
SWORD = """
    paper poly -6,-1.6 11,-1.6 15,0 11,1.6 -6,1.6; fine -4,0 9,0
    bold -6,-5 -6,5 | -6,0 -12,0; dots 1.6 -13,0
"""
CRYSTALS = """
    water poly -3,7 -10,-1 -10,-5 -6,-4 0,6 | 1,7 6,-3 10,-5 10,0 4,7 | -3,7 -3.4,-6 0,-11 3.4,-6 3,7
    fine 0,-11 0,7
"""
WORM = "tube paper 4,3 -13,2 -8,-3 -2,2 4,-3 9,1 13,-3; dots .6 -12,1; fine -5,-2 -6,1 | 1,-2 2,1"
COFFIN = """
    paper poly -25,-5 -13,-9 25,-5 25,5 -13,9 -25,5; paper oval -17,0 4,3.6; dots .9 -18,-1.4 -18,1.4
    line -13,0 4,0 | 5,-2 13,-2.6 21,-2 22,-3.6 | 5,2 13,2.6 21,2 22,3.6; ink oval 4,0 1.4,2.6
    line rays 4 -10,-4.6 -10,4.6 -1,-3 -1,3
"""
SAURIAN = """
    bold -24,-8 -15,-4 -4,-9 10,-8 24,0 36,3 44,-2
    line -12,-6 -14,1 -11,6 | -7,-8 -9,1 -6,8 | -2,-9 -4,1 -1,8 | 3,-9 1.6,0 4,6 | 8,-8 7,-2 9,3
    line rays 6 -8,-8 -9,-12.6 12,-7 14,-11 | 20,-4 22,-6 34,2 35,-1
    bold poly 14,-5 12,6 19,11 13,14 | -15,-2 -19,6 -23,7
    paper -43,-8! -41,-13 -31,-16 -23,-13 -22,-6! -29,-2 -41,0! -41,-2! -31,-6!; dots 1.7 -29,-11.6
    fine poly -41,-8 -40,-5 -38,-7.4 -36.6,-4.6 -35,-7 -33.6,-4.6; dots .6 -39,-11
"""
# Each with the clear cells that it needs, across and down.
FINDS = (
    (5, 3, (SAURIAN,)),
    (4, 2, (COFFIN,)),
    (2, 2, (AMMONITE, FISHBONE, SKULL, BONE, URN, SWORD, CRYSTALS, WORM)),
)
CELLS_TO_A_FIND = 48


def bury(pen: Pen, layout: Layout, dug: Set[Cell], chance: Chance) -> None:
    pen.chance = chance
    rock = product(range(layout.columns), range(layout.sky, layout.rows))
    cells = [cell for cell in rock if cell not in dug]
    clear = set(cells)
    for across, down, plates in FINDS:
        wanted = 1 + len(cells) // (CELLS_TO_A_FIND * (24 if across > 2 else 1))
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
        for _ in range(2):
            x, y = left + random() * CELL_WIDTH, top + random() * CELL_HEIGHT
            specks.append([(x, y), (x + 0.3, y)])
        if clear >= {(column, row - 1), (column, row + 1), (column - 1, row), (column + 1, row)}:
            along = [left + 2 + i * 6 for i in range(2 + int(random() * 3))]
            strata.append([(x, top + 11 + 5 * math.sin(x / 55 + row * 0.5)) for x in along])
            if random() < 0.14:
                pen.oval(left + 11, top + 2, 2 + random() * 2.5, 2, width=0.6)
    pen.strokes(specks, 0.9)
    pen.strokes(strata, 0.5)
