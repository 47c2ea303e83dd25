"""Words an adventure's links: where each stands, and what it does in the rooms that it changes."""

from itertools import cycle
from string import ascii_uppercase
from typing import Any

from ..adventure.links import leverage_in, lured_monster
from ..adventure.model import Adventure, Change, Link, Npc
from .facts import Facts, facts_under
from .phrases import Line, Said, Speaker


class LinkWording:
    """One rule set's words for one adventure's links."""

    def __init__(self, adventure: Adventure, speaker: Speaker, words: Any) -> None:
        self._adventure, self._speaker, self._words = adventure, speaker, words
        self._links, self._numbers = adventure.dungeon.links, adventure.numbers()
        self._letters = dict(zip(map(id, self._links), cycle(ascii_uppercase), strict=False))
        self._rooms = {room.id: room for room in adventure.dungeon.rooms}

    def standing_in(self, room_id: str | None = None) -> list[Said]:
        """Return the links that stand in a room, or else all of them."""
        return [self._rules(link) for link in self._links if room_id in (None, link.room)]

    def changes_in(self, room_id: str, scene: str | None, brief: bool = False) -> list[Line]:
        """Return a line for each link that changes a room, or that one scene of it."""
        lines = []
        for link in self._links:
            # Nobody sees the rooms that a shortcut leaves behind.
            for change in (c for c in link.changes if not (link.kind == "shortcut" and c.is_price)):
                if change.room == room_id and scene in (None, change.scene or "face"):
                    speaker = self._knowing(link, change)
                    effects = self._effects(speaker)
                    text = effects if brief and effects else f"{change.text} {effects}".strip()
                    number = self._numbers[link.room]
                    lines.append(Line(speaker.say(self._words.label), text, room=number))
        return [line for line in lines if line.text]

    def want_of(self, npc: Npc) -> list[Line]:
        """Return what is said of an NPC who wants a link used, or left alone."""
        wanted = npc.wanted
        link = next((each for each in self._links if wanted and each.id == wanted.link), None)
        if not (link and wanted):
            return []
        rivals = [
            other.name
            for other in self._adventure.npcs
            if other.wanted and other.wanted.link == link.id
            if (other.wanted.used is False) != (wanted.used is False)
        ]
        facts = self._link_facts(link)
        facts.used, facts.npc = wanted.used is not False, self._speaker.locale.listed(rivals)
        return self._speaker.knowing(facts).lines(self._words.want)

    def _rules(self, link: Link) -> Said:
        told: dict[str, list[str]] = {"gain": [], "price": [], "other": []}
        for change in link.changes:
            speaker = self._knowing(link, change)
            side = "gain" if change.is_gain else "price" if change.is_price else "other"
            if effects := self._effects(speaker) or change.text:
                told[side].append(f"{speaker.say(self._words.where)} {effects}")
        say = self._speaker.knowing(self._link_facts(link)).say
        return Said(
            id=link.id,
            mark=self._letters[id(link)],
            kind=link.kind or "",
            number=self._numbers[link.room],
            name=link.name,
            action=link.action,
            text=link.text,
            lines=[
                Line(say(getattr(self._words, side)), " ".join(sentences))
                for side, sentences in told.items()
                if sentences
            ],
        )

    def _effects(self, speaker: Speaker) -> str:
        return " ".join(line.text for line in speaker.lines(self._words.effects))

    def _label(self, room_id: str) -> str:
        return self._rooms[room_id].key or str(self._numbers[room_id])

    def _link_facts(self, link: Link) -> Facts:
        name = self._speaker.locale.mid_sentence(link.name or link.action)
        facts = facts_under("link", link=name, link_kind=link.kind or "", used=True)
        return facts.but(link_room=self._label(link.room), link_letter=self._letters[id(link)])

    def _knowing(self, link: Link, change: Change) -> Speaker:
        adventure, room, facts = self._adventure, self._rooms[change.room], self._link_facts(link)
        locale, has_scenes = self._speaker.locale, self._speaker.holds("three_scenes")
        facts.to_room, facts.finale = self._label(room.id), room is adventure.dungeon.rooms[-1]
        if facts.finale and has_scenes:
            facts.scene = change.scene or "face"
        need = 1 if facts.scene in ("approach", "getaway") else room.need
        facts.need = min(3, max(1, need + (change.need or 0))) if need else 0
        facts.easier, facts.harder = facts.need < need, facts.need > need
        facts.opens, facts.penalty = bool(change.opens), room.penalty
        if change.monster and (monster := lured_monster(adventure, link)):
            facts.monster, facts.boss = locale.mid_sentence(monster.name), monster.id == "boss"
            facts.leaves, facts.arrives = change.monster == "leaves", change.monster == "arrives"
            facts.moved = monster.penalty
            facts.penalty += monster.penalty if facts.arrives else -monster.penalty
        pieces = leverage_in(adventure, room.id) if self._speaker.holds("leverage") else []
        facts.uncovers, facts.loses = change.leverage == "uncovered", change.leverage == "lost"
        if pieces and change.leverage:
            holders = {npc.id: npc.name for npc in adventure.npcs}
            facts.thing = locale.listed(locale.mid_sentence(p.name) for p in pieces if p.name)
            facts.npc = locale.listed(holders[p.npc] for p in pieces if p.npc)
        return self._speaker.knowing(facts)
