"""The pictures that templates can ask for: our drawings, and the user's own in their place."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from markupsafe import Markup

from ...adventure.language import locale_of
from ...adventure.model import (
    Adventure,
    Character,
    FinaleScene,
    Link,
    Monster,
    Npc,
    Pictured,
    Room,
    Story,
    Treasure,
)
from ...adventure.theme_art.model import Look
from ...art.chart import danger_chart
from ...art.covers import cover
from ...art.drawing import Drawing
from ...art.looks import art_of, look_of, outlined
from ...art.maps import Audience, draw_map
from ...art.maps.arrangement import arrange
from ...art.maps.lines import marks_on
from ...art.memory import Memory
from ...art.monsters import monster_picture
from ...art.ornaments import card_back, ornament, pips
from ...art.portraits import portrait
from ...art.rooms import picture as room_picture
from ...art.rooms import tunnels
from ...art.subjects import scene_as_room, setting_of
from ...art.treasures import treasure_picture
from ...base.errors import InputError, Place, did_you_mean
from ...base.locales import Locale
from ...rules.cards import Difficulty, Hazard
from ..paper.marks import ruler, sight_lines, writing_lines
from .images import PRINT_PIXELS, SMALL_PIXELS, OwnImage, data_url, inside, own_image
from .routes import routes
from .stamps import Palette, Stamp

MOST_KEPT = 400  # drawings and their stamps: about two kits
T = TypeVar("T", Room, Monster, Treasure)
# The keys of those that no drawing reads.
_PROSE = {"text", "short", "miss", "clue", "rumour", "lie", "notes", "injury", "checksums"}
_PROSE |= {"lore", "business", "wants", "trick", "stats", "helps", "value"}
SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}


def _sample_room(
    locale: Locale, setting: str, hazard: Hazard, difficulty: Difficulty, body: str = ""
) -> Drawing:
    """A room of no adventure's, for a frieze."""
    room = Room(title=setting, setting=setting, hazard=hazard, difficulty=difficulty)
    room.monsters = [Monster(body=body)] if body else []
    return room_picture(room, "frieze", locale=locale)


remembered = Memory(MOST_KEPT)  # between products and between reprints


@dataclass
class Picture:
    """Prints as its address. `rooms`, `marks` and `fold` are the map's."""

    url: str
    alt: str
    _aspect: Callable[[], float]
    own: bool = False
    rooms: list[dict[str, Any]] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    fold: str = ""
    undrawn: tuple[str, ...] = ()  # what could not be drawn of the user's SVG

    def __str__(self) -> str:
        return self.url

    def __bool__(self) -> bool:
        return self.url != NO_PICTURE.url

    @cached_property
    def aspect(self) -> float:
        """Width over height."""
        return self._aspect()

    def img(self, classes: str = "") -> Markup:
        """The whole element."""
        return Markup('<img class="{}" src="{}" alt="{}">').format(classes, self.url, self.alt)


