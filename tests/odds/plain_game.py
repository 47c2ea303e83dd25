"""Three Edges, one die at a time, from the rules sheet. It shares no logic with the odds.

`care` is the share of choices that are thought about, and `plans` the share of good plans.
"""

from types import SimpleNamespace

from tests.odds.plain_dungeon import SCENES, Dungeon

EDGES = "background", "gear", "plan"


class Hero:
    def __init__(self, hp, armour=0, knacks=(), gear=(None,) * 3, contact=""):
        self.hp = self.full = hp
        self.armour, self.knacks, self.gear, self.contact = armour, knacks, list(gear), contact
        self.maimed = self.drunk = False
        self.insults = 0

    @property
    def dying(self):
        return self.maimed and self.hp <= 1


def hero(pc):
    return Hero(pc.hp, pc.armour, pc.knacks, map(pc.knack_of, pc.gear), pc.contact)


class Game:
    def __init__(self, adventure, care, plans, chance):
        self.story, self.npcs, self.place = adventure.story, adventure.npcs, Dungeon(adventure)
        self.size = len(adventure.dungeon.rooms)
        self.care, self.plans, self.chance = care, plans, chance
        self.gentle, self.job = adventure.danger == "gentle", adventure.story.job
        seats, pcs = range(1, adventure.players + 1), adventure.party.characters
        self.hands = [[hero(c) for c in pcs if c.player == n and not c.spare] for n in seats]
        self.spares = [[hero(c) for c in pcs if c.player == n and c.spare] for n in seats]
        self.seat = chance.between(0, adventure.players - 1)
        self.rests, self.applause = 4 if self.gentle else 2, True
        self.race = 4 if self.size <= 7 else 10 if self.size >= 15 else 7
        self.treasures = self.finds = self.deaths = self.throws = self.rivals = self.lost = 0
        self.debt, self.moods = adventure.party.debt, {}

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
        here, doors = self.place.first, set()
        while here != self.place.finale:
            self.room(self.place.rooms[here])
            place = self.place
            ahead = set(place.doors(here, hidden=here in place.earned)) - place.faced
            doors = (doors | ahead) - place.faced
            if place.cut_short or not doors:
                break
            here = place.best(doors) if self.thinks() else self.chance.pick(sorted(ahead or doors))
            if place.faced.isdisjoint(place.doors(here)):  # down a chute
                doors = set()
        self.finale()
        pay = [self.story.reward, (self.story.reward + 1) // 2 * (self.story.reward > 1), 0, 0]
        self.debt = max(0, self.debt - pay[self.lost] - self.treasures // 2)
        self.job_done = self.lost < 2
        return self

    def room(self, room):
        place = self.place
        holders = [piece.npc for piece in self.story.leverage]
        wants = [npc.wanted for npc in self.npcs if npc.id in holders]
        vital = [each for each in (*self.story.leverage, *wants) if each.room == room.id]
        vital += [link for link in place.links if link.room == room.id and link.way]
        others = [npc.wanted for npc in self.npcs if npc.wanted.room == room.id]
        finds = [number for number, way in enumerate(room.ways, 1) if way.find]
        hung = [each.way for each in vital] + finds + [each.way for each in others + room.exits]
        needed = bool(vital) and room.id in place.tempting()
        rising = self.rest(False) if place.faced else 0
        moods = [self.meet(npc) for npc in self.npcs if npc.room == room.id]
        at = self.scene(room, room, place.need(room.id), needed)
        at.penalty = place.penalty(room.id, more=rising + (1 in moods))
        at.paying = next((room.ways[n - 1].knack for n in hung if n and room.ways), None)
        at.greedy = needed and any(each.way for each in vital)
        place.faced.add(room.id)
        if self.face(at, helped=6 in moods):
            place.passed.add(room.id)
        else:
            self.rivals += 1
        if at.earned:
            place.earned.add(room.id)
            self.finds += len(finds)
        for link in place.links:
            if link.room == room.id and (at.earned or not link.way):
                used, left = self.place.after(link, True), self.place.after(link, False)
                self.place = used if self.decides(used.job() > left.job()) else left

    def finale(self):
        place, room = self.place, self.place.rooms[self.place.finale]
        rising = 0 if place.cut_short else self.rest(True)
        for npc in self.npcs:
            self.deal(npc)
        pieces = sum(
            each.npc in place.dealt
            if each.npc
            else place.won(each) and place.has_leverage(each.room)
            for each in self.story.leverage
        )
        self.leverage = min(3, pieces)
        self.finds += pieces - self.leverage
        for name, scene in zip(SCENES, (room.approach, room, room.getaway), strict=True):
            first = name == "approach"
            if first and place.cut_short:
                continue
            if self.lost > 1 or (first and self.job == "race" and self.rivals >= self.race):
                self.lost += 1
                continue
            at = self.scene(room, scene, place.need(room.id, name), vital=True)
            at.penalty = place.penalty(room.id, name, rising * first - self.leverage)
            at.paying = scene.ways[1].knack if name != "getaway" else None
            self.lost += not self.face(at)
            self.finds += at.earned

    def rest(self, last):
        share = sum(pc.hp for pc in self.living()) / sum(pc.full for pc in self.living())
        wish = share < 1 if last else share < 0.6 and self.rests > 1
        wish = wish and not (self.job == "race" and self.rivals == self.race - 1)
        if not self.thinks():
            wish = self.chance.happens((4 if self.gentle else 2) / self.size)
        if not (wish and self.rests):
            return 0
        self.rests, self.rivals = self.rests - 1, self.rivals + 1
        for pc in self.living():
            pc.hp, pc.insults = pc.full, 0
        return self.job == "escape"

    def meet(self, npc):
        mood, place = self.throw(), self.place
        if place.won(npc.wanted) and place.has_leverage(npc.room) and self.decides(True):
            place.dealt.add(npc.id)
            mood = 6
        elif any(f"<{npc.id}." in pc.contact for pc in self.living()):
            mood = max(mood, self.chance.d6())
        self.moods[npc.id] = mood
        return mood

    def deal(self, npc):
        place, wanted = self.place, npc.wanted
        pleased = (
            place.used.get(wanted.link, False) == wanted.used if wanted.link else place.won(wanted)
        )
        offers = any(piece.npc == npc.id for piece in self.story.leverage)
        can = pleased and offers and npc.room in place.passed and place.has_leverage(npc.room)
        if can and npc.id not in place.dealt and self.decides(True):
            place.dealt |= {npc.id} if self.moods[npc.id] > 3 or self.forfeit() else set()
        self.finds += place.won(wanted) and npc.id not in place.dealt

    def forfeit(self):
        if self.treasures:
            self.treasures -= 1
            return True
        gear = max(self.living(), key=lambda pc: len(pc.gear)).gear
        return bool(gear) and [gear.pop(0)]

    def scene(self, room, scene, need, vital):
        own = scene is room
        return SimpleNamespace(
            need=need,
            finale=room.id == self.place.finale,
            vital=vital,
            paying=None,
            greedy=False,
            earned=False,
            treasures=own * sum(each.id != "prize" for each in room.treasures),
            ways=[way.knack for way in scene.ways],
            unwritten=not scene.ways,
            falling=(scene.hazard or room.hazard) == "falling",
            drink=own and room.alcohol,
            dice=len(room.cards.damage) * (own and not self.gentle),
            insults=len(room.cards.traits) * own,
            rumour=own
            and any(
                each.truth and (each.room or self.place.finale) == room.id
                for each in self.story.rumours
            ),
            edges=list(EDGES),
        )

    def face(self, at, helped=False):
        hits = 0
        while at.edges and hits < at.need <= hits + len(at.edges) + helped:
            hits += self.one_try(at, spare=hits + len(at.edges) + helped - at.need)
        if helped and hits == at.need - 1:
            hits += self.throw(2) >= 7 + at.penalty
        if hits >= at.need:
            self.treasures += at.treasures
            return True
        if not at.drink:
            for pc in self.living():
                pc.hp = max(min(pc.hp, 1), pc.hp - 2)
        self.forfeit()
        return False

    def forced(self, pc, at):
        """Advantage, or its lack, that no Edge can change. None if the Edge decides."""
        loaded = self.job == "deliver" and len(at.edges) == 2 and not at.finale
        if loaded or pc.insults or not pc.hp:
            return False
        return at.falling if pc.drunk else None

    def hope(self, knacks, at):
        if knacks and (at.unwritten or (None in knacks and at.open)):
            return self.plans
        return any(knack in at.open for knack in knacks)

    def appeal(self, edge, pc, at, greedy):
        hope = self.forced(pc, at)
        if hope is None and edge == "plan":
            hope = at.rumour or self.plans * at.may_spend
        elif hope is None:
            hope = self.hope(pc.gear if edge == "gear" else pc.knacks or [None], at)
        body = 3 * pc.hp + 6 * pc.armour - 70 * pc.dying - 200 * (greedy and edge == "plan")
        return 100 * hope + body - 5 * EDGES.index(edge)

    def earns(self, edge, pc, at, thought, good):
        """Whether the try has advantage, and the way that gave it."""
        if edge == "plan":
            if at.rumour and (thought or good):
                return True, None
            self.finds -= good and at.may_spend
            return good and at.may_spend, None
        knacks = pc.knacks or [None]
        if edge == "gear":
            pieces = [each for each in pc.gear if not thought or self.hope([each], at)]
            if not pieces:
                return False, None
            pc.gear.remove(piece := self.chance.pick(pieces))
            knacks = [piece]
        if fitting := [knack for knack in knacks if knack in at.open]:
            at.ways.remove(way := at.paying if at.paying in fitting else fitting[0])
            return True, way
        return good and self.hope(knacks, at) > 0, None

    def one_try(self, at, spare):
        seat, self.seat = self.seat, (self.seat + 1) % len(self.hands)
        thought = self.thinks()
        greedy = thought and at.greedy and not at.earned
        at.open = [way for way in at.ways if way == at.paying or not greedy]
        at.may_spend = self.finds > 0 and (at.vital or at.need > 1 or not thought)
        options = [(edge, pc) for edge in at.edges for pc in self.hands[seat]]
        best = max(options, key=lambda option: self.appeal(*option, at, greedy))
        edge, pc = best if thought else self.chance.pick(options)
        advantage, way, good = self.forced(pc, at), None, self.chance.happens(self.plans)
        at.edges.remove(edge)
        if thought and pc.dying and not at.vital and not at.drink and len(at.edges) < 2:
            return False
        margin, overdo = 0, False
        if edge == "plan" and good and self.applause and at.need > 1 and not at.finale:
            self.applause = False
        else:
            if advantage is None:
                advantage, way = self.earns(edge, pc, at, thought, good)
            own = not (self.job == "escort" and at.need > 1 and edge == "plan")
            overdo = at.vital and spare <= at.finale if thought else self.chance.happens(1 / 3)
            spend = at.vital and spare == 0 if thought else self.chance.happens(0.5)
            target = (7 if advantage else 9) + at.penalty
            overdo &= own and not pc.maimed
            margin = self.roll(target, overdo, spend and own)
        dares = (greedy or not pc.maimed) if thought else self.chance.happens(0.5)
        pays = way == at.paying if way else dares and not at.earned
        pays = pays and bool(at.paying) and edge != "plan"
        at.earned |= pays and not margin
        pc.insults = max(0, pc.insults - 1) + (at.insults if margin else 0)
        pc.drunk = at.drink and not margin
        if not at.drink:
            dice = at.dice + pays if margin else at.dice // 2
            self.hurt(seat, pc, margin + (self.throw(dice) if dice else 0) - pc.armour)
        pc.maimed |= overdo
        return not margin

    def roll(self, target, overdo, may_reroll):
        third = overdo and self.chance.d6()
        _, low, high = sorted([self.throw(), self.chance.d6(), third])
        if may_reroll and self.treasures and low + high < target <= high + 5:
            low, self.treasures = self.throw(), self.treasures - 1
        return max(0, target - low - high)

    def hurt(self, seat, pc, damage):
        if damage <= 0:
            return
        pc.hp = max(0, pc.hp - damage)
        if pc.hp:
            return
        roll, pc.maimed = self.throw() + (2 if self.gentle else 3) * pc.maimed, True
        del pc.gear[: roll >= 3]
        pc.full = max(1, pc.full - (roll >= 5))
        if roll >= 7:
            self.deaths += 1
            self.hands[seat].remove(pc)
            if not self.hands[seat]:
                spares = self.spares[seat] or [Hero(max(4, self.chance.d6()))]
                self.hands[seat].append(spares.pop(0))
                self.debt += 1
