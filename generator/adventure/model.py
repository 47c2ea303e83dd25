"""The adventure file's keys, as records.

A fact that the file does not state is None or empty. Any default is applied where it is used.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from ..base.locales import Language
from ..base.records import Also, Between, Located, RequiredWhen, Shorthand, Via
from ..rules.cards import HAZARDS, Difficulty, Hazard, RoomHazard, hazard_named, successes
from ..rules.knacks import JobKind, Knack, LeverageKind, LinkKind
from ..rules.names import DEFAULT_RULES
from ..rules.people import Outcome, Reaction
from ..rules.rooms import Card, RoomCards
from ..rules.tries import Danger
from .campaign import Account, Decision, Ending, Grave, Offer
from .creature import Creature, Effect, Worth
from .handouts import Handout
from .recipe import MOST_NPCS, Level, Players, Printing, Recipe
from .site import Site
from .theme_art.model import ThemeArt

FORMAT = 3
_FOR_OUR_HAZARDS = RequiredWhen("hazard", HAZARDS, "Write easy, difficult or awesome.")

Points = Annotated[int, Between(0, 999)]
WayNumber = Annotated[int, Between(1, 9)]  # which of its room's ways a thing hangs on
FinalePart = Literal["approach", "face", "getaway"]
Passage = Literal["tunnel", "ladder", "stairs", "chute"]
Liquid = Literal["red", "green", "brown", "black", "white", "gold", "pink", "purple", "grey"]


@dataclass
class Treasure(Located):
    id: str = ""
    entry: str = ""  # here and below: the table entry that it was rolled from, as `core/clown`
    name: Annotated[str, Shorthand] = ""
    helps: str = ""
    worth: Worth | None = None
    value: str = ""  # printed as written, in place of the rule set's price
    shape: str = ""
    carrier: str = ""  # the id or name of the character who takes it to the next game
    gone: bool = False  # a character's own, sold or lost in this game
    image: str = ""
    alt: str = ""
    tags: list[str] = field(default_factory=list)


@dataclass
class Monster(Located):
    id: str = ""
    entry: str = ""
    name: Annotated[str, Shorthand] = ""
    penalty: Annotated[int, Between(0, 9)] = 1
    body: str = ""
    lore: str = ""
    text: str = ""  # read aloud after the room's: where it is, and its business
    business: str = ""  # the part of that, or of the room's text, that says what it is doing
    creature: Creature | None = None
    wants: str = ""
    trick: str = ""
    effect: Effect | None = None
    stats: str = ""  # printed as written, in place of the rule set's
    hp: Points | None = None
    returns: Points | None = None  # how many times it has come back
    escaped: bool = False
    dead: bool = False
    image: str = ""
    alt: str = ""
    tags: list[str] = field(default_factory=list)


@dataclass
class Exit(Located):
    to: Annotated[str, Shorthand]
    by: Passage | None = None
    clue: str = ""
    direction: str = ""  # any words: north, up the well
    secret: bool | None = None
    locked: bool | None = None
    way: WayNumber | None = None


@dataclass
class Way(Located):
    """Something in a room that can be turned to use."""

    knack: Knack | None = None
    text: Annotated[str, Shorthand] = ""
    short: str = ""
    find: str = ""  # a thing that a success by this way wins


@dataclass
class FinaleScene(Located):
    """The scene before or after the finale's own."""

    title: str = ""
    hazard: Hazard | None = None  # the room's, if not given
    setting: str = ""
    liquid: Liquid | None = None
    props: list[str] = field(default_factory=list)
    text: Annotated[str, Shorthand] = ""
    short: str = ""
    miss: str = ""
    ways: list[Way] = field(default_factory=list)