# False in a template, and invisible in one that does not ask.
NO_PICTURE = Picture(
    data_url("image/svg+xml", b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'),
    "",
    lambda: 1.0,
)


class Pictures:
    """The pictures of one product. With `embed`, addresses hold their pictures, for a browser."""

    def __init__(
        self,
        adventure: Adventure,
        folder: Path,
        ink: str,
        palette: Palette,
        embed: bool = False,
        look: Look | None = None,
        own_only: bool = False,
    ) -> None:
        self.adventure, self.folder, self.ink = adventure, folder, ink
        self.palette, self.embed, self.own_only = palette, embed, own_only
        self.look = look or look_of(adventure)
        self.walls, self.drawings = self.look.walls, art_of(adventure).drawings
        self.locale = locale_of(adventure)
        self.stamps: dict[str, Stamp] = {}  # by address

    def drawn(self, draw: Callable[..., Drawing], *subjects: object, alt: str = "") -> Picture:
        """`draw(*subjects)` as a picture."""
        stamp = remembered(_stamp, self.palette, self.look.outlined, draw, *subjects)
        url = stamp.svg_url if self.embed else stamp.url
        self.stamps[url] = stamp
        return Picture(url, alt, lambda: stamp.drawing.aspect)

    def own(self, name: str, alt: str = "", place: Place | None = None) -> Picture:
        """A picture of the user's, which must lie in the adventure's folder."""
        try:
            path, folder = inside(self.folder, name), self.folder.resolve()
            changed = path.stat().st_mtime_ns if path.is_file() else 0
            image = remembered(_image, folder, name, self.ink, self._pixels(name), changed)
        except InputError as error:
            message = f"the picture '{name[:80]}': {error.problems[0].message}"
            raise InputError(message, place) from None
        return Picture(image.url, alt, lambda: image.aspect, own=True, undrawn=image.undrawn)

    def _pixels(self, name: str) -> int:
        """Return how long to draw an SVG. Each pixel takes time, and some pictures print small."""
        owners = [each for each in self.adventure.pictured() if each.image == name]
        are_small = (isinstance(each, Character | Npc | Monster | Treasure) for each in owners)
        return SMALL_PIXELS if owners and all(are_small) else PRINT_PIXELS

    def of(self, thing: Pictured) -> Picture | None:
        """The user's picture of it, else ours."""
        seed = self.adventure.seed
        alt = thing.alt or getattr(thing, "title", "") or getattr(thing, "name", "")
        if thing.image:
            return self.own(thing.image, alt, thing.place("image"))
        if self.own_only or (isinstance(thing, Room) and thing.is_own and not thing.setting):
            return NO_PICTURE
        match thing:
            case Room():
                return self._room(thing, alt)
            case Character() | Npc():
                return self.drawn(portrait, thing, seed, alt=alt)
            case Monster():
                return self.drawn(monster_picture, thing, seed, self.drawings, alt=alt)
            case Treasure():
                return self.drawn(treasure_picture, thing, seed, self.drawings, alt=alt)
            case Adventure():
                return self.drawn(cover, self._place, self.locale, alt=alt)
        return None

    def scene(self, room: Room, scene: FinaleScene) -> Picture:
        """The scene before or after a finale, drawn as a room with nobody in it."""
        return NO_PICTURE if self.own_only else self._room(scene_as_room(room, scene), scene.title)

    def _room(self, room: Room, alt: str) -> Picture:
        subjects = _without_prose(room), self.adventure.seed, self.walls, self.locale
        return self.drawn(room_picture, *subjects, self.drawings, alt=alt)

    def map(self, audience: Audience = "keeper") -> Picture:
        """Return the map, with each room's box in per cent. The user's own has no boxes."""
        dungeon = self.adventure.dungeon
        alt = dungeon.alt or dungeon.name
        if dungeon.image and audience == "keeper":
            own = self.own(dungeon.image, alt, dungeon.place("image"))
            return replace(own, fold="vertical" if own.aspect >= 1 else "horizontal")
        if self.own_only or dungeon.image:  # ours would be of some other place
            return NO_PICTURE
        plan = remembered(arrange, self._place)
        across, down = 100 / plan.design.width, 100 / plan.design.height
        picture = self.drawn(_kept_map, self._place, audience, self.locale, alt=alt)
        for number, (room, placed) in enumerate(zip(dungeon.rooms, plan.rooms, strict=True), 1):
            left, top, right, bottom = placed.shape.bounds
            picture.rooms.append(
                {
                    "id": room.id,
                    "number": number,
                    "key": room.key or str(number),
                    "anchor": f"room-{number}",
                    "left": round(left * across, 2),
                    "top": round(top * down, 2),
                    "width": round((right - left) * across, 2),
                    "height": round((bottom - top) * down, 2),
                }
            )
        picture.marks = marks_on(plan, self._place) if audience == "keeper" else []
        picture.fold = "horizontal" if plan.design.fold_axis else "vertical"
        return picture

    def doors(self) -> dict[frozenset[str], str]:
        """Our map's letter for each pair of rooms that it joins by doors."""
        ids = [room.id for room in self.adventure.dungeon.rooms]
        doors = remembered(arrange, self._place).routes.doors
        return {frozenset((ids[join.start], ids[join.end])): name for join, name in doors.items()}

    def ornament(self, name: str) -> Picture:
        """An icon, a strip, or a suit by its letter."""
        return self.drawn(ornament, SUITS.get(name, name), self.look)

    def pips(self, need: int) -> Picture:
        """Three circles, of which `need` are filled."""
        return self.drawn(pips, need)

    def drawing(self, name: str, *subjects: object) -> Picture:
        """Any of the drawings that templates can ask for by name."""
        calls: dict[str, tuple[Any, ...]] = {
            "card_back": (card_back, *subjects),
            "danger_chart": (danger_chart, *subjects, self.locale),
            "routes": (routes, *subjects),
            "ruler": (ruler, *subjects),
            "sight_lines": (sight_lines, *subjects),
            "tunnels": (tunnels, self.walls, self.drawings),
            "sample_room": (_sample_room, self.locale, *subjects),
            "writing_lines": (writing_lines, *subjects),
        }
        if name not in calls:
            raise ValueError(f"no drawing '{name}'. {did_you_mean(name, calls)}")
        return self.drawn(*calls[name])

    @cached_property
    def _place(self) -> Adventure:
        """Only what the map and the cover are drawn from, so that other edits leave them be."""
        whole = self.adventure
        rooms = [_without_prose(room) for room in whole.dungeon.rooms]
        leverage = [replace(piece, text="") for piece in whole.story.leverage]
        links = [
            Link(
                kind=link.kind, room=link.room, changes=[replace(c, text="") for c in link.changes]
            )
            for link in whole.dungeon.links
        ]
        return Adventure(
            seed=whole.seed,
            theme=whole.theme,
            art=whole.art,
            dungeon=replace(whole.dungeon, rooms=rooms, links=links),
            npcs=[Npc(id=npc.id, name=npc.name, room=npc.room) for npc in whole.npcs],
            story=Story(job=whole.story.job, leverage=leverage),
        )


def _without_prose(room: Room) -> Room:
    """So that changing its words, or its neighbours' clues, draws nothing again."""
    exits = [replace(door, clue="") for door in room.exits]
    setting = "" if room.is_own and not room.setting else setting_of(room)
    bare = replace(_wordless(room), setting=setting, exits=exits, ways=[], insults=[])
    bare.monsters = list(map(_wordless, room.monsters))
    bare.treasures = list(map(_wordless, room.treasures))
    bare.is_dead_end = room.is_dead_end
    return bare


def _wordless(thing: T) -> T:
    blanks: dict[str, Any] = dict.fromkeys(_PROSE & vars(thing).keys(), "")
    return replace(thing, **blanks)


def _stamp(palette: Palette, bare: bool, draw: Callable[..., Drawing], *subjects: object) -> Stamp:
    drawing = draw(*subjects)
    return Stamp(outlined(drawing) if bare else drawing, palette)


def _image(folder: Path, name: str, ink: str, pixels: int, changed: int) -> OwnImage:
    return own_image(folder, name, ink, pixels)


def _map(place: Adventure, audience: Audience, locale: Locale) -> Drawing:
    """Draw a map from the remembered arrangement, which another process may have worked out."""
    return draw_map(place, remembered(arrange, place), audience, locale)


def _kept_map(*subjects: object) -> Drawing:
    """Return a map that is drawn once, however many palettes it is printed in."""
    return remembered(_map, *subjects)
