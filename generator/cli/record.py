"""`record`: what happened in a game, by options or by asking, in place."""

from collections.abc import Callable, Iterable
from pathlib import Path
from string import ascii_uppercase
from typing import Any, get_args

import click

from ..adventure import file
from ..adventure.model import Adventure
from ..base.english import capital
from ..base.errors import InputError, Source
from ..roll.campaign.lineage import called
from ..roll.campaign.recording import MOST, Record, record, summary
from ..rules.people import Outcome
from ..rulesets.accounts import is_in_debt
from ..rulesets.money import as_printed
from .campaigns import campaign_warnings, say_what_follows
from .file_edit import FileEdit
from .options import Choice, F, Text, listed, takes
from .stale import pages_kept_fresh
from .terminal import report, say, warn

ONE_LINE = 60  # letters; a longer list of names is shown one to a line
_OUTCOME = Choice(get_args(Outcome))


def _pair(item: str, shape: str = "") -> tuple[str, str]:
    """Split `a=b`. With a `shape` to show, the second half may not be left out."""
    key, _, value = item.partition("=")
    if shape and not value.strip():
        raise InputError(f"'{item[:80]}' is only half of it. Write {shape}.")
    return key.strip(), value.strip()


# How the words given for each mark are read, where they are more than names.
_READERS: dict[str, Callable[[Iterable[str]], Any]] = {
    "dead": lambda given: dict(map(_pair, listed(given))),
    "epitaphs": lambda given: [_pair(each, "WHO=WORDS") for each in given],
    "scars": lambda given: [_pair(each, "WHO=WORDS") for each in given],
    "replacements": lambda given: [_pair(x) if "=" in x else ("", x) for x in listed(given)],
    "carried": lambda given: dict(
        _pair(x, "TREASURE=WHO, such as 3.1=pc-2") for x in listed(given)
    ),
}


def _many(name: str, metavar: str, key: str = "") -> Callable[[F], F]:
    return click.option(name, key or name[2:], type=Text(), multiple=True, metavar=metavar)


def _record_of(said: dict[str, Any]) -> Record:
    lists = {key: _READERS.get(key, listed)(x) for key, x in said.items() if isinstance(x, tuple)}
    return Record(**said | lists)


@click.command("record")
@takes("adventure", "pack")
@click.option("--outcome", type=_OUTCOME)
@_many("--dead", "ID[=ROOM]")
@_many("--epitaph", "ID=WORDS", "epitaphs")
@_many("--scar", "ID=WORDS", "scars")
@_many("--used", "ID")
@_many("--left", "ID")
@_many("--replacement", "[NAME=]D66", "replacements")
@_many("--carried", "TREASURE=ID")
@_many("--gone", "TREASURE")
@_many("--befriended", "ID")
@_many("--wronged", "ID")
@_many("--escaped", "ID")
@click.option("--sold", type=int, metavar="N")
@click.option("--found", type=int, metavar="N")
@click.option("--spent", type=int, metavar="N")
@click.option("--earned", type=click.IntRange(0, 99_999), metavar="N")
@_many("--forget", "ID")
@click.option("--clear", is_flag=True)
def record_command(adventure: Path, pack: tuple[str, ...], **options: Any) -> None:
    """Write down what happened in a game, from the options or else by asking."""
    edit = FileEdit(adventure, pack)
    said = {key: x for key, x in options.items() if x not in (None, ()) and x is not False}
    recorder = _Recorder(edit)
    if said:
        recorder.answer(**said)
    else:
        recorder.interview()
    game = recorder.game()
    say("\n".join([f"{capital(called(game.game, game.title))}:", *summary(game)]))
    if recorder.source.text == edit.source.text:
        say(f"{edit.path} says so already.")
    else:
        with pages_kept_fresh(edit.path):
            say(f"Wrote {edit.path}; the previous file is {edit.save(recorder.source.text)}.")
    warn(campaign_warnings(edit.path))
    say_what_follows(edit.path)


class _Recorder:
    """Adds marks to a file's text: those given, or the answers to what the record sheet asks."""

    def __init__(self, edit: FileEdit) -> None:
        self.source, self.folder, self.packs = edit.source, edit.path.parent, edit.packs

    def game(self) -> Adventure:
        return as_printed(file.parse(self.source, self.folder))[0]

    def answer(self, **said: Any) -> None:
        text = record(self.source, self.folder, _record_of(said), self.packs)
        self.source = Source(self.source.name, text)

    def ask(self, key: str, question: str, names: Iterable[str] | None = None) -> None:
        if names is not None:
            if not (shown := list(filter(None, names))):
                return
            say("\n  " + ("\n  " if sum(map(len, shown)) > ONE_LINE else ", ").join(shown))
        while True:
            given = click.prompt(question, "", show_default=False, type=Text(), err=True)
            try:
                return self.answer(**{key: tuple(listed([given]))})
            except InputError as error:
                report(error.problems)

    def count(self, key: str, question: str) -> None:
        so_far = getattr(self.game().party, key)
        total = click.prompt(question, so_far, type=click.IntRange(0, MOST[key]), err=True)
        self.answer(**{key: total - so_far})

    def interview(self) -> None:
        game = self.game()
        say(f"Recording {called(game.game, game.title)}.")
        say("Put commas between names; Enter means none. Nothing is saved until the end.")
        self.answer(
            outcome=click.prompt("How did it end?", game.story.outcome, type=_OUTCOME, err=True)
        )
        characters, npcs = game.party.characters, [npc.name for npc in game.npcs]
        self.ask("used", "Which spares came into play?", (pc.name for pc in characters if pc.spare))
        if characters:
            self.ask("replacements", "Anyone rolled on d66? (NAME=ROLL)")
        played = [pc.name for pc in self.game().party.characters if pc.used or not pc.spare]
        self.ask("dead", "Who died? (NAME, or NAME=ROOM NUMBER)", played + npcs)
        if characters:
            self.ask("scars", "Any scars? (NAME=WORDS)")
        self.ask("befriended", "Who was befriended?", npcs)
        if npcs:
            self.ask("wronged", "Who was wronged?")
        self.ask("escaped", "Who got away?", (each.name for each in game.all_monsters() if each.id))
        if links := [
            f"{ascii_uppercase[n]} {link.name}" for n, link in enumerate(game.dungeon.links)
        ]:
            self.ask("used", "Which links were used? (LETTER)", links)
            self.ask("left", "Which were found, and left alone?")
        if characters and not game.ending:
            self.ask_of_treasure(game)

    def ask_of_treasure(self, game: Adventure) -> None:
        found = (
            f"{number}.{index} {treasure.name}"
            for number, room in enumerate(game.dungeon.rooms, 1)
            for index, treasure in enumerate(room.treasures, 1)
        )
        self.ask("carried", "Which treasures are kept? (NUMBER=NAME)", found)
        self.ask(
            "gone",
            "Which of these were used up, sold or lost?",
            (t.name for t in game.carried_treasures()),
        )
        if is_in_debt(game):
            self.count("sold", "How many treasures were sold?")
            self.count("found", "Crowns found, such as the hoard?")
            self.count("spent", "Crowns spent?")
