"""Writes rooms: a scene, a clause for each added card, monsters and treasure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..adventure.model import Monster, Room, Treasure
from ..base.chance import Chance
from ..base.english import capital, mid_sentence
from ..packs.entries import MOST_WORDS, Creature, Finale, Premise, Scene, Trinket
from ..packs.roller import TableRoller, TextExpander, themed
from ..rules.cards import DIFFICULTIES, is_red
from ..rules.rooms import RoomCards, may_serve_drink
from .sources import entries_for

THEME_FAVOUR = 4.5  # about two rooms in three are the theme's own


def choose_scene(roller: TableRoller, room: Room, others: Sequence[Room], chance: Chance) -> Scene:
    """A scene true to the room's cards, and unlike the other rooms where it can be."""
    cards = room.cards
    settings = Counter(other.setting for other in others)
    hazards = Counter(other.hazard for other in others)
    lean = max(-6, min(6, hazards["drowning"] - hazards["falling"]))
    suits_figures = bool(cards.traits) or (bool(cards.base) and is_red(cards.base))
    by_theme = themed(THEME_FAVOUR)

    def fits(scene: Scene) -> bool:
        if scene.difficulty != room.difficulty:
            return False
        if scene.alcohol:
            return may_serve_drink(room.need, len(cards.damage)) and "alcohol" not in roller.avoid
        return not (cards.damage and scene.figurative and not scene.damage)

    here = {other.scene for other in others}
    has_unused = any(fits(scene) and scene.key not in here for scene in roller.entries("scenes"))

    def is_wanted(scene: Scene) -> bool:
        # Late in a campaign, an earlier game's scene comes back before one of this game's does.
        return fits(scene) and not (has_unused and scene.key in here)

    def favour(scene: Scene) -> float:
        balance = 1.3 ** (lean if scene.hazard == "falling" else -lean)
        figure = 0.3 if scene.figurative and not suits_figures else 1
        return float(by_theme(scene) * balance * figure / (1 + 5 * settings[scene.setting]))

    scene: Scene = roller.draw(
        "scenes", chance, is_wanted, favour, f" for a room that is {room.difficulty}"
    )
    return scene


def choose_creature(roller: TableRoller, penalty: int, chance: Chance) -> Creature:
    tier = DIFFICULTIES[max(1, min(penalty, len(DIFFICULTIES))) - 1]

    def fits(creature: Creature) -> bool:
        return creature.tier == tier

    creature: Creature = roller.draw(
        "monsters", chance, fits, themed(THEME_FAVOUR), f" that is {tier}"
    )
    return creature


def creature_of(roller: TableRoller, monster: Monster) -> Creature:
    """The entry that a monster came from; a bare one for a monster of the Keeper's own."""
    tables = roller.library.tables
    bosses = [each.boss for each in tables["premises"].entries if isinstance(each, Premise)]
    found = entries_for([*bosses, *tables["monsters"].entries], [monster.name])
    return found[0] if found else Creature(name=monster.name)


def monster_from(roller: TableRoller, creature: Creature, penalty: int, chance: Chance) -> Monster:
    expander = roller.expander(chance, entry=creature)
    name, lore = expander.key(creature, "name"), expander.key(creature, "lore")
    return Monster(
        name=name, penalty=penalty, body=creature.body, lore=lore, tags=sorted(expander.tags)
    )


def roll_treasure(roller: TableRoller, chance: Chance, given: Trinket | None = None) -> Treasure:
    trinket: Trinket = given or roller.draw("treasures", chance, favour=themed(6))
    expander = roller.expander(chance, entry=trinket)
    name, helps = expander.key(trinket, "name"), expander.key(trinket, "helps")
    return Treasure(name=name, helps=helps, shape=trinket.shape, tags=sorted(expander.tags))


def blank_room(room_id: str, hand: int, cards: RoomCards) -> Room:
    """A room that has its cards and as yet no words."""
    return Room(
        id=room_id, hand=hand, title="", hazard="drowning", difficulty=cards.difficulty, cards=cards
    )


