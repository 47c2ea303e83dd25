"""A campaign stays true when its records are corrected and its games removed."""

import shutil

import pytest

from generator.adventure import edits, file
from generator.adventure.mentions import resolved
from generator.base.chance import Chance
from generator.base.errors import InputError
from generator.base.files import read_source
from generator.roll.campaign.chronicle import chronicle_of
from generator.roll.campaign.lineage import read_game, standing_of
from generator.roll.campaign.recording import Record, record
from generator.roll.campaign.updating import updated
from generator.rulesets.rulings import broken_rules
from tests.roll.campaigns import closing_debt, lines_of
from tests.support import rolled, sweep

STEPS = 9
TYPED_IN = ["room-1.miss", "npc-1.look", "npc-3.tie", "story.success", "link-1.changes.1.text"]
OUTCOMES = ("won", "costly", "lost")


def rewrite(folder, change):
    path = folder / file.NAME
    path.write_text(change(read_source(path)), encoding="utf-8")


def roll_into(folder, **keys):
    folder.mkdir()
    text = file.as_yaml(rolled(folder.name, **keys), folder)
    (folder / file.NAME).write_text(text, encoding="utf-8")
    return folder


def mark(folder, **marks):
    rewrite(folder, lambda source: record(source, folder, Record(**marks)))


def type_in(folder, target, words):
    rewrite(folder, lambda source: edits.set_field(source, target, words))


def bring_up_to_date(folder):
    game = read_game(folder)
    text, notes = updated(game, read_source(game.path), standing_of(game))
    rewrite(folder, lambda _: text)
    return " ".join(notes)


def random_marks(game, chance):
    def some(things, odds):
        return [each.id for each in things if each.id and chance.happens(odds)]

    # `clear` takes away the replacements, who have no player.
    characters, npcs = [pc for pc in game.party.characters if pc.player], chance.shuffled(game.npcs)
    monsters = [each for room in game.dungeon.rooms for each in room.monsters]
    links = chance.shuffled(game.dungeon.links)
    return {
        "clear": chance.happens(0.7),
        "outcome": chance.pick(OUTCOMES),
        "dead": dict.fromkeys(some(characters, 0.2) + some(npcs, 0.1), ""),
        "scars": [(pc, "One ear") for pc in some(characters, 0.15)],
        "used": some([pc for pc in characters if pc.spare], 0.3) + some(links[:1], 0.7),
        "left": some(links[1:], 0.5),
        "carried": {"prize": chance.pick(characters).id},
        "befriended": some(npcs[:1], 0.5),
        "wronged": some(npcs[1:], 0.3),
        "escaped": some(monsters, 0.3),
        "replacements": [("", "34")] * chance.pick([0, 0, 0, 2]),
        "found": chance.pick([0, 0, 1, 2, 12]),
        "spent": chance.pick([0, 0, 1, 2, 12]),
    }


def contradictions(book):
    """Whatever a book says against its games' records, or against itself."""
    chapters = {chapter.game: chapter for chapter in book.chapters}
    ledger = {line.game: line for line in book.ledger}
    for number, chapter in chapters.items():
        game, problems = resolved(chapter.adventure)
        yield from map(str, problems + broken_rules(chapter.adventure))
        dead = sorted(pc.name for pc in game.party.characters if pc.dead)
        if dead != sorted(grave.name for grave in book.graves if grave.game == number):
            yield f"game {number} has the wrong graves"
        buried = {grave.name for grave in book.graves if grave.game < number}
        buried |= {
            n.name
            for c in book.chapters
            if c.game < number
            for n in c.adventure.npcs
            if n.dead and number == c.game + 1
        }
        here = {each.name for each in (*game.party.characters, *game.npcs)}
        yield from (f"{name} is alive and buried" for name in buried & here)
        monsters = [each for room in game.dungeon.rooms for each in room.monsters]
        if sum(bool(n.origin) for n in game.npcs) + sum(bool(m.returns) for m in monsters) > 2:
            yield f"game {number} is a reunion"
        if outcome := game.story.outcome:
            line = ledger[number]
            if (line.outcome, line.closing) != (outcome, 0 if line.ending else closing_debt(game)):
                yield f"game {number} has the wrong sums"
            told = [each for each in OUTCOMES if lines_of(each).search(chapter.happened)]
            if told != [outcome]:
                yield f"game {number} was {outcome}, and is told as {told}"
            if (dead or any(n.dead for n in game.npcs)) and lines_of("no-deaths").search(
                chapter.happened
            ):
                yield f"nobody died in game {number}"
            yield from (f"{name} died untold" for name in dead if name not in chapter.happened)
        if before := chapters.get(number - 1):
            yield from breaks_with(before, ledger[number - 1], game)


