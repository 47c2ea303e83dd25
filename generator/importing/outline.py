"""Reads a Markdown document as an adventure's title, rooms, sections and map."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import takewhile
from textwrap import dedent
from typing import Any, NamedTuple
from urllib.parse import unquote

from ..base.markdown import Node, block_tree, descendants, item_numbers

_GENRE = "adventure|dungeon|crawl|one-shot|module|scenario"
_UNDER_TITLE = {
    "subtitle": re.compile(rf"(?i)([*_]*)(an? [^\n.*_]{{0,40}}(?:{_GENRE})\b[^\n.*_]{{0,50}})\1"),
    "author": re.compile(r"(?i)([*_]*)(?:written )?by:? ([^\n.*_]{1,40}(?:\.[^\n*_]{1,25})?)\1"),
}
_BOLD_NAME = r"(?:\*\*|__)([^*_\n]{2,60}?)[.:]?(?:\*\*|__)(?:[.:]| [-–—])? *\\?"
# A heading, a label such as `**Trap:**`, or words that only a Keeper would read.
_FOR_KEEPER = re.compile(
    r"(?m)^[> ]*(?:[-*] )?(?:#+ |(?:\*\*|__)(?!(?i:read.aloud))[^*_\n]+(?::[*_]|[*_]+:))"
    r"|^[> *_]*(?i:note|trap|secret|keeper|referee|warden)(?:'?s)?(?: notes?| only)?[*_]*[:.]"
    r"|\b(?:[GD]M|DC ?\d+)\b"
)
_ROOM_LIST = re.compile(r"(?i)\b(rooms|key|areas|locations)\b")
_NAMED_ITEM = re.compile(r"\*\*([^*\n]{1,60}?)[.:]?\*\*(?:[.:]| [-–—])? *\\?|([^*:.\n]{1,40}): |")
_MAP = re.compile(r"(?i)map(?!le)|(?<![a-z])(?:floor)?plans?(?![a-z])")
_FIRST_CHAPTER = re.compile(r"(?i)\W*(adventure )?(intro(duction)?|overview|background|summary)\W*")
_COVER = re.compile(r"(?i)(?<![a-z])cover(?![a-z])")

_WORD = r"(?i:room|area|location|chamber|hex|zone|raum|salle|sala|stanza)\b *#?"
_KEY = r"(?:[A-Z]{1,2}-?)?\d{1,4}(?:\.\d{1,2})?[a-zA-Z]?|[A-Z]"
_RANGE = rf"(?:{_KEY})(?:(?:[-–]| ?& ?|, ?)(?=[A-Z]?\d)(?:{_KEY}))?"
_KEY_FIRST = re.compile(
    rf"[#(\[]?(?P<key>(?P<word>{_WORD})?{_RANGE})(?P<stop>\\?[.:)\]]+| *[-–—|·]+(?= )|—|$)?"
    r"(?(stop) *[-–—:]? *| +)(?P<title>.*)"
)
_KEY_LAST = re.compile(rf"(?P<title>.+?) *[(\[](?P<key>(?P<word>{_WORD})?{_RANGE})[)\]](?P<stop>)")
_LIKE_A_DIE = re.compile(r"\d*[dD](?:2|3|4|6|8|10|12|20|66|100)")


class RoomHeading(NamedTuple):
    key: str
    title: str
    is_sure: bool  # `3. Crypt` and `C4 Crypt` are; `3 Goblins`, `A. Crypt` and `D6` may not be


@dataclass(eq=False)
class Block:
    """A paragraph, list, heading or the like, and the lines that it was read from."""

    node: Node
    source: str

    @property
    def level(self) -> int:
        """A heading's level. Any other block lies deeper than all headings."""
        return int(self.node.tag[1]) if self.node.type == "heading" else 7

    @property
    def words(self) -> str:
        """A heading's words, without any bold round them all."""
        return re.sub(r"^\*\*([^*]+)\*\*$", r"\1", self.node.children[0].content.strip())

    @property
    def picture(self) -> tuple[str, str] | None:
        """The file and description of a picture that stands alone, or alone in a link."""
        pictures = descendants(self.node, "image")
        inside = self.node.children[0].children if self.node.type == "paragraph" else []
        inside = inside[0].children if len(inside) == 1 and inside[0].type == "link" else inside
        if len(pictures) != 1 or inside != pictures:
            return None
        return unquote(str(pictures[0].attrs["src"])), pictures[0].content


@dataclass(eq=False)
class Part:
    """A room, or else a section."""

    title: str
    level: int
    room: RoomHeading | None = None
    blocks: list[Block] = field(default_factory=list)


