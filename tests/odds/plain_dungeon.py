"""One game's dungeon: its links, its leverage, and how a thoughtful table finds its way.

It shares with the odds only `prospects`, which is the players' rough reckoning and not a rule.
"""

from copy import copy

from generator.rules.tries import job_chance, winning_chance

SCENES = "approach", "face", "getaway"


class Dungeon:
    def __init__(self, adventure):
        self.rooms = {room.id: room for room in adventure.dungeon.rooms}
        self.order, self.links = list(self.rooms), adventure.dungeon.links
        self.first, self.finale = self.order[0], self.order[-1]
        self.pieces, self.npcs = adventure.story.leverage, {n.id: n for n in adventure.npcs}
        self.faced, self.passed, self.earned, self.dealt = set(), set(), set(), set()
        self.used, self.changes = {}, []  # the links decided on, and what those have done
        self.routes = self.easiest(self.first, self.doors)
        back = self.easiest(self.finale, lambda to: [r for r in self.rooms if to in self.doors(r)])
        self.distance = {room: cost for room, (cost, _) in back.items()}

    def doors(self, room, hidden=False):
        return [door.to for door in self.rooms[room].exits if hidden or not door.way]

    def easiest(self, start, onward):
        found, waiting = {}, [(0, [start])]
        while waiting:
            waiting.sort(key=lambda each: (each[0], list(map(self.order.index, each[1]))))
            cost, route = waiting.pop(0)
            if route[-1] not in found:
                found[route[-1]] = cost, route
                ahead = (self.rooms[name] for name in onward(route[-1]) if name != self.finale)
                waiting += [(cost + effort(room), [*route, room.id]) for room in ahead]
        return found

    def after(self, link, using):
        new, leaves = copy(self), next((c for c in link.changes if c.monster == "leaves"), None)
        monster = leaves and self.rooms[leaves.room].monsters[0 if leaves.scene else -1]
        new.used = self.used | {link.id: using}
        made = [(change, monster) for change in link.changes if change.room not in self.faced]
        new.changes = self.changes + made * using
        return new

    def changed(self, room, scene=None):
        scene = scene or ("face" if room == self.finale else None)
        return [(c, monster) for c, monster in self.changes if (c.room, c.scene) == (room, scene)]

    def need(self, room, scene=None):
        own = self.rooms[room].need if scene in (None, "face") else 1
        return min(3, max(1, own + sum(c.need or 0 for c, _ in self.changed(room, scene))))

    def penalty(self, room, scene=None, more=0):
        total = more + (min(3, len(self.pieces)) if scene else self.rooms[room].penalty)
        for change, monster in self.changed(room, scene):
            if change.monster == "leaves" and monster.id == "boss":
                return 0
            if change.monster:
                total += monster.penalty if change.monster == "arrives" else -monster.penalty
        return min(3, max(0, total))

    @property
    def cut_short(self):
        return any(change.opens for change, _ in self.changes)

    def has_leverage(self, room):
        states = [c.leverage for c, _ in self.changes if c.room == room and c.leverage]
        covers = (c for link in self.links for c in link.changes if c.leverage == "uncovered")
        return states[-1] == "uncovered" if states else all(c.room != room for c in covers)

    def won(self, thing):
        return thing.room in (self.earned if thing.way else self.passed)

    def chance(self, room, hangs=False):
        if room in self.faced or self.cut_short:
            return room in (self.earned if hangs else self.passed)
        return winning_chance(self.need(room), 7 + self.penalty(room), bool(hangs))

    def hopes(self):
        """Each piece of leverage's chance, and the rooms that it takes."""
        for piece in self.pieces:
            if not (npc := self.npcs.get(piece.npc)):
                chance = self.chance(piece.room, piece.way)
                yield chance * self.has_leverage(piece.room), [piece.room]
                continue
            wanted = npc.wanted
            if wanted.link:
                pleased = self.used[wanted.link] == wanted.used if wanted.link in self.used else 0.5
            else:
                pleased = self.chance(wanted.room, wanted.way)
            chance = self.chance(npc.room) * self.has_leverage(npc.room) * pleased
            yield max(chance, npc.id in self.dealt), [npc.room, wanted.room or npc.room]

    def job(self):
        def scenes(pieces):
            first, *rest = (
                winning_chance(self.need(self.finale, s), 7 + self.penalty(self.finale, s, -pieces))
                for s in SCENES
            )
            return [max(first, self.cut_short), *rest]

        return job_chance([chance for chance, _ in self.hopes()], min(3, len(self.pieces)), scenes)

    def tempting(self):
        hopes = list(self.hopes())
        if sum(chance == 1 for chance, _ in hopes) >= min(3, len(self.pieces)):
            return set()
        goals = [goal for chance, rooms in hopes if 0.15 <= chance < 1 for goal in rooms]
        return {room for goal in goals for room in self.routes[goal][1]}

    def best(self, doors):
        tempting = self.tempting()

        def rank(name):
            room = self.rooms[name]
            loot = room.treasures and room.need < 2 and room.penalty < 2 and name != self.finale
            return not (loot or name in tempting), self.distance[name], self.order.index(name)

        return min(doors, key=rank)


def effort(room):
    return 1 + room.need + room.penalty + 6 * (room.need == 3 or room.penalty >= 3)
