"""The referee's second half: whether a dungeon hangs together. It too imports nothing of ours.

Routes are found by trying every one, where the roller builds them from known stretches.
"""

KNACKS = {
    *("float", "climb", "heave", "dodge", "dig-in"),
    *("tinker", "know", "charm", "beasts", "nerve"),
}
STEPS = {"easy": 1, "difficult": 2, "awesome": 3}
JOBS = {"fetch", "escort", "deliver", "race", "escape"}


def unless(*rules):
    """The complaint of each (holds, complaint) that does not hold."""
    return [complaint for holds, complaint in rules if not holds]


def doors_of(rooms):
    return {room["id"]: [way["to"] for way in room["exits"]] for room in rooms}


def routes(rooms, hidden=True):
    """Every route to the finale that enters no room twice."""
    by_id, waiting, found = {room["id"]: room for room in rooms}, [[rooms[0]["id"]]], []
    while waiting and len(found) < 5000:
        route = waiting.pop()
        if route[-1] == rooms[-1]["id"]:
            found.append(route)
            continue
        doors = (way["to"] for way in by_id[route[-1]]["exits"] if hidden or "way" not in way)
        waiting += [[*route, to] for to in doors if to in by_id and to not in route]
    return found


def spread(start, doors, within):
    found = {start}
    while more := {to for here in found for to in doors[here] if to in within} - found:
        found |= more
    return found


def comes_first(room, other, rooms):
    """Whether nobody can reach `other` without having been in `room`."""
    ids = [each["id"] for each in rooms]
    without = spread(ids[0], doors_of(rooms), set(ids[:-1]) - {room})
    return (
        room in (other, ids[0])
        or (other not in without and other != ids[-1])
        or (other == ids[-1] and all(room in route for route in routes(rooms)))
    )


def is_hard(room):
    return room["difficulty"] == "awesome" or sum(m["penalty"] for m in room["monsters"]) >= 3


def things_of(adventure):
    """All that has a room and can hang on one of its ways."""
    wanted = [npc.get("wanted", {}) for npc in adventure["npcs"]]
    found = adventure["story"].get("leverage", []) + wanted + adventure["dungeon"].get("links", [])
    return [thing for thing in found if "room" in thing]


def has_stakes(room, adventure):
    """Whether something hangs on one of the room's ways."""
    here = [thing for thing in things_of(adventure) if thing["room"] == room["id"]]
    finds = any("find" in way for way in room.get("ways", []))
    return finds or any("way" in thing for thing in here + room["exits"])


def holds_something(room, adventure):
    here = [each for each in things_of(adventure) + adventure["npcs"] if each["room"] == room["id"]]
    return bool(here or room["treasures"] or has_stakes(room, adventure))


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
    early = {room["id"] for room in rooms[:-1] or rooms}
    return unless(
        (len(pieces) >= min(3, len(early)), "leverage: too little"),
        (len({piece.get("text") for piece in pieces} - {None}) == len(pieces), "leverage: twice"),
        (len({piece["npc"] for piece in held}) == len(held), "leverage: one NPC has two"),
        (
            all(npcs.get(piece["npc"], {}).get("room") == piece["room"] for piece in held),
            "leverage: not with its NPC",
        ),
        (all(piece["room"] in early for piece in pieces), "leverage: not before the finale"),
        (all(p.get("name") for p in pieces if p["kind"] == "object"), "leverage: a nameless thing"),
    )


def people_faults(adventure):
    rooms, npcs = adventure["dungeon"]["rooms"], adventure["npcs"]
    links = {link["id"]: link for link in adventure["dungeon"].get("links", [])}
    early = {room["id"] for room in rooms[:-1] or rooms}
    wants = [npc.get("wanted", {}) for npc in npcs]
    sides = [npc for npc in npcs if "link" in npc.get("wanted", {})]
    holders = {piece.get("npc") for piece in adventure["story"].get("leverage", [])}
    return unless(
        (len({npc["room"] for npc in npcs}) == min(len(npcs), len(early)), "people: two in a room"),
        (all("carrier" not in each for each in wants), "want: it starts in a pocket"),
        (
            all(
                w.get("link") in links or (w.get("name") and w.get("room") in early) for w in wants
            ),
            "want: nothing before the finale would meet it",
        ),
        (
            sorted(npc["wanted"].get("used") for npc in sides) in ([], [False, True])
            and len({npc["wanted"]["link"] for npc in sides}) < 2,
            "odds: not two who want opposite things",
        ),
        (all(npc["id"] in holders for npc in sides), "odds: their rewards are not alike"),
        (
            all(
                comes_first(npc["room"], links[npc["wanted"]["link"]]["room"], rooms)
                for npc in sides
                if npc["wanted"]["link"] in links
            ),
            "odds: one can be met after the choice",
        ),
    )