@dataclass(kw_only=True)
class Room(Located):
    id: str = ""
    hand: Annotated[int, Between(1, 52)] | None = None
    scene: str = ""
    key: str = ""  # printed in place of its number: C4
    title: str
    hazard: Annotated[str, Via(hazard_named)] = ""  # a RoomHazard, or the author's own words
    difficulty: Annotated[Difficulty, _FOR_OUR_HAZARDS] = "easy"
    alcohol: bool = False
    figurative: str = ""
    setting: str = ""
    liquid: Liquid | None = None
    props: list[str] = field(default_factory=list)
    image: str = ""
    alt: str = ""
    cards: RoomCards = field(default_factory=RoomCards)
    monsters: list[Monster] = field(default_factory=list)
    treasures: list[Treasure] = field(default_factory=list)
    exits: list[Exit] = field(default_factory=list)
    text: str = ""
    notes: str = ""  # the Keeper's alone
    short: str = ""
    injury: str = ""  # what its damage cards add
    insults: list[str] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)
    miss: str = ""
    clue: str = ""
    rumour: Annotated[str, Also("rumor")] = ""
    lie: str = ""
    approach: FinaleScene | None = None
    getaway: FinaleScene | None = None
    tags: list[str] = field(default_factory=list)
    checksums: str = ""  # here and below: of its values as they were rolled; see authorship.py

    is_dead_end = False  # no key: the file says `exits: []`, so none is implied

    @property
    def has_boss(self) -> bool:
        return any(monster.id == "boss" for monster in self.monsters)

    @property
    def is_own(self) -> bool:
        """Whether it stands outside our game, and so has no roll, label, picture or odds of ours."""
        return self.hazard not in (*HAZARDS, "none")

    @property
    def our_hazard(self) -> RoomHazard:
        """The hazard as our rules see it."""
        return next((each for each in HAZARDS if each == self.hazard), "none")

    @property
    def is_safe(self) -> bool:
        """Whether our rules ask for no roll here."""
        return self.our_hazard == "none"

    @property
    def need(self) -> int:
        return 0 if self.is_safe else successes(self.difficulty)

    @property
    def penalty(self) -> int:
        return sum(monster.penalty for monster in self.monsters)

    @property
    def play_tier(self) -> int:
        """When it is played: the lowest of its own tier and its monsters'."""
        return max(1, min([self.need, *(monster.penalty for monster in self.monsters)]))


@dataclass
class Change(Located):
    """What using a link does to one room, or to one scene of the finale."""

    room: str
    scene: FinalePart | None = None
    text: str = ""
    need: Annotated[int, Between(-2, 2)] | None = None  # successes more, or fewer
    monster: Literal["leaves", "arrives"] | None = None
    leverage: Literal["uncovered", "lost"] | None = None  # whatever leverage is in that room
    opens: bool | None = None  # a one-way exit to here, from the link's room

    @property
    def is_gain(self) -> bool:
        eases = (self.need or 0) < 0 or self.monster == "leaves"
        return eases or self.leverage == "uncovered" or bool(self.opens)

    @property
    def is_price(self) -> bool:
        return (self.need or 0) > 0 or self.monster == "arrives" or self.leverage == "lost"


@dataclass(kw_only=True)
class Link(Located):
    """Something in one room that changes others. It is used before the party leaves, or never."""

    id: str = ""
    entry: str = ""
    kind: LinkKind | None = None
    room: str
    way: WayNumber | None = None
    name: str = ""
    action: str = ""
    text: str = ""
    changes: list[Change] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    decision: Decision | None = None  # once it has been found in play


@dataclass
class Dungeon(Located):
    name: str = ""
    landmark: str = ""
    site: Site | None = None
    image: str = ""
    alt: str = ""
    hoard: Points | None = None
    entrance: str = ""
    way_out: str = ""
    hands: list[list[Card]] = field(default_factory=list)
    rooms: Annotated[list[Room], Between(0, 200)] = field(default_factory=list)
    links: Annotated[list[Link], Between(0, 26)] = field(default_factory=list)


@dataclass
class Edges:
    background: str = ""
    gear: str = ""
    plan: str = ""


@dataclass
class GearKnack(Located):
    gear: str  # as the character's `gear` spells it
    knack: Knack


@dataclass
class Character(Located):
    id: str = ""
    entry: str = ""
    player: Players | None = None
    spare: bool = False
    used: bool = False  # a spare who came into play
    name: Annotated[str, Shorthand] = ""
    pronouns: str = ""
    d66: Annotated[int, Between(11, 66)] | None = None
    background: str = ""
    knacks: list[Knack] = field(default_factory=list)
    hp: Points | None = None
    armour: Annotated[Points, Also("armor")] = 0
    gear: list[str] = field(default_factory=list)
    gear_knacks: list[GearKnack] = field(default_factory=list)
    blurb: str = ""
    contact: str = ""
    edges: Edges = field(default_factory=Edges)
    treasures: list[Treasure] = field(default_factory=list)
    dead: bool = False
    died_in: str = ""  # a room's id
    epitaph: str = ""
    epilogue: str = ""  # in a campaign's last game
    image: str = ""
    alt: str = ""
    tags: list[str] = field(default_factory=list)
    checksums: str = ""
    scars: list[str] = field(default_factory=list)  # from earlier games
    new_scars: list[str] = field(default_factory=list)  # from this one
    origin: str = ""  # for one from an earlier game: their first game, and their id in it

    def knack_of(self, gear: str) -> Knack | None:
        return next((each.knack for each in self.gear_knacks if each.gear == gear), None)