def breaks_with(before, line, game):
    """Whatever a game has wrong about the chapter before it, whose line in the ledger this is."""
    number = game.game
    living = {
        pc.origin or f"{number - 1}/{pc.id}": pc
        for pc in before.adventure.party.characters
        if not pc.dead
    }
    now = {pc.origin: pc for pc in game.party.characters if pc.origin}
    if living.keys() != now.keys():
        yield f"game {number} has the wrong survivors"
    elif any(now[key].scars != pc.scars + pc.new_scars for key, pc in living.items()):
        yield f"game {number} has the wrong scars"
    held = [each.name for each in game.carried_treasures()]
    for treasure in resolved(before.adventure)[0].lying_treasures():
        if now and bool(treasure.carrier) != (treasure.name in held):
            yield f"game {number} is wrong about {treasure.name}"
    is_waived = lines_of("early-paid").search(before.happened)
    if not (line.ending or is_waived) and game.party.debt != line.closing:
        yield f"game {number} opens on the wrong debt"
    for other in set(OUTCOMES) - {line.outcome}:
        if lines_of(f"after-{other}").search(game.story.hook):
            yield f"game {number}'s hook says {other}"


@pytest.mark.parametrize("seed", range(sweep(3, 150)))
def test_the_book_agrees_with_the_records_whatever_is_done(seed, tmp_path):
    chance, typed = Chance("corrections", seed), {}
    folders = [roll_into(tmp_path / f"{seed}-1", length="speed", npcs=3, players=2, characters=3)]
    for step in range(STEPS):
        here = [each for each in folders if each.exists()]
        folder, dice = chance.pick(here), chance.at(step)
        action = (
            "next"
            if step < 2
            else chance.pick(["next", "correct", "correct", "type", "update", "update", "remove"])
        )
        if action == "next":
            mark(folders[-1], **random_marks(file.load(folders[-1]), dice))
            folders.append(
                roll_into(tmp_path / f"{seed}-{len(folders) + 1}", after=str(folders[-1]))
            )
        elif action == "correct":
            mark(folder, **random_marks(file.load(folder), dice))
        elif action == "type":
            target = dice.pick(TYPED_IN)
            typed[folder, target] = f"My own words, number {step}."
            type_in(folder, target, typed[folder, target])
        elif action == "update":
            for each in here:
                game, standing = file.load(each), standing_of(read_game(each))
                if standing.changed and game.game - 1 not in standing.missing:
                    bring_up_to_date(each)
                    assert (
                        standing_of(read_game(each)).earlier[-1]
                        not in standing_of(read_game(each)).changed
                    )
                    rooms = file.load(each).dungeon.rooms
                    assert [r.text for r in rooms[:-1]] == [r.text for r in game.dungeon.rooms[:-1]]
        elif folder != folders[-1]:
            shutil.rmtree(folder)
        games = [read_game(each) for each in folders if each.exists()]
        for (each, _), words in typed.items():
            assert not each.exists() or words in (each / file.NAME).read_text(encoding="utf-8")
        gone = [number for number, each in enumerate(folders, 1) if not each.exists()]
        try:
            book = chronicle_of(chance.shuffled(games))
        except InputError as error:
            assert any(f"without game {number}" in str(error) for number in gone)
            continue
        assert list(contradictions(book)) == []
        assert list(book.missing) == gone


@pytest.fixture
def pair(tmp_path):
    """A lost game with a death and an enemy, and the game that follows it."""
    one = roll_into(tmp_path / "one")
    mark(one, outcome="lost", dead={"pc-1": "2"}, wronged=["npc-2"])
    return one, roll_into(tmp_path / "two", after=str(one))


def test_the_referee_can_fail(pair):
    book = chronicle_of([read_game(each) for each in pair])
    mark(pair[0], clear=True, outcome="won", dead={"pc-2": ""})
    book.chapters[0].adventure = file.load(pair[0])
    found = " ".join(contradictions(book))
    assert all(each in found for each in ("wrong graves", "wrong sums", "told as", "survivors"))


