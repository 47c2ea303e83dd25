"""Chooses the scene for a room, and monsters that could be found in it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from ..adventure.model import Room
from ..base.chance import Chance
from ..packs.entries import Habitat, MonsterEntry, Scene, SceneBase, TreasureEntry
from ..packs.library import CORE, Library
from ..packs.roller import TableRoller, themed
from ..rules.cards import DIFFICULTIES, is_red
from ..rules.rooms import may_serve_drink
from .sources import monster_source, scene_of

Test = Callable[[Any], bool]

SCENE_FAVOUR = 9  # about five rooms in six are the theme's own
MONSTER_FAVOUR = 4.5
TREASURE_FAVOUR = 6
ROOMS_PER_CORE_SCENE = 4


def habitat_of(place: SceneBase | Room) -> Habitat:
    """The habitat that a scene names, or else the one that its hazard implies."""
    if isinstance(place, SceneBase) and place.habitat:
        return place.habitat
    if place.figurative or place.hazard == "none":
        return "dry"
    return "water" if place.hazard == "drowning" else "heights"


def room_habitat(library: Library, room: Room) -> Habitat:
    """Return the habitat of the room's scene, unless the Keeper has changed its hazard."""
    scene = scene_of(library, room)
    return habitat_of(scene if scene and scene.hazard == room.hazard else room)


def suits(monster: MonsterEntry, habitat: Habitat) -> bool:
    """Whether the monster can be found there."""
    return not monster.habitats or habitat in monster.habitats


def _narrowed(entries: list[Any], preferences: Sequence[Test]) -> Test:
    """Meets each preference in turn, passing over any that would leave nothing."""
    for prefers in preferences:
        entries = list(filter(prefers, entries)) or entries
    return set(entries).__contains__


def draw_themed(roller: TableRoller, table: str, chance: Chance, kind: str | None = None) -> Any:
    """Draw an entry, of a kind if given: one of the core's only when the others are used up."""
    entries = [each for each in roller.entries(table) if not kind or each.kind == kind]
    fresh = [each for each in entries if each.pack != CORE and each not in roller.drawn[table]]
    return roller.draw(table, chance, set(fresh or entries).__contains__)


def _is_legal(scene: Scene, room: Room, roller: TableRoller) -> bool:
    if scene.difficulty != room.difficulty:
        return False
    damage = room.cards.damage
    if scene.alcohol:
        return may_serve_drink(room.need, len(damage)) and "alcohol" not in roller.avoid
    return not (damage and scene.figurative and not scene.damage)


def choose_scene(
    roller: TableRoller,
    room: Room,
    others: Sequence[Room],
    size: int,
    chance: Chance,
    wanted: Test = bool,
) -> Scene:
    """A scene true to the room's cards and to any monsters that it already has.

    `others` are the rooms that have their scenes, of `size` in all. `wanted` outranks all else.
    """
    used, settings = {other.scene for other in others}, {other.setting for other in others}
    from_core = sum(other.scene.startswith(f"{CORE}/") for other in others)
    residents = [monster_source(roller.library, monster) for monster in room.monsters]
    preferences: list[Test] = [
        wanted,
        lambda scene: scene.key not in used,
        lambda scene: all(suits(monster, habitat_of(scene)) for monster in residents),
        lambda scene: scene not in roller.drawn["scenes"],
        lambda scene: roller.prefers("scenes", scene),
        lambda scene: scene.pack != CORE or from_core < size // ROOMS_PER_CORE_SCENE,
        lambda scene: not scene.setting or scene.setting not in settings,
    ]
    legal = [scene for scene in roller.entries("scenes") if _is_legal(scene, room, roller)]
    fits, favour = _narrowed(legal, preferences), _scene_favour(room, others)
    lacking = f" for a room that is {room.difficulty}"
    scene: Scene = roller.draw("scenes", chance, fits, favour, lacking)
    return scene


def _scene_favour(room: Room, others: Sequence[Room]) -> Callable[[Scene], float]:
    """Leans to the theme, to the rarer hazard, and to figurative scenes only for red cards."""
    cards = room.cards
    hazards = Counter(other.hazard for other in others)
    lean = max(-6, min(6, hazards["drowning"] - hazards["falling"]))
    suits_figures = bool(cards.traits) or (bool(cards.base) and is_red(cards.base))
    by_theme = themed(SCENE_FAVOUR)

    def favour(scene: Scene) -> float:
        balance = 1.3 ** (lean if scene.hazard == "falling" else -lean)
        figure = 0.3 if scene.figurative and not suits_figures else 1
        return float(by_theme(scene) * balance * figure)

    return favour


def _new_pictures(roller: TableRoller, table: str, picture: Callable[[Any], str]) -> list[Test]:
    """Prefers an entry not yet drawn, then one of ours only if the adventure lacks its picture."""
    if roller.library.tables[table].die:  # a die keeps its odds
        return []
    return [
        lambda entry: entry not in roller.drawn[table],
        lambda entry: picture(entry) not in roller.pictures or entry in roller.library.users,
    ]


def choose_treasure(roller: TableRoller, chance: Chance) -> TreasureEntry:
    """A treasure of a shape that the adventure lacks, if the tables have any."""
    preferences = _new_pictures(roller, "treasures", lambda entry: entry.shape)
    fits = _narrowed(roller.entries("treasures"), preferences)
    entry: TreasureEntry = roller.draw("treasures", chance, fits, themed(TREASURE_FAVOUR))
    return entry


def choose_monster(
    roller: TableRoller, penalty: int, habitat: Habitat, chance: Chance
) -> MonsterEntry:
    """A monster of the penalty's tier: one that suits the habitat, if the tables have any."""
    tier = DIFFICULTIES[max(1, min(penalty, len(DIFFICULTIES))) - 1]
    of_tier = [entry for entry in roller.entries("monsters") if entry.tier == tier]
    unseen = _new_pictures(roller, "monsters", lambda entry: entry.body)
    fits = _narrowed(of_tier, [lambda entry: suits(entry, habitat), *unseen])
    favour = themed(MONSTER_FAVOUR)
    entry: MonsterEntry = roller.draw("monsters", chance, fits, favour, f" that is {tier}")
    return entry