def link_faults(adventure):
    rooms, links = adventure["dungeon"]["rooms"], adventure["dungeon"].get("links", [])
    ids, faults = [room["id"] for room in rooms], []
    with_leverage = {piece["room"] for piece in adventure["story"].get("leverage", [])}
    for link in links:
        changes, numbers = link["changes"], [ids.index(c["room"]) for c in link["changes"]]
        gains = [c for c in changes if is_gain(c)]
        heard = changes[:1] if link["kind"] == "shortcut" else changes
        needs = [
            (STEPS[rooms[n]["difficulty"]] if c.get("scene") in (None, "face") else 1) + c["need"]
            for c, n in zip(changes, numbers, strict=True)
            if "need" in c
        ]
        faults += unless(
            (all(link.get(key) for key in ("name", "action", "text")), "link: it has no words"),
            (all(change.get("text") for change in heard), "link: a room has no line for after"),
            (0 < len(gains) < len(changes), "link: not both a gain and a price"),
            (
                all(c["room"] in {*with_leverage, ids[-1]} for c in changes),
                "link: a change touches neither leverage nor the finale",
            ),
            (
                all(comes_first(link["room"], ids[n], rooms) for n in numbers if n < len(ids) - 1)
                and ids.index(link["room"]) not in numbers,
                "link: a change does not lie ahead",
            ),
            (link["kind"] != "sluice" or numbers[0] < numbers[1], "link: water runs uphill"),
            (all(1 <= need <= 3 for need in needs), "link: a room needs under 1 or over 3"),
        )
    return faults


def is_gain(change):
    said = {change.get(key) for key in ("leverage", "monster")}
    return bool(said & {"uncovered", "leaves"} or change.get("need", 0) < 0 or change.get("opens"))


def pace_faults(adventure):
    """What a dungeon promises when the cards, and how they are built, are left to us."""
    rooms, links = adventure["dungeon"]["rooms"], adventure["dungeon"].get("links", [])
    by_id = {room["id"]: room for room in rooms}
    hard = {room["id"] for room in rooms[:-1] if is_hard(room)}
    dull = {
        room["id"]
        for room in rooms[:-1]
        if room["difficulty"] == "easy" and not holds_something(room, adventure)
    }
    threes = (set(way[n : n + 3]) for way in routes(rooms) for n in range(len(way) - 2))
    ends = [room for room in rooms[1:-1] if len(room["exits"]) == 1]
    chooses = [
        has_stakes(room, adventure) or any(link["room"] == room["id"] for link in links)
        for room in rooms[:2]
    ]
    return unless(
        (len(rooms) >= 4, "pace: under four rooms"),
        (any(chooses), "pace: no choice by the second room"),
        (not any(three <= dull for three in threes), "pace: three dull rooms running"),
        (any(hard.isdisjoint(way) for way in routes(rooms, hidden=False)), "hard: no way round"),
        (all(holds_something(by_id[each], adventure) for each in hard), "hard: it holds nothing"),
        (all(holds_something(room, adventure) for room in ends), "detour: it holds nothing"),
    )


def story_faults(adventure):
    story, rooms = adventure["story"], {room["id"]: room for room in adventure["dungeon"]["rooms"]}
    texts = [rumour["text"] for rumour in story["rumours"]]
    of_rooms = [
        (rumour, key)
        for rumour in story["rumours"]
        for key in ("rumour", "lie")
        if rumour["text"] == f"<{rumour.get('room')}.{key}>"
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
    judges = [content_faults, leverage_faults, people_faults, link_faults, story_faults]
    recipe = adventure["recipe"]
    if recipe["complexity"] == "mixed" and not {"hand", "cards_each"} & set(recipe):
        judges.append(pace_faults)
    return [fault for judge in judges for fault in judge(adventure)]
