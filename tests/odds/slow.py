"""Three Edges a die at a time, as a table would play it, over an adventure's plain JSON."""

from collections import Counter

NEED = {"easy": 1, "difficult": 2, "awesome": 3}


class Adventurer:
    def __init__(self, sheet):
        self.hp = self.full_hp = sheet["hp"]
        self.armour, self.player = sheet["armour"], sheet["player"]
        self.treasures = len(sheet.get("treasures", []))
        self.edges = [7, 7, 7]
        self.maimed = self.drunk = self.dead = False

    def cross_off(self, pick):
        if numbers := [number for number in self.edges if number < 9]:
            self.edges[self.edges.index(pick(numbers))] += 1

    def face(self, room, gentle, thrifty, d6):
        need = NEED[room["difficulty"]]
        if self.drunk:
            need += 1 if room["hazard"] == "drowning" else -1
        if need == 4:
            self.dead = True
            return False
        black, red = len(room["cards"]["damage"]), len(room["cards"]["traits"])
        rerolls = 0 if thrifty else self.treasures
        hits, misses, blows = 0, 0, []
        for number in sorted(self.edges):
            if hits == need:
                break
            target = number + sum(monster["penalty"] for monster in room["monsters"])
            dice = sorted([d6(), d6()])
            while rerolls and sum(dice) < target <= dice[1] + 6:
                dice, rerolls = sorted([d6(), dice[1]]), rerolls - 1
            if sum(dice) >= target:
                hits += 1
                blows.append(d6(black == 2))
            else:
                misses += 1
                blows.append(target - sum(dice) + d6(black))
        passed = hits == need
        if gentle:
            blows, misses = [d6(black == 2) if passed else d6(1 + black)], int(not passed)
        for pick in [max] * misses * (red > 0) + [min] * misses * (red > 1):
            self.cross_off(pick)
        damage = 0 if room["alcohol"] else sum(max(0, blow - self.armour) for blow in blows)
        self.hp = max(0, self.hp - damage)
        if damage and not self.hp:
            self.dead = all(d6() + 3 * self.maimed >= 7 for _ in range(1 + rerolls))
            self.maimed = True
        if passed or gentle:
            self.hp = self.full_hp
        self.drunk = passed and room["alcohol"]
        return passed


def play(adventure, gentle, chance):
    """One game's tally."""
    sheets, rooms = adventure["party"]["characters"], adventure["dungeon"]["rooms"]
    party = [Adventurer(sheet) for sheet in sheets if not sheet["spare"]]
    spares = [Adventurer(sheet) for sheet in sheets if sheet["spare"]]
    tally = Counter()
    for room, following in zip(rooms, [*rooms[1:], {}], strict=True):
        thrifty = room["alcohol"] and following.get("hazard") == "drowning"
        won = any([one.face(room, gentle, thrifty, chance.d6) for one in party])  # noqa: C419
        found = len(room["treasures"]) * won
        dead = [one for one in party if one.dead]
        party = [one for one in party if not one.dead]
        tally.update({"deaths": len(dead), room["id"]: len(dead), "treasure": found})
        for player in range(1, adventure["players"] + 1):
            if all(one.player != player for one in party):
                tally["spares"] += 1
                if own := [one for one in spares if one.player == player]:
                    spares.remove(own[0])
                else:
                    own = [Adventurer({"hp": max(4, chance.d6()), "armour": 0, "player": player})]
                    tally["out_of_spares"] = 1
                party.append(own[0])
        party.sort(key=lambda one: one.player)
        for _ in range(found + sum(one.treasures for one in dead)):
            min(party, key=lambda one: one.treasures).treasures += 1
    sold = sum(one.treasures for one in party) - won  # the prize is in the finale
    income = sold // 4 + adventure["story"]["reward"] * won
    tally.update(job_done=int(won), debt=max(0, 10 + tally["spares"] - income))
    return tally
