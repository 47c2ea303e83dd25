"""Numbered decks, and what a printer and a pair of scissors make of their sheets."""

import io
from functools import cache
from pathlib import Path

import pikepdf

from generator.adventure.model import Adventure, Dungeon, Room
from generator.adventure.recipe import Printing
from tests.reading import POINT, pages_of
from tests.support import print_kit

UP = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}  # for text turned so many degrees


def numbered(count):
    """Room n says `Rn` on its front and `Room n` on its back."""
    rooms = [
        Room(id=f"room-{n}", title=f"R{n}", hand=n, hazard="falling", difficulty="easy")
        for n in range(1, count + 1)
    ]
    return Adventure(title="Deck", seed="deck", dungeon=Dungeon(rooms=rooms))


def printed(adventure, product="cards", **printing):
    kit = print_kit(adventure, Path(), Printing(**printing), [product])
    return kit.printed[0].files[f"{product}.pdf"]


def strokes(pdf, index):
    """The straight lines of a page's marks, in mm. Pictures, which have fills, are passed over."""
    found = []

    def walk(stream, resources, matrix):
        saved, last = [], None
        for operands, operator in pikepdf.parse_content_stream(stream, "q Q cm m l Do"):
            match str(operator):
                case "q":
                    saved.append(matrix)
                case "Q":
                    matrix = saved.pop()
                case "cm":
                    matrix = pikepdf.Matrix(*operands) @ matrix
                case "Do":
                    form = resources.XObject[operands[0]]
                    if b" rg" not in form.read_bytes():
                        walk(form, form.get("/Resources", resources), matrix)
                case step:
                    x, y = matrix.transform(tuple(map(float, operands)))
                    point = x * POINT, (height - y) * POINT
                    found.extend([(last, point)] * (step == "l"))
                    last = point

    with pikepdf.open(io.BytesIO(pdf)) as document:
        page = document.pages[index]
        height = float(page.mediabox[3])
        walk(page, page.Resources, pikepdf.Matrix())
    return found


def crosses(pdf, index):
    """Where a level and an upright line meet at their middles."""
    level, upright = set(), set()
    for (x, y), (to_x, to_y) in strokes(pdf, index):
        middle = round((x + to_x) / 2, 2), round((y + to_y) / 2, 2)
        (level if abs(y - to_y) < 0.01 else upright).add(middle)
    return [(x, y) for x, y in level if any(abs(x - a) + abs(y - b) < 0.06 for a, b in upright)]


def cut_out(marks, word):
    """The piece that a word is on, after cutting from cross to cross."""
    left, right = max(x for x, _ in marks if x < word.x), min(x for x, _ in marks if x > word.x)
    top, bottom = max(y for _, y in marks if y < word.y), min(y for _, y in marks if y > word.y)
    return left, top, right - left, bottom - top


def through(page, backs, x, y, drift=(0, 0)):
    """Where a point of the back lies, seen from the front. The printer misses by `drift`."""
    long_is_upright = page.height > page.width
    if backs == "fold" or (backs == "long-edge") == long_is_upright:
        return page.width - x + drift[0], y + drift[1]
    return x + drift[0], page.height - y + drift[1]


def backs_on_cards(pdf, backs, drift=(0, 0)):
    """For each card by number: the room that its back names, and where on the card it does so.

    That is in mm across from the card's middle, and up from it.
    """
    pages, found = pages_of(pdf), {}
    for index in range(0, len(pages), 1 if backs == "fold" else 2):
        front, back = pages[index], pages[index + (backs != "fold")]
        marks = crosses(pdf, index)
        large = [word for word in back.words if word.size > 7.5]
        for title in (w for w in front.words if w.text[0] == "R" and w.text[1:].isdigit()):
            x, y, width, height = cut_out(marks, title)
            spots = [(word, through(back, backs, word.x, word.y, drift)) for word in large]
            behind = [
                (w, at) for w, at in spots if x < at[0] < x + width and y < at[1] < y + height
            ]
            first = next(n for n, (word, _) in enumerate(behind) if word.text == "Room")
            (label, at), (room, _) = behind[first : first + 2]
            up_x, up_y = UP[title.turn]
            over = through(
                back, backs, label.x + UP[label.turn][0], label.y + UP[label.turn][1], drift
            )
            assert (round(over[0] - at[0]), round(over[1] - at[1])) == (up_x, up_y), "upside down"
            right, down = at[0] - x - width / 2, at[1] - y - height / 2
            place = down * up_x - right * up_y, right * up_x + down * up_y
            found[int(title.text[1:])] = int(room.text), place
    return found


@cache
def true_place(card_size):
    """Where a back's label belongs: as on a card folded over, which no offset moves."""
    cards = backs_on_cards(printed(numbered(1), card_size=card_size, backs="fold"), "fold")
    _, (across, up) = cards[1]
    assert across > 10 and up > 10  # at its top left, which is the right when seen from the front
    return across, up
