"""Rolls a dungeon: the deal, its rooms, and the exits between them."""

from ..adventure.model import Dungeon, Exit, Room
from ..adventure.site import Site
from ..base.chance import Chance
from ..packs.entries import Premise
from ..packs.roller import TableRoller
from .dealer import Dealt, build_rooms, deal
from .exits import roll_shape
from .resolved_recipe import ResolvedRecipe
from .rooms import blank_room, furnish_finale, furnish_room


def roll_dungeon(
    roller: TableRoller, recipe: ResolvedRecipe, premise: Premise, chance: Chance
) -> Dungeon:
    """Roll all but its entrance and way out, which the story may decide."""
    hands = recipe.hands or deal(recipe.players, recipe.cards_each, chance.at("deal"))
    rooms = _laid_out(build_rooms(hands, recipe.complexity, chance.at("build")), chance.at("shape"))
    played = set(roller.drawn["scenes"])  # in earlier games
    furnish_finale(roller, rooms[-1], premise, chance.at("finale"))
    # Hardest first: they have the fewest scenes to choose from.
    for number in reversed(range(len(rooms) - 1)):
        room, others = rooms[number], rooms[number + 1 :]
        roller.drawn["scenes"].update(played)  # anew, as a draw that runs out forgets them
        furnish_room(roller, room, others, len(rooms), chance.at(room.id))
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
    opening = sorted(mild, key=lambda each: max(2, each.harshness))[:2]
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
