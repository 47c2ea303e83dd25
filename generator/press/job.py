"""A print job: an adventure as it reads, how it is to be printed, and its pictures."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ..adventure.mentions import resolved
from ..adventure.model import Adventure, Character, Monster, Npc, Pictured, Room, Treasure
from ..adventure.recipe import Printing, local_paper, overlaid
from ..art.bodies import monster_picture
from ..art.cover import cover
from ..art.cutaway import Cutaway, cutaway
from ..art.ornaments import ornament
from ..art.portraits import portrait
from ..art.rooms import picture
from ..art.subjects import setting_of
from ..art.treasures import treasure_picture
from ..base.errors import InputError, Problem
from .fit import Fitter
from .layout import Picture
from .lines import Key, words
from .paper import Box, card_size_named, paper_named
from .plates import Plate, Plates, remembered
from .stencils import Stencils

LARGE = 16.0  # pt


class DoesNotFit(InputError):
    """A product that cannot hold this adventure. A kit goes on without it."""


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
        self.stencils = Stencils(said.templates, said.places.get("templates"))
        self.plates = Plates(self.ink, folder, blank)
        self.key = Key(self.adventure)
        self.title = self.adventure.title or str(words()["untitled"])
        self.rooms = self.adventure.dungeon.rooms
        self.living = [pc for pc in self.adventure.party.characters if not pc.dead]
        self.npcs = [npc for npc in self.adventure.npcs if not npc.dead]

    def check_pictures(self) -> None:
        """Reads each of the user's pictures, and refuses all the bad ones at once."""
        problems: list[Problem] = []
        for owner in self.adventure.pictured():
            try:
                self._own(owner)
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(problems)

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
