"""The rooms: how each is played, who and what is there, and where it leads."""

from collections.abc import Mapping

from ...adventure.model import Adventure, Exit, Room
from ...adventure.passages import joined_in_order
from ...base.english import capital
from ...rulesets.rulebook import Rulebook
from .items import Item, item, plain
from .people import names_line
from .room_keys import short_key
from .wording import Wording

Doors = Mapping[frozenset[str], str]  # the map's letter for each pair of rooms joined by doors

_WITHOUT_RULES: dict[str, object] = {
    **dict.fromkeys(("kind", "roll", "short_roll", "need", "stamp"), ""),
    **{name: [] for name in ("stakes", "brief", "notes", "warnings")},
    "pips": 0,
}


def room_view(room: Room, number: int, book: Rulebook, wording: Wording, has_rules: bool) -> Item:
    """Return a room with the rule set's words for it. The caller adds its neighbours and NPCs."""
    rules = plain(book.room(room))
    if room.is_own:
        rules |= _WITHOUT_RULES | {"hazard": room.hazard}
    for words, monster in zip(rules["monsters"], () if has_rules else room.monsters, strict=False):
        written = wording.joined((monster.name, monster.stats), "dot")
        words |= {"text": written, "stats": monster.stats, "brief": monster.stats, "lines": []}
    treasures = [
        item(
            each,
            number=number,
            code=f"{short_key(room, number)}.{index}",
            value=book.value(each) if has_rules else each.value,
            is_prize=each.id == "prize",
            alt=each.alt or each.name,
        )
        for index, each in enumerate(room.treasures, 1)
    ]
    monsters = [
        item(each, number=number, alt=each.alt or each.name, aloud=each.text, **words)
        for each, words in zip(room.monsters, rules["monsters"], strict=True)
    ]
    priced = [wording.with_aside(each["name"], each["value"]) for each in treasures]
    added = {
        "number": number,
        "key": short_key(room, number),
        "full_key": room.key or str(number),
        "keeper_notes": room.notes,
        "anchor": f"room-{number}",
        "alt": room.alt or room.title,
        "is_own": room.is_own,
        "is_safe": room.is_safe,
        "penalty": room.penalty,
        "play_tier": room.play_tier,
        "cards": plain(room.cards),
        "dealt": [_card(card, wording) for card in rules["cards"]],
        "monsters": monsters,
        "treasures": treasures,
        "treasure_names": names_line(priced, wording),
    }
    return item(room, **(rules | added))


def _card(card: str, wording: Wording) -> dict[str, str | bool]:
    rank = wording.common["ranks"].get(card[:-1], card[:-1])
    return {"rank": rank, "suit": card[-1], "red": card[-1] in "HD"}


def exit_views(adventure: Adventure, doors: Doors, wording: Wording) -> dict[str, list[Item]]:
    """Each room's exits by its id, with those that the file only implies."""
    rooms, numbers = adventure.dungeon.rooms, adventure.numbers()
    exits = {room.id: list(room.exits) for room in rooms}
    for index in joined_in_order(rooms):
        first, second = rooms[index : index + 2]
        for here, there in (first, second), (second, first):
            if not (here.is_dead_end or adventure.is_own):
                exits[here.id].append(Exit(there.id, clue=there.clue))

    def view(room_id: str, way: Exit) -> Item:
        number = numbers[way.to]
        onward = number > numbers[room_id]
        passage = wording.say(f"exits.{'onward' if onward else 'back'}.{way.by or 'plain'}")
        if letter := doors.get(frozenset((room_id, way.to))):
            passage = wording.say("exits.door", letter=letter)
        key = short_key(rooms[number - 1], number)
        label = wording.say("exits.to", way=capital(way.direction) or passage, number=key)
        states = [
            wording.say(f"exits.{each}") for each in ("secret", "locked") if getattr(way, each)
        ]
        return item(
            way,
            label=wording.with_aside(label, wording.joined(states)),
            key=key,
            clue=wording.stopped(way.clue),
            number=number,
            anchor=f"room-{number}",
            title=rooms[number - 1].title,
            onward=onward,
        )

    return {room_id: [view(room_id, way) for way in ways] for room_id, ways in exits.items()}


def hand_lines(adventure: Adventure, wording: Wording) -> list[dict[str, str]]:
    """Which rooms each player holds, in a game with no Keeper. None, if no room was dealt."""
    rooms, say = adventure.dungeon.rooms, wording.words["keeper"]
    held: dict[int, list[str]] = {}
    for number, room in enumerate(rooms, 1):
        shown = say["finale"].format(number=number) if room is rooms[-1] else str(number)
        held.setdefault(room.hand or 0, []).append(shown)
    return [
        {
            "label": say["hand"].format(hand=hand) if hand else say["no_hand"],
            "text": wording.locale.form(say["holds"], len(numbers)).format(
                numbers=wording.locale.listed(numbers)
            ),
        }
        for hand, numbers in sorted(held.items())
        if any(held)
    ]
