"""What the entries of a pack's tables may say."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from ..adventure.campaign import Ending
from ..adventure.creature import Creature, Effect, Worth
from ..adventure.handouts import HandoutKind, PaperForm
from ..adventure.model import FinaleScene, Liquid, Room, Way
from ..base.records import Also, Between, Located, Shorthand, keys_of, unwrapped
from ..rules.cards import Difficulty, Hazard
from ..rules.knacks import JobKind, Knack, LeverageKind, LinkKind

Clauses = Annotated[list[str], Between(0, 2)]  # for one card, and for two
Habitat = Literal["water", "heights", "dry"]


@dataclass(kw_only=True, eq=False)
class Entry(Located):
    id: str = ""
    weight: Annotated[int, Between(0, 1_000_000)] = 1
    tags: list[str] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)
    sets: list[str] = field(default_factory=list)
    image: str = ""

    def __post_init__(self) -> None:
        self.pack = ""
        self.original: Entry | None = None  # the English that it translates
        self.span: range | None = None  # its results on the table's die
        self.tags = [tag.lower() for tag in self.tags]

    @property
    def key(self) -> str:
        """As the adventure file names it: `bathhouse/soup`."""
        return f"{self.pack}/{self.id}"


@dataclass(kw_only=True, eq=False)
class TextEntry(Entry):
    text: Annotated[str, Shorthand]


@dataclass(kw_only=True, eq=False)
class Aftermath:
    """What is read out after a scene's text, once a link has changed it."""

    drained: str = ""
    flooded: str = ""
    dropped: str = ""


@dataclass(kw_only=True, eq=False)
class SideScene(FinaleScene, Aftermath):
    """A premise's scene before or after the finale's own."""


@dataclass(kw_only=True, eq=False)
class SceneBase(Entry, Aftermath):
    """What scenes and finales share."""

    title: str
    hazard: Hazard
    setting: str = ""
    liquid: Liquid | None = None
    props: list[str] = field(default_factory=list)
    habitat: Habitat | None = None
    alcohol: bool = False
    figurative: str = ""
    short: str = ""
    ways: list[Way] = field(default_factory=list)
    damage: Clauses = field(default_factory=list)
    insults: Clauses = field(default_factory=list)  # one for each trait card
    trait: Clauses = field(default_factory=list)  # one line for all the cards, in their place
    monster: str = ""
    second_monster: str = ""
    miss: str = ""
    clue: str = ""
    rumour: Annotated[str, Also("rumor")] = ""
    lie: str = ""


# What a scene gives its room, found from the two records. Text is prose, unless it is a name.
SCENE_FIELDS = tuple(
    key for key in keys_of(SceneBase) if key in keys_of(Room) and key not in keys_of(Entry)
)
_NAMES = ("hazard", "setting", "figurative")
SCENE_PROSE = tuple(
    key
    for key in SCENE_FIELDS
    if unwrapped(keys_of(Room)[key].hint)[0] is str and key not in _NAMES
)
SCENE_FACTS = tuple(key for key in SCENE_FIELDS if key not in (*SCENE_PROSE, "ways", "insults"))


@dataclass(kw_only=True, eq=False)
class Scene(SceneBase):
    difficulty: Difficulty
    text: str


@dataclass
class FinaleTexts(Located):
    easy: Annotated[str, Shorthand]
    difficult: str = ""
    awesome: str = ""

    def at(self, difficulty: Difficulty) -> str:
        text: str = getattr(self, difficulty) or self.difficult or self.easy
        return text


@dataclass(kw_only=True, eq=False)
class Finale(SceneBase):
    text: FinaleTexts


@dataclass(kw_only=True, eq=False)
class MonsterEntry(Entry):
    name: Annotated[str, Shorthand]
    tier: Difficulty = "easy"
    body: str = ""
    habitats: list[Habitat] = field(default_factory=list)  # none means anywhere
    business: list[str] = field(default_factory=list)
    lore: str = ""
    creature: Creature | None = None
    wants: str = ""
    trick: str = ""
    effect: Effect | None = None
    stats: str = ""


@dataclass(kw_only=True, eq=False)
class TreasureEntry(Entry):
    name: Annotated[str, Shorthand]
    helps: str = ""
    worth: Worth | None = None
    value: str = ""
    shape: str = ""


@dataclass
class Response(Located):
    says: str = ""
    does: Annotated[str, Shorthand] = ""


@dataclass
class Responses:
    hostile: Response
    wary: Response
    friendly: Response
    helpful: Response


@dataclass(kw_only=True, eq=False)
class NpcEntry(Entry):
    role: str
    look: str = ""
    want: str = ""
    wanted: str = ""
    tie: str = ""
    secret: str = ""
    reactions: Responses


