"""Fits pieces: lays them all out at once, then again at the next step those that overflowed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import escape

from ...base.english import counted
from ...base.messages import problem, refusal
from ..templating.document import Piece
from ..templating.product import DoesNotFit
from .internals.boxes import Page, pages_apart, text_fits
from .internals.renderer import Renderer

# A piece is measured on a page this tall, as WeasyPrint drops what passes both a box's foot and the page's.
ENDLESS = "20000mm"
CONTINUES = "{name} does not fit, and continues on {more}. Shorten the text."
REFUSED = "{name} does not fit. Shorten the text, or use bigger paper."

Layouts = dict[tuple[Any, ...], "Layout"]


@dataclass
class Layout:
    """A piece at one step. One that does not fit keeps its pages only if they may yet be used."""

    pages: list[Page]
    fits: bool


class Fitter:
    """`earlier` holds the layouts of a previous printing under the same CSS."""

    def __init__(self, renderer: Renderer, earlier: Layouts | None = None) -> None:
        self.renderer, self.product = renderer, renderer.document.product
        self.earlier = earlier or {}
        self.layouts: Layouts = {}

    def fit(self, pieces: Sequence[Piece]) -> list[list[Page]]:
        """Each piece's pages: one, unless it runs on."""
        steps = [piece.start for piece in pieces]
        while True:
            layouts = self._lay_out(list(zip(pieces, steps, strict=True)))
            following = [
                step + (not layout.fits and step < len(piece.steps))
                for piece, step, layout in zip(pieces, steps, layouts, strict=True)
            ]
            if following == steps:
                following = _evened(pieces, steps, layouts)
            if following == steps:
                break
            steps = following
        return [
            layout.pages if layout.fits else self._overflowed(piece, layout)
            for piece, layout in zip(pieces, layouts, strict=True)
        ]

    def _lay_out(self, wanted: list[tuple[Piece, int]]) -> list[Layout]:
        keys = [
            (piece.html, piece.classes(step), piece.size, piece.pages) for piece, step in wanted
        ]
        self.layouts |= {key: self.earlier[key] for key in keys if key in self.earlier}
        fresh = {
            key: each for key, each in zip(keys, wanted, strict=True) if key not in self.layouts
        }
        boxed = {key: each for key, each in fresh.items() if not each[0].runs_on}
        self.layouts.update(zip(boxed, self._boxed(list(boxed.values())), strict=True))
        for key, (piece, step) in fresh.items():
            if piece.runs_on:
                layout = self._running(piece, step)
                layout.fits &= len(layout.pages) <= len(piece.pages)
                self.layouts[key] = layout
        return [self.layouts[key] for key in keys]

    def _boxed(self, wanted: list[tuple[Piece, int]]) -> list[Layout]:
        """All in one document, each in a box of its own size. They share one page, as pages are slow."""
        if not wanted:
            return []
        sizes = list(dict.fromkeys(piece.size for piece, _ in wanted))
        # Classes, since WeasyPrint shares the styles of like elements only if none has its own.
        css = "".join(
            f".size-{n}{{width:{size.width}mm!important;height:{size.height}mm!important}}"
            for n, size in enumerate(sizes)
        )
        widest = max(size.width for size in sizes)
        css += f"@page{{size:{widest}mm {ENDLESS}!important;margin:0!important}}"
        css += "body>.piece{position:absolute!important;left:0;top:0;break-before:auto!important}"
        body = "".join(
            _section(piece, step, f"size-{sizes.index(piece.size)}") for piece, step in wanted
        )
        pages = [each for page in self.renderer.pages(body, css) for each in pages_apart(page)]
        if len(pages) != len(wanted):
            raise refusal("split-piece", name=self.product.name, pieces=len(wanted), got=len(pages))
        layouts = []
        for page, (piece, _) in zip(pages, wanted, strict=True):
            fits = text_fits(page)
            kept = fits or piece.kind == "sheet"
            layouts.append(Layout([self.renderer.filled(page, piece.size)] if kept else [], fits))
        return layouts

    def _running(self, piece: Piece, step: int) -> Layout:
        """By ordinary pagination, over as many pages as it takes."""
        css = f"@page{{size:{piece.size.width}mm {piece.size.height}mm!important}}"
        pages = self.renderer.pages(_section(piece, step, "running"), css)
        return Layout(pages, all(map(text_fits, pages)))

    def _overflowed(self, piece: Piece, layout: Layout) -> list[Page]:
        """Past its last step a piece continues, or the product is refused."""
        product, problems = self.product, self.renderer.problems
        if piece.kind == "sheet":  # which can do neither
            problems.append(problem("crowded-sheet", product=product.name, name=piece.name))
            return layout.pages
        if product.overflow == "refuse" or piece.pages:
            said = product.too_long or REFUSED
            raise DoesNotFit(said.replace("{name}", piece.name))
        key = (piece.html, piece.classes(len(piece.steps)), piece.size, "running")
        layout = self.earlier.get(key) or self._running(piece, len(piece.steps))
        self.layouts[key] = layout
        if not layout.fits:
            message = f"in {product.name}, words of {piece.name} overlap or leave their box."
            problems.append(piece.problem(f"{message} Check the CSS."))
        said = CONTINUES if product.too_long is None else product.too_long
        if said and len(layout.pages) > 1:
            more = counted(len(layout.pages) - 1, f"more {product.piece}")
            message = said.replace("{more}", more).replace("{name}", piece.name)
            problems.append(piece.problem(message))
        return layout.pages


def _section(piece: Piece, step: int, more: str) -> str:
    return f'<section class="{escape(piece.classes(step))} {more}">{piece.html}</section>'


def _evened(pieces: Sequence[Piece], steps: list[int], layouts: list[Layout]) -> list[int]:
    """Every piece of a group takes the furthest step that any of them needs to fit."""
    furthest: dict[str, int] = {}
    for piece, step, layout in zip(pieces, steps, layouts, strict=True):
        if piece.group and layout.fits:
            furthest[piece.group] = max(step, furthest.get(piece.group, 0))
    return [
        min(max(step, furthest.get(piece.group, 0)), len(piece.steps))
        for piece, step in zip(pieces, steps, strict=True)
    ]
