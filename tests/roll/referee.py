"""A second opinion on the rules, over an adventure's plain JSON.

It imports nothing from the generator and must stay that way: a mistake has to be made twice to pass.
Each fault is a line that starts with the rule's name and a colon.
"""

from collections import Counter
from fractions import Fraction
from math import ceil, floor

from tests.roll import situation
from tests.roll.situation import STEPS, unless

DECK = {rank + suit for rank in [*map(str, range(2, 11)), *"JQKA"] for suit in "SHDC"}
REACTIONS = {"hostile", "wary", "friendly", "helpful"}

# Percent, by successes needed and then by penalty.
PASS_TABLE = {
    1: [92.8, 80.2, 62.3, 42.1, 23.0],
    2: [62.4, 37.6, 18.9, 7.4, 2.0],
    3: [19.8, 7.2, 2.1, 0.5, 0.1],
}
D66_ROWS = [
    "Clown, Mime, Acrobat, Stage Magician, Fire Eater, Snake Charmer",
    "Rat-Catcher, Cat Burglar, Protagonist, Chimney-Sweep, Bone-Picker, Rare Pet Kidnapper",
    "Lumberjack, Beekeeper, Highwayman, Poacher, Tomb Robber, Witch-in-Training",
    "Physician's Apprentice, Unlicensed Alchemist, Political Agitator, Temple Acolyte, "
    "Failed Librarian, Wizard's Apprentice",
    "Reformed Torturer, Sellsword, Gladiator, Barbarian, Hedge Knight, Bombardier",
    "Rogue Necromancer, Mohawk Dwarf, Devil, Pixie, Elf on a Sabbatical, Cultist",
]
BACKGROUNDS = {
    10 * tens + units: name
    for tens, row in enumerate(D66_ROWS, 1)
    for units, name in enumerate(row.split(", "), 1)
}


def tier(card):
    return {"A": 3, "K": 2, "Q": 2, "J": 2}.get(card[0], 1)


def cards_of(room):
    jobs = room["cards"]
    raised = [card for group in jobs["raises"] for card in group]
    return [jobs["base"], *raised, *jobs["damage"], *jobs["traits"], *jobs["monsters"]]


def penalty(room):
    return sum(map(tier, room["cards"]["monsters"]))


def play_tier(room):
    return min([STEPS[room["difficulty"]], *map(tier, room["cards"]["monsters"])])


def room_faults(room):
    jobs, size, need = room["cards"], len(cards_of(room)), STEPS[room["difficulty"]]
    pips = [[int(card[:-1]) for card in group if tier(card) == 1] for group in jobs["raises"]]
    owed = penalty(room) + (need if size == 4 else 0)
    named = [thing.get("name") for thing in room["monsters"] + room["treasures"]]
    faults = unless(
        (size <= 4, "size: more than four cards"),
        (room["hazard"] in ("drowning", "falling"), "hazard: neither drowning nor falling"),
        (all(card[-1] in "SC" for card in jobs["damage"]), "damage: a red card"),
        (len(jobs["damage"]) <= 2, "damage: more than two"),
        (all(card[-1] in "HD" for card in jobs["traits"]), "trait: a black card"),
        (len(jobs["traits"]) <= 2, "trait: more than two"),
        (list(map(len, pips)) == list(map(len, jobs["raises"])), "raise: a face card or Ace"),
        (all(sum(group) >= 10 for group in pips), "raise: a group under ten"),
        (need == tier(jobs["base"]) + len(pips), "difficulty: not the base plus its raises"),
        (len(jobs["monsters"]) <= 2, "monster: more than two"),
        (penalty(room) <= 3, "monster: a target over 12"),
        (
            sorted(m["penalty"] for m in room["monsters"]) == sorted(map(tier, jobs["monsters"])),
            "monster: not what the cards bought",
        ),
        (len(room["treasures"]) == owed, f"treasure: should be {owed}"),
        (all(named) and room["title"] and room["text"], "words: something has none"),
        (not room["alcohol"] or need == 1, "drink: not an easy room"),
        (not (room["alcohol"] and jobs["damage"]), "drink: with a damage card"),
    )
    return [f"{fault} in {room['id']}" for fault in faults]


def hand_size(players, length):
    standard = floor(Fraction(32, players) + Fraction(1, 2))
    return {
        "speed": 3 if players > 3 else ceil(13 / players),
        "standard": standard,
        "epic": 52 // players,
    }[length]


