"""The second edition, one die at a time, from the rules sheet. It shares no logic with the odds.

`care` is the share of choices that are thought about, and `plans` the share of good plans.
"""

from types import SimpleNamespace

EDGES = "background", "gear", "plan"


class Hero:
    def __init__(self, hp, armour=0, knacks=(), gear=(None,) * 3, contact=""):
        self.hp = self.full = hp
        self.armour, self.knacks, self.gear, self.contact = armour, knacks, list(gear), contact
        self.maimed = self.drunk = self.carrying = False
        self.insults = 0

    @property
    def dying(self):
        return self.maimed and self.hp <= 1


def hero(pc):
    return Hero(pc.hp, pc.armour, pc.knacks, map(pc.knack_of, pc.gear), pc.contact)


class Game:
    def __init__(self, adventure, care, plans, chance):
        self.story, self.npcs, self.rooms = adventure.story, adventure.npcs, adventure.dungeon.rooms
        self.care, self.plans, self.chance = care, plans, chance
        self.gentle, self.job = adventure.danger == "gentle", adventure.story.job
        seats, pcs = range(1, adventure.players + 1), adventure.party.characters
        self.hands = [[hero(c) for c in pcs if c.player == n and not c.spare] for n in seats]
        self.spares = [[hero(c) for c in pcs if c.player == n and c.spare] for n in seats]
        self.rumours = chance.shuffled(self.story.rumours)[: adventure.players]
        self.seat = chance.between(0, adventure.players - 1)
        self.rests, self.applause = 4 if self.gentle else 2, True
        self.race = 4 if len(self.rooms) <= 8 else 13 if len(self.rooms) >= 19 else 9
        self.treasures = self.deaths = self.throws = self.rivals = self.lost = 0
        self.debt, self.passed, self.met, self.told = adventure.party.debt, set(), [], set()

    def throw(self, dice=1):
        self.throws += 1
        return self.chance.d6(dice)

    def thinks(self):
        return self.chance.happens(self.care)

    def decides(self, sensible):
        return sensible if self.thinks() else self.chance.happens(0.5)

    def living(self):
        return [hand[n] for n in range(6) for hand in self.hands if n < len(hand)]

    def play(self):
        for step, room in enumerate(self.route()):
            flood = self.rest(False) if step else 0
            moods = {npc.id: self.meet(npc) for npc in self.npcs if npc.room == room.id}
            penalty = room.penalty + flood + (1 in moods.values())
            if self.scene(room, room, penalty, helped=6 in moods.values()):
                self.passed.add(room.id)
                for npc, mood in moods.items():
                    self.ask(npc, mood)
            else:
                self.rivals += 1
        self.finale()
        pay = [self.story.reward, (self.story.reward + 1) // 2, 0, 0][self.lost]
        self.debt = max(0, self.debt - pay - self.treasures // 2)
        self.job_done = self.lost < 2
        return self

    def finale(self):
        self.told |= {npc.id for npc in self.met if self.gives(npc)}
        flood, room, pieces = self.rest(True), self.rooms[-1], self.story.leverage
        self.leverage = sum(p.npc in self.told if p.npc else p.room in self.passed for p in pieces)
        for scene in room.approach, room, room.getaway:
            first = scene is room.approach
            if self.lost > 1 or (first and self.job == "race" and self.rivals >= self.race):
                self.lost += 1
            else:
                self.lost += not self.scene(room, scene, 3 - self.leverage + flood * first)

    def route(self):
        by_id, far = {room.id: room for room in self.rooms}, {self.rooms[-1].id: 0}
        for _ in self.rooms:
            for room in self.rooms[:-1]:
                far[room.id] = 1 + min(far.get(door.to, 99) for door in room.exits)
        wanted = {npc.wanted.room for npc in self.npcs}
        holders = [piece.npc for piece in self.story.leverage]
        bribes = {npc.wanted.room for npc in self.npcs if npc.id in holders}

        def rank(name):
            room = by_id[name]
            loot = (room.treasures or name in wanted) and room.need < 2 and room.penalty < 2
            tempts = far[name] and (loot or name in bribes or self.holds_leverage(room))
            return not tempts, far[name], room.need + room.penalty, self.rooms.index(room)

        walked, doors, here = [], [], self.rooms[0].id
        while far[here]:
            walked.append(here)
            ahead = [door.to for door in by_id[here].exits if door.to not in walked]
            doors += [name for name in ahead if name not in doors]
            here = min(doors, key=rank) if self.thinks() else self.chance.pick(ahead or doors[-1:])
            way_back = any(door.to in walked for door in by_id[here].exits)
            doors = [name for name in doors if name != here and way_back]
        return [by_id[name] for name in walked]

    def holds_leverage(self, room):
        return any(piece.room == room.id for piece in self.story.leverage)

    def rest(self, last):
        share = sum(pc.hp for pc in self.living()) / sum(pc.full for pc in self.living())
        wish = share < 1 if last else share < 0.6 and self.rests > 1
        wish = wish and not (self.job == "race" and self.rivals == self.race - 1)
        if not self.thinks():
            wish = self.chance.happens((4 if self.gentle else 2) / len(self.rooms))
        if not (wish and self.rests):
            return 0
        self.rests, self.rivals = self.rests - 1, self.rivals + 1
        for pc in self.living():
            pc.hp, pc.insults = pc.full, 0
        return self.job == "escape"

    def gives(self, npc):
        return (npc.wanted.carrier or npc.wanted.room in self.passed) and self.decides(True)

    def meet(self, npc):
        self.met.append(npc)
        mood = self.throw()
        if self.gives(npc):
            self.told.add(npc.id)
            return 6
        known = any(f"<{npc.id}." in pc.contact for pc in self.living())
        return self.throw() if known and self.decides(mood < 4) else mood

    def ask(self, npc, mood):
        worth_it = npc not in self.told and any(each.npc == npc for each in self.story.leverage)
        if worth_it and (mood > 3 or (mood > 1 and self.decides(True) and self.forfeit())):
            self.told.add(npc)

    def forfeit(self):
        if self.treasures:
            self.treasures -= 1
            return True
        gear = max(self.living(), key=lambda pc: len(pc.gear)).gear
        return bool(gear) and [gear.pop(0)]

    def scene(self, room, scene, penalty, helped=False):
        own, finale = scene is room, room is self.rooms[-1]
        at = SimpleNamespace(
            need=room.need if own else 1,
            penalty=penalty,
            finale=finale,
            vital=finale or self.holds_leverage(room),
            ways=[way.knack for way in scene.ways],
            unwritten=not scene.ways,
            falling=(scene.hazard or room.hazard) == "falling",
            drink=own and room.alcohol,
            dice=len(room.cards.damage) * (own and not self.gentle),
            insults=len(room.cards.traits) * own,
            rumour=own and any(each.truth and each.room == room.id for each in self.rumours),
            edges=list(EDGES),
        )
        for number, pc in enumerate(self.living()):
            pc.carrying = number < self.treasures
        hits = 0
        while at.edges and hits < at.need <= hits + len(at.edges) + helped:
            hits += self.one_try(at)
        if helped and hits == at.need - 1:
            hits += self.throw(2) >= 7 + penalty
        if hits >= at.need:
            self.treasures += own * sum(each.id != "prize" for each in room.treasures)
            return True
        if not at.drink:
            fall = self.throw()
            for pc in self.living():
                pc.hp = max(min(pc.hp, 1), pc.hp - fall)
        self.forfeit()
        return False

    def forced(self, pc, at):
        """Advantage, or its lack, that no Edge can change. None if the Edge decides."""
        loaded = self.job == "deliver" and len(at.edges) == 2 and not at.finale
        if loaded or pc.insults or not pc.hp:
            return False
        return at.falling if pc.drunk else None

    def hope(self, knacks, at):
        if knacks and (at.unwritten or (None in knacks and at.ways)):
            return self.plans
        return any(knack in at.ways for knack in knacks)

    def appeal(self, edge, pc, at):
        hope = self.forced(pc, at)
        if hope is None:
            knacks = pc.gear if edge == "gear" else pc.knacks or [None]
            hope = self.plans if edge == "plan" else self.hope(knacks, at)
        body = 3 * pc.hp + 6 * pc.armour - 70 * pc.dying
        return 100 * hope + 60 * pc.carrying + body - 5 * EDGES.index(edge)

    def earns(self, edge, pc, at, thought, good):
        if edge == "plan":
            return good or (thought and at.rumour)
        knacks = pc.knacks or [None]
        if edge == "gear":
            pieces = [each for each in pc.gear if not thought or self.hope([each], at)]
            if not pieces:
                return False
            pc.gear.remove(piece := self.chance.pick(pieces))
            knacks = [piece]
        if fitting := [knack for knack in knacks if knack in at.ways]:
            at.ways.remove(fitting[0])
            return True
        return good and self.hope(knacks, at) > 0

    def one_try(self, at):
        seat, self.seat = self.seat, (self.seat + 1) % len(self.hands)
        passenger = self.job == "escort" and at.need > 1 and len(at.edges) == 3
        edges, thought = ["plan"] if passenger else at.edges, self.thinks()
        options = [(edge, pc) for edge in edges for pc in self.hands[seat]]
        best = max(options, key=lambda option: self.appeal(*option, at))
        edge, pc = best if thought else self.chance.pick(options)
        advantage, good = self.forced(pc, at), self.chance.happens(self.plans)
        at.edges.remove(edge)
        if thought and pc.dying and not at.vital and not at.drink and len(at.edges) < 2:
            return False
        if advantage is None:
            advantage = self.earns(edge, pc, at, thought, good)
        margin = 0
        if edge == "plan" and good and self.applause and at.need > 1 and not at.finale:
            self.applause = False
        else:
            margin = self.roll((7 if advantage else 9) + at.penalty, pc.carrying and not passenger)
        pc.insults = max(0, pc.insults - 1) + (at.insults if margin else 0)
        pc.drunk = at.drink and not margin
        if not at.drink:
            dice = at.dice if margin else at.dice // 2
            self.hurt(seat, pc, margin + (self.throw(dice) if dice else 0) - pc.armour)
        return not margin

    def roll(self, target, may_reroll):
        low, high = sorted([self.throw(), self.chance.d6()])
        if may_reroll and low + high < target <= high + 6:
            low = self.throw()
        return max(0, target - low - high)

    def hurt(self, seat, pc, damage):
        if damage <= 0:
            return
        pc.hp = max(0, pc.hp - damage)
        if pc.hp:
            return
        roll, pc.maimed = self.throw() + (2 if self.gentle else 3) * pc.maimed, True
        if roll >= 7:
            self.deaths += 1
            self.hands[seat].remove(pc)
            if not self.hands[seat]:
                spares = self.spares[seat] or [Hero(max(4, self.chance.d6()))]
                self.hands[seat].append(spares.pop(0))
                self.debt += 1
