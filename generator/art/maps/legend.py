"""Samples of the marks on the Keeper's map, to print beside their meanings."""

from collections.abc import Sequence

from shapely import LineString

from ...base.chance import Chance
from ..drawing import Drawing
from ..pen import Pen
from .arrangement import Arrangement
from .joins import Join
from .lines import draw_link_line, draw_passage
from .tags import Tag, draw_tag

_PASSAGES = {
    "ladder": Join(0, 1, "ladder"),
    "stairs": Join(0, 1, "stairs"),
    "one_way": Join(0, 1, one_way=True),
    "secret": Join(0, 1, secret=True),
    "locked": Join(0, 1, locked=True),
}
_LINKS = ("sluice", "lure", "drop", "shortcut")
_TAGS = {"source": "A", "stop": "A", "door": "Z", "npc": "", "leverage": ""}
MARK_KINDS = (*_PASSAGES, *_LINKS, *_TAGS)


def marks_on(plan: Arrangement, tags: Sequence[Tag]) -> list[str]:
    """Return those of `MARK_KINDS` that a map shows."""
    shown = {tag.kind for tag in tags} | {run.kind for run in plan.routes.runs}
    for join in plan.routes.passages:
        shown |= {kind for kind in _PASSAGES if kind == join.kind or getattr(join, kind, False)}
    return [kind for kind in MARK_KINDS if kind in shown]


def map_legend(kind: str) -> Drawing:
    """Draw one of `MARK_KINDS`, 24 by 24."""
    pen, line = Pen(Chance("legend"), 24, 24), LineString([(0, 12), (24, 12)])
    if kind in _PASSAGES:
        draw_passage(pen, line, _PASSAGES[kind])
    elif kind in _LINKS:
        draw_link_line(pen, line, kind)
    else:
        with pen.at(12, 12, 1.2):
            draw_tag(pen, Tag(kind, _TAGS[kind]), 0, 0)
    return pen.drawing