@dataclass
class Party(Located):
    debt: Annotated[int, Between(0, 99999)] | None = None
    entry: str = ""  # the creditor's
    creditor: str = ""
    terms: str = ""
    earned: Annotated[int, Between(0, 99999)] | None = None  # in place of the usual sum
    sold: Points = 0  # treasures
    spent: Annotated[int, Between(0, 99999)] = 0
    characters: Annotated[list[Character], Between(0, 200)] = field(default_factory=list)
    found: Annotated[int, Between(0, 99999)] = 0


@dataclass
class Reactions:
    hostile: str = ""
    wary: str = ""
    friendly: str = ""
    helpful: str = ""


@dataclass
class Wanted(Located):
    """What meets an NPC's want: a thing in a room or a character's pocket, or else a link."""

    name: Annotated[str, Shorthand] = ""
    room: str = ""
    carrier: str = ""
    way: WayNumber | None = None
    link: str = ""
    used: bool | None = None  # false if they want the link left alone


@dataclass
class Npc(Located):
    id: str = ""
    entry: str = ""
    name: Annotated[str, Shorthand] = ""
    pronouns: str = ""
    role: str = ""
    room: str = ""
    look: str = ""
    want: str = ""
    wanted: Wanted | None = None
    tie: str = ""
    secret: str = ""
    hp: Points | None = None
    morale: Points | None = None
    reaction: Reaction | None = None
    reactions: Reactions = field(default_factory=Reactions)
    dead: bool = False
    escaped: bool = False
    befriended: bool = False
    wronged: bool = False
    image: str = ""
    alt: str = ""
    tags: list[str] = field(default_factory=list)
    checksums: str = ""
    origin: str = ""  # as for a character


@dataclass
class Patron(Located):
    name: Annotated[str, Shorthand] = ""
    pronouns: str = ""
    role: str = ""
    look: str = ""


@dataclass
class Rumour(Located):
    text: Annotated[str, Shorthand]
    truth: bool | None = None
    room: str = ""
    entry: str = ""


@dataclass
class Leverage(Located):
    """A hold on the boss: an object that lies in `room`, or a secret or favour of `npc`'s."""

    kind: LeverageKind = "object"
    room: str = ""
    npc: str = ""
    name: str = ""
    text: Annotated[str, Shorthand] = ""
    way: WayNumber | None = None


@dataclass
class Story(Located):
    premise: str = ""
    patron: Patron = field(default_factory=Patron)
    reward: Points = 0
    job: JobKind | None = None
    subject: str = ""  # the job's passenger, load or rivals, or what is rising
    previously: str = ""
    hook: str = ""
    goal: str = ""  # what the job asks in the finale
    success: str = ""
    costly: str = ""
    failure: str = ""
    outcome: Outcome | None = None  # once it has been played
    leverage: list[Leverage] = field(default_factory=list)
    rumours: Annotated[list[Rumour], Also("rumors")] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)


@dataclass
class Campaign:
    """What earlier games leave to this one."""

    game: Annotated[int, Between(1, 9999)] = 1
    scenes: list[str] = field(default_factory=list)
    graveyard: list[str] = field(default_factory=list)
    at_large: list[Monster] = field(default_factory=list)  # until a deal has a card for them
    due: Annotated[int, Between(1, 99999)] | None = (
        None  # the game in which the creditor forecloses
    )
    ruin_at: Annotated[int, Between(1, 999999)] | None = None  # the debt that brings that sooner
    ending: Ending | None = None  # if this is the last game
    letter: str = ""  # from the creditor
    village: list[Offer] = field(default_factory=list)
    graves: list[Grave] = field(default_factory=list)
    ledger: list[Account] = field(default_factory=list)
    used: list[str] = field(default_factory=list)  # a checksum of each entry drawn so far
    cause: str = ""  # the hook's opening, as it was rolled


