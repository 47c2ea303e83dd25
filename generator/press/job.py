"""A print job: an adventure as it reads, how it is to be printed, and its pictures."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ..adventure.mentions import resolved
from ..adventure.model import Adventure, Character, Monster, Npc, Pictured, Room, Treasure
from ..adventure.recipe import Printing, local_paper, overlaid
from ..art.bodies import monster_picture
from ..art.cover import cover
from ..art.cutaway import Cutaway, cutaway
from ..art.drawing import PALETTES
from ..art.maps import door_letters
from ..art.ornaments import ornament
from ..art.portraits import portrait
from ..art.rooms import picture
from ..art.subjects import setting_of
from ..art.treasures import treasure_picture
from ..base.errors import InputError, Problem, did_you_mean
from ..base.phrases import phrases
from ..rulesets.loading import rule_set_of
from ..rulesets.rulebook import Rulebook
from .fit import Fitter
from .layout import Picture
from .lines import Key, words
from .paper import Box, card_size_named, paper_named
from .pictures import Pictures
from .plates import Plate, Plates, remembered
from .product import DoesNotFit as DoesNotFit
from .product import Product, UnknownProduct
from .stencils import Stencils
from .templates import Templates
from .view import build_view

LARGE = 16.0  # pt


class Job:
    """`folder` holds the adventure's own pictures. `printing` lies over the adventure's own."""

    def __init__(
        self,
        adventure: Adventure,
        folder: Path,
        printing: Printing | None = None,
        blank: bool = False,
    ) -> None:
        self.adventure, self.problems = resolved(adventure)
        self.printing = said = overlaid(
            overlaid(adventure.recipe.print, adventure.print), printing or Printing()
        )
        self.paper = paper_named(said.paper or local_paper())
        self.ink = said.ink or "colour"
        self.card = card_size_named(said.card_size or "poker", said.places.get("card_size"))
        self.backs = said.backs or "none"
        self.large = bool(said.large_print)
        self.folder = folder
        self.templates = Templates(said.templates, said.places.get("templates"))
        self.rule_set, notes = rule_set_of(adventure)
        self.problems += notes
        self.plates = Plates(self.ink, folder, blank)
        self.key = Key(self.adventure)
        self.title = self.adventure.title or str(words()["untitled"])
        self.rooms = self.adventure.dungeon.rooms
        self.living = [pc for pc in self.adventure.party.characters if not pc.dead]
        self.npcs = [npc for npc in self.adventure.npcs if not npc.dead]

    def product(self, name: str) -> Product:
        """The product in the template folder of that name."""
        products = self.templates.products
        if name not in products:
            raise UnknownProduct(f"no product {name!r}. {did_you_mean(name, products)}")
        return products[name]

    def lacks(self, product: Product) -> bool:
        """Whether the rule set is without what the product `needs`."""
        has = vars(Rulebook(self.rule_set, self.adventure).has)
        if product.needs and product.needs not in has:
            message = f"no rule set has '{product.needs}'. {did_you_mean(product.needs, has)}"
            raise InputError(message, product.place("needs"))
        return bool(product.needs) and not has[product.needs]

    def name_of(self, product: Product) -> str:
        """What its pages call it."""
        return str(product.title or self._phrases(product).get("name", product.name))

    def title_of(self, product: Product) -> str:
        """The title of its file."""
        said = self._phrases(product).get("title", "{title}: {name}")
        return str(said.format(title=self.title, name=self.name_of(product)))

    def how_to_print(self, product: Product) -> str:
        """Which sides, and where to cut or fold."""
        say = self._phrases(product)
        cases = (self.backs, "large" * self.large, self.paper.name, "how")
        return product.how or next((say[case] for case in cases if case in say), "")

    def _phrases(self, product: Product) -> dict[str, str]:
        found: dict[str, str] = phrases()["products"].get(product.name, {})
        return found

    def view(self, product: Product) -> dict[str, Any]:
        """The adventure as the product's templates see it."""
        return build_view(
            self.adventure, doors=self.doors, rule_set=self.rule_set, product=product.name
        )

    @cached_property
    def doors(self) -> dict[frozenset[str], str]:
        """The map's letter for each pair of rooms that it joins by doors."""
        return door_letters(self.adventure) if self.rooms else {}

    def pictures(self, embed: bool = False) -> Pictures:
        """For one product, whose CSS may then change their colours."""
        return Pictures(self.adventure, self.folder, self.ink, PALETTES[self.ink], embed)

    def check_pictures(self) -> None:
        """Reads each of the user's pictures, and refuses all the bad ones at once."""
        problems: list[Problem] = []
        pictures = self.pictures()
        for owner in self.adventure.pictured():
            try:
                if owner.image:
                    pictures.of(owner)
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(problems)

    # What follows serves only the products that are still composed in Python.

    @cached_property
    def stencils(self) -> Stencils:
        return Stencils(self.printing.templates)

    def fitter(self, large: bool = False) -> Fitter:
        return Fitter(self.stencils.styles, large)

    def _own(self, thing: Pictured) -> str:
        return thing.image and self.plates.image(thing.image, thing.place("image"))

    def room_picture(self, room: Room) -> str:
        return self._own(room) or self.plates.art(picture, _wordless(room), self.adventure.seed)

    def portrait(self, person: Character | Npc) -> str:
        return self._own(person) or self.plates.art(portrait, person, self.adventure.seed)

    def monster_picture(self, monster: Monster) -> str:
        return self.plates.art(monster_picture, monster, self.adventure.seed)

    def treasure_picture(self, treasure: Treasure) -> str:
        return self.plates.art(treasure_picture, treasure, self.adventure.seed)

    def cover(self) -> str:
        return self._own(self.adventure) or self.plates.art(cover, self._place())

    def ornament(self, name: str) -> str:
        return self.plates.art(ornament, name)

    def _place(self) -> Adventure:
        """Only what the map and the cover are drawn from, so that other edits leave them be."""
        whole = self.adventure
        rooms = [_wordless(room) for room in self.rooms]
        return Adventure(
            seed=whole.seed, theme=whole.theme, dungeon=replace(whole.dungeon, rooms=rooms)
        )

    def map(
        self, box: Box, keyed: bool = True, gutter: bool = False
    ) -> tuple[Picture, list[tuple[str, Box]]]:
        """The map filling `box`, and where each room lies on it. The key learns its doors."""
        if self.plates.blank:
            return Picture("plate:blank", box), []
        drawn, plate = remembered(
            _mapped, self.ink, self._place(), round(box.width / box.height, 3), keyed, gutter
        )
        self.key.doors = dict(drawn.doors)
        scale = box.width / drawn.drawing.width
        spots = [
            (
                f"room-{self.key.numbers[room]}",
                Box(box.x + x * scale, box.y + y * scale, w * scale, h * scale),
            )
            for room, (x, y, w, h) in drawn.spots.items()
        ]
        return Picture(self.plates.add(plate), box, words()["pages"]["map_alt"]), spots


def _wordless(room: Room) -> Room:
    """Without its prose or its neighbours' clues, so that changing those draws nothing again."""
    prose: dict[str, Any] = dict.fromkeys(("text", "short", "miss", "clue", "rumour", "lie"), "")
    exits = [replace(door, clue="") for door in room.exits]
    return replace(room, setting=setting_of(room), exits=exits, **prose)


def _mapped(ink: str, *subjects: Any) -> tuple[Cutaway, Plate]:
    drawn = cutaway(*subjects)
    return drawn, Plate(drawn.drawing, ink)
