"""What is marked on a game once it has been played, and who and what therefore outlasts it."""

from dataclasses import replace

from ...adventure.model import Adventure, Character, Link, Monster, Npc, Party, Treasure
from ...adventure.outside import is_outside
from ...base.errors import InputError, did_you_mean
from ...base.locales import Locale
from ...base.records import copied
from ...packs.entry_pictures import is_pack_picture
from ...rules import people
from ...rulesets.accounts import account_of, is_in_debt, prices_of, spares_used
from ...rulesets.money import as_printed

Marked = Character | Npc | Monster | Treasure | Link

# The keys that are marks, with the value of each when nothing is marked.
UNMARKED: dict[type, dict[str, object]] = {
    Character: {"dead": False, "died_in": "", "epitaph": "", "used": False, "new_scars": []},
    Npc: {"dead": False, "escaped": False, "befriended": False, "wronged": False},
    Monster: {"dead": False, "escaped": False},
    Treasure: {"carrier": "", "gone": False},
    Link: {"decision": None},
}


def markable(game: Adventure) -> list[Marked]:
    """Return everything that can be marked."""
    treasures = [*game.lying_treasures(), *game.carried_treasures()]
    return [*game.people(), *game.all_monsters(), *treasures, *game.dungeon.links]


def marks_on(thing: object) -> dict[str, object]:
    """Return the marks that a thing has."""
    return {key: mark for key in UNMARKED.get(type(thing), ()) if (mark := getattr(thing, key))}


def marks_of(game: Adventure) -> list[object]:
    """Return the outcome, and the name and marks of each thing that has any."""
    marked = [(thing.name, marks) for thing in markable(game) if (marks := marks_on(thing))]
    return [game.story.outcome, *marked]


def was_played(game: Adventure) -> bool:
    """Return whether anything at all is recorded."""
    party = game.party
    return any([*marks_of(game), party.earned, party.spent, party.sold, party.found])


def grave_of(pc: Character, game: int, locale: Locale) -> str:
    """A dead character's line in the campaign's graveyard."""
    when = locale.words["campaign"]["in_game"].format(game=game)
    return f"{', '.join(filter(None, (pc.name or pc.id, pc.background)))} ({when})"


def carries(pc: Character, carrier: str) -> bool:
    """Return whether a treasure's `carrier` names this character."""
    return bool(carrier) and carrier.lower() in (pc.id, pc.name.lower())


def as_played(game: Adventure) -> Adventure:
    """Return a copy with its mentions written out, since their ids will soon mean other things."""
    past = copied(as_printed(game)[0])
    own = (each for each in past.pictured() if each.image and not is_pack_picture(each.image))
    for thing in own:
        path = game.home / thing.image.replace("\\", "/")
        if is_outside(game, path) or not path.is_file():
            thing.image = ""  # so that ours is drawn
    _hand_out(past)
    return past


def _hand_out(past: Adventure) -> None:
    """Give each room's treasure to its `carrier`, and describe those listed by name alone."""
    characters, found = past.party.characters, past.lying_treasures()
    by_name = {treasure.name.lower(): treasure for treasure in found}
    for pc in characters:
        kept = (each for each in pc.treasures if not each.gone)
        pc.treasures = [
            each if each.helps else by_name.get(each.name.lower(), each) for each in kept
        ]
    known = [name for pc in characters for name in (pc.name, pc.id)]
    for treasure in (each for each in found if each.carrier):
        carrier = next((pc for pc in characters if carries(pc, treasure.carrier)), None)
        if not carrier:
            advice = did_you_mean(treasure.carrier, known)
            message = f"no character is called '{treasure.carrier}'. {advice}"
            raise InputError(message, treasure.place("carrier"))
        if all(held.name != treasure.name for held in carrier.treasures):
            carrier.treasures.append(treasure)


def origin_of(person: Character | Npc, game: Adventure) -> str:
    """Return what a person of this game is known by in later ones, whatever they are renamed."""
    return person.origin or f"{game.game}/{person.id}"


def survivors_of(past: Adventure, players: int | None) -> list[Character]:
    """Return the living as they start the next game. A player who has left takes their spares."""
    past, players = copied(past), players or people.USUAL_PLAYERS
    for pc in spares_used(past):
        pc.spare = False
    living = [pc for pc in past.party.characters if not pc.dead]
    played = [pc for pc in living if not pc.spare]
    for treasure in past.carried_treasures():
        treasure.id = treasure.carrier = ""
    for treasure in (each for pc in past.party.characters if pc.dead for each in pc.treasures):
        if played:  # shared out, to whoever has least
            min(played, key=lambda pc: len(pc.treasures)).treasures.append(treasure)
    for pc in played:
        _grow(pc, prices_of(past).scar)
        pc.player = pc.player if (pc.player or 0) <= players else None
    for pc in living:
        pc.origin, pc.used = origin_of(pc, past), False
        pc.epilogue = pc.epitaph = pc.died_in = pc.checksums = ""
    return [pc for pc in living if (pc.player or 0) <= players]


def _grow(pc: Character, scar_cost: int) -> None:
    """Give a survivor their HP for the game, less what new scars take for good."""
    if pc.hp:
        most = people.MOST_HP - scar_cost * len(pc.scars)
        grown = max(pc.hp, min(pc.hp + people.GROWTH, most))
        pc.hp = max(1, grown - scar_cost * len(pc.new_scars))
    pc.scars, pc.new_scars = pc.scars + pc.new_scars, []


def debt_after(past: Adventure) -> Party:
    """Return a party with the debt that is left. After a last game it has a new one, to nobody yet."""
    if past.ending:
        return Party(debt=people.STARTING_DEBT)
    debt = account_of(past).closing if is_in_debt(past) else past.party.debt
    return replace(past.party, debt=debt, earned=None, sold=0, spent=0, found=0, characters=[])


def foes_at_large(past: Adventure) -> list[Monster]:
    """Return the monsters that got away. So did a boss who won, unless that ended the campaign."""
    boss_won = past.story.outcome == "lost" and not past.ending
    living = (each for each in past.all_monsters() if not each.dead)
    return [each for each in living if each.escaped or (each.id == "boss" and boss_won)]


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
