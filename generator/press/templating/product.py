"""A product is a folder of templates with a product.yaml. Ours and the user's are found alike."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal

from ...base import located
from ...base.errors import InputError, Problem
from ...base.records import Between, Located, read

FILE = "product.yaml"
OWN_DUNGEON = "own-dungeon"  # the folder of the products that print an author's own dungeon
MOST_STEPS = 30

Imposition = Literal["none", "grid", "two-up", "mini-zine", "trifold", "booklet"]
Steps = Annotated[list[str], Between(0, MOST_STEPS)]


class DoesNotFit(InputError):
    """A product that cannot hold this adventure. A kit goes on without it."""


class UnknownProduct(InputError):
    """A name that no template folder has."""


@dataclass
class LargePrint:
    """What is different in large print."""

    size: str | None = None
    impose: Imposition | None = None
    steps: list[str] | None = None
    too_long: str | None = None
    tagged: bool | None = None


@dataclass
class Part:
    """A product whose pages go into another: all of them, or only the first `sides`."""

    product: str = ""
    sides: Annotated[int, Between(1, 1000)] | None = None


@dataclass
class Product(Located):
    """The keys of product.yaml, which docs/templates.md explains."""

    title: str = ""
    how: str = ""
    size: str = ""
    landscape: bool = False
    layout: Literal["flow", "fit"] = "flow"
    steps: Steps = field(default_factory=list)
    overflow: Literal["continue", "refuse"] = "continue"
    piece: str = "page"
    too_long: str | None = None
    impose: Imposition = "none"
    sheet_steps: Steps = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    parts_with_backs: list[Part] = field(default_factory=list)
    pages_of: str = ""
    spine_gap: Annotated[float, Between(0, 30)] = 0
    flip: Literal["long-edge", "short-edge"] | None = None
    tagged: bool = False
    large_print: bool = False
    large: LargePrint = field(default_factory=LargePrint)
    kit: int | None = None
    effort: int = 10
    needs: str = ""
    adventure: bool = True

    name = ""  # its folder's, and so no key
    folder = ""  # among the templates

    def in_large_print(self) -> "Product":
        """With the keys under `large` in place of its own."""
        changed = replace(self, **{k: v for k, v in vars(self.large).items() if v is not None})
        changed.name, changed.folder, changed.places = self.name, self.folder, self.places
        return changed


def find_products(files: list[Path]) -> dict[str, Product]:
    """Return the products of these product.yaml files by name, the kit's first and in its order."""
    products = {path.parent.name: _read(path) for path in files}
    problems = [
        Problem(message, each.place(key))
        for each in products.values()
        for key, message in _faults(each, products)
    ]
    if problems:
        raise InputError(problems)
    return dict(sorted(products.items(), key=lambda item: (item[1].kit is None, item[1].kit or 0)))


def _read(path: Path) -> Product:
    product = read(Product, located.load(path))
    product.name = product.folder = path.parent.name
    if path.parent.parent.name == OWN_DUNGEON:
        product.folder = f"{OWN_DUNGEON}/{product.name}"
    return product


def _faults(product: Product, products: dict[str, Product]) -> Iterator[tuple[str, str]]:
    """Yield each key that is wrong, and why."""
    laid_out = {name for name, each in products.items() if not (each.parts or each.pages_of)}
    for key in ("parts", "parts_with_backs"):
        for name in (part.product for part in getattr(product, key)):
            if name not in laid_out:
                yield key, f"'{name}' is not a product with a page.html. Name one that is."
    source = products.get(product.pages_of)
    if product.pages_of and not (source and source.impose == "none" and not source.parts):
        yield "pages_of", "pages_of must name a product that is not itself imposed."
    if (product.impose == "booklet") != bool(product.pages_of):
        yield "impose", "`impose: booklet` and `pages_of` go together. Give both or neither."
    if product.layout == "flow" and product.impose not in ("none", "booklet"):
        yield "impose", f"`impose: {product.impose}` needs `layout: fit`. Add that."
    if product.layout == "flow" and product.steps:
        yield "steps", "steps need `layout: fit`. Add that, or remove them."
