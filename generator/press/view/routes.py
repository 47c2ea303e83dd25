"""How the rooms bear on each other: what joins them, and what is said of one from another."""

from typing import Any

from ...adventure.model import Adventure
from ...base.english import capital
from .items import Item
from .wording import Wording


def routes_view(adventure: Adventure, rooms: list[Item]) -> list[dict[str, Any]]:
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


def ahead_of(room: Item, leverage: str, wording: Wording) -> str:
    """Return what the party is told at the way in: how hard the room is, and what it holds.

    `leverage` is the rule set's word for it, if the room has any.
    """
    say = wording.words["keeper"]
    if room["is_finale"] and room["scenes"]:
        return str(say["ahead"]["finale"])
    count = len(room["treasures"])
    held = [
        *(npc["name"] for npc in room["npcs"]),
        wording.locale.lowered(leverage),
        *(wording.locale.mid_sentence(link["name"]) for link in room["links"]),
        say["ahead"]["find"] if room["has_find"] else "",
        wording.locale.form(say["ahead"]["treasures"], count).format(count=count) if count else "",
    ]
    hard = wording.joined((room["kind"], room["short_roll"]))
    return wording.stopped(wording.sentences(hard, capital(wording.joined(held))))
