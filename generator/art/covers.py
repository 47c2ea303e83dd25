"""Covers: a script of strokes, into which an adventure's own boss, prize and rooms are put."""

import math
from dataclasses import replace
from itertools import cycle

from shapely import Polygon, affinity
from shapely.ops import polylabel

from ..adventure.model import Adventure
from ..adventure.theme_art.folders import shared_cover
from ..adventure.theme_art.model import Cover, TitlePlace
from ..adventure.theme_art.strokes import CAST, read_points
from ..base.chance import Chance
from ..base.locales import ENGLISH, Locale
from .chamber import WALL, chamber
from .drawing import Drawing
from .inking import InkStyle, ink, put, stand, steps
from .looks import art_of, look_of
from .maps.patterns import fill
from .maps.scenery import draw_landmark
from .maps.shapes import paint
from .maps.sites import design_of, our_site_name
from .monsters import draw_monster
from .pen import Pen
from .plates import GLINT, OBJECTS, plates
from .props import PROPS, draw_prop, prop_for
from .settings import waves
from .sketch import Sketch, adventurer
from .subjects import props_of
from .treasures import plate_of
from .walls import build

SCALE = 3  # a cover's strokes are in thirds of the sheet's units
FIGURE = 25  # an adventurer's height
HULL = 9
LUGGAGE = ("barrel", "crate", "chair", "bucket", "anvil")  # for rooms that name too few props


def cover(adventure: Adventure, locale: Locale = ENGLISH) -> Drawing:
    """Draw the cover, which has no title on it."""
    plan, chance = _plan(adventure), Chance(adventure.seed, "cover")
    width, height = (SCALE * side for side in read_points(plan.size)[0])
    parts = PROPS | {"glint": GLINT} | art_of(adventure).drawings | plan.parts
    pen, style = Pen(chance, width, height), InkStyle(chance, parts=parts, weight=0.55)
    # A room's signs cannot be mirrored.
    flip = chance.happens(0.5) and all(step.part != "room" for step in steps(plan.strokes))
    with pen.at(width * flip, 0, -SCALE if flip else SCALE):
        if plan.ground:
            Sketch(pen).draw(plates("grounds")[plan.ground])
        ink(pen, plan.strokes, style, _Cast(pen, style, adventure, locale).put)
    return pen.drawing


def cover_layout(adventure: Adventure) -> TitlePlace:
    """Return where the cover leaves room for the title. One that goes `over` can fill the page."""
    return _plan(adventure).title


def _plan(adventure: Adventure) -> Cover:
    """Return the theme's own cover if it suits the job, or else a shared one."""
    own, job = art_of(adventure).cover, adventure.story.job or "fetch"
    if own and (job in own.jobs or not own.jobs):
        return own
    return shared_cover(job if own or our_site_name(adventure) else "outline")


class _Cast:
    """What a cover can `put` of its own adventure."""

    def __init__(self, pen: Pen, style: InkStyle, adventure: Adventure, locale: Locale) -> None:
        self.pen, self.style, self.adventure, self.locale = pen, style, adventure, locale
        self.art, chance = art_of(adventure), Chance(adventure.seed, "cast")
        rooms = adventure.dungeon.rooms
        self.boss = next((room.monsters[0] for room in reversed(rooms) if room.monsters), None)
        treasures = [treasure for room in reversed(rooms) for treasure in room.treasures]
        self.prize = min(treasures, key=lambda each: each.id != "prize", default=None)
        named = (props_of(room, self.art.drawings) for room in rooms)
        props = list(dict.fromkeys(name for main, more in named for name in (main, *more) if name))
        self.props = cycle([*chance.shuffled(props), *LUGGAGE])
        self.rooms = cycle(chance.shuffled(room for room in rooms[:-1] or rooms if room.need))

    def put(self, name: str, x: float, y: float, scale: float = 1, turn: float = 0) -> None:
        """Draw a part, `scale` times 100 in size. A figure is placed by its belt."""
        pen, size = self.pen, abs(scale) * 100 * SCALE
        if name not in CAST:
            put(pen, self.style.parts[name], self.style, x, y, scale, turn)
        elif name == "room":
            self._room(x, y, size / (2 * WALL))
        else:
            with pen.halo(1.8), pen.at(x, y, math.copysign(1 / SCALE, scale), turn):
                self._draw(name, size, is_falling=bool(turn))

    def _draw(self, name: str, size: float, is_falling: bool = False) -> None:
        pen, drawings = self.pen, self.art.drawings
        if name == "boss" and self.boss:
            draw_monster(pen, self.boss, size, drawings, pale=True)
        elif name == "boss":  # with no monster, a treasure chest takes its place
            self._thing(OBJECTS["box"], size * 0.7)
        elif name == "prize":
            self._thing(plate_of(self.prize, drawings) if self.prize else OBJECTS["gem"], size)
        elif name == "prop":
            draw_prop(pen, prop_for(next(self.props), drawings), size, size)
        elif name == "landmark":
            draw_landmark(pen, self.art, size)
        elif name == "cutaway":
            self._cutaway(size)
        else:
            with pen.at(0, 0, size / FIGURE, pen.chance.uniform(-12, 12) * is_falling):
                adventurer(pen, name)

    def _thing(self, plate: str, size: float) -> None:
        stand(self.pen, lambda pen: ink(pen, plate, InkStyle(Chance("thing"))), size, size)

    def _room(self, x: float, y: float, scale: float) -> None:
        if not (room := next(self.rooms, None)):
            return
        pen, drawings = self.pen, self.art.drawings
        walls = replace(look_of(self.adventure).walls, open_sky=False)
        inside = chamber(room, self.adventure.seed, (), walls, self.locale, drawings)
        with pen.at(x, y, scale / SCALE):
            build(pen.drawing, list(map(pen.on_sheet, inside.hollows)), walls, 0, drawings)
            pen.stamp(inside.contents)

    def _cutaway(self, size: float) -> None:
        """Draw the site's outline half full of water, with the boss and the prize in it."""
        design, pen = design_of(self.adventure), Pen(self.pen.chance)
        left, top, right, bottom = design.outline.bounds
        scale = (size - 2 * HULL) / max(right - left, bottom - top)
        shift = -(left + right) / 2 * scale, -(top + bottom) / 2 * scale - size / 2
        outline = affinity.affine_transform(design.outline, [scale, 0, 0, scale, *shift])
        hull, middle = outline.buffer(HULL, 4), polylabel(outline, 1)
        reach = outline.exterior.distance(middle)
        paint(pen, hull, "red", 2.4)
        fill(pen, design.site, hull - outline, design.materials.hull, 0.6)
        paint(pen, outline, "paper", 2)
        floor = middle.y + reach * 0.8
        surface = waves(-size, size, floor - reach * 0.3, 4, 18)
        paint(pen, Polygon([*surface, (size, 0), (-size, 0)]) & outline, "water", 1.4)
        self.pen.stamp(pen.drawing)
        with self.pen.halo(1.8), self.pen.at(middle.x + reach * 0.15, floor):
            self._draw("boss", reach * 1.5)
        with self.pen.halo(1.8), self.pen.at(middle.x - reach * 0.7, floor):
            self._draw("prize", reach * 0.65)