@dataclass(kw_only=True, eq=False)
class Reunion(NpcEntry):
    """What an NPC of an earlier game wants and says on coming back. They keep their role and look."""

    role: str = "old acquaintance"
    side: Literal["friend", "enemy", "runaway"]


@dataclass
class PatronRole(Located):
    role: Annotated[str, Shorthand]
    look: str = ""


@dataclass
class LeverageObject(Located):
    name: str = ""
    text: Annotated[str, Shorthand] = ""


@dataclass
class LeveragePiece(LeverageObject):
    kind: LeverageKind = "object"


@dataclass
class LeverageTexts(Located):
    secret: str = ""
    object: LeverageObject | None = None
    favour: Annotated[str, Also("favor")] = ""
    more: list[LeveragePiece] = field(default_factory=list)


@dataclass(kw_only=True, eq=False)
class Premise(Entry):
    titles: Annotated[list[str], Between(1, 1000), Also("title")]
    patron: PatronRole
    prize: TreasureEntry
    boss: MonsterEntry
    job: JobKind = "fetch"
    subject: str = ""
    hook: str
    goal: str = ""
    later_hook: str = ""  # for a campaign's later games, if the hook is lost without its debt
    ending: Ending | None = None  # kept for a campaign's last game
    entrance: str = ""
    way_out: str = ""
    success: str = ""
    costly: str = ""
    failure: str = ""
    secrets: list[str] = field(default_factory=list)
    rumours: Annotated[list[str], Also("rumors")] = field(default_factory=list)
    lies: list[str] = field(default_factory=list)
    leverage: LeverageTexts = field(default_factory=LeverageTexts)
    approach: SideScene | None = None
    finale: Finale
    getaway: SideScene | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.tags = sorted({*self.tags, *self.prize.tags, *self.boss.tags, *self.finale.tags})


@dataclass
class EdgeTexts(Located):
    background: str = ""
    gear: str = ""
    plan: str = ""


@dataclass
class Gear(Located):
    text: Annotated[str, Shorthand]
    knack: Knack | None = None


@dataclass(kw_only=True, eq=False)
class Variant(Entry):
    blurb: str = ""
    gear: list[Gear] = field(default_factory=list)
    armour: Annotated[int, Between(0, 2), Also("armor")] = 0
    contact: str = ""
    edges: EdgeTexts = field(default_factory=EdgeTexts)


@dataclass(kw_only=True, eq=False)
class Background(Entry):
    d66: Annotated[int, Between(11, 66)] | None = None
    name: str
    summary: str = ""
    quirk: str = ""
    knacks: list[Knack] = field(default_factory=list)
    variants: Annotated[list[Variant], Between(1, 1000)]


@dataclass(kw_only=True, eq=False)
class Creditor(Entry):
    name: Annotated[str, Shorthand]
    terms: str = ""
    threats: list[str] = field(default_factory=list)  # in turn, while the debt does not shrink
    pleas: list[str] = field(default_factory=list)  # in turn, while it does
    body: str = ""  # this and `lore` are for the last game, as its boss
    lore: str = ""


@dataclass(kw_only=True, eq=False)
class LinkEntry(Entry):
    """Something in one room that changes others. One with no `kind` is never placed."""

    kind: LinkKind | None = None
    name: str = ""
    action: str = ""
    text: Annotated[str, Shorthand]
    wanted: Annotated[str, Also("for")] = ""  # the want of an NPC who would have it used
    unwanted: Annotated[str, Also("against")] = ""
    load: str = ""  # what a drop drops
    gain: str = ""
    price: str = ""


@dataclass(kw_only=True, eq=False)
class HandoutEntry(Entry):
    """The words of something to give the players. One with no `kind` is never rolled."""

    kind: HandoutKind | None = None
    form: PaperForm | None = None
    found: str = ""
    title: str = ""
    text: Annotated[str, Shorthand] = ""
    lines: Annotated[list[str], Between(0, 40)] = field(default_factory=list)
    foot: str = ""


# The tables whose entries are more than a line of text.
KINDS: dict[str, type[Entry]] = {
    "scenes": Scene,
    "monsters": MonsterEntry,
    "treasures": TreasureEntry,
    "npcs": NpcEntry,
    "premises": Premise,
    "links": LinkEntry,
    "handouts": HandoutEntry,
    "backgrounds": Background,
    "creditors": Creditor,
    "campaign-reunions": Reunion,
}


def with_parts(entry: Entry) -> list[Entry]:
    """The entry, and the entries inside it."""
    if isinstance(entry, Premise):
        return [entry, entry.boss, entry.prize, entry.finale]
    return [entry, *entry.variants] if isinstance(entry, Background) else [entry]


def label(entry: Entry) -> str:
    """What a placeholder, or a printed table, shows of an entry."""
    if isinstance(entry, Premise):
        return entry.titles[0]
    keys = ("title", "name", "role", "text")
    return next((text for key in keys if (text := getattr(entry, key, ""))), "")
