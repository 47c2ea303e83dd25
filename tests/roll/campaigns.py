"""Plays whole campaigns with the odds engine, and referees each game against the one before.

`python -m tests.roll.campaigns 200` surveys that many; `python -m tests.roll.campaigns read SEED`
prints one as its players would hear it.
"""

import re
import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.base.chance import Chance
from generator.base.english import typeset
from generator.base.errors import Source
from generator.odds.choices import TABLES
from generator.odds.games import Games
from generator.odds.mechanics import mechanics_of
from generator.packs.library import library
from generator.roll.campaign.recording import Record, record
from generator.rulesets.loading import built_in
from generator.rulesets.rulings import broken_rules
from tests.content.shelf import prose
from tests.support import rolled

GAMES = 16  # simulated, of which one is taken to have happened


@cache
def lines_of(table):
    """A pattern for any line of one of the campaign's tables."""
    entries = library(None, campaign=True).tables[f"campaign-{table}"].entries
    pieces = (re.split(r"<[^>]*>", typeset(entry.text)) for entry in entries)
    return re.compile("|".join(".+?".join(map(re.escape, each)) for each in pieces), re.I)


def closing_debt(game):
    """What a recorded game leaves owing, under Three Edges."""
    party, reward = game.party, game.story.reward
    pay = {"won": reward, "costly": min(reward - 1, reward - reward // 2), "lost": 0}
    carriers = [each.carrier for room in game.dungeon.rooms for each in room.treasures]
    spares = [pc for pc in party.characters if pc.spare]
    played = sum(bool(pc.used or pc.dead or pc.new_scars or pc.id in carriers) for pc in spares)
    earned = pay[game.story.outcome] + party.sold // 2 + party.found
    return max(0, party.debt + played + party.spent - earned)


def play(game, chance):
    """What an ordinary table makes of a game. Dice decide the job, the dead and the haul."""
    mechanics = mechanics_of(game, built_in("edges").numbers, game.danger)
    games = Games(mechanics, TABLES["ordinary"], GAMES)
    games.play()
    which, party, rooms = chance.between(0, GAMES - 1), games.party, game.dungeon.rooms
    alive = party.alive.reshape(party.chairs, -1, GAMES)[:, :, which]
    dead, used, replacements = [], [], []
    for seat in range(game.players):
        own = [pc for pc in game.party.characters if pc.player == seat + 1]
        members, spares = [pc for pc in own if not pc.spare], [pc for pc in own if pc.spare]
        came = int(party.newcomers[seat, which])
        dead += [pc.id for chair, pc in enumerate(members) if came or not alive[chair, seat]]
        extra = [f"Extra {game.seed} {seat} {n}" for n in range(came - len(spares))]
        replacements += [(name, f"{chance.d6()}{chance.d6()}") for name in extra]
        used += [pc.id for pc in spares[:came]]
        dead += ([pc.id for pc in spares[:came]] + extra)[:-1]
    faced = [room for room, was in zip(rooms, games.dungeons.faced[:, which], strict=True) if was]
    living = [pc for pc in game.party.characters if not pc.spare and pc.id not in dead]
    haul = int(party.treasures[which])
    keeps = bool(haul % 2 and living)  # an odd one, which would fetch nothing
    code = chance.pick([f"{n}.{len(r.treasures)}" for n, r in enumerate(rooms, 1) if r.treasures])
    npcs = chance.shuffled(npc.id for npc in game.npcs)
    foes = [each.id for room in rooms for each in room.monsters if each.id]
    links = {link.id: chance.between(0, 2) for link in game.dungeon.links}
    return Record(
        outcome=("won", "costly", "lost")[min(2, int(games.scenes_lost[which]))],
        dead={who: chance.pick(faced).id if chance.happens(0.8) else "" for who in dead},
        scars=[(pc.id, "A dent") for pc in living if chance.happens(0.15)],
        used=used + [link for link, choice in links.items() if choice == 1],
        left=[link for link, choice in links.items() if choice == 2],
        replacements=replacements,
        carried={code: chance.pick(living).id} if keeps else {},
        gone=[each.name for pc in game.party.characters for each in pc.treasures],
        befriended=npcs[: chance.between(0, 2)],
        wronged=npcs[2 : chance.between(2, 3)],
        escaped=[foe for foe in foes if chance.happens(0.3)],
        sold=haul - keeps,
        spent=chance.between(0, 1) if game.campaign and game.campaign.village else 0,
    )


def campaign(seed, folder, **keys):
    """Each game as it was recorded, with its record, up to the last."""
    game, games = rolled(f"{seed}-1", **keys), []
    while True:
        here = folder / f"{seed}-{len(games) + 1}"
        here.mkdir()
        happened = play(game, Chance(game.seed, "play"))
        text = record(Source(file.NAME, file.as_yaml(game, here)), here, happened)
        (here / file.NAME).write_text(text, encoding="utf-8")
        games.append((file.load(here), happened))
        if game.campaign and game.campaign.ending:
            return games
        game = rolled(f"{seed}-{len(games) + 1}", after=str(here))


def faults(games):
    """Everything in a campaign that is absent, wrongly summed, or against the record."""
    found, read = [], [resolved(game) for game, _ in games]
    for index in range(1, len(games)):
        (past, _), (game, problems), happened = read[index - 1], read[index], games[index - 1][1]
        checks = [
            *map(str, problems + broken_rules(games[index][0])),
            *_sums(past, game),
            *_people(past, happened, game),
            *_foes(past, happened, game),
            *_absent([each for each, _ in read[:index]], game),
            *_repeats([each for each, _ in read[:index]], game),
        ]
        found += [f"{game.seed}: {fault}" for fault in checks]
    return found


def _names(text, name):
    return re.search(rf"(?<![\w’]){re.escape(name)}(?!\w)", text)


def _monsters(game):
    return [monster for room in game.dungeon.rooms for monster in room.monsters]


def _sums(past, game):
    debt = closing_debt(past)
    if (game.party.debt, game.campaign.ledger[-1].closing) != (debt, debt):
        yield f"the debt should be {debt}"
    ending = "paid" if not debt else "ruin" if debt >= 20 or game.campaign.game == 8 else None
    if game.campaign.ending != ending:
        yield f"the ending should be {ending}"
    said = {int(n) for n in re.findall(r"(\d+) Crown", game.story.previously)}
    if not said <= {debt, past.party.debt} or (debt and debt not in said):
        yield f"Previously has the sums {said}"
    if any(re.search(r"\b0 Cr", text) for _, text in prose(game)):
        yield "somebody owes 0 Crowns"


def _people(past, happened, game):
    now = {pc.name: pc for pc in game.party.characters}
    graves = {grave.name: grave for grave in game.campaign.graves}
    titles = {room.id: room.title for room in past.dungeon.rooms}
    for pc in past.party.characters:
        where = happened.dead.get(pc.id, happened.dead.get(pc.name))
        if where is not None:
            if pc.name in now or graves[pc.name].room != titles.get(where, ""):
                yield f"{pc.name} is not properly buried"
            if not _names(game.story.previously, pc.name):
                yield f"{pc.name} died unmentioned"
            continue
        played = not pc.spare or pc.id in happened.used or pc.name.startswith("Extra")
        hp = min(12 - len(pc.scars), pc.hp + played) - len(pc.new_scars)
        if (now[pc.name].hp, now[pc.name].spare) != (hp, not played):
            yield f"{pc.name} has grown wrongly"
        if pc.name in graves or bool(now[pc.name].epilogue) != bool(game.campaign.ending):
            yield f"{pc.name} has the wrong fate"
    for code, who in happened.carried.items():
        room, index = map(int, code.split("."))
        treasure = past.dungeon.rooms[room - 1].treasures[index - 1]
        carrier = now[next(pc.name for pc in past.party.characters if pc.id == who)]
        if [(each.name, each.helps) for each in carrier.treasures] != [
            (treasure.name, treasure.helps)
        ]:
            yield f"{treasure.name} is not carried"


def _causes(past):
    """The tables whose lines would be true of this game."""
    yield f"after-{past.story.outcome}"
    yield from (f"{link.kind}-{link.decision}" for link in past.dungeon.links if link.decision)
    yield from ("after-befriended" for npc in past.npcs if npc.befriended)
    yield from ("after-wronged" for npc in past.npcs if npc.wronged)
    yield from ("after-escaped" for foe in _monsters(past) if foe.escaped)
    for npc in past.npcs:
        unwanted = (npc.wanted.link, "left" if npc.wanted.used else "used")
        yield from ("after-let-down" for k in past.dungeon.links if (k.id, k.decision) == unwanted)


def _foes(past, happened, game):
    now = {npc.name: npc for npc in game.npcs}
    decisions = {link.id: link.decision for link in past.dungeon.links}
    moods = {}
    for npc in past.npcs:
        is_let_down = decisions.get(npc.wanted.link) == ("left" if npc.wanted.used else "used")
        if npc.id in happened.befriended or npc.id in happened.wronged or is_let_down:
            moods[npc.name] = "helpful" if npc.id in happened.befriended else "hostile"
        if (back := now.get(npc.name)) and back.reaction != moods.get(npc.name):
            yield f"{npc.name} has forgotten"
        elif back and (back.reactions == npc.reactions or back.role != npc.role):
            yield f"{npc.name} has the wrong lines"
    returned = len(moods.keys() & now.keys()) + sum(bool(each.returns) for each in _monsters(game))
    if returned > 2 or (moods and not returned):
        yield f"{returned} have come back"
    if not (
        game.campaign.ending or any(lines_of(each).match(game.story.hook) for each in _causes(past))
    ):
        yield f"nothing that happened causes the job: {game.story.hook}"
    back = {each.name: each for each in _monsters(game) + game.campaign.at_large if each.returns}
    waited = {each.name for each in past.campaign.at_large} if past.campaign else set()
    for foe in (each for each in _monsters(past) if each.id):
        away = foe.id in happened.escaped or (foe.id == "boss" and happened.outcome == "lost")
        if away != (foe.name in back) and foe.name not in waited:
            yield f"{foe.name} is in the wrong place"
        elif away and (back[foe.name].hp <= (foe.hp or 1) or back[foe.name].lore == foe.lore):
            yield f"{foe.name} has not grown"


def _absent(earlier, game):
    """Outside the memorials and the hook, nobody is named who is not there, nor an earlier boss or prize."""
    here = [*game.things(), *(each for pc in game.party.characters for each in pc.treasures)]
    present = {getattr(each, "name", "") for each in (*here, game.story.patron)}
    lines = [pc.contact for pc in game.party.characters]
    for npc in game.npcs:
        lines += [npc.look, npc.want, npc.tie, npc.secret, *vars(npc.reactions).values()]
    for past in earlier:
        story_things = [each for each in past.things() if each.id in ("boss", "prize")]
        for each in (*past.npcs, *past.party.characters, past.story.patron, *story_things):
            name = each.name.removeprefix("The ")
            if each.name not in present:
                # People are named after common things, with which a sentence may begin.
                meant = (
                    rf"(?<=[a-z,] ){re.escape(name)}\b(?! [A-Z])|^{re.escape(name)} (the|has|is) "
                )
                proper = name[:1].isupper() or " " in name
                yield from (
                    f"{name} is absent: {line}"
                    for line in lines
                    if proper and re.search(meant, line)
                )


def _repeats(earlier, game):
    def fresh(adventure):
        letter = adventure.campaign.letter if adventure.campaign else ""
        offers = [each.text for each in adventure.campaign.village] if adventure.campaign else []
        return {adventure.title, letter, *offers} - {""}

    yield from (f"again: {text}" for past in earlier for text in fresh(past) & fresh(game))
    if game.theme == earlier[-1].theme:
        yield "the same theme again"
    names = {each.name for past in earlier for each in (*past.npcs, *past.party.characters)}
    roles = {npc.role for past in earlier for npc in past.npcs}
    blurbs = {pc.blurb for past in earlier for pc in past.party.characters}
    yield from (f"again: {n.role}" for n in game.npcs if n.name not in names and n.role in roles)
    for pc in game.party.characters:
        if pc.name not in names and pc.blurb in blurbs and not pc.name.startswith("Extra"):
            yield f"again: {pc.background}"


def read_aloud(games):
    """The campaign's own words, in the order that a table hears them."""
    for game, happened in games:
        game = resolved(game)[0]
        past = game.campaign
        lines = [f"\n== {game.title} ({game.dungeon.name})", game.story.previously]
        if past:
            lines += [f"+ {g.name}: {g.epitaph}" for g in past.graves if g.game == past.game - 1]
        lines += [f"{game.party.creditor}: {past.letter if past else game.party.terms}"]
        lines += [game.story.hook]
        for room in game.dungeon.rooms:
            lines += [f"* {room.text} // {each.lore}" for each in room.monsters if each.returns]
        for npc in game.npcs:
            if past and _names(game.story.previously, npc.name):
                lines += [f"* {npc.name}: {npc.want} {getattr(npc.reactions, npc.reaction)}"]
        lines += [
            getattr(
                game.story, {"won": "success", "lost": "failure"}.get(happened.outcome, "costly")
            )
        ]
        lines += [pc.epilogue for pc in game.party.characters if not pc.dead and not pc.spare]
        yield from filter(None, lines)


def survey(count, folder):
    lengths, endings, found = Counter(), Counter(), []
    for seed in range(count):
        games = campaign(seed, folder)
        lengths[len(games)] += 1
        endings[games[-1][0].campaign.ending] += 1
        found += faults(games)
    return [
        f"games: {sorted(lengths.items())}",
        f"endings: {endings}",
        f"{len(found)} faults",
        *found,
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1] == "read":
            print(*read_aloud(campaign(sys.argv[2], Path(scratch))), sep="\n")
        else:
            print(*survey(int(sys.argv[1]), Path(scratch)), sep="\n")