def deal_faults(adventure):
    recipe, players = adventure["recipe"], adventure["players"]
    hands, rooms = adventure["dungeon"]["hands"], adventure["dungeon"]["rooms"]
    dealt = [card for hand in hands for card in hand]
    each = recipe.get("cards_each") or hand_size(players, recipe.get("length", "standard"))
    by_hand = [[room for room in rooms if room["hand"] == n + 1] for n in range(len(hands))]
    used = [sorted(card for room in own for card in cards_of(room)) for own in by_hand]
    # Any four cards make a room: of three added, two take their colour's job and one is a monster.
    fewest = [ceil(len(hand) / 4) for hand in hands]
    complexity = recipe["complexity"]
    return unless(
        (set(dealt) <= DECK and len(set(dealt)) == len(dealt), "deck: not from one deck"),
        (len(hands) == players, "deal: not a hand a player"),
        (all(len(hand) >= 2 for hand in hands), "deal: a hand under two cards"),
        ("hand" in recipe or {*map(len, hands)} == {each}, f"deal: hands should hold {each}"),
        (sum(map(len, by_hand)) == len(rooms), "use: a room of no hand"),
        (used == [sorted(hand) for hand in hands], "use: not every card once, in its own hand"),
        (
            complexity != "plain" or all(len(cards_of(room)) == 1 for room in rooms[:-1]),
            "plain: added cards before the finale",
        ),
        (complexity != "crazy" or list(map(len, by_hand)) == fewest, "crazy: not the fewest rooms"),
    )


def finale_faults(adventure):
    top = max(tier(card) for hand in adventure["dungeon"]["hands"] for card in hand)
    bosses = adventure["dungeon"]["rooms"][-1]["cards"]["monsters"]
    return unless((top in map(tier, bosses), "finale: no monster of the highest tier"))


def map_faults(adventure):
    rooms = adventure["dungeon"]["rooms"]
    ids = [room["id"] for room in rooms]
    doors = {room["id"]: [way["to"] for way in room["exits"]] for room in rooms}
    if len(doors) < len(ids) or any(to not in doors for ways in doors.values() for to in ways):
        return ["exit: to no one room"]
    ways_back = [(w["to"], r["id"]) for r in rooms for w in r["exits"] if w.get("by") != "chute"]
    reached, walked = {ids[0]}, 1
    while ids[-1] not in reached and walked <= len(ids):
        reached |= {to for here in reached for to in doors[here]}
        walked += 1
    return unless(
        (all(here not in doors[here] for here in ids), "exit: to the same room"),
        (all(len(set(ways)) == len(ways) for ways in doors.values()), "exit: two to one room"),
        (all(to in doors[here] for here, to in ways_back), "exit: no way back, and not a chute"),
        (all(way.get("clue") for room in rooms for way in room["exits"]), "exit: no clue"),
        (
            all(any(here in doors[old] for old in ids[:n]) for n, here in enumerate(ids) if n),
            "map: a room adjoins no earlier one",
        ),
        (2 * walked > len(ids) - 2, "shortcut: the finale is under half of the way"),
    )


def party_faults(adventure):
    players, everyone = adventure["players"], adventure["party"]["characters"]
    size = adventure["recipe"].get("characters", max(6, players))
    seats = [one["player"] for one in everyone if not one["spare"]]
    spares = Counter(one["player"] for one in everyone if one["spare"])
    uses = Counter(one["d66"] for one in everyone)
    return unless(
        (adventure["party"]["debt"] == 10, "debt: not ten"),
        (seats == [n % players + 1 for n in range(size)], "party: not dealt round the table"),
        (spares == dict.fromkeys(range(1, players + 1), 2), "spares: not two a player"),
        (len(uses) == min(36, len(everyone)), "background: twice while some are unused"),
        (
            all(BACKGROUNDS.get(c["d66"]) == c["background"].replace("’", "'") for c in everyone),
            "background: not the one on the d66 table",
        ),
        (all(one["hp"] in (4, 5, 6) for one in everyone), "hp: a character's is 4, 5 or 6"),
        (all(one["armour"] in (0, 1, 2) for one in everyone), "armour: over two"),
        (all(one["armour"] == 2 for one in everyone if one["d66"] == 55), "armour: a light knight"),
        (
            all(one["name"] and one["pronouns"] and one["gear"] for one in everyone),
            "words: a character lacks a name, pronouns or gear",
        ),
        (
            all(one["edges"][e] for one in everyone for e in ("background", "gear", "plan")),
            "words: a character lacks an Edge",
        ),
    )


def npc_faults(adventure):
    npcs, rooms = adventure["npcs"], {room["id"] for room in adventure["dungeon"]["rooms"]}
    return unless(
        (all(1 <= npc["hp"] <= 6 for npc in npcs), "hp: an NPC's is a d6"),
        (all(2 <= npc["morale"] <= 12 for npc in npcs), "morale: not 2d6"),
        (all(npc["reaction"] in REACTIONS for npc in npcs), "reaction: not one of the four"),
        (all(npc["reactions"][r] for npc in npcs for r in REACTIONS), "reaction: one is unwritten"),
        (all(npc["room"] in rooms for npc in npcs), "reaction: counts in no room"),
    )


def faults(adventure):
    """Every rule that a freshly rolled adventure breaks."""
    judges = deal_faults, finale_faults, map_faults, party_faults, npc_faults, situation.faults
    rooms = adventure["dungeon"]["rooms"]
    rooms[0].setdefault("exits", [])  # a lone room has none
    return [fault for room in rooms for fault in room_faults(room)] + [
        fault for judge in judges for fault in judge(adventure)
    ]
