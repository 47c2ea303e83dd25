"""Joins PDFs into one, with their bookmarks, links and tags."""

import io
from contextlib import ExitStack

import pikepdf
from pikepdf import Array, Dictionary, Name

from .impose import saved_like


def joined(parts: list[bytes]) -> bytes:
    """It has the first part's title, and the first bookmark of each."""
    with ExitStack() as stack:
        result = stack.enter_context(pikepdf.new())
        sources = [stack.enter_context(pikepdf.open(io.BytesIO(each))) for each in parts]
        with result.open_outline() as outline:
            for source in sources:
                start = len(result.pages)
                _link_directly(source)
                result.pages.extend(source.pages)
                for mark in source.open_outline().root[:1]:
                    outline.root.append(pikepdf.OutlineItem(mark.title, start))
        if all("/StructTreeRoot" in source.Root for source in sources):
            _join_tags(result, sources)
        return saved_like(result, sources[0])


def _link_directly(source: pikepdf.Pdf) -> None:
    """Every part has a `room-1`, so a link must give its page and not its name."""
    for page in source.pages:
        for link in page.get("/Annots", Array()):
            if "/Dest" in link:
                link.Dest = pikepdf.NameTree(source.Root.Names.Dests)[str(link.Dest)]


def _join_tags(result: pikepdf.Pdf, sources: list[pikepdf.Pdf]) -> None:
    tree = result.make_indirect(Dictionary(Type=Name.StructTreeRoot))
    tree.K = document = result.make_indirect(Dictionary(S=Name.Document, P=tree, K=Array()))
    parents = Array()
    for source in sources:
        own, shift = result.copy_foreign(source.Root.StructTreeRoot), len(parents) // 2
        for element in own.K.K:
            element.P = document
            document.K.append(element)
        entries = list(own.ParentTree.Nums)
        for key, parent in zip(entries[::2], entries[1::2], strict=True):
            parents.extend(Array([int(key) + shift, parent]))
        for page in source.pages:
            copied = result.copy_foreign(page.obj)  # the copy that is in the book already
            copied.StructParents = int(copied.StructParents) + shift
            for link in copied.get("/Annots", Array()):
                link.StructParent = int(link.StructParent) + shift
    tree.ParentTree, tree.ParentTreeNextKey = Dictionary(Nums=parents), len(parents) // 2
    result.Root.StructTreeRoot = tree
    # A part that cannot claim PDF/UA speaks for the whole.
    modest = min(sources, key=lambda source: b"pdfuaid" in source.Root.Metadata.read_bytes())
    result.Root.Metadata = result.copy_foreign(modest.Root.Metadata)
    result.Root.MarkInfo = Dictionary(Marked=True)
    result.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
