"""What a cover can `put` of its own adventure: the boss, the prize, rooms, props and the party."""

from dataclasses import replace
from itertools import cycle
from typing import cast

from shapely import Polygon, affinity
from shapely.ops import polylabel

from ...adventure.model import Adventure
from ...adventure.theme_art.model import Pose
from ...base.chance import Chance
from ...base.locales import Locale
from ..chamber import WALL, chamber
from ..figure import adventurer
from ..inking import InkStyle, halo, ink, stand
from ..landmarks import draw_landmark
from ..looks import art_of, look_of
from ..maps.patterns import cover
from ..maps.shapes import paint
from ..maps.sites import design_of
from ..monsters import draw_monster, own_body
from ..pen import Pen
from ..plates import OBJECTS
from ..props import draw_prop, prop_for
from ..settings import waves
from ..subjects import body_of, props_of
from ..treasures import plate_of
from ..walls import build

SCALE = 3  # a cover's strokes are in thirds of the sheet's units
FIGURE = 25  # an adventurer's height
HULL = 9
LUGGAGE = ("barrel", "crate", "chair", "bucket", "anvil")  # for rooms that name too few props


class Cast:
    def __init__(self, pen: Pen, adventure: Adventure, locale: Locale) -> None:
        self.pen, self.adventure, self.locale = pen, adventure, locale
        self.art, chance = art_of(adventure), Chance(adventure.seed, "cast")
        rooms = adventure.dungeon.rooms
        self.boss = next((room.monsters[0] for room in reversed(rooms) if room.monsters), None)
        treasures = [treasure for room in reversed(rooms) for treasure in room.treasures]
        self.prize = min(treasures, key=lambda each: each.id != "prize", default=None)
        named = (props_of(room, self.art.drawings) for room in rooms)
        props = list(dict.fromkeys(name for main, more in named for name in (main, *more) if name))
        self.props = cycle([*chance.shuffled(props), *LUGGAGE])
        self.rooms = cycle(chance.shuffled(room for room in rooms[:-1] or rooms if room.need))

    def put(self, name: str, x: float, y: float, scale: float, turn: float = 0) -> None:
        """Draw one of `CAST`, `scale` times 100 in size. A figure is placed by its belt."""
        pen, size = self.pen, abs(scale) * 100 * SCALE
        if name == "room":
            self._room(x, y, size / (2 * WALL))
            return
        with halo(pen, 1.8), pen.at(x, y, 1 / SCALE, scale < 0, turn):
            if name == "boss":
                self._boss(size)
            elif name == "prize":
                self._prize(size)
            elif name == "prop":
                draw_prop(pen, prop_for(next(self.props), self.art.drawings), size, size)
            elif name == "landmark":
                draw_landmark(pen, self.art, size)
            elif name == "cutaway":
                self._cutaway(size)
            else:
                pose = name.removeprefix("pale-")
                with pen.at(0, 0, size / FIGURE, turn=pen.chance.uniform(-12, 12) * bool(turn)):
                    adventurer(pen, cast(Pose, pose), victim=pose == name)

    def _boss(self, size: float) -> None:
        """With no monster, a treasure chest takes its place."""
        if boss := self.boss:
            own = own_body(boss, self.art.drawings)
            draw_monster(self.pen, body_of(boss), size, boss.name, pale=True, own=own)
        else:
            self._thing(OBJECTS["box"], size * 0.7)

    def _prize(self, size: float) -> None:
        self._thing(plate_of(self.prize, self.art.drawings) if self.prize else OBJECTS["gem"], size)

    def _thing(self, plate: str, size: float) -> None:
        stand(self.pen, lambda pen: ink(pen, plate, InkStyle(Chance("thing"))), size, size)

    def _room(self, x: float, y: float, scale: float) -> None:
        if not (room := next(self.rooms, None)):
            return
        pen, drawings = self.pen, self.art.drawings
        walls = replace(look_of(self.adventure).walls, open_sky=False)
        inside = chamber(room, self.adventure.seed, (), walls, self.locale, drawings)
        with pen.at(x, y, scale / SCALE):
            hollows = [[pen.on_sheet(point) for point in hollow] for hollow in inside.hollows]
            build(pen.drawing, hollows, walls, 0, drawings)
            pen.stamp(inside.contents)

    def _cutaway(self, size: float) -> None:
        """Draw the site's outline half full of water, with the boss and the prize in it."""
        design, pen = design_of(self.adventure), Pen(self.pen.chance, 0, 0)
        left, top, right, bottom = design.outline.bounds
        scale = (size - 2 * HULL) / max(right - left, bottom - top)
        shift = -(left + right) / 2 * scale, -(top + bottom) / 2 * scale - size / 2
        outline = affinity.affine_transform(design.outline, [scale, 0, 0, scale, *shift])
        hull, middle = outline.buffer(HULL, 4), polylabel(outline, 1)
        reach = outline.exterior.distance(middle)
        paint(pen, hull, "red", 2.4)
        cover(pen, design, hull - outline, design.materials.hull, 0.6)
        paint(pen, outline, "paper", 2)
        floor = middle.y + reach * 0.8
        surface = waves(-size, size, floor - reach * 0.3, 4, 18)
        paint(pen, Polygon([*surface, (size, 0), (-size, 0)]) & outline, "water", 1.4)
        self.pen.stamp(pen.drawing)
        with halo(self.pen, 1.8), self.pen.at(middle.x + reach * 0.15, floor):
            self._boss(reach * 1.5)
        with halo(self.pen, 1.8), self.pen.at(middle.x - reach * 0.7, floor):
            self._prize(reach * 0.65)
