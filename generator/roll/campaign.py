"""What one game leaves to the next: survivors, treasure, debt, foes, and what has been played."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..adventure import file
from ..adventure.mentions import REFERENCE, resolved
from ..adventure.model import Adventure, Campaign, Character, Monster, Npc, Party, Treasure, copied
from ..adventure.recipe import Recipe, overlaid
from ..base.chance import Chance
from ..base.errors import InputError, Problem, did_you_mean
from ..packs.pictures import is_pack_picture
from ..rules import people
from .story import grave_of

MOST_POINTS = 999  # that the file can hold
MOST_DEBT = 99_999


@dataclass
class Legacy:
    """Empty for a first game. Those who return already have the ids of the new one."""

    campaign: Campaign | None = None
    party: Party | None = None
    npcs: list[Npc] = field(default_factory=list)
    monsters: list[Monster] = field(default_factory=list)

    @property
    def characters(self) -> list[Character]:
        return self.party.characters if self.party else []

    @property
    def played(self) -> set[str]:
        return set(self.campaign.scenes if self.campaign else ())


def earlier_game(recipe: Recipe) -> Adventure | None:
    return file.load(Path(recipe.after)) if recipe.after else None


def inherited(recipe: Recipe, earlier: Adventure | None) -> Recipe:
    """The recipe, over the earlier game's settings. The theme is left to `settle`."""
    if not earlier:
        return recipe
    under = replace(
        earlier.recipe,
        seed=None,
        title=None,
        hand=None,
        theme=None,
        author=earlier.author or None,
        licence=earlier.licence or None,
        rules=earlier.rule_set,
        language=earlier.language or None,
        players=None if recipe.hand else earlier.players,
        danger=earlier.danger,
        print=overlaid(earlier.recipe.print, earlier.print),
    )
    under.places = {k: v for k, v in earlier.recipe.places.items() if getattr(under, k, None)}
    if (recipe.players or len(recipe.hand or ()) or earlier.players) != earlier.players:
        under.characters = under.cards_each = None  # they were worked out for another table
    if recipe.length:
        under.cards_each = None
    return overlaid(under, recipe)


def scenes_played(earlier: Adventure) -> list[str]:
    """Of the whole campaign, premises too, oldest first."""
    now = [earlier.story.premise, *(room.scene for room in earlier.dungeon.rooms)]
    before = earlier.campaign.scenes if earlier.campaign else []
    return list(dict.fromkeys(filter(None, before + now)))


def legacy_of(earlier: Adventure | None, chance: Chance) -> Legacy:
    if not earlier:
        return Legacy()
    # Mentions are written out, since their ids will mean other things in the next game.
    past, record = resolved(earlier)[0], earlier.campaign or Campaign()
    past = copied(past)
    for thing in past.pictured():  # the Keeper's own pictures stay in their game's folder
        thing.image = thing.image if is_pack_picture(thing.image) else ""
    npcs = [npc for npc in past.npcs if npc.escaped and not npc.dead]
    ids = {npc.id: f"npc-{number}" for number, npc in enumerate(npcs, 1)}
    for npc in npcs:
        npc.id, npc.hp, npc.escaped = ids[npc.id], _tougher(npc.hp), False
    for pc, written in zip(past.party.characters, earlier.party.characters, strict=True):
        if all(found[1] in ids for found in REFERENCE.finditer(written.contact)):
            pc.contact = REFERENCE.sub(lambda each: f"<{ids[each[1]]}.{each[2]}>", written.contact)
    monsters = [m for room in past.dungeon.rooms for m in room.monsters if m.escaped and not m.dead]
    for index, monster in enumerate(monsters):
        hp = chance.at("hp", index).d6() if monster.hp is None else monster.hp
        if monster.id == "boss":  # it was written, and tagged, as one piece with its premise
            monster.tags = sorted({*monster.tags, *past.story.tags})
        monster.id, monster.hp, monster.escaped = "", _tougher(hp), False
    dead = [grave_of(pc, record.game) for pc in past.party.characters if pc.dead]
    return Legacy(
        Campaign(record.game + 1, scenes_played(earlier), record.graveyard + dead),
        _survivors(past),
        npcs,
        [monster for monster in copied(record.at_large) if not monster.dead] + monsters,
    )


def _tougher(hp: int) -> int:
    return min(hp + people.GROWTH, MOST_POINTS)


def _survivors(past: Adventure) -> Party:
    party = past.party
    _hand_out(past)
    spares_used = [
        pc for pc in party.characters if pc.spare and (pc.used or pc.dead or pc.treasures)
    ]
    debt = party.debt - party.earned + people.SPARE_COST * len(spares_used)
    for pc in spares_used:
        pc.spare = pc.used = False
    living = [pc for pc in party.characters if not pc.dead]
    played = [pc for pc in living if not pc.spare]
    for pc in played:
        pc.hp = max(pc.hp, min(pc.hp + people.GROWTH, people.MOST_HP))
    for treasure in (each for pc in party.characters if pc.dead for each in pc.treasures):
        if played:  # shared out, to whoever has least
            min(played, key=lambda pc: len(pc.treasures)).treasures.append(treasure)
    for pc in living:
        pc.used = False
    return replace(party, debt=max(0, min(debt, MOST_DEBT)), earned=0, characters=living)


def _hand_out(past: Adventure) -> None:
    """Give each room's treasure to its `carrier`, and describe those listed by name alone."""
    characters = past.party.characters
    who = {key.lower(): pc for pc in characters for key in (pc.name, pc.id) if key}
    found = [treasure for room in past.dungeon.rooms for treasure in room.treasures]
    by_name = {treasure.name.lower(): treasure for treasure in found}
    for pc in characters:
        pc.treasures = [
            _carried(held if held.helps else by_name.get(held.name.lower(), held))
            for held in pc.treasures
        ]
    problems = []
    for treasure in (treasure for treasure in found if treasure.carrier):
        if not (carrier := who.get(treasure.carrier.lower())):
            advice = did_you_mean(treasure.carrier, who)
            message = f"no character is called '{treasure.carrier}'. {advice}"
            problems.append(Problem(message, treasure.place("carrier")))
        elif all(held.name != treasure.name for held in carrier.treasures):
            carrier.treasures.append(_carried(treasure))
    if problems:
        raise InputError(problems)


def _carried(treasure: Treasure) -> Treasure:
    return replace(treasure, id="", carrier="")


def seated(
    veterans: list[Character], players: int, size: int
) -> list[Character | tuple[int, bool]]:
    """The new party: who returns, and a (player, spare) for each place that is still to fill."""
    played = [pc for pc in veterans if not pc.spare]
    held = Counter(pc.player for pc in played)

    def next_player() -> int:
        player = min(range(1, players + 1), key=lambda each: held[each])
        held[player] += 1
        return player

    for pc in played:
        if not pc.player or pc.player > players:
            pc.player = next_player()
    seats: list[Character | tuple[int, bool]] = [*played]
    least = min(players, size)  # a player whose characters all died gets one even in a full party
    while len(seats) < size or sum(bool(held[n]) for n in range(1, players + 1)) < least:
        seats.append((next_player(), False))
    for player in range(1, players + 1):
        waiting = [pc for pc in veterans if pc.spare and pc.player == player]
        seats += [*waiting, *[(player, True)] * (people.SPARES_EACH - len(waiting))]
    return seats
