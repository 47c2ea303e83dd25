"""The referee's second half: whether a dungeon hangs together. It too imports nothing of ours.

Routes are found by trying every one, where the roller searches for the easiest.
"""

KNACKS = {
    *("float", "climb", "heave", "dodge", "dig-in"),
    *("tinker", "know", "charm", "beasts", "nerve"),
}
JOBS = {"fetch", "escort", "deliver", "race", "escape"}


def unless(*rules):
    """The complaint of each (holds, complaint) that does not hold."""
    return [complaint for holds, complaint in rules if not holds]


def doors_of(rooms):
    return {room["id"]: [way["to"] for way in room["exits"]] for room in rooms}


def shortest_routes(rooms):
    """Every route to the finale that has the fewest rooms."""
    doors, routes, reached = doors_of(rooms), [[rooms[0]["id"]]], {rooms[0]["id"]}
    while routes and rooms[-1]["id"] not in reached:
        routes = [
            [*way, to] for way in routes for to in doors.get(way[-1], ()) if to not in reached
        ]
        reached |= {way[-1] for way in routes}
    return [way for way in routes if way[-1] == rooms[-1]["id"]]


def spread(start, doors, within):
    found = {start}
    while more := {to for here in found for to in doors[here] if to in within} - found:
        found |= more
    return found


def detours(rooms):
    """The groups of rooms that the easiest of the shortest routes leaves out."""
    ids, doors = [room["id"] for room in rooms], doors_of(rooms)
    route = min(shortest_routes(rooms), key=lambda way: sum(map(ids.index, way)), default=ids)
    left = set(ids) - set(route)
    return {frozenset(spread(here, doors, left)) for here in left}


def has_two_ways(scene):
    ways = scene.get("ways", [])
    knacks = {way.get("knack") for way in ways}
    worded = all(way.get("text") and way.get("short") for way in ways)
    return len(ways) == len(knacks) == 2 and knacks <= KNACKS and worded


def has_knacks(character):
    gear = {each["gear"]: each["knack"] for each in character.get("gear_knacks", [])}
    return len(KNACKS & set(character.get("knacks", []))) == 2 and all(
        gear.get(piece) in KNACKS for piece in character["gear"]
    )


def content_faults(adventure):
    """What our own packs supply, and an older pack may lack."""
    rooms, story = adventure["dungeon"]["rooms"], adventure["story"]
    sides = [rooms[-1].get(key, {}) for key in ("approach", "getaway")]
    return unless(
        (all(map(has_two_ways, rooms)), "ways: a room without two"),
        (all(has_two_ways(s) and s["text"] for s in sides), "scenes: the finale has not three"),
        (all(map(has_knacks, adventure["party"]["characters"])), "knacks: some are lacking"),
        (story["job"] == "fetch" or story.get("subject"), "job: it has no subject"),
    )


def leverage_faults(adventure):
    rooms, pieces = adventure["dungeon"]["rooms"], adventure["story"].get("leverage", [])
    npcs = {npc["id"]: npc for npc in adventure["npcs"]}
    held = [piece for piece in pieces if "npc" in piece]
    lying = [piece for piece in pieces if "npc" not in piece]
    aside = set().union(*detours(rooms))
    early = {room["id"] for room in rooms[:-1] or rooms}
    return unless(
        (len(pieces) == 3 and all(piece.get("text") for piece in pieces), "leverage: not three"),
        (
            [piece["kind"] for piece in held] == ["secret", "favour"][: len(npcs)],
            "leverage: not a secret and a favour",
        ),
        (len({piece["npc"] for piece in held}) == len(held), "leverage: one NPC has both"),
        (
            all(npcs.get(piece["npc"], {}).get("room") == piece["room"] for piece in held),
            "leverage: not with its NPC",
        ),
        (all(piece["room"] in early for piece in pieces), "leverage: not before the finale"),
        (all(p["kind"] == "object" and p.get("name") for p in lying), "leverage: no thing to find"),
        (not aside or any(p["room"] in aside for p in lying), "leverage: nothing in a side room"),
    )


def is_in_time(npc, adventure):
    rooms, wanted = adventure["dungeon"]["rooms"], npc.get("wanted", {})
    starters = [one["id"] for one in adventure["party"]["characters"] if not one["spare"]]
    if "carrier" in wanted:
        return wanted["carrier"] in starters and "room" not in wanted
    ids, doors = [room["id"] for room in rooms], doors_of(rooms)
    reachable = spread(ids[0], doors, ids[:-1])
    earlier = ids[: ids.index(npc["room"])] + doors[npc["room"]]
    return wanted.get("room") in reachable and wanted["room"] in earlier


def placing_faults(adventure):
    rooms, npcs = adventure["dungeon"]["rooms"], adventure["npcs"]
    stocked = {room["id"] for room in rooms if room["treasures"]}
    stocked |= {piece["room"] for piece in adventure["story"].get("leverage", [])}
    stocked |= {npc.get("wanted", {}).get("room") for npc in npcs}
    return unless(
        (all(npc.get("wanted", {}).get("name") for npc in npcs), "want: nothing would meet it"),
        (all(is_in_time(npc, adventure) for npc in npcs), "want: cannot be had in time"),
        (all(detour & stocked for detour in detours(rooms)), "detour: it holds nothing"),
    )


def story_faults(adventure):
    story, rooms = adventure["story"], {room["id"]: room for room in adventure["dungeon"]["rooms"]}
    texts = [rumour["text"] for rumour in story["rumours"]]
    of_rooms = [
        (rumour, key)
        for rumour in story["rumours"]
        for key in ("rumour", "lie")
        if rumour["text"] == f"<{rumour['room']}.{key}>"
    ]
    return unless(
        (story.get("job") in JOBS, "job: not one of the five"),
        (all(map(story.get, ("success", "costly", "failure"))), "endings: not three"),
        (1 <= adventure["dungeon"].get("hoard", 0) <= 6, "hoard: not a d6"),
        (len(set(texts)) == len(texts) >= adventure["players"], "rumours: not one a player"),
        (
            all(rooms[r["room"]].get(k) and r["truth"] == (k == "rumour") for r, k in of_rooms),
            "rumours: one is blank, or wrongly marked",
        ),
    )


def faults(adventure):
    """Every way in which an adventure from our own packs fails to hang together."""
    judges = content_faults, leverage_faults, placing_faults, story_faults
    return [fault for judge in judges for fault in judge(adventure)]
