"""One rule set applied to one adventure."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..adventure.links import uncovered_by
from ..adventure.model import Adventure, Character, FinaleScene, Monster, Npc, Room, Treasure, Way
from ..base.chance import Chance
from ..rules.cards import DIFFICULTIES, is_red, tier, worth
from ..rules.people import REACTIONS
from ..rules.tries import BOLD_WAYS
from . import facts
from .avoiding import avoided_tags
from .facts import Facts, facts_under
from .format import LoadedRuleSet
from .links import LinkWording
from .phrases import Line, Said, Speaker

_NO_KNACK = Said(knack="", label="", text="")


class _Find(NamedTuple):
    """A piece of leverage, or a wanted thing."""

    said: Said  # at each of the places that speak of it
    room: int  # its number, or 0 for a thing that lies in no room
    npc: Npc | None  # who knows, owes or wants it
    hangs: bool  # on a way, which then speaks of it in its room


def _lines_of(finds: list[_Find], place: str) -> list[Line]:
    """Return what is said of each, at one place, such as `in_room`."""
    return [replace(line, room=find.room) for find in finds for line in find.said[place]]


class Rulebook:
    """Gives plain data for each thing in an adventure whose mentions are already resolved."""

    def __init__(self, rule_set: LoadedRuleSet, adventure: Adventure) -> None:
        self._words = words = rule_set.words
        self._adventure, self._rolls = adventure, rule_set.rolls
        self._numbers = adventure.numbers()
        self._fatal_rooms = facts.fatal_rooms(adventure)
        self.name = words.name
        self.has = has = words.has
        self.odds = words.odds if words.odds == "edges" else ""
        self.numbers = rule_set.numbers
        self.blanks = words.blanks
        self.avoided = avoided_tags(adventure)
        known = facts.adventure_facts(adventure, rule_set.locale)
        known = known.but(
            debt=known.debt if has.debt else 0,
            creditor=known.creditor if has.debt else "",
            leverage=known.leverage if has.leverage else 0,
            three_scenes=known.three_scenes and has.finale_scenes,
        )
        self._speaker = speaker = Speaker.of(rule_set).knowing(known, adventure)
        self.knacks: dict[str | None, Said] = {
            each.knack: speaker.said(each) for each in words.knacks if has.knacks
        }
        self._links = LinkWording(adventure, speaker, words.link)
        self._leverage = list(self._leverage_finds()) if has.leverage else []
        self._wanted = list(self._wanted_finds()) if has.wanted else []

    def room(self, room: Room) -> Said:
        """Word a room. If it has `scenes`, they print in place of its text, roll and ways."""
        number = self._numbers.get(room.id, 0)
        finale = number == len(self._adventure.dungeon.rooms) > 0
        known = facts.room_facts(room, number, finale, self._fatal_rooms.get(room.id, 0))
        here = [find for find in self._leverage + self._wanted if number and find.room == number]
        by_passing = [find for find in here if not (find.hangs and self.has.ways)]
        return Said(
            self._scene(room, room, known),
            links=self._links.standing_in(room.id),
            scenes=self._finale_scenes(room, known),
            monsters=[self.monster(monster) for monster in room.monsters],
            finds=_lines_of(by_passing, "in_room"),
            brief_finds=_lines_of(by_passing, "brief_in_room"),
            cards=room.cards.all if self.has.playing_cards else [],
        )

    def monster(self, monster: Monster) -> Said:
        """Word a monster. Its own `stats` replace the rule set's."""
        finale = any(monster in room.monsters for room in self._adventure.dungeon.rooms[-1:])
        speaker = self._speaker.knowing(facts.monster_facts(monster, finale), monster)
        said = speaker.said(self._words.monster, name=monster.name)
        if own := monster.stats:
            said.update(text=f"{monster.name}: {own}", stats=own, brief=own)
        return Said(said, text=said.text or monster.name)

    def monster_hp(self, monster: Monster) -> int | None:
        """Return a monster's HP by the term `monster_hp`, if the rule set has one."""
        speaker = self._speaker.knowing(facts.monster_facts(monster, monster.id == "boss"), monster)
        said = speaker.say(speaker.terms.get("monster_hp", []))
        return int(said) if said.isdecimal() else None

    def value(self, treasure: Treasure) -> str:
        """Return what a treasure is worth: as the file writes it, or else in this game's money."""
        quality, is_prize = treasure.worth or "", treasure.id == "prize"
        known = facts_under("treasure", treasure, quality=quality, is_prize=is_prize)
        say = self._speaker.knowing(known, treasure).say
        return treasure.value or say(self._words.treasure.value)

    def npc(self, npc: Npc) -> Said:
        """Word an NPC's numbers, reactions, wanted thing and leverage."""
        theirs = [find for find in self._leverage + self._wanted if find.npc is npc]
        said = self._knowing_person(facts.npc_facts(npc), npc).said(
            self._words.npc,
            reactions=[each for each in self.reactions(npc) if each.text],
            lines=self._links.want_of(npc) + _lines_of(theirs, "with_npc"),
        )
        return said if npc.reaction and self.has.rolled_reaction else Said(said, mood="", effect="")

    def reactions(self, npc: Npc) -> list[Said]:
        """Word all four reactions, also those that the NPC has no text for."""
        return [
            self._knowing_person(facts.npc_facts(npc).but(reaction=reaction), npc).said(
                self._words.npc,
                reaction=reaction,
                text=getattr(npc.reactions, reaction),
                rolled=self.has.rolled_reaction and reaction == npc.reaction,
            )
            for reaction in REACTIONS
        ]

    def character(self, character: Character) -> Said:
        """Word a character's sheet."""
        words = self._words.character
        edges = {f"{key}_edge": text for key, text in vars(character.edges).items()}
        speaker = self._knowing_person(facts_under("character", character, **edges), character)
        boxes = speaker.count(words.gear_boxes)
        gear = [
            Said(self.knacks.get(character.knack_of(text), _NO_KNACK), text=text, boxes=boxes)
            for text in character.gear
        ]
        knacks = [self.knacks[knack] for knack in character.knacks if knack in self.knacks]
        return speaker.said(words, gear=gear, knacks=knacks)

    def story(self) -> Said:
        """Word the job, the money, the leverage and the endings."""
        said, story = self._speaker.said(self._words.story), self._adventure.story
        endings = [Line(said[key], getattr(story, key)) for key in ("success", "costly", "failure")]
        return Said(
            said,
            leverage=_lines_of(self._leverage, "listed"),
            brief_leverage=_lines_of(self._leverage, "brief"),
            wanted=_lines_of(self._wanted, "listed"),
            endings=[line for line in endings if line.label and line.text],
            links=self._links.standing_in(),
        )

    def captions(self) -> Said:
        """Word the sentences that pages set beside a list or on a card."""
        return self._speaker.said(self._words.captions)

    def box(self, short: bool = False) -> Said:
        """Word the rules in brief: enough to play a tight page from."""
        return self._speaker.knowing(facts_under("box", short=short)).said(self._words.box)

    def reminder(self) -> Said:
        """Word what a player needs on their own sheet."""
        return self._speaker.said(self._words.reminder)

    def sheet(self) -> Said:
        """Word the rules in full."""
        return self._speaker.said(self._words.sheet)

    def worksheets(self) -> list[Said]:
        """Word a worksheet for each hand that was dealt, if this game has them."""
        hands = self._adventure.dungeon.hands if self.has.worksheets else []
        return [self._worksheet(number, hand) for number, hand in enumerate(hands, 1)]

    def credits(self, product: str = "") -> Said:
        """Name the games that a product draws on."""
        speaker = self._speaker.knowing(facts_under("credits", product=product))
        said = speaker.said(self._words.credits)
        return Said(said, long=[line.text for line in said.long])

    def _knowing_person(self, known: Facts, person: Character | Npc) -> Speaker:
        """Add the rule set's rolls, the same in every game. The user's own people get 0s."""
        chance = Chance(person.name, person.entry)
        rolls = {
            name: dice.roll(chance.at(name)) if person.entry else 0
            for name, dice in self._rolls.items()
        }
        return self._speaker.knowing(known, person, **rolls)

    def _worksheet(self, number: int, hand: list[str]) -> Said:
        words, known = self._words.worksheet, facts_under("worksheet", hand=number, tier=1)
        speaker = self._speaker.knowing(known)
        cards = []
        for card in hand:
            known = known.but(tier=tier(card), worth=worth(card), red=is_red(card))
            known.difficulty = DIFFICULTIES[known.tier - 1]
            uses = speaker.knowing(known).lines(words.card)
            rank = speaker.locale.words["common"]["ranks"].get(card[:-1], card[:-1])
            cards.append(Said(rank=rank, suit=card[-1], red=known.red, uses=uses))
        return speaker.said(words, hand=number, cards=cards)

    def _scene(self, room: Room, scene: Room | FinaleScene, known: Facts) -> Said:
        """Word how a room, or one scene of the finale, is played."""
        words, speaker = self._words.room, self._speaker.knowing(known, scene)
        said, part = speaker.said(words), None if known.scene == "room" else known.scene
        added = [Line(self.monster(each).label, each.text) for each in room.monsters]
        added.append(Line(said.pop("injury_label"), room.injury))
        insult_label, label = said.pop("insult_label"), said.pop("scene")
        added += [Line(insult_label, insult) for insult in room.insults]
        bold_finds = {BOLD_WAYS.get(known.scene): said.pop("bold_find")}
        return Said(
            said,
            label=label,
            title=scene.title,
            text=scene.text,
            short=scene.short,
            miss=scene.miss,
            hazard=known.hazard,
            short_roll=said.short_roll or said.roll,
            pips=speaker.count(words.pips, most=3),
            brief=[line.text for line in said.brief],
            ways=[
                self._way(way, room if scene is room else None, number, bold_finds.get(number, ""))
                for number, way in enumerate(scene.ways, 1)
                if self.has.ways
            ],
            added=[replace(line, kind="aloud") for line in added if line.text and scene is room],
            changes=self._links.changes_in(room.id, part),
            brief_changes=self._links.changes_in(room.id, part, brief=True),
        )

    def _finale_scenes(self, room: Room, known: Facts) -> list[Said]:
        first, last = room.approach, room.getaway
        if not (first and last and known.finale and self._speaker.holds("three_scenes")):
            return []
        return [
            self._scene(room, first, facts.side_scene_facts(first, "approach", known)),
            self._scene(room, room, known.but(scene="face")),
            self._scene(room, last, facts.side_scene_facts(last, "getaway", known)),
        ]

    def _way(self, way: Way, room: Room | None, number: int, bold_find: str) -> Said:
        """Word a way. Things hang only on a room's own, not on those of a finale's other scenes."""
        knack = self.knacks.get(way.knack, _NO_KNACK)
        words, speaker = self._words.way, self._speaker
        known = facts_under("way", knack=way.knack or "", knack_name=knack.label)
        prizes = list(self._prizes(room, number, known)) if room else []
        if bold_find:
            prizes.append(known.but(prize_kind="find", name=bold_find))
        pays = " ".join(speaker.knowing(prize).say(words.pays) for prize in prizes)
        label = speaker.knowing(known).say(words.label)
        return Said(knack, label=label, text=way.text, short=way.short or way.text, pays=pays)

    def _prizes(self, room: Room, number: int, way: Facts) -> Iterator[Facts]:
        """Yield the facts of each thing that hangs on the room's way of this number."""
        named, here = self._speaker.locale.mid_sentence, (room.id, number)
        if find := room.ways[number - 1].find:
            yield way.but(prize_kind="find", name=named(find))
        for piece in self._adventure.story.leverage if self.has.leverage else ():
            if (piece.room, piece.way) == here:
                yield way.but(prize_kind="leverage", name=named(piece.name), text=piece.text)
        for npc in self._adventure.npcs if self.has.wanted else ():
            if npc.wanted and (npc.wanted.room, npc.wanted.way) == here:
                yield way.but(prize_kind="wanted", name=named(npc.wanted.name), npc=npc.name)
        for link in self._adventure.dungeon.links:
            if (link.room, link.way) == here:
                yield way.but(prize_kind="link", name=named(link.name or link.action))
        for door in room.exits:
            if door.way == number:
                yield way.but(prize_kind="exit", room=self._numbers.get(door.to, 0))

    def _leverage_finds(self) -> Iterator[_Find]:
        """Yield each piece of leverage. An NPC's is wherever they are."""
        npcs = {npc.id: npc for npc in self._adventure.npcs if npc.id}
        named = self._speaker.locale.mid_sentence
        for piece in self._adventure.story.leverage:
            npc, link = npcs.get(piece.npc), uncovered_by(self._adventure, piece.room)
            known = facts_under(
                "leverage",
                piece,
                name=named(piece.name),
                npc=npc.name if npc else "",
                room=self._numbers.get(npc.room if npc and npc.room else piece.room, 0),
                link=named(link.name or link.action) if link else "",
            )
            said = self._speaker.knowing(known).said(self._words.leverage)
            yield _Find(said, known.room, npc, bool(piece.way))

    def _wanted_finds(self) -> Iterator[_Find]:
        """Yield each thing that an NPC wants."""
        names = {each.id: each.name for each in self._adventure.party.characters if each.id}
        for npc in self._adventure.npcs:
            if (wanted := npc.wanted) and wanted.name:
                known = facts_under(
                    "wanted",
                    name=self._speaker.locale.mid_sentence(wanted.name),
                    npc=npc.name,
                    npc_room=self._numbers.get(npc.room, 0),
                    room=self._numbers.get(wanted.room, 0),
                    carrier=names.get(wanted.carrier, wanted.carrier),
                )
                said = self._speaker.knowing(known).said(self._words.wanted)
                yield _Find(said, known.room, npc, bool(wanted.way))
