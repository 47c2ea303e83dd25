"""Rolls a dungeon: the deal, its rooms, and the exits between them."""

from ..adventure.model import Dungeon, Exit, Monster, Room
from ..adventure.site import Site
from ..base.chance import Chance
from ..packs.entries import Premise
from ..packs.roller import TableRoller
from .campaign.legacy import Legacy
from .dealer import Dealt, build_rooms, deal
from .exits import roll_shape
from .resolved_recipe import ResolvedRecipe
from .rooms import blank_room, furnish_finale, furnish_room

DEALS = 40  # tried, for one with a card for each monster that returns


def roll_dungeon(
    roller: TableRoller, recipe: ResolvedRecipe, premise: Premise, legacy: Legacy, chance: Chance
) -> Dungeon:
    """All but its entrance and way out, which the story may decide."""
    hands, rooms = _deal(recipe, legacy.monsters, chance)
    lairs, played, last = _lairs(rooms, legacy.monsters), legacy.played, len(rooms) - 1
    returning: list[dict[int, Monster]] = [{} for _ in rooms]
    for (number, index), foe in lairs.items():
        returning[number][index] = foe
    furnish_finale(roller, rooms[last], premise, returning[last], chance.at("finale"))
    stale = [scene for scene in roller.entries("scenes") if scene.key in played]
    # Hardest first: they have the fewest scenes to choose from.
    for number in reversed(range(last)):
        room, others = rooms[number], rooms[number + 1 :]
        roller.drawn["scenes"].update(stale)  # anew, as a draw that runs out forgets them
        furnish_room(roller, room, others, len(rooms), returning[number], chance.at(room.id))
    if legacy.campaign:
        placed = set(map(id, lairs.values()))
        legacy.campaign.at_large = [foe for foe in legacy.monsters if id(foe) not in placed]
    theme = recipe.library.theme
    return Dungeon(
        name=roller.expander(chance.at("theme")).sentence(theme.name),
        landmark=theme.landmark,
        site=theme.site and Site(theme.site.name, theme.site.outline, theme.site.entrance),
        hoard=chance.at("hoard").d6(),
        hands=hands,
        rooms=rooms,
    )


def _laid_out(dealt: list[Dealt], chance: Chance) -> list[Room]:
    """Join the rooms, with the hard ones where they can be gone round and two mild ones first."""
    *others, finale = dealt
    hard = [each for each in chance.shuffled(others) if each.is_hard]
    mild = [each for each in chance.shuffled(others) if not each.is_hard]
    opening = [each for each in mild if each.cards.tier + sum(each.cards.penalties) <= 2][:2]
    mild = opening + [each for each in mild if each not in opening]
    shape = roll_shape(len(dealt), len(hard), chance)
    placed = dict(zip(shape.aside, hard, strict=False))
    rest = iter([*mild, *hard[len(placed) :], finale])
    order = [placed.get(index) or next(rest) for index in range(len(dealt))]
    rooms = [blank_room(f"room-{n}", each.hand, each.cards) for n, each in enumerate(order, 1)]
    for room, exits in zip(rooms, shape.exits, strict=True):
        room.exits = [
            Exit(rooms[to].id, by, f"<{rooms[to].id}.clue>", secret=by == "chute" or None)
            for to, by in exits
        ]
    return rooms


def _lairs(rooms: list[Room], foes: list[Monster]) -> dict[tuple[int, int], Monster]:
    """A (room, monster card) for as many foes as can have one, of their own tier if possible."""
    cards = {
        (number, index): penalty
        for number, room in enumerate(rooms)
        for index, penalty in enumerate(room.cards.penalties)
        if (number, index) != (len(rooms) - 1, 0)  # the boss's
    }
    lairs: dict[tuple[int, int], Monster] = {}
    waiting = list(foes)
    for leeway in (0, 1, 9):
        for card, penalty in reversed(cards.items()):
            near = (foe for foe in waiting if abs(foe.penalty - penalty) <= leeway)
            if card not in lairs and (foe := next(near, None)):
                lairs[card] = foe
                waiting.remove(foe)
    return lairs


def _deal(
    recipe: ResolvedRecipe, foes: list[Monster], chance: Chance
) -> tuple[list[list[str]], list[Room]]:
    deals = []
    for attempt in range(DEALS):
        stream = chance.at("again", attempt) if attempt else chance
        hands = recipe.hands or deal(recipe.players, recipe.cards_each, stream.at("deal"))
        dealt = build_rooms(hands, recipe.complexity, stream.at("build"))
        rooms = _laid_out(dealt, stream.at("shape"))
        lairs = _lairs(rooms, foes)
        suited = sum(rooms[n].cards.penalties[i] == foe.penalty for (n, i), foe in lairs.items())
        if suited == len(foes):
            return hands, rooms
        deals.append(((len(lairs), suited), hands, rooms))
    return max(deals, key=lambda each: each[0])[1:]
