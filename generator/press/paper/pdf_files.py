"""Opens, joins and saves finished PDFs. The same pages always give the same bytes."""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name

from .sheets import DUPLEX


def opened(pdf: bytes) -> pikepdf.Pdf:
    """Return the file, ready to read or change."""
    return pikepdf.open(io.BytesIO(pdf))


def saved(document: pikepdf.Pdf, **options: Any) -> bytes:
    """Return the file's bytes. `options` are pikepdf's."""
    document.save(data := io.BytesIO(), deterministic_id=True, **options)
    return data.getvalue()


def saved_like(result: pikepdf.Pdf, source: pikepdf.Pdf) -> bytes:
    """Return the file's bytes, with the title, author, language and version of its pages' source."""
    for key in ("/Title", "/Author", "/Subject"):
        if key in source.docinfo:
            result.docinfo[key] = str(source.docinfo[key])
    if "/Lang" in source.Root:
        result.Root.Lang = str(source.Root.Lang)
    return saved(result, min_version=source.pdf_version)


def ask_to_print(document: pikepdf.Pdf, flip: str) -> None:
    """Ask the print dialogue for actual size and for any `flip`, and the viewer to show the title."""
    wishes = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
    if flip:
        wishes.Duplex = Name(DUPLEX[flip])
    document.Root.ViewerPreferences = wishes


class Section(NamedTuple):
    """One of the PDFs to join."""

    pdf: bytes
    bookmark: str = ""  # if not its own first
    pages: int | None = None  # how many to take, if not all


def joined(sections: Sequence[Section], title: str = "", one_sided: bool = False) -> bytes:
    """Return one PDF with the links, a bookmark for each section, and the tags if all have them."""
    result, sources = pikepdf.new(), [opened(each.pdf) for each in sections]
    with result.open_outline() as outline:
        for section, source in zip(sections, sources, strict=True):
            start, pages = len(result.pages), source.pages[: section.pages]
            _link_directly(source, pages)
            result.pages.extend(pages)
            titles = [section.bookmark, *(mark.title for mark in source.open_outline().root)]
            if bookmark := next(filter(None, titles), ""):
                outline.root.append(pikepdf.OutlineItem(bookmark, start))
    is_whole = len(result.pages) == sum(len(source.pages) for source in sources)
    if is_whole and all("/StructTreeRoot" in source.Root for source in sources):
        _join_tags(result, sources)
    ask_to_print(result, "none" if one_sided else "")
    if title:
        sources[0].docinfo["/Title"] = title
    return saved_like(result, sources[0])


def named_places(pdf: pikepdf.Pdf) -> dict[str, pikepdf.Object]:
    """Return where each id that a link can lead to is. A browser and WeasyPrint file them apart."""
    if "/Dests" in pdf.Root:
        return {name[1:]: place for name, place in pdf.Root.Dests.items()}
    tree = pdf.Root.get("/Names", Dictionary()).get("/Dests")
    return {str(name): place for name, place in pikepdf.NameTree(tree).items()} if tree else {}


def _link_directly(source: pikepdf.Pdf, pages: list[pikepdf.Page]) -> None:
    """Make each link give its page and not a name, since every section may have a `room-1`."""
    places, taken = named_places(source), {page.obj.objgen for page in pages}
    for link in (link for page in pages for link in page.get("/Annots", Array())):
        if "/Dest" in link:
            link.Dest = places[str(link.Dest).removeprefix("/")]
            if link.Dest[0].objgen not in taken:
                del link.Dest


def _join_tags(result: pikepdf.Pdf, sources: list[pikepdf.Pdf]) -> None:
    tree = result.make_indirect(Dictionary(Type=Name.StructTreeRoot))
    tree.K = document = result.make_indirect(Dictionary(S=Name.Document, P=tree, K=Array()))
    parents, shift = Array(), 0
    for source in sources:
        own = result.copy_foreign(source.Root.StructTreeRoot)
        for element in own.K.K if isinstance(own.K.K, Array) else [own.K.K]:
            element.P = document
            document.K.append(element)
        entries = list(own.ParentTree.Nums)
        for key, parent in zip(entries[::2], entries[1::2], strict=True):
            parents.extend(Array([int(key) + shift, parent]))
        for page in source.pages:
            copied = result.copy_foreign(page.obj)  # the copy that is in the book already
            for each in (copied, *copied.get("/Annots", Array())):
                for name in each.keys() & {"/StructParents", "/StructParent"}:
                    each[name] = int(each[name]) + shift
        shift += max(map(int, entries[::2]), default=0) + 1
    tree.ParentTree, tree.ParentTreeNextKey = Dictionary(Nums=parents), shift
    result.Root.StructTreeRoot = tree
    # A part that cannot claim PDF/UA speaks for the whole.
    modest = min(sources, key=lambda source: b"pdfuaid" in source.Root.Metadata.read_bytes())
    result.Root.Metadata = result.copy_foreign(modest.Root.Metadata)
    result.Root.MarkInfo = Dictionary(Marked=True)