def outline(text: str, front: dict[str, Any], pictures: Container[str]) -> dict[str, Any]:
    """Return an adventure's keys. `front` is its front matter; `pictures` are the files at hand."""
    blocks = _blocks(text)
    bold = [re.sub(f"(?m)^{bullet}{_BOLD_NAME}", _as_heading, text) for bullet in ("", "[-*] ")]
    for rewritten in bold[0], _list_as_headings(text, blocks), bold[1]:
        with_headings = [] if _rooms(blocks) else _blocks(rewritten)
        blocks = with_headings if len(_rooms(with_headings)) > 1 else blocks
    keys: dict[str, object] = dict(_take_title(blocks, front))
    parts = _parts(blocks)
    alone = [(part, each) for part in parts for each in part.blocks]
    alone = [(part, each) for part, each in alone if each.picture and each.picture[0] in pictures]
    covers = [(part, each) for part, each in alone if not part.room and _COVER.search(each.source)]
    for part, block in covers[:1]:
        keys |= zip(("image", "alt"), block.picture or (), strict=True)
        part.blocks.remove(block)
        alone.remove((part, block))
    dungeon: dict[str, object] = {}
    above_map = 0
    opening = list(takewhile(lambda part: not part.room, parts))
    for part, block in _maps(alone, opening):
        dungeon |= zip(("image", "alt"), block.picture or (), strict=True)
        above_map = _make_way_for_map(parts, part, block)
    dungeon["rooms"] = [_room(part, part.room) for part in parts if part.room]
    return keys | {"sections": _sections(parts, above_map), "dungeon": dungeon}


def _blocks(text: str) -> list[Block]:
    lines = text.split("\n")
    nodes = block_tree(text).children
    starts = [node.map[0] if node.map else 0 for node in nodes]
    spans = zip(nodes, starts, [*starts[1:], len(lines)], strict=False)
    return [Block(node, "\n".join(lines[start:end]).strip("\n")) for node, start, end in spans]


def _as_heading(bold: re.Match[str]) -> str:
    """A key with no title is a room only if it is like `C4` or `Room 4`, and opens a paragraph."""
    found = _room_heading(bold[1])
    may_be_bare = bold[1][0].isalpha() and bold.string.endswith("\n\n", 0, bold.start())
    is_room = found and (found.title != found.key or (found.is_sure and may_be_bare))
    return f"\n#### {bold[1]}\n\n" if is_room else bold[0]


def _list_as_headings(text: str, blocks: list[Block]) -> str:
    """Make headings of the first numbered list under one such as "Rooms", or under the only one."""
    lines, above = text.split("\n"), None
    has_one_heading = sum(each.level < 7 for each in blocks) == 1
    for block in blocks:
        above = block if block.level < 7 else above
        is_key = above and (has_one_heading or _ROOM_LIST.search(above.words))
        if above and is_key and block.node.type == "ordered_list":
            items = zip(item_numbers(block.node), block.node.children, strict=True)
            for number, item in reversed(list(items)):
                span = slice(*item.map or ())
                first, *rest = lines[span]
                words = first.strip().partition(" ")[2].lstrip()
                name = _NAMED_ITEM.match(words)
                assert name  # it may be empty
                heading = f"{'#' * min(above.level + 1, 6)} {number}. {name[1] or name[2] or ''}"
                lines[span] = ["", heading, words[name.end() :], dedent("\n".join(rest))]
            break
    return "\n".join(lines)


def _take_title(blocks: list[Block], front: dict[str, Any]) -> dict[str, str]:
    """Remove the heading that is the title, and a subtitle and byline under it, and return them."""
    headings = [each for each in blocks if each.level < 7]
    if not headings or headings[0] in _rooms(blocks):
        return {}
    first, *others = headings
    opening = [each for each in blocks if not each.picture and each.node.type != "hr"][:2]
    is_highest = all(each.level > first.level for each in others)
    is_title = (first in opening, is_highest, first.level == 1).count(True) >= 2
    is_title = is_title and not _FIRST_CHAPTER.fullmatch(first.words)
    if not (front["title"].lower() in first.words.lower() if front.get("title") else is_title):
        return {}
    index = blocks.index(first)
    keys = {"title": blocks.pop(index).words}
    for key, pattern in _UNDER_TITLE.items():
        found = pattern.fullmatch(blocks[index].source.lstrip("# ") if blocks[index:] else "")
        if found and front.get(key, "") in found[2]:
            keys[key] = found[2]
            del blocks[index]
    return keys


def _parts(blocks: list[Block]) -> list[Part]:
    """A part runs to the next heading of its level or above, or a section to its first room."""
    rooms, parts = _rooms(blocks), [Part("", 7)]
    levels = {each.level for each in rooms}
    for block in blocks:
        last = parts[-1]
        is_inside = block.level > last.level or block.level == 7
        if block in rooms and not (is_inside and last.room):
            parts.append(Part("", block.level, rooms[block]))
        elif is_inside and not (block.level < min(levels, default=0) and block.level <= 2):
            last.blocks.append(block)
        else:
            parts.append(Part(block.words, block.level))
    return parts


