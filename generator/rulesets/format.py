"""The keys of a rule set's file, as records."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from ..base.dice import Dice
from ..base.locales import ENGLISH, Locale
from ..base.located import Node
from ..base.records import Between, Located, Shorthand
from ..rules.knacks import Knack


@dataclass
class Case(Located):
    text: Annotated[str, Shorthand] = ""
    when: str = ""


Phrase = list[Case]  # the first case that holds is the one printed


@dataclass
class Run(Located):
    label: Phrase = field(default_factory=list)
    text: Phrase = field(default_factory=list)


@dataclass
class Rule(Located):
    """One line of a list. Every line whose `when` holds is printed."""

    text: Annotated[Phrase, Shorthand] = field(default_factory=list)
    when: str = ""
    label: Phrase = field(default_factory=list)
    mark: str = ""
    kind: Literal["aloud", "rule", "warning"] | None = None
    boxes: Phrase = field(default_factory=list)
    more: list[Run] = field(default_factory=list)


@dataclass
class Features(Located):
    """The parts of an adventure that a game has a use for."""

    party: bool = False  # our characters, their sheets and spares
    debt: bool = False  # and its ledger
    ways: bool = False
    knacks: bool = False
    finale_scenes: bool = False
    leverage: bool = False
    wanted: bool = False
    rolled_reaction: bool = False
    playing_cards: bool = False  # shown on each room, and held to the rules of the deal
    hands: bool = False  # play without a Keeper
    worksheets: bool = False


@dataclass
class RoomWords(Located):
    kind: Phrase = field(default_factory=list)
    roll: Phrase = field(default_factory=list)
    short_roll: Phrase = field(default_factory=list)
    need: Phrase = field(default_factory=list)
    pips: Phrase = field(default_factory=list)
    scene: Phrase = field(default_factory=list)
    miss_label: Phrase = field(default_factory=list)
    injury_label: Phrase = field(default_factory=list)
    insult_label: Phrase = field(default_factory=list)
    bold_find: Phrase = field(default_factory=list)  # won by a way in the finale: see BOLD_WAYS
    stamp: Phrase = field(default_factory=list)
    stakes: list[Rule] = field(default_factory=list)
    brief: list[Rule] = field(default_factory=list)
    notes: list[Rule] = field(default_factory=list)
    warnings: list[Rule] = field(default_factory=list)


@dataclass
class WayWords(Located):
    label: Phrase = field(default_factory=list)
    pays: Phrase = field(default_factory=list)  # said of each thing that hangs on it


@dataclass
class LinkWords(Located):
    gain: Phrase = field(default_factory=list)  # these three label its changes, where it stands
    price: Phrase = field(default_factory=list)
    other: Phrase = field(default_factory=list)
    where: Phrase = field(default_factory=list)  # names the room that a change is in
    label: Phrase = field(default_factory=list)  # of a change, in that room
    effects: list[Rule] = field(default_factory=list)
    want: list[Rule] = field(default_factory=list)  # with an NPC who cares about it


@dataclass
class MonsterWords(Located):
    label: Phrase = field(default_factory=list)
    text: Phrase = field(default_factory=list)
    stats: Phrase = field(default_factory=list)
    brief: Phrase = field(default_factory=list)
    lines: list[Rule] = field(default_factory=list)  # what it wants, and its trick


@dataclass
class TreasureWords(Located):
    value: Phrase = field(default_factory=list)


@dataclass
class NpcWords(Located):
    stats: Phrase = field(default_factory=list)
    brief: Phrase = field(default_factory=list)
    mood: Phrase = field(default_factory=list)
    label: Phrase = field(default_factory=list)
    faces: Phrase = field(default_factory=list)
    effect: Phrase = field(default_factory=list)


@dataclass
class CharacterWords(Located):
    stats: Phrase = field(default_factory=list)
    spare: Phrase = field(default_factory=list)
    gear_boxes: Phrase = field(default_factory=list)
    fields: list[Rule] = field(default_factory=list)
    edges: list[Rule] = field(default_factory=list)


@dataclass
class FindWords(Located):
    """Leverage, or a wanted thing, in each of the places that speak of it."""

    listed: list[Rule] = field(default_factory=list)
    brief: list[Rule] = field(default_factory=list)
    in_room: list[Rule] = field(default_factory=list)
    brief_in_room: list[Rule] = field(default_factory=list)
    with_npc: list[Rule] = field(default_factory=list)


@dataclass
class StoryWords(Located):
    pay: Phrase = field(default_factory=list)
    debt: Phrase = field(default_factory=list)
    success: Phrase = field(default_factory=list)
    costly: Phrase = field(default_factory=list)
    failure: Phrase = field(default_factory=list)
    job: list[Rule] = field(default_factory=list)
    brief_job: list[Rule] = field(default_factory=list)
    tracks: list[Rule] = field(default_factory=list)


@dataclass
class Captions(Located):
    """Single sentences that pages set beside a list or on a card."""

    treasure: Phrase = field(default_factory=list)  # on a treasure's card
    prize: Phrase = field(default_factory=list)  # on the prize's card
    ledger: Phrase = field(default_factory=list)
    currency: Phrase = field(default_factory=list)
    rooms: Phrase = field(default_factory=list)  # over the list of rooms
    npcs: Phrase = field(default_factory=list)
    leverage_heading: Phrase = field(default_factory=list)
    leverage: Phrase = field(default_factory=list)
    rumours: Phrase = field(default_factory=list)
    hands: Phrase = field(default_factory=list)
    edges_heading: Phrase = field(default_factory=list)
    knacks_heading: Phrase = field(default_factory=list)
    gear: Phrase = field(default_factory=list)
    notes_heading: Phrase = field(default_factory=list)  # over a character sheet's blank lines
    # What each of the village's offers does.
    keep: Phrase = field(default_factory=list)
    weapon: Phrase = field(default_factory=list)
    supplies: Phrase = field(default_factory=list)
    specialist: Phrase = field(default_factory=list)
    bribe: Phrase = field(default_factory=list)


@dataclass
class KnackWords(Located):
    knack: Knack
    label: str
    text: str = ""


@dataclass
class SectionWords(Located):
    id: str = ""
    when: str = ""
    heading: Phrase = field(default_factory=list)
    side: Annotated[int, Between(1, 2)] = 1
    in_zine: bool = True
    ornament: Literal["waves", "spikes", "rock"] = "waves"
    backgrounds: bool = False
    lines: list[Rule] = field(default_factory=list)


@dataclass
class SheetWords(Located):
    title: Phrase = field(default_factory=list)
    strap: Phrase = field(default_factory=list)
    sections: list[SectionWords] = field(default_factory=list)


@dataclass
class WorksheetWords(Located):
    title: Phrase = field(default_factory=list)
    strap: Phrase = field(default_factory=list)
    cards_heading: Phrase = field(default_factory=list)
    card: list[Rule] = field(default_factory=list)  # what one dealt card could buy
    rooms_heading: Phrase = field(default_factory=list)
    room: list[str] = field(default_factory=list)  # the prompts of a blank room
    sections: list[SectionWords] = field(default_factory=list)


@dataclass
class Blanks(Located):
    """The prompts on each kind of blank card."""

    challenge: list[str] = field(default_factory=list)
    npc: list[str] = field(default_factory=list)
    character: list[str] = field(default_factory=list)


@dataclass
class CreditWords(Located):
    short: Phrase = field(default_factory=list)
    long: list[Rule] = field(default_factory=list)


@dataclass
class RuleSet(Located):
    name: str
    based_on: str = ""
    odds: Literal["none", "classic", "edges"] = "none"  # only `edges` is simulated
    has: Features = field(default_factory=Features)
    numbers: Node | None = None
    terms: Node | None = None
    rolls: Node | None = None  # dice that are rolled once for each character and NPC
    money: Phrase = field(default_factory=list)  # a sum of {crowns}
    knacks: list[KnackWords] = field(default_factory=list)
    room: RoomWords = field(default_factory=RoomWords)
    way: WayWords = field(default_factory=WayWords)
    link: LinkWords = field(default_factory=LinkWords)
    monster: MonsterWords = field(default_factory=MonsterWords)
    treasure: TreasureWords = field(default_factory=TreasureWords)
    npc: NpcWords = field(default_factory=NpcWords)
    character: CharacterWords = field(default_factory=CharacterWords)
    leverage: FindWords = field(default_factory=FindWords)
    wanted: FindWords = field(default_factory=FindWords)
    story: StoryWords = field(default_factory=StoryWords)
    captions: Captions = field(default_factory=Captions)
    box: SectionWords = field(default_factory=SectionWords)
    reminder: SectionWords = field(default_factory=SectionWords)
    sheet: SheetWords = field(default_factory=SheetWords)
    worksheet: WorksheetWords = field(default_factory=WorksheetWords)
    by_hand: list[SectionWords] = field(default_factory=list)  # steps of the tables booklet
    blanks: Blanks = field(default_factory=Blanks)
    credits: CreditWords = field(default_factory=CreditWords)


@dataclass(frozen=True, eq=False)
class LoadedRuleSet:
    """A checked rule set, with the names that it defines."""

    words: RuleSet
    numbers: dict[str, int]
    terms: dict[str, Phrase]
    rolls: dict[str, Dice]
    locale: Locale = ENGLISH
