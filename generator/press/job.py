"""A print job: an adventure as it reads, how it is to be printed, and its pictures."""

from functools import cached_property
from pathlib import Path
from typing import Any

from ..adventure.language import without_locale
from ..adventure.model import Adventure
from ..adventure.outside import templates_named_by
from ..adventure.recipe import Printing, local_paper, overlaid
from ..adventure.stale import unaccepted
from ..art.looks import inks_of, look_of
from ..base.errors import InputError, did_you_mean
from ..base.locales import ENGLISH, Locale
from ..rulesets.loading import rule_set_of
from ..rulesets.money import as_printed
from .artwork.pictures import Pictures
from .paper.sizes import card_size_named, paper_named
from .templating.fonts import display_font
from .templating.product import Part, Product, UnknownProduct
from .templating.templates import Templates
from .view import build_view, credit_view


class Job:
    """`folder` holds the adventure's own pictures. `printing` lies over the adventure's own."""

    def __init__(
        self, adventure: Adventure, folder: Path, printing: Printing | None = None
    ) -> None:
        self.given = adventure, folder, printing
        self.adventure, self.problems = as_printed(adventure)
        self.printing = said = overlaid(
            overlaid(adventure.recipe.print, adventure.print), printing or Printing()
        )
        self.paper = paper_named(said.paper or local_paper())
        self.ink = said.ink or "colour"
        self.look = look_of(adventure, said)
        self.own_pictures_only = said.pictures == "own" if said.pictures else adventure.is_own
        self.card = card_size_named(said.card_size or "poker", said.places.get("card_size"))
        self.backs = said.backs or "none"
        self.large = bool(said.large_print)
        self.folder = folder
        templates = (printing and printing.templates) or templates_named_by(adventure)
        self.templates = Templates(templates, said.places.get("templates"))
        self.rule_set, notes = rule_set_of(adventure)
        self.locale = locale = self.rule_set.locale
        self.problems += notes + locale.translation.faults
        self.problems += unaccepted(adventure, without_locale(adventure, locale))
        self.title = self.adventure.title or str(locale.words["common"]["untitled"])
        self.rooms = self.adventure.dungeon.rooms

    @property
    def products(self) -> dict[str, Product]:
        """Return every product, by name, as it prints this adventure."""
        templates = self.templates
        return templates.own_dungeon_products if self.adventure.is_own else templates.products

    def product(self, name: str) -> Product:
        """The product in the template folder of that name."""
        products = self.products
        if name not in products:
            raise UnknownProduct(f"no product {name!r}. {did_you_mean(name, products)}")
        return products[name]

    def kit_products(self) -> list[Product]:
        """Return the products that are printed when none is named."""
        products = self.products.values()
        return [each for each in products if each.kit is not None and not self.lacks(each)]

    @cached_property
    def is_keeperless(self) -> bool:
        """Whether the cards have backs, in a game whose players can hold the rooms."""
        return self.backs != "none" and self.rule_set.words.has.hands

    def parts_of(self, product: Product) -> list[Part]:
        """Return the parts that a joined product has in this job."""
        parts = (self.is_keeperless and product.parts_with_backs) or product.parts
        return [part for part in parts if not self.lacks(self.product(part.product))]

    def sources(self, product: Product) -> list[str]:
        """Return the names of the products whose pages this one is made of, or else its own."""
        if product.parts:
            return [part.product for part in self.parts_of(product)]
        return [product.pages_of or product.name]

    def lacks(self, product: Product) -> bool:
        """Whether the rule set is without what the product `needs`."""
        has = vars(self.rule_set.words.has)
        if product.needs and product.needs not in has:
            message = f"no rule set has '{product.needs}'. {did_you_mean(product.needs, has)}"
            raise InputError(message, product.place("needs"))
        return bool(product.needs) and not has[product.needs]

    def name_of(self, product: Product, locale: Locale = ENGLISH) -> str:
        """What it is called. Its pages give their locale; the terminal and the studio give none."""
        return str(product.title or self._phrases(product, locale).get("name", product.name))

    def title_of(self, product: Product) -> str:
        """The title of its file."""
        said = self._phrases(product, self.locale).get("title", "{title}: {name}")
        return str(said.format(title=self.title, name=self.name_of(product, self.locale)))

    def how_to_print(self, product: Product, locale: Locale = ENGLISH) -> str:
        """Which sides, and where to cut or fold."""
        say = self._phrases(product, locale)
        cases = (
            "no_keeper" * self.is_keeperless,
            self.backs,
            "large" * self.large,
            self.paper.name,
            "how",
        )
        return product.how or next((say[case] for case in cases if case in say), "")

    def _phrases(self, product: Product, locale: Locale) -> dict[str, str]:
        found: dict[str, str] = locale.words["products"].get(product.name, {})
        return found

    def view(self, product: Product) -> dict[str, Any]:
        """The adventure as the product's templates see it."""
        return self._view | {"credit": credit_view(self.adventure, self.rule_set, product.name)}

    @cached_property
    def _view(self) -> dict[str, Any]:
        picture = self._picture_in_text
        return build_view(self.adventure, doors=self.doors, rule_set=self.rule_set, picture=picture)

    @cached_property
    def display_font(self) -> str:
        """The look's, if it can spell the language."""
        if self.locale.is_english:
            return self.look.family
        return display_font(self.look.family, f"{self.title} {self.locale.words}")

    @property
    def text_font(self) -> str:
        """Return the CSS families of the look's running text."""
        return "DelveSerif, Delve" if self.look.serif else "Delve"

    @cached_property
    def doors(self) -> dict[frozenset[str], str]:
        """The map's letter for each pair of rooms that it joins by doors."""
        is_ours = self.rooms and not (self.adventure.dungeon.image or self.own_pictures_only)
        return self.pictures().doors() if is_ours else {}

    def pictures(self, embed: bool = False) -> Pictures:
        """For one product, whose CSS may then change their colours."""
        palette, own_only = inks_of(self.look, self.ink), self.own_pictures_only
        return Pictures(self.adventure, self.folder, self.ink, palette, embed, self.look, own_only)

    def _picture_in_text(self, name: str) -> str:
        try:
            return self.pictures().own(name).url
        except InputError:  # `check_contents` has warned of it
            return ""