def furnish(
    roller: TableRoller,
    room: Room,
    others: Sequence[Room],
    chance: Chance,
    premise: Premise | None = None,
    returning: Mapping[int, Monster] | None = None,
) -> None:
    """Fill in all that the room's cards call for. With a premise, it is that premise's finale.

    `returning` gives monsters of an earlier game, by the index of the card that each takes.
    """
    creatures, room.monsters = [], []
    for index, penalty in enumerate(room.cards.penalties):
        if returning and index in returning:
            creatures.append(creature_of(roller, returning[index]))
            room.monsters.append(replace(returning[index], penalty=penalty))
            continue
        boss = premise.boss if premise and not index else None
        creatures.append(boss or choose_creature(roller, penalty, chance.at("monster", index)))
        room.monsters.append(monster_from(roller, creatures[-1], penalty, chance.at("lore", index)))
    room.treasures = [
        roll_treasure(
            roller, chance.at("treasure", index), premise.prize if premise and not index else None
        )
        for index in range(room.cards.treasures)
    ]
    scene = premise.finale if premise else choose_scene(roller, room, others, chance.at("scene"))
    room.scene = premise.key if premise else scene.key
    if premise:
        room.monsters[0].id, room.treasures[0].id = "boss", "prize"
    stage(roller, room, scene, [creature.business for creature in creatures], chance.at("words"))


def stage(
    roller: TableRoller,
    room: Room,
    scene: Scene | Finale,
    business: Sequence[Sequence[str]],
    chance: Chance,
) -> None:
    """Put a scene's words on a room that has its monsters. `business` is what each may be doing."""
    things: list[Monster | Treasure] = [*room.monsters, *room.treasures]
    named = [(thing.id, thing.name) for thing in things if thing.id]
    expander = roller.expander(chance, {key: mid_sentence(name) for key, name in named}, scene)
    room.hazard, room.setting, room.figurative = scene.hazard, scene.setting, scene.figurative
    room.alcohol = scene.alcohol and may_serve_drink(room.need, len(room.cards.damage))
    text = scene.text if isinstance(scene, Scene) else scene.text.at(room.difficulty)
    sentences = [expander.sentence(text, scene.place("text"))]
    for job, cards in ("damage", room.cards.damage), ("trait", room.cards.traits):
        if cards:
            sentences.append(_clause(expander, scene, job, len(cards)))
    room.text = " ".join(sentences + _monster_sentences(expander, room, scene, business, sentences))
    expander.memory |= {
        key: f"<{key}.name>" for key, _ in named
    }  # outside `text`, mentions follow edits
    for key in ("title", "short", "miss", "clue", "rumour", "lie"):
        setattr(room, key, expander.key(scene, key))
    room.tags = sorted(expander.tags | ({"alcohol"} if room.alcohol else set()))


def _clause(expander: TextExpander, scene: Scene | Finale, job: str, cards: int) -> str:
    if clauses := getattr(scene, job):
        return expander.sentence(clauses[:cards][-1], scene.place(job))
    return capital(expander.table(f"any-{job}"))


def _monster_sentences(
    expander: TextExpander,
    room: Room,
    scene: Scene | Finale,
    business: Sequence[Sequence[str]],
    before: list[str],
) -> list[str]:
    arrivals = []
    for index, monster in enumerate(room.monsters):
        # The name brings its own article, so `<A monster>` must not add one.
        expander.memory["monster"] = name = mid_sentence(monster.name)
        expander.whole.add(name)
        own = scene.monster and not index
        arrival = (
            expander.key(scene, "monster")
            if own
            else expander.table("second-monster" if index else "any-monster")
        )
        arrivals.append(capital(arrival).rstrip("."))
    spare = MOST_WORDS - len(" ".join(before + arrivals).split())
    sentences = []
    for arrival, doings in zip(arrivals, business, strict=True):
        phrases = [expander.phrase(doing) for doing in doings]
        fitting = [phrase for phrase in phrases if len(phrase.split()) <= spare]
        doing = expander.chance.pick(fitting) if fitting else ""
        spare -= len(doing.split())
        sentence = f"{arrival}, {doing}" if doing else arrival
        sentences.append(
            sentence if sentence.rstrip("”’").endswith(tuple(".!?")) else f"{sentence}."
        )
    return sentences
