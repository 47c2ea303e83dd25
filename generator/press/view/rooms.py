"""The rooms: how each is played, who and what is there, and where it leads."""

import re
from collections.abc import Mapping

from ...adventure.model import Adventure, Exit, Room
from ...adventure.passages import joined_in_order
from ...base.english import capital
from ...rulesets.rulebook import Rulebook
from .items import Item, item
from .wording import Wording

Doors = Mapping[frozenset[str], str]  # the map's letter for each pair of rooms joined by doors

_WITHOUT_RULES: dict[str, object] = {
    **dict.fromkeys(("kind", "roll", "short_roll", "need", "stamp"), ""),
    **{name: [] for name in ("stakes", "brief", "notes", "warnings")},
    "pips": 0,
}


def short_key(room: Room, number: int) -> str:
    """Return a room's key without a word before it, as in `Area 3`, or else its number."""
    return re.sub(r"^[^\W\d]{3,} *#?(?=\w*\d|[A-Z]$)", "", room.key) or str(number)


def room_named(adventure: Adventure, number: int | None, wording: Wording) -> str:
    """Return `room C4` or `room 4`, or nothing if there is no room."""
    if not number:
        return ""
    return wording.say("room", number=short_key(adventure.dungeon.rooms[number - 1], number))


def room_views(
    adventure: Adventure, book: Rulebook, wording: Wording, doors: Doors, cast: list[Item]
) -> list[Item]:
    """Return each room with the rule set's words for it, its exits, and the NPCs who are there."""
    exits, rooms = _exit_views(adventure, doors, wording), adventure.dungeon.rooms
    wanted_in = {npc.wanted.room for npc in adventure.npcs if npc.wanted and book.has.wanted}
    has_rules = adventure.has_our_rules

    def view(room: Room, number: int) -> Item:
        rules = book.room(room)
        if room.is_own:
            rules |= _WITHOUT_RULES | {"hazard": room.hazard}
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
        monsters = []
        for each, words in zip(room.monsters, rules.monsters, strict=True):
            if not has_rules:
                written = wording.joined((each.name, each.stats), "dot")
                words.update(text=written, stats=each.stats, brief=each.stats, lines=[])
            alt = each.alt or each.name
            monsters.append(item(each, number=number, alt=alt, aloud=each.text, **words))
        priced = [wording.with_aside(each["name"], each["value"]) for each in treasures]
        npcs = [npc for npc in cast if npc["number"] == number]
        rules.update(
            number=number,
            key=short_key(room, number),
            full_key=room.key or str(number),
            keeper_notes=room.notes,
            anchor=f"room-{number}",
            alt=room.alt or room.title,
            is_own=room.is_own,
            is_safe=room.is_safe,
            is_finale=room is rooms[-1],
            penalty=room.penalty,
            play_tier=room.play_tier,
            cards=room.cards,
            dealt=[_card(card, wording) for card in rules.cards],
            monsters=monsters,
            treasures=treasures,
            treasure_names=wording.names_line(priced),
            exits=exits[room.id],
            way_out=adventure.dungeon.way_out if room is rooms[-1] else "",
            npcs=npcs,
            npc_lines=[line for npc in npcs for line in wording.note("here", npc["here"])],
            finds=rules.finds + _paper_lines(adventure, room.id, wording),
            has_find=room.id in wanted_in or any(way.find for way in room.ways if book.has.ways),
        )
        return item(room, **rules)

    return [view(room, number) for number, room in enumerate(rooms, 1)]


def _paper_lines(adventure: Adventure, room_id: str, wording: Wording) -> list[Item]:
    """Return a line for each paper that is found in a room."""
    say, first = wording.words["handouts"], adventure.dungeon.rooms[0].id
    return [
        line
        for each in adventure.handouts
        if each.kind == "paper" and (each.room or first) == room_id
        for found in [wording.stopped(each.found or each.title or say["a_paper"])]
        for line in wording.note("handout", say["found"].format(found=found))
    ]


def _card(card: str, wording: Wording) -> dict[str, str | bool]:
    rank = wording.common["ranks"].get(card[:-1], card[:-1])
    return {"rank": rank, "suit": card[-1], "red": card[-1] in "HD"}


def _exit_views(adventure: Adventure, doors: Doors, wording: Wording) -> dict[str, list[Item]]:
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


def routes_view(adventure: Adventure, rooms: list[Item]) -> list[dict[str, object]]:
    """Return each passage, chute, secret exit and link: its `kind`, and its rooms as `ends`."""
    kinds: dict[tuple[int, int], str] = {}
    for room in rooms:
        for door in room["exits"]:
            ends = room["number"], door["number"]
            kind = "secret" if door["secret"] else "chute" if door["by"] == "chute" else "passage"
            kinds.setdefault(ends if ends[::-1] not in kinds else ends[::-1], kind)
    numbers = adventure.numbers()
    links = dict.fromkeys(
        (numbers[link.room], numbers[change.room])
        for link in adventure.dungeon.links
        for change in link.changes
    )
    found = [*kinds.items(), *((ends, "link") for ends in links)]
    return [{"ends": list(ends), "kind": kind} for ends, kind in found]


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
