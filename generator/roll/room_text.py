"""Writes a scene on to a room: its words, and a line for each thing that its cards add."""

import re
from collections.abc import Sequence
from copy import copy

from ..adventure.model import FinaleScene, Monster, Room, Treasure, Way
from ..base.chance import Chance
from ..base.english import capital
from ..base.locales import Locale
from ..packs.entries import SCENE_FACTS, SCENE_PROSE, Finale, Premise, Scene, SceneBase
from ..packs.entry_pictures import picture_of
from ..packs.roller import TableRoller, TextExpander
from ..rules.rooms import may_serve_drink
from .sources import monster_source

STORY_IDS = ("boss", "prize")
HEARSAY = ("rumour", "lie")


def write_scene(
    roller: TableRoller, room: Room, scene: Scene | Finale, chance: Chance
) -> TextExpander:
    """Put a scene's words on a room that has its monsters. Gives the expander that wrote them."""
    known = {each.id: _mention(each) for each in _story_things(room)}
    expander = roller.expander(chance, known, scene)
    expander.mentions = story_mentions(room)
    for key in SCENE_FACTS:
        setattr(room, key, copy(getattr(scene, key)))
    room.scene, room.image = scene.key, picture_of(scene)
    room.alcohol = scene.alcohol and may_serve_drink(room.need, len(room.cards.damage))
    text = scene.text if isinstance(scene, Scene) else scene.text.at(room.difficulty)
    room.text = expander.sentence(text, scene.place("text"))
    room.injury = _injury(expander, scene, len(room.cards.damage))
    room.insults = _insults(expander, scene, len(room.cards.traits))
    for index, monster in enumerate(room.monsters):
        write_monster(expander, scene, monster, index)
    for key in SCENE_PROSE:
        setattr(room, key, expander.key(scene, key))
    for key in HEARSAY:
        setattr(room, key, mentioning_title(room, getattr(room, key)))
    had_no_find = room.ways and not any(way.find for way in room.ways)
    room.ways = _ways(expander, scene.ways, with_finds=not had_no_find)
    room.tags = sorted(expander.tags | ({"alcohol"} if room.alcohol else set()))
    return expander


def write_finale(roller: TableRoller, room: Room, premise: Premise, chance: Chance) -> None:
    """Put a premise's three scenes on a room that has its boss and prize."""
    expander = write_scene(roller, room, premise.finale, chance)
    room.scene = premise.key
    room.approach = _side_scene(expander, premise.approach)
    room.getaway = _side_scene(expander, premise.getaway)
    room.tags = sorted(expander.tags.union(room.tags))


def story_mentions(finale: Room) -> dict[re.Pattern[str], str]:
    """For an expander: where a pack spells out its boss or prize, write a mention instead."""
    return {
        _naming(thing.name): _mention(thing)
        for thing in _story_things(finale)
        if thing.name and "<" not in thing.name
    }


def _naming(name: str) -> re.Pattern[str]:
    """Finds a whole name, but not after an article, which another name might double."""
    words = re.sub(r"^The\b", "[Tt]he", re.escape(name))
    return re.compile(rf"(?<![Tt]he )(?<!\b[Aa] )(?<![\w<-]){words}(?![\w-])")


def mentioning_title(room: Room, text: str) -> str:
    """The text with a mention in place of the room's title, so that it follows a new one."""
    return _naming(room.title).sub(lambda _: f"<{room.id}.title>", text) if room.title else text


def _story_things(room: Room) -> list[Monster | Treasure]:
    things: list[Monster | Treasure] = [*room.monsters, *room.treasures]
    return [thing for thing in things if thing.id in STORY_IDS]


def _mention(thing: Monster | Treasure) -> str:
    return f"<{thing.id}.name>"


def _called(monster: Monster, locale: Locale) -> str:
    return _mention(monster) if monster.id in STORY_IDS else locale.mid_sentence(monster.name)


def _ways(expander: TextExpander, ways: Sequence[Way], with_finds: bool = False) -> list[Way]:
    return [
        Way(
            knack=way.knack,
            text=expander.key(way, "text"),
            short=expander.phrase(way.short, way.place("short")),
            find=expander.key(way, "find") if with_finds else "",
        )
        for way in ways
    ]


def _side_scene(expander: TextExpander, scene: FinaleScene | None) -> FinaleScene | None:
    if scene is None:
        return None
    words = {key: expander.key(scene, key) for key in ("text", "title", "short", "miss")}
    return FinaleScene(
        hazard=scene.hazard,
        setting=scene.setting,
        liquid=scene.liquid,
        props=list(scene.props),
        ways=_ways(expander, scene.ways),
        **words,
    )


def _injury(expander: TextExpander, scene: SceneBase, cards: int) -> str:
    if cards and scene.damage:
        return expander.sentence(scene.damage[:cards][-1], scene.place("damage"))
    return capital(expander.table("any-damage")) if cards else ""


def _insults(expander: TextExpander, scene: SceneBase, cards: int) -> list[str]:
    """Write one for each trait card, or else the scene's one line for them all."""
    if cards and scene.trait and not scene.insults:
        return [expander.sentence(scene.trait[:cards][-1], scene.place("trait"))]
    own = [expander.sentence(text, scene.place("insults")) for text in scene.insults[:cards]]
    return own + [capital(expander.table("any-trait")) for _ in range(cards - len(own))]


def _business(expander: TextExpander, monster: Monster) -> list[str]:
    """What it might be doing. One that has come back has left its old business behind."""
    library = expander.roller.library
    if monster.returns and "campaign-business" in library.tables:
        return [expander.table("campaign-business")]
    return [expander.phrase(each) for each in monster_source(library, monster).business]


def write_monster(
    expander: TextExpander, scene: SceneBase | None, monster: Monster, index: int
) -> None:
    """Write the line that says where a room's first or second monster is, and its business."""
    # The name brings its own article, so `<A monster>` must not add one.
    expander.memory["monster"] = name = _called(monster, expander.locale)
    expander.whole.add(name)
    key, table = ("second_monster", "second-monster") if index else ("monster", "any-monster")
    own = expander.key(scene, key) if scene and index < 2 else ""
    sentence = capital(own or expander.table(table)).rstrip(".")
    phrases = _business(expander, monster)
    monster.business = expander.chance.pick(phrases) if phrases else ""
    sentence += f", {monster.business}" if phrases else ""
    is_ended = expander.locale.starts_sentence(f"{sentence} ")
    monster.text = sentence if is_ended else sentence + expander.locale.grammar["stop"]
