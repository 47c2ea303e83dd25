"""What one game leaves to the next: survivors, treasure, debt, foes, and what has been played."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...adventure import file
from ...adventure.language import locale_of
from ...adventure.model import (
    Adventure,
    Campaign,
    Character,
    Link,
    Monster,
    Npc,
    Party,
    Room,
    Treasure,
)
from ...adventure.outside import templates_named_by
from ...adventure.recipe import Recipe, overlaid
from ...base.errors import InputError, Problem, did_you_mean
from ...base.records import copied
from ...rules import people
from ...rulesets.accounts import (
    account_of,
    is_in_debt,
    next_ending,
    prices_of,
    spares_used,
    terms_of,
)
from ...rulesets.money import as_printed
from ..story import grave_of
from .lineage import ledger_line
from .returning_pictures import drop_missing_pictures


@dataclass
class Legacy:
    """Empty for a first game."""

    campaign: Campaign | None = None
    party: Party | None = None
    earlier: Adventure = field(default_factory=Adventure)  # as its file has it
    past: Adventure = field(default_factory=Adventure)  # the same, as it printed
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
    if not recipe.print.templates:
        templates_named_by(earlier)  # refused now, since the next game would hide who named them
    under = replace(
        earlier.recipe,
        seed=None,
        title=None,
        hand=None,
        theme=None,
        premise=None,
        job=None,
        author=earlier.author or None,
        licence=earlier.licence or None,
        rules=earlier.rule_set,
        language=earlier.language or None,
        players=None if recipe.hand else earlier.players,
        danger=earlier.danger,
        level=earlier.level,
        print=overlaid(earlier.recipe.print, earlier.print),
    )
    under.places = {k: v for k, v in earlier.recipe.places.items() if getattr(under, k, None)}
    if (recipe.players or len(recipe.hand or ()) or earlier.players) != earlier.players:
        under.characters = under.cards_each = None  # they were worked out for another table
    if recipe.length or recipe.minutes:
        under.npcs = None
    return overlaid(under, recipe)


def scenes_played(earlier: Adventure) -> list[str]:
    """Of the whole campaign, premises too, oldest first."""
    now = [earlier.story.premise, *(room.scene for room in earlier.dungeon.rooms)]
    before = earlier.campaign.scenes if earlier.campaign else []
    return list(dict.fromkeys(filter(None, before + now)))


def as_played(earlier: Adventure) -> Adventure:
    """A copy with its mentions written out, since their ids will mean other things from now on."""
    past = copied(as_printed(earlier)[0])
    drop_missing_pictures(past)
    _hand_out(past)
    return past


def foes_at_large(past: Adventure) -> list[tuple[Monster, Room]]:
    """The monsters that got away, each with its room. A boss who won did so without being marked."""
    lost = past.story.outcome == "lost"
    # A creditor is done with once the campaign has ended.
    ended = bool(past.campaign and past.campaign.ending)
    return [
        (monster, room)
        for room in past.dungeon.rooms
        for monster in room.monsters
        if not monster.dead and (monster.escaped or (monster.id == "boss" and lost and not ended))
    ]


def let_down_over(past: Adventure, npc: Npc) -> Link | None:
    """Return the link over which the party went against an NPC, unless they made friends."""
    if not npc.wanted or npc.befriended:
        return None
    unwanted = "used" if npc.wanted.used is False else "left"
    links = (link for link in past.dungeon.links if link.id == npc.wanted.link)
    return next((link for link in links if link.name and link.decision == unwanted), None)


def side_of(past: Adventure, npc: Npc) -> str:
    """Return what an NPC would come back as: friend, enemy, runaway, or nothing."""
    if npc.dead:
        return ""
    if npc.befriended:
        return "friend"
    return "enemy" if npc.wronged or let_down_over(past, npc) else "runaway" * npc.escaped


def origin_of(person: Character | Npc, game: Adventure) -> str:
    """Return what a person of this game is known by in later ones, whatever they are renamed."""
    return person.origin or f"{game.game}/{person.id}"


def legacy_of(earlier: Adventure | None) -> Legacy:
    """Work out who and what goes on to the next game."""
    if not earlier:
        return Legacy()
    past = as_played(earlier)
    campaign = _next_campaign(past)
    campaign.ledger.append(ledger_line(earlier))
    return Legacy(campaign, _survivors(past), earlier, past)


def _next_campaign(past: Adventure) -> Campaign:
    record, terms = copied(past.campaign or Campaign()), terms_of(past)
    dead = [grave_of(pc, record.game, locale_of(past)) for pc in past.party.characters if pc.dead]
    campaign = Campaign(
        game=record.game + 1,
        scenes=scenes_played(past),
        graveyard=record.graveyard + dead,
        due=terms.due,
        ruin_at=terms.ruin_at,
        ending=next_ending(past),
        graves=record.graves,
        ledger=record.ledger,
        used=record.used,
    )
    if record.ending:  # they have borrowed again
        campaign.due, campaign.ruin_at = campaign.game + people.GAMES_TO_PAY, people.RUINOUS_DEBT
    return campaign


def _survivors(past: Adventure) -> Party:
    account, past = account_of(past), copied(past)
    party = past.party
    for pc in spares_used(past):
        pc.spare = False
    living = [pc for pc in party.characters if not pc.dead]
    played = [pc for pc in living if not pc.spare]
    for pc in played:
        _grow(pc, prices_of(past).scar)
    for treasure in (each for pc in party.characters if pc.dead for each in pc.treasures):
        if played:  # shared out, to whoever has least
            min(played, key=lambda pc: len(pc.treasures)).treasures.append(treasure)
    for pc in living:
        pc.origin, pc.used = origin_of(pc, past), False
        pc.epilogue = pc.epitaph = pc.died_in = ""
    if account.ending:  # a new debt, to a creditor who is still to be rolled
        return Party(debt=people.STARTING_DEBT, characters=living)
    debt = account.closing if is_in_debt(past) else party.debt
    return replace(party, debt=debt, earned=None, sold=0, spent=0, found=0, characters=living)


def _grow(pc: Character, scar_cost: int) -> None:
    """Give a survivor their HP for the game, less what new scars take for good."""
    if pc.hp:
        most = people.MOST_HP - scar_cost * len(pc.scars)
        grown = max(pc.hp, min(pc.hp + people.GROWTH, most))
        pc.hp = max(1, grown - scar_cost * len(pc.new_scars))
    pc.scars, pc.new_scars = pc.scars + pc.new_scars, []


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
            if not held.gone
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
