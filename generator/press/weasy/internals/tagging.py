"""Writes a PDF's tags: marks round what is painted, and the structure that the marks belong to."""

from collections import defaultdict
from copy import copy
from functools import partial
from typing import Any

import pydyf

from .structure import Element, Run, Structure, placed

_END = b"EMC"
_KEPT_IF_EMPTY = ("Document", "TH", "TD", "Link")


class Tags:
    """Write `pages` in place of those given, and then call `add_to`."""

    def __init__(self, pages: list[Any], reading: list[tuple[int, Any]]) -> None:
        self._structure = Structure(pages, reading)
        self._spaces = _Spaces(self._structure.before_gaps)
        self._markers = [_Marker(runs, self._spaces) for runs in self._structure.runs]
        self._objects: dict[Element, _Written] = {}
        self._links: list[tuple[Any, _Written]] = []  # each annotation, and its element
        for box in self._structure.links:
            box.link_annotation = None  # left by an earlier printing
        self.pages = list(map(self._marked, pages, self._markers))

    def _marked(self, page: Any, marker: "_Marker") -> Any:
        marked = copy(page)
        marked.paint = partial(marker.paint, page)
        # WeasyPrint makes another link for each box inside one.
        marked.links = [link for link in page.links if placed(link[3]) in self._structure.links]
        return marked

    def add_to(self, pdf: Any) -> None:
        """Adds the structure, and the way back to it from each mark and link."""
        self._spaces.fill_in()
        self._page_references = [each.decode() for each in pdf.page_references]
        tree = pydyf.Dictionary({"Type": "/StructTreeRoot"})
        pdf.add_object(tree)
        tree["K"] = self._write(self._structure.root, tree.number, pdf)
        parents: list[Any] = []
        for key, (number, marker) in enumerate(
            zip(pdf.pages["Kids"][::3], self._markers, strict=True)
        ):
            pdf.objects[number].update(StructParents=key, Tabs="/S")
            owners = (f"{self._objects[run.owner].number} 0 R" for run in marker.marked)
            parents += [key, f"[{' '.join(owners)}]"]
        for key, (annotation, written) in enumerate(self._links, len(self._markers)):
            annotation["StructParent"] = key
            parents += [key, written.reference]
        tree["ParentTree"] = pydyf.Dictionary({"Nums": pydyf.Array(parents)})
        tree["ParentTreeNextKey"] = len(parents) // 2
        pdf.catalog["StructTreeRoot"] = tree.reference
        pdf.catalog["MarkInfo"] = pydyf.Dictionary({"Marked": "true"})
        pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())["DisplayDocTitle"] = "true"

    def _write(self, element: Element, parent: int, pdf: Any) -> str:
        """The element's reference."""
        written = self._objects[element] = _Written()
        pdf.add_object(written)
        page, kids = self._page_references[element.page], []
        for child in element.children:
            if isinstance(child, Run):
                kids += self._marks(child)
            elif _has_content(child):
                kids.append(self._write(child, written.number, pdf))
        if element.role == "Link" and (annotation := element.box.link_annotation):
            words = element.source.get("title") or element.text.strip()
            annotation["Contents"] = pydyf.String(words or element.source.get("href", ""))
            self._links.append((annotation, written))
            kids.append(f"<</Type/OBJR/Obj {annotation.number} 0 R>>")
        entries = f"/S/{element.role}/P {parent} 0 R/Pg {page}/K[{' '.join(kids)}]"
        written.data = b"<<%b%b>>" % (entries.encode(), _attributes(element))
        return f"{written.number} 0 R"

    def _marks(self, run: Run) -> list[str]:
        if run.page == run.owner.page:
            return list(map(str, run.marks))
        page = self._page_references[run.page]
        return [f"<</Type/MCR/Pg {page}/MCID {mark}>>" for mark in run.marks]


class _Written(pydyf.Object):  # type: ignore[misc]
    """A pydyf.Dictionary would take several times as long to write."""

    data = b""


def _has_content(element: Element) -> bool:
    return element.role in _KEPT_IF_EMPTY or any(
        child.marks if isinstance(child, Run) else _has_content(child) for child in element.children
    )


def _attributes(element: Element) -> bytes:
    if element.role == "Figure":
        return b"/Alt<FEFF%b>" % element.text.encode("utf-16-be").hex().encode()
    if element.role not in ("TH", "TD"):
        return b""
    cell = f"/O/Table/ColSpan {element.box.colspan}/RowSpan {element.box.rowspan}"
    if element.role == "TH":
        cell += f"/Scope/{element.scope}"
    return f"/A<<{cell}>>".encode()


class _Spaces:
    """Paints the spaces that WeasyPrint leaves out. A font's space is known only once it is used."""

    def __init__(self, before_gaps: set[Any]) -> None:
        self._before_gaps = before_gaps
        self._steps: dict[str, _Written] = defaultdict(_Written)  # by font
        self._fonts: dict[Any, Any] = {}

    def add_after(self, box: Any, stream: Any) -> None:
        if box in self._before_gaps and stream.stream[-1] == b"ET" and stream._old_font:
            stream.stream.insert(-1, self._steps[stream._old_font[0]])
            self._fonts = stream._fonts

    def fill_in(self) -> None:
        for font in self._fonts.values():
            glyphs = {text: glyph for glyph, text in font.to_unicode.items()}
            if " " in glyphs and not font.bitmap:
                self._steps[font.hash].data = b"<%04x>Tj" % glyphs[" "]


class _Marker:
    """Marks one page as WeasyPrint paints it, by standing in for its stream's two ways of marking."""

    def __init__(self, runs: dict[Any, Run], spaces: _Spaces) -> None:
        self._runs, self._spaces = runs, spaces
        self.marked: list[Run] = []  # by the number of the mark
        self._last: Run | None = None  # whose mark was opened last; None for an artefact
        self._depth = 0

    def paint(self, page: Any, stream: Any, scale: float = 1) -> None:
        self._stream, self._steps = stream, stream.stream
        stream.marked = lambda box, tag: self._opened(box)
        stream.artifact = lambda: self._opened(None)
        page.paint(stream, scale)

    def _opened(self, box: Any) -> "_Marker":
        if self._depth:  # what is painted inside a mark is a part of it
            return self
        self._box, run = box, self._runs.get(box)
        if run is self._last and self._steps[-1] is _END:
            self._steps.pop()
        elif run:
            self._steps.append(b"/%b<</MCID %d>>BDC" % (run.owner.role.encode(), len(self.marked)))
            run.marks.append(len(self.marked))
            self.marked.append(run)
        else:
            self._steps.append(b"/Artifact BMC")
        self._last = run
        return self

    def __enter__(self) -> None:
        self._depth += 1

    def __exit__(self, *error: object) -> None:
        self._depth -= 1
        if not self._depth:
            self._spaces.add_after(self._box, self._stream)
            self._steps.append(_END)
