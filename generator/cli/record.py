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
from ..base.located import bundled
from ..roll.campaign.lineage import called
from ..roll.campaign.recording import MOST, Record, record, summary
from ..rules.people import Outcome
from ..rulesets.accounts import is_in_debt
from ..rulesets.money import as_printed
from .campaigns import campaign_warnings, say_what_follows
from .editing import FileEdit
from .options import Choice, Text, listed
from .stale import pages_kept_fresh
from .terminal import report, say, warn

ONE_LINE = 60  # letters; a longer list of names is shown one to a line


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


def _record_of(said: dict[str, Any]) -> Record:
    lists = {key: _READERS.get(key, listed)(x) for key, x in said.items() if isinstance(x, tuple)}
    return Record(**said | lists)


def record_command(adventure: Path, pack: tuple[str, ...], **options: Any) -> None:
    """Write down what happened in a game, from the options or else by asking."""
    recorder = _Recorder(adventure, pack)
    path, before = recorder.path, recorder.source.text
    said = {key: x for key, x in options.items() if x not in (None, ()) and x is not False}
    if said:
        recorder.answer(**said)
    else:
        recorder.interview()
    game = recorder.game()
    say("\n".join([f"{capital(called(game.game, game.title))}:", *summary(game)]))
    if recorder.source.text == before:
        say(f"{path} says so already.")
    else:
        with pages_kept_fresh(path):
            say(f"Wrote {path}; the previous file is {recorder.save(recorder.source.text)}.")
    warn(campaign_warnings(path))
    say_what_follows(path)


class _Recorder(FileEdit):
    """Adds marks to a file's text: those given, or the answers to what the record sheet asks."""

    def game(self) -> Adventure:
        return as_printed(file.parse(self.source, self.path.parent))[0]

    def answer(self, **said: Any) -> None:
        text = record(self.source, self.path.parent, _record_of(said), self.packs)
        self.source = Source(self.source.name, text)

    def interview(self) -> None:
        game, outcomes = self.game(), Choice(get_args(Outcome))
        say(f"Recording {called(game.game, game.title)}.")
        say("Put commas between names; Enter means none. Nothing is saved until the end.")
        outcome = click.prompt("How did it end?", game.story.outcome, type=outcomes, err=True)
        self.answer(outcome=outcome)
        for question in bundled("commands")["interview"]:
            if names := _names_in(self.game())[question["of"]]:
                self.ask(question, list(filter(None, names)))
        if _goes_on(game) and is_in_debt(game):
            for key, question in bundled("commands")["sums"].items():
                so_far = getattr(self.game().party, key)
                total = click.prompt(question, so_far, type=click.IntRange(0, MOST[key]), err=True)
                self.answer(**{key: total - so_far})

    def ask(self, question: dict[str, str], names: list[str]) -> None:
        if "lists" in question:
            say("\n  " + ("\n  " if sum(map(len, names)) > ONE_LINE else ", ").join(names))
        while True:
            given = click.prompt(question["ask"], "", show_default=False, type=Text(), err=True)
            try:
                return self.answer(**{question["mark"]: tuple(listed([given]))})
            except InputError as error:
                report(error.problems)


def _goes_on(game: Adventure) -> bool:
    """Return whether a party takes its treasure and its debt into another game."""
    return bool(game.party.characters) and not game.ending


def _names_in(game: Adventure) -> dict[str, list[str]]:
    """Return the names of each kind of thing that a question is asked of."""
    characters, npcs = game.party.characters, [npc.name for npc in game.npcs]
    found = [
        f"{number}.{index} {treasure.name}"
        for number, room in enumerate(game.dungeon.rooms, 1)
        for index, treasure in enumerate(room.treasures, 1)
    ]
    return {
        "characters": [pc.name for pc in characters],
        "spares": [pc.name for pc in characters if pc.spare],
        "people in play": [pc.name for pc in characters if pc.used or not pc.spare] + npcs,
        "npcs": npcs,
        "monsters": [each.name for each in game.all_monsters() if each.id],
        "links": [f"{ascii_uppercase[n]} {link.name}" for n, link in enumerate(game.dungeon.links)],
        "treasures to keep": found if _goes_on(game) else [],
        "treasures brought": [each.name for each in game.carried_treasures() if _goes_on(game)],
    }