def _maps(pictures: list[tuple[Part, Block]], opening: list[Part]) -> list[tuple[Part, Block]]:
    """Return the one picture that is called a map, or else the only one in the `opening` parts.

    Where there are several maps, each stays beside its own rooms.
    """
    named = [(part, each) for part, each in pictures if _MAP.search(f"{each.source} {part.title}")]
    found = named or [(part, each) for part, each in pictures if part in opening]
    return found if len(found) == 1 else []


def _make_way_for_map(parts: list[Part], part: Part, block: Block) -> int:
    """Take the map out of its part, and return how many parts come before it."""
    first_room = next((n for n, each in enumerate(parts) if each.room), len(parts))
    index, place = parts.index(part), part.blocks.index(block)
    del part.blocks[place]
    if index < first_room:
        parts.insert(index + 1, Part("", 7, blocks=part.blocks[place:]))
        del part.blocks[place:]
        return index + 1
    if not (part.room or _joined(part.blocks)):  # its heading goes with it
        parts.insert(first_room, parts.pop(index))
        return first_room + 1
    return first_room


def _room(part: Part, heading: RoomHeading) -> dict[str, str]:
    opening = next((each for each in part.blocks if not each.picture), None)
    aloud = ""
    if opening and opening.node.type == "blockquote" and not _FOR_KEEPER.search(opening.source):
        aloud = re.sub(r"(?m)^ *> ?", "", opening.source).strip()
        part.blocks.remove(opening)
    notes = _joined(part.blocks)
    return {"key": heading.key, "title": heading.title, "text": aloud, "notes": notes}


def _sections(parts: list[Part], above_map: int) -> list[dict[str, str]]:
    sections, passed, rooms = [], 0, sum(bool(part.room) for part in parts)
    for index, part in enumerate(parts):
        passed += bool(part.room)
        if not part.room and (part.title or _joined(part.blocks)):
            before = f"room-{passed + 1}" if passed else "rooms"
            before = "map" if index < above_map else before if passed < rooms else ""
            sections.append({"title": part.title, "text": _joined(part.blocks), "before": before})
    return sections


def _joined(blocks: list[Block]) -> str:
    """Return the blocks' lines, without the rules that only set them off from their neighbours."""
    kept = [index for index, each in enumerate(blocks) if each.node.type != "hr"]
    return "\n\n".join(each.source for each in blocks[kept[0] : kept[-1] + 1]) if kept else ""


def _room_heading(words: str) -> RoomHeading | None:
    """Return the key and title of a heading that has a key."""
    words = re.sub(r"^(\*\*|__)(.+?)\1", r"\2", words.strip())
    for pattern in _KEY_FIRST, _KEY_LAST:
        if not (found := pattern.fullmatch(words)):
            continue
        key, has_stop = found["key"], found["stop"] is not None
        if key.isalpha() and not (has_stop or found["word"]):
            continue  # "A Dark Night"
        is_mixed = bool(re.match(r"[A-Z]+-?\d", key)) and not _LIKE_A_DIE.fullmatch(key)
        is_numbered = key[0].isdigit() and has_stop and pattern is _KEY_FIRST
        is_sure = bool(found["word"]) or is_mixed or is_numbered
        return RoomHeading(key, found["title"] or key, is_sure)
    return None


def _rooms(blocks: list[Block]) -> dict[Block, RoomHeading]:
    """Return the headings that are rooms.

    An unsure key needs another next to it in order. Keyed headings above the level that has most
    are chapters, where they hold any of those.
    """
    headings = [each for each in blocks if each.level < 7]
    keyed = {each: found for each in headings if (found := _room_heading(each.words))}
    places = {(each.level, *_place(room.key)) for each, room in keyed.items()}
    for each, room in list(keyed.items()):
        letters, number = _place(room.key)
        if not (room.is_sure or places & {(each.level, letters, number + n) for n in (-1, 1)}):
            del keyed[each]
    levels = Counter(each.level for each in keyed)
    usual = max(levels, key=lambda level: (levels[level], level), default=0)
    chapter_levels, chapter = set(), 0
    for each in headings:
        if each.level < usual:
            chapter = each.level if each in keyed else 0
        elif each.level == usual and each in keyed and not keyed[each].key[-1].islower():
            chapter_levels.add(chapter)
    return {each: room for each, room in keyed.items() if each.level not in chapter_levels}


def _place(key: str) -> tuple[str, int]:
    """Return a key's series, and its number in that."""
    if found := re.fullmatch(r"(.*?)(\d+)\D?", key):
        return found[1], int(found[2])
    return "letters", ord(key[-1])
