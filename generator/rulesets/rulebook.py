"""One rule set applied to one adventure."""

from dataclasses import replace
from functools import cached_property

from ..adventure.model import Adventure, Character, FinaleScene, Monster, Npc, Room, Treasure, Way
from ..adventure.rulings import fatal_drinks
from ..base.chance import Chance
from ..rules.people import REACTIONS
from . import facts, printed
from .avoiding import avoided_tags
from .finds import leverage_finds, lines_of, wanted_finds
from .format import LoadedRuleSet, SectionWords
from .links import LinkWording
from .phrases import Speaker
from .printed import Line
from .ways import prizes_of


class Rulebook:
    """Gives plain data for each thing in an adventure whose mentions are already resolved."""

    def __init__(self, rule_set: LoadedRuleSet, adventure: Adventure) -> None:
        self._words = words = rule_set.words
        self._adventure, self._rolls = adventure, rule_set.rolls
        self._numbers = adventure.numbers()
        self.name = words.name
        self.has = words.has
        self.odds = words.odds if words.odds == "edges" else ""
        self.numbers = rule_set.numbers
        self.blanks = words.blanks
        self.avoided = avoided_tags(adventure)
        self.knacks = {
            each.knack: printed.KnackRules(each.knack, each.label, each.text)
            for each in words.knacks
            if words.has.knacks
        }
        known = facts.adventure_facts(adventure, rule_set.locale)
        known = replace(
            known,
            debt=known.debt if words.has.debt else 0,
            creditor=known.creditor if words.has.debt else "",
            leverage=known.leverage if words.has.leverage else 0,
            three_scenes=known.three_scenes and words.has.finale_scenes,
        )
        speaker = Speaker(rule_set.numbers, rule_set.terms, rule_set.locale).knowing(
            known, adventure
        )
        self._speaker = speaker
        self._links = LinkWording(adventure, speaker, words.link)
        self._leverage = list(
            leverage_finds(adventure, speaker, words.leverage) if words.has.leverage else ()
        )
        self._wanted = list(
            wanted_finds(adventure, speaker, words.wanted) if words.has.wanted else ()
        )

    def room(self, room: Room) -> printed.RoomRules:
        """How one of the adventure's rooms is played."""
        words, rooms = self._words.room, self._adventure.dungeon.rooms
        number = self._numbers.get(room.id, 0)
        finale = bool(rooms) and room.id == rooms[-1].id
        known = facts.room_facts(room, number, finale, self._fatal_rooms.get(room.id, 0))
        speaker = self._speaker.knowing(known, room)
        here = [find for find in self._leverage + self._wanted if number and find.room == number]
        by_passing = [find for find in here if not (find.hangs and self.has.ways)]
        return printed.RoomRules(
            **vars(self._scene(room, room, known)),
            links=self._links.standing_in(room.id),
            scenes=self._finale_scenes(room, known),
            monsters=[self.monster(monster) for monster in room.monsters],
            finds=lines_of(by_passing, "in_room"),
            brief_finds=lines_of(by_passing, "brief_in_room"),
            notes=speaker.lines(words.notes),
            warnings=speaker.lines(words.warnings),
            miss_label=speaker.say(words.miss_label),
            stamp=speaker.say(words.stamp),
            cards=room.cards.all if self.has.playing_cards else [],
        )

    def monster(self, monster: Monster) -> printed.MonsterRules:
        """A monster's line."""
        finale = any(monster in room.monsters for room in self._adventure.dungeon.rooms[-1:])
        words = self._words.monster
        speaker = self._speaker.knowing(facts.monster_facts(monster, finale), monster)
        say, own = speaker.say, monster.stats
        return printed.MonsterRules(
            name=monster.name,
            label=say(words.label),
            text=f"{monster.name}: {own}" if own else say(words.text) or monster.name,
            stats=own or say(words.stats),
            brief=own or say(words.brief),
            lines=speaker.lines(words.lines),
        )

    def monster_hp(self, monster: Monster) -> int | None:
        """Return a monster's HP by the term `monster_hp`, if the rule set has one."""
        speaker = self._speaker.knowing(facts.monster_facts(monster, monster.id == "boss"), monster)
        said = speaker.say(speaker.terms.get("monster_hp", []))
        return int(said) if said.isdecimal() else None

    def value(self, treasure: Treasure) -> str:
        """Return what a treasure is worth: as the file writes it, or else in this game's money."""
        speaker = self._speaker.knowing(facts.treasure_facts(treasure), treasure)
        return treasure.value or speaker.say(self._words.treasure.value)

    def npc(self, npc: Npc) -> printed.NpcRules:
        """An NPC's numbers, reactions, wanted thing and leverage."""
        words = self._words.npc
        say = self._speaker.knowing(facts.npc_facts(npc), npc, **self._rolled_for(npc)).say
        rolled = npc.reaction if self.has.rolled_reaction else None
        theirs = [find for find in self._leverage + self._wanted if find.npc is npc]
        return printed.NpcRules(
            stats=say(words.stats),
            brief=say(words.brief),
            mood=say(words.mood) if rolled else "",
            effect=say(words.effect) if rolled else "",
            reactions=[each for each in self.reactions(npc) if each.text],
            lines=self._links.want_of(npc) + lines_of(theirs, "with_npc"),
        )

    def reactions(self, npc: Npc) -> list[printed.ReactionRules]:
        """All four, also those that the NPC has no words for."""
        words, known, found = self._words.npc, facts.npc_facts(npc), []
        rolls = self._rolled_for(npc)
        for reaction in REACTIONS:
            say = self._speaker.knowing(replace(known, reaction=reaction), npc, **rolls).say
            rules = printed.ReactionRules(
                reaction=reaction,
                label=say(words.label),
                faces=say(words.faces),
                text=getattr(npc.reactions, reaction),
                effect=say(words.effect),
                rolled=self.has.rolled_reaction and reaction == npc.reaction,
            )
            found.append(rules)
        return found

    def character(self, character: Character) -> printed.CharacterRules:
        """What goes on a character's sheet."""
        words = self._words.character
        known = facts.character_facts(character)
        speaker = self._speaker.knowing(known, character, **self._rolled_for(character))
        gear = []
        for text in character.gear:
            knack = self._knack(character.knack_of(text))
            boxes = speaker.count(words.gear_boxes)
            gear.append(printed.GearRules(text, knack.knack, knack.label, boxes))
        return printed.CharacterRules(
            stats=speaker.say(words.stats),
            fields=speaker.lines(words.fields),
            knacks=[self.knacks[knack] for knack in character.knacks if knack in self.knacks],
            gear=gear,
            edges=speaker.lines(words.edges),
            spare=speaker.say(words.spare),
        )

    def story(self) -> printed.StoryRules:
        """The job's rule, the money, the leverage and the endings."""
        words, story, speaker = self._words.story, self._adventure.story, self._speaker
        endings = [
            Line(speaker.say(getattr(words, key)), getattr(story, key))
            for key in ("success", "costly", "failure")
        ]
        return printed.StoryRules(
            pay=speaker.say(words.pay),
            debt=speaker.say(words.debt),
            job=speaker.lines(words.job),
            brief_job=speaker.lines(words.brief_job),
            tracks=speaker.lines(words.tracks),
            leverage=lines_of(self._leverage, "listed"),
            brief_leverage=lines_of(self._leverage, "brief"),
            wanted=lines_of(self._wanted, "listed"),
            endings=[line for line in endings if line.label and line.text],
            links=self._links.standing_in(),
        )

    def captions(self) -> dict[str, str]:
        """By the keys of `format.Captions`."""
        phrases = vars(self._words.captions).items()
        return {key: self._speaker.say(phrase) for key, phrase in phrases if key[0] != "_"}

    def box(self, short: bool = False) -> printed.Section:
        """The rules in brief: enough to play a tight page from."""
        return self._section(self._words.box, self._speaker.knowing(facts.BoxFacts(short)))

    def reminder(self) -> printed.Section:
        """What a player needs on their own sheet."""
        return self._section(self._words.reminder)

    def sheet(self) -> printed.Sheet:
        """The rules in full."""
        words, speaker = self._words.sheet, self._speaker
        sections = [self._section(each) for each in words.sections if speaker.holds(each.when)]
        return printed.Sheet(speaker.say(words.title), speaker.say(words.strap), sections)

    def worksheets(self) -> list[printed.Worksheet]:
        """One for each hand that was dealt, if this game has them."""
        hands = self._adventure.dungeon.hands if self.has.worksheets else []
        return [self._worksheet(number, hand) for number, hand in enumerate(hands, 1)]

    def credits(self, product: str = "") -> printed.Credits:
        """The games that a product draws on."""
        words, speaker = self._words.credits, self._speaker.knowing(facts.ProductFacts(product))
        long = [line.text for line in speaker.lines(words.long)]
        return printed.Credits(speaker.say(words.short), long)

    def _rolled_for(self, person: Character | Npc) -> dict[str, int]:
        """Return the rule set's rolls, the same in every game. One of the user's own people gets 0s."""
        chance = Chance(person.name, person.entry)
        return {
            name: dice.roll(chance.at(name)) if person.entry else 0
            for name, dice in self._rolls.items()
        }

    def _worksheet(self, number: int, hand: list[str]) -> printed.Worksheet:
        words, speaker = self._words.worksheet, self._speaker.knowing(facts.CardFacts(number))
        cards = []
        for card in hand:
            known = facts.card_facts(number, card)
            uses = speaker.knowing(known).lines(words.card)
            rank = speaker.locale.words["common"]["ranks"].get(card[:-1], card[:-1])
            cards.append(printed.DealtCard(rank, card[-1], known.red, uses))
        return printed.Worksheet(
            hand=number,
            title=speaker.say(words.title),
            strap=speaker.say(words.strap),
            cards_heading=speaker.say(words.cards_heading),
            cards=cards,
            sections=[
                self._section(each, speaker) for each in words.sections if speaker.holds(each.when)
            ],
            rooms_heading=speaker.say(words.rooms_heading),
            room=words.room,
        )

    def _section(self, words: SectionWords, speaker: Speaker | None = None) -> printed.Section:
        speaker = speaker or self._speaker
        heading, lines = speaker.say(words.heading), speaker.lines(words.lines)
        return printed.Section(
            words.id, heading, lines, words.side, words.ornament, words.backgrounds, words.in_zine
        )

    def _scene(
        self, room: Room, scene: Room | FinaleScene, known: facts.RoomFacts
    ) -> printed.SceneRules:
        words, speaker = self._words.room, self._speaker.knowing(known, scene)
        part = None if known.scene == "room" else known.scene
        return printed.SceneRules(
            label=speaker.say(words.scene),
            title=scene.title,
            text=scene.text,
            short=scene.short,
            miss=scene.miss,
            hazard=known.hazard,
            kind=speaker.say(words.kind),
            roll=speaker.say(words.roll),
            short_roll=speaker.say(words.short_roll) or speaker.say(words.roll),
            need=speaker.say(words.need),
            pips=speaker.count(words.pips, most=3),
            stakes=speaker.lines(words.stakes),
            brief=[line.text for line in speaker.lines(words.brief)],
            ways=[
                self._way(way, room if scene is room else None, number)
                for number, way in enumerate(scene.ways, 1)
                if self.has.ways
            ],
            added=self._added(room, speaker) if scene is room else [],
            changes=self._links.changes_in(room.id, part),
            brief_changes=self._links.changes_in(room.id, part, brief=True),
        )

    def _added(self, room: Room, speaker: Speaker) -> list[Line]:
        """Return what the room's cards add to its text, each on a labelled line."""
        words = self._words.room
        lines = [Line(self.monster(each).label, each.text) for each in room.monsters]
        lines.append(Line(speaker.say(words.injury_label), room.injury))
        lines += [Line(speaker.say(words.insult_label), insult) for insult in room.insults]
        return [replace(line, kind="aloud") for line in lines if line.text]

    def _finale_scenes(self, room: Room, known: facts.RoomFacts) -> list[printed.SceneRules]:
        if not (
            room.approach and room.getaway and known.finale and self._speaker.holds("three_scenes")
        ):
            return []
        return [
            self._scene(
                room, room.approach, facts.side_scene_facts(room.approach, "approach", known)
            ),
            self._scene(room, room, replace(known, scene="face")),
            self._scene(room, room.getaway, facts.side_scene_facts(room.getaway, "getaway", known)),
        ]

    def _knack(self, knack: str | None) -> printed.KnackRules:
        found = (each for name, each in self.knacks.items() if name == knack)
        return next(found, printed.KnackRules("", "", ""))

    def _way(self, way: Way, room: Room | None, number: int) -> printed.WayRules:
        """Word a way. Things hang only on a room's own, not on those of a finale's other scenes."""
        knack, words, speaker = self._knack(way.knack), self._words.way, self._speaker
        known = facts.WayFacts(way.knack or "", knack.label)
        prizes = room and prizes_of(self._adventure, room, number, known, self.has, speaker.locale)
        pays = " ".join(speaker.knowing(prize).say(words.pays) for prize in prizes or ())
        label = speaker.knowing(known).say(words.label)
        return printed.WayRules(knack.knack, label, way.text, way.short or way.text, pays)

    @cached_property
    def _fatal_rooms(self) -> dict[str, int]:
        pairs = reversed(fatal_drinks(self._adventure))
        return {bar.id: self._numbers[after.id] for bar, after in pairs}
