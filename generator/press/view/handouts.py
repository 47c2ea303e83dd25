"""The handouts, and the line that tells the Keeper where a paper lies."""

from ...adventure.handouts import Handout
from ...adventure.model import Adventure
from ...base.english import capital
from .items import Item, item
from .wording import Wording


def handout_view(handout: Handout) -> Item:
    """Return it with `rows`: each line as its one or two columns."""
    rows = [[cell.strip() for cell in line.split(" | ", 1)] for line in handout.lines]
    if handout.form in ("log", "board"):  # where the second column is a sentence
        rows = [list(map(capital, row)) for row in rows]
    return item(handout, rows=rows)


def paper_lines(adventure: Adventure, room_id: str, wording: Wording) -> list[Item]:
    """Return a line for each paper that is found in a room."""
    say, first = wording.words["handouts"], adventure.dungeon.rooms[0].id
    return [
        line
        for each in adventure.handouts
        if each.kind == "paper" and (each.room or first) == room_id
        for found in [wording.stopped(each.found or each.title or say["a_paper"])]
        for line in wording.note("handout", say["found"].format(found=found))
    ]