@dataclass
class Section(Located):
    """A part of the user's own book: any of text, a table to roll on, and a picture."""

    title: str = ""
    text: Annotated[str, Shorthand] = ""
    table: list[str] = field(default_factory=list)
    image: str = ""
    alt: str = ""
    before: str = ""  # a part of the book, or a room's id
    after: str = ""


@dataclass
class Adventure(Located):
    delvepress: int = FORMAT
    seed: str = ""
    title: str = ""
    subtitle: str = ""
    author: str = ""
    licence: Annotated[str, Also("license")] = ""
    credits: list[str] = field(default_factory=list)
    language: Language = ""
    rules: str = ""
    theme: str = ""
    players: Players | None = None
    danger: Danger | None = None
    level: Level | None = None
    image: str = ""
    alt: str = ""
    recipe: Recipe = field(default_factory=Recipe)
    print: Printing = field(default_factory=Printing)
    story: Story = field(default_factory=Story)
    party: Party = field(default_factory=Party)
    npcs: Annotated[list[Npc], Between(0, MOST_NPCS)] = field(default_factory=list)
    dungeon: Dungeon = field(default_factory=Dungeon)
    sections: list[Section] = field(default_factory=list)
    campaign: Campaign | None = None
    locked: list[str] = field(default_factory=list)
    accepted: list[str] = field(default_factory=list)  # warnings, each by its `acceptance`
    checksums: str = ""
    art: ThemeArt | None = None  # the look and drawings of the user's packs
    identity: str = ""  # what later games of its campaign know it by
    handouts: Annotated[list[Handout], Between(0, 20)] = field(default_factory=list)

    home = Path()  # no key: the folder of its file, or of its recipe

    @property
    def rule_set(self) -> str:
        """The name or path of the rules that it is printed with."""
        return self.rules or DEFAULT_RULES

    @property
    def game(self) -> int:
        """Its number in its campaign."""
        return self.campaign.game if self.campaign else 1

    @property
    def ledger(self) -> list[Account]:
        """A line for each earlier game of its campaign."""
        return self.campaign.ledger if self.campaign else []

    @property
    def ending(self) -> Ending | None:
        """How it ends its campaign, if it is the last game."""
        return self.campaign.ending if self.campaign else None

    @property
    def has_debt(self) -> bool:
        """Whether the adventure itself names a sum."""
        return self.party.debt is not None

    @property
    def is_own(self) -> bool:
        """Whether it is an author's own dungeon, to which printing adds nothing of ours."""
        rooms = self.dungeon.rooms
        if not rooms:
            return not (self.party.characters or self.npcs)
        return any(room.is_own for room in rooms) and not any(room.scene for room in rooms)

    @property
    def has_our_rules(self) -> bool:
        """Whether a rule set has any part in it. An author's own dungeon must ask for one."""
        return (
            bool(self.rules)
            or not self.is_own
            or any(not room.is_own for room in self.dungeon.rooms)
        )

    def things(self) -> Iterator[Character | Npc | Room | Monster | Treasure | Link]:
        """Everything that can have an id and content tags."""
        yield from self.party.characters
        yield from self.npcs
        for room in self.dungeon.rooms:
            yield room
            yield from room.monsters
            yield from room.treasures
        yield from self.dungeon.links

    def people(self) -> list[Character | Npc]:
        """Return the characters and the NPCs."""
        return [*self.party.characters, *self.npcs]

    def all_monsters(self) -> list[Monster]:
        """Return the monsters of every room."""
        return [monster for room in self.dungeon.rooms for monster in room.monsters]

    def lying_treasures(self) -> list[Treasure]:
        """Return the treasures that lie in rooms."""
        return [treasure for room in self.dungeon.rooms for treasure in room.treasures]

    def carried_treasures(self) -> list[Treasure]:
        """Return the treasures that the characters came with."""
        return [treasure for pc in self.party.characters for treasure in pc.treasures]

    def pictured(self) -> list["Pictured"]:
        """Everything that can have a picture of the user's."""
        things = [thing for thing in self.things() if not isinstance(thing, Link)]
        return [self, self.dungeon, *things, *self.carried_treasures(), *self.sections]

    def numbers(self) -> dict[str, int]:
        """Each room's printed number, by id."""
        return {room.id: number for number, room in enumerate(self.dungeon.rooms, 1)}


Pictured = Adventure | Dungeon | Character | Npc | Room | Monster | Treasure | Section
