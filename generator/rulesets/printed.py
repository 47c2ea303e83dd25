"""What a rule set says about an adventure: plain data. Empty text means "print nothing"."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Line:
    """A labelled sentence or two."""

    label: str = ""
    text: str = ""
    mark: str = ""  # a step's or a die's number, to hang at its left
    kind: str = ""  # a class for its style: aloud, rule or warning
    boxes: int = 0  # how many boxes to tick
    room: int = 0  # the number of the room that it is about
    more: tuple["Line", ...] = ()  # these run on in the same paragraph


@dataclass(frozen=True)
class WayRules:
    knack: str  # for its icon; empty in a game without knacks
    label: str
    text: str
    short: str
    pays: str = ""  # what hangs on it: "Wins a tuning fork."


@dataclass(frozen=True)
class LinkRules:
    """A link, as it is told in the room where it stands."""

    id: str
    mark: str  # its letter on the map
    kind: str
    number: int  # of its room
    name: str
    action: str
    text: str
    lines: list[Line]  # its gain and its price


@dataclass(frozen=True)
class SceneRules:
    """How a room, or one scene of the finale, is played."""

    label: str  # "1. Reach it"; empty for a room
    title: str
    text: str
    short: str
    miss: str
    hazard: str
    kind: str  # "Easy drowning"
    roll: str  # "Roll 10+, or 8+ with advantage"
    short_roll: str  # "10+/8+", for lists and tight pages
    need: str  # "need 1 of 3"
    pips: int  # how many of three pips to fill; 0 for no pips
    stakes: list[Line]
    brief: list[str]  # the stakes in a word or two each, which the rules box explains
    ways: list[WayRules]
    added: list[Line]  # read aloud after the text: monsters, an injury, insults
    changes: list[Line]  # what each link does here, if it was used
    brief_changes: list[Line]  # the same, without the words to read aloud


@dataclass(frozen=True)
class MonsterRules:
    name: str
    label: str  # "Monster"
    text: str  # "A blob, penalty 1"
    stats: str  # without its name: "Penalty 1"
    brief: str  # the stats for tight pages
    lines: list[Line]  # what it wants, and its trick


@dataclass(frozen=True)
class RoomRules(SceneRules):
    """With `scenes`, print those in place of the room's own text, roll, stakes and ways."""

    scenes: list[SceneRules] = field(default_factory=list)
    monsters: list[MonsterRules] = field(default_factory=list)
    links: list[LinkRules] = field(default_factory=list)  # that stand here
    finds: list[Line] = field(default_factory=list)  # leverage and wanted things that are here
    brief_finds: list[Line] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)  # on the card and the Keeper's pages
    warnings: list[Line] = field(default_factory=list)  # on the Keeper's pages only
    miss_label: str = ""  # "On a miss, say"
    stamp: str = ""  # "extra-crazy!"
    cards: list[str] = field(default_factory=list)  # the playing cards, if this game shows them


@dataclass(frozen=True)
class ReactionRules:
    reaction: str  # hostile, wary, friendly or helpful
    label: str
    faces: str  # of the die: "2–3"
    text: str  # what this NPC does
    effect: str  # what that does in this game
    rolled: bool


@dataclass(frozen=True)
class NpcRules:
    stats: str  # "3 HP · morale 7 (wavers)"
    brief: str  # the stats for tight pages
    mood: str  # the rolled reaction, as it follows a name: "wary"
    effect: str  # of the rolled reaction
    reactions: list[ReactionRules]
    lines: list[Line]  # where their wanted thing is, and their leverage


@dataclass(frozen=True)
class KnackRules:
    knack: str
    label: str
    text: str


@dataclass(frozen=True)
class GearRules:
    text: str
    knack: str
    label: str  # the knack's
    boxes: int  # to cross it off


@dataclass(frozen=True)
class CharacterRules:
    stats: str  # "4 HP · armour 1"
    fields: list[Line]  # the sheet's boxes: a label over a value (`text`) or `boxes` to tick
    knacks: list[KnackRules]
    gear: list[GearRules]
    edges: list[Line]  # `mark` holds numbers to cross off, with spaces between
    spare: str  # the foot of a spare's card


@dataclass(frozen=True)
class StoryRules:
    pay: str  # "Pays 4 Cr."
    debt: str
    job: list[Line]  # the job's own rule, and whatever else is true of the whole dungeon
    brief_job: list[Line]
    tracks: list[Line]  # what the whole party ticks: rests, rivals
    leverage: list[Line]  # each piece, with where it is
    brief_leverage: list[Line]
    wanted: list[Line]  # each wanted thing, with where it is
    endings: list[Line]
    links: list[LinkRules]


@dataclass(frozen=True)
class Section:
    """A heading and its lines."""

    id: str
    heading: str
    lines: list[Line]
    side: int = 1  # of the rules sheet
    ornament: str = "waves"
    backgrounds: bool = False  # the d66 backgrounds follow its lines
    in_zine: bool = True  # of the rules sheet's sections, those that a zine reprints


@dataclass(frozen=True)
class Sheet:
    title: str
    strap: str
    sections: list[Section]


@dataclass(frozen=True)
class DealtCard:
    rank: str
    suit: str  # S, H, D or C
    red: bool
    uses: list[Line]


@dataclass(frozen=True)
class Worksheet:
    """For writing one's own rooms from one hand."""

    hand: int
    title: str
    strap: str
    cards_heading: str
    cards: list[DealtCard]
    sections: list[Section]
    rooms_heading: str
    room: list[str]  # the prompts of a blank room; an empty one is a spare line


@dataclass(frozen=True)
class Credits:
    short: str
    long: list[str]
