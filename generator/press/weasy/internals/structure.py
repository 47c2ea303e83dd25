"""Reads laid-out pages as a screen reader should hear them: headings, paragraphs, tables, pictures.

WeasyPrint's own tagger keeps every box and line as an element, which is slow to write, and it
cannot make a picture an artefact.
"""

from dataclasses import dataclass, field
from typing import Any

from weasyprint.formatting_structure import boxes

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_ROLES = {"p": "P", "ul": "L", "ol": "L", "blockquote": "BlockQuote"}
_ROLES |= {"section": "Sect", "article": "Sect"}
_GROUPS = ("Document", "Sect", "BlockQuote")  # text in these needs a paragraph round it
_NO_SPACE_AFTER = " -\u2010/"


@dataclass(eq=False)
class Run:
    """A picture, or text that follows on. `marks` are the numbers that painting gives its parts."""

    page: int
    owner: "Element"
    marks: list[int] = field(default_factory=list)


@dataclass(eq=False)
class Element:
    role: str  # one of PDF's standard structure types
    source: Any = None  # the HTML element
    children: list["Element | Run"] = field(default_factory=list)
    box: Any = None  # its first
    page: int = 0
    text: str = ""  # a figure's description, or a link's words
    scope: str = ""  # what a cell would be the heading of


def placed(box: Any) -> Any:
    """The box itself: one that is absolutely placed stands behind a placeholder."""
    return getattr(box, "_box", box)


class Structure:
    """Whatever has no run is an artefact: margins, ornaments, and all that is `aria-hidden`."""

    def __init__(self, pages: list[Any], reading: list[tuple[int, Any]]) -> None:
        """`reading` is what to read, in order: pages, each after the index of the one it is on."""
        self.root = Element("Document")
        self.runs: list[dict[Any, Run]] = [{} for _ in pages]  # by box
        self._linked = {placed(link[3]) for page in pages for link in page.links}
        self.links: dict[Any, Element] = {}  # by box
        self.before_gaps: set[Any] = set()  # text boxes whose following space is not painted
        self._text: Any = None  # the last box of words
        self._levels: list[int] = []  # of the HTML headings that this place is under
        self._run: Run | None = None
        for self._page, page in reading:
            self._run = None
            self._read(page._page_box.children[0], self.root, None)

    def _read(self, box: Any, parent: Element, outer: Any) -> None:
        """`outer` is the HTML element of the box above, which an anonymous box shares."""
        if isinstance(box, boxes.TextBox):
            self._words(box, parent)
            return
        box = placed(box)
        is_own = box.element is not outer and box.element is not None
        if is_own and box.element.get("aria-hidden") == "true":
            return
        if isinstance(box, boxes.ReplacedBox):
            self._picture(box, self._entered(box, parent, is_own))
            return
        parent = self._entered(box, parent, is_own)
        if isinstance(box, boxes.BlockLevelBox):
            self._run = None
        for child in box.children:
            self._read(child, parent, box.element)
        if isinstance(box, boxes.LineBox):
            self._gap()

    def _words(self, box: Any, parent: Element) -> None:
        self._add(box, parent)
        if box.text.strip():
            self._text = box
        else:
            self._gap()

    def _gap(self) -> None:
        """WeasyPrint paints no space alone or at a line's end, and the words would be heard as one."""
        if self._text and self._text.text[-1] not in _NO_SPACE_AFTER:
            self.before_gaps.add(self._text)

    def _entered(self, box: Any, parent: Element, is_own: bool) -> Element:
        """The element that holds what is in the box."""
        if isinstance(box, boxes.LineBox):
            return self._continued("P", box, parent) if parent.role in _GROUPS else parent
        if isinstance(box, boxes.TableBox | boxes.TableRowBox | boxes.TableCellBox):
            return self._table_part(box, parent)
        if not is_own:
            return parent
        if box in self._linked and parent.role != "Link":
            self.links[box] = self._new("Link", box, parent)
            return self.links[box]
        if (tag := box.element_tag) in _HEADINGS:
            return self._continued(self._heading(_HEADINGS[tag]), box, parent)
        if tag == "li" and parent.role == "L":
            return self._continued("LBody", box, self._continued("LI", box, parent))
        return self._continued(_ROLES[tag], box, parent) if tag in _ROLES else parent

    def _table_part(self, box: Any, parent: Element) -> Element:
        """A table that CSS makes of other elements is only a layout."""
        if box.element_tag == "table" and isinstance(box, boxes.TableBox):
            return self._new("Table", box, parent)
        if (parent.role, box.element_tag) == ("Table", "tr"):
            return self._new("TR", box, parent)
        if parent.role == "TR" and box.element_tag in ("th", "td"):
            cell = self._new(box.element_tag.upper(), box, parent)
            cell.scope = "Column" if parent.source.find("td") is None else "Row"
            return cell
        return parent

    def _heading(self, level: int) -> str:
        """One level under the last greater heading, so that none is skipped."""
        self._levels = [*(each for each in self._levels if each < level), level]
        return f"H{len(self._levels)}"

    def _new(self, role: str, box: Any, parent: Element) -> Element:
        element = Element(role, box.element, box=box, page=self._page)
        parent.children.append(element)
        return element

    def _continued(self, role: str, box: Any, parent: Element) -> Element:
        """What runs on from the last line, column or page stays one element."""
        last = parent.children[-1] if parent.children else None
        if isinstance(last, Element) and last.source is box.element and last.role == role:
            return last
        return self._new(role, box, parent)

    def _picture(self, box: Any, parent: Element) -> None:
        title = box.element.findtext("{http://www.w3.org/2000/svg}title")
        if description := (box.element.get("alt") or title or "").strip():
            figure = self._new("Figure", box, parent)
            figure.text = description
            self._add(box, figure)

    def _add(self, box: Any, parent: Element) -> None:
        run = self._run
        if not (run and parent.children and parent.children[-1] is run):
            run = self._run = Run(self._page, parent)
            parent.children.append(run)
        self.runs[self._page][box] = run
        if parent.role == "Link":
            parent.text += box.text