def test_an_update_follows_the_correction_and_keeps_the_users_words(pair):
    one, two = pair
    first, second = file.load(one), file.load(two)
    risen, buried, survivor = first.party.characters[:3]
    kept = next(pc for pc in second.party.characters if pc.name == survivor.name)
    enemy = next(npc for npc in second.npcs if npc.origin)
    type_in(two, f"{kept.id}.name", "Renamed")
    type_in(two, f"{enemy.id}.want", "To be left in peace.")
    type_in(two, "story.previously", f"{second.story.previously} Sam brought crisps.")
    type_in(two, "story.hook", f"{second.story.hook} Bring a towel.")
    type_in(two, "campaign.letter", "Pay up.")
    for outcome in "won", "costly":
        mark(
            one, clear=True, outcome=outcome, dead={buried.id: ""}, scars=[(survivor.id, "No nose")]
        )
        notes = bring_up_to_date(two)
        game = resolved(file.load(two))[0]
        party = {pc.name: pc for pc in game.party.characters}
        assert (risen.name in party, buried.name in party) == (True, False)
        assert (party["Renamed"].scars, party["Renamed"].hp) == (["No nose"], survivor.hp)
        assert [each for each in OUTCOMES if lines_of(each).search(game.story.previously)] == [
            outcome
        ]
        assert game.story.previously.endswith(". Sam brought crisps.") and "Previously" in notes
        assert lines_of(f"after-{outcome}").match(game.story.hook)
        assert (game.story.hook.endswith("Bring a towel."), game.campaign.letter) == (
            True,
            "Pay up.",
        )
        stranger = next(npc for npc in game.npcs if npc.id == enemy.id)
        assert (stranger.name != enemy.name, stranger.want) == (True, "To be left in peace.")
        assert not any(each.returns for room in game.dungeon.rooms for each in room.monsters)
        assert standing_of(read_game(two)).changed == []


def test_a_correction_that_pays_the_debt_makes_an_unplayed_game_the_last(pair):
    one, two = pair
    mark(one, found=30)
    assert "It is now the last game" in bring_up_to_date(two)
    last = file.load(two)
    assert (last.campaign.ending, last.party.debt, last.campaign.village) == ("paid", 0, [])
    assert last.dungeon.rooms[-1].monsters[0].name == "<party.creditor>"
    assert all(pc.epilogue for pc in last.party.characters)
    mark(one, found=-30)
    assert "no longer the last game" in bring_up_to_date(two)
    again = resolved(file.load(two))[0]
    assert (again.campaign.ending, again.party.debt, len(again.campaign.village)) == (None, 10, 5)
    assert again.story.hook.count(f"{again.story.patron.name} the ") == 1


def test_a_game_that_was_played_keeps_its_story(pair):
    one, two = pair
    mark(two, outcome="won")
    mark(one, found=30)
    premise = file.load(two).story.premise
    assert "The last game comes next" in bring_up_to_date(two)
    assert file.load(two).story.premise == premise


def cast(folder):
    game = file.load(folder)
    return [each.name for each in (*game.npcs, *game.all_monsters())]


def test_a_game_that_was_played_gains_nobody_and_loses_only_who_could_not_be_there(pair):
    one, two = pair
    mark(two, outcome="won")
    before, after = cast(two), file.load(two).recipe.after
    mark(one, wronged=["npc-1", "npc-3"], befriended=["npc-4"])
    bring_up_to_date(two)
    assert (cast(two), file.load(two).recipe.after) == (before, after)
    mark(one, dead={"npc-2": ""})
    bring_up_to_date(two)
    assert set(before) - set(cast(two)) == {file.load(one).npcs[1].name}
    assert str(one) not in (two / file.NAME).read_text(encoding="utf-8")


def test_the_users_words_stay_on_a_nemesis_who_goes_home(pair):
    one, two = pair
    type_in(two, "nemesis-1.name", "Gerald")
    type_in(two, "nemesis-1.lore", "Keeps bees.")
    mark(one, outcome="won")
    bring_up_to_date(two)
    [gerald] = [each for each in file.load(two).all_monsters() if each.name == "Gerald"]
    assert (gerald.lore, gerald.returns, "Gerald" in gerald.text) == ("Keeps bees.", None, True)


def test_treasure_stays_behind_when_its_carrier_turns_out_to_have_been_dead(pair):
    one, two = pair
    name = file.load(one).party.characters[1].name
    mark(two, carried={"prize": name})
    mark(one, dead={name: ""})
    assert f"No longer in it: {name}." in bring_up_to_date(two)
    assert [each.carrier for each in file.load(two).lying_treasures() if each.carrier] == []


def test_a_late_arrival_does_not_share_a_name(pair):
    one, two = pair
    type_in(two, "npc-1.name", "Zed")
    mark(one, replacements=[("Zed", "34")])
    assert "Now in it: Zed 2." in bring_up_to_date(two)


def test_a_game_is_known_by_its_identity_and_not_by_its_folder_or_title(pair, tmp_path):
    one, two = pair
    title = file.load(one).title
    type_in(one, "title", "Renamed")
    moved = one.rename(tmp_path / "moved")
    roll_into(one, title=title, theme="tower", players=3)
    standing = standing_of(read_game(two))
    assert ([each.path.parent for each in standing.earlier], standing.changed) == ([moved], [])
    shutil.rmtree(moved)
    assert standing_of(read_game(two)).missing == {1: title}
    with pytest.raises(InputError, match="not the game 1 that led to game 2"):
        chronicle_of([read_game(one), read_game(two)])
