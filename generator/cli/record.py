"""`record`: what happened in a game, by options or by asking, in place."""

from collections.abc import Callable, Iterable
from pathlib import Path
from string import ascii_uppercase
from typing import Any, get_args

import click

from ..adventure import file
from ..adventure.model import Adventure
from ..adventure.saving import save
from ..base.english import capital
from ..base.errors import InputError, Source
from ..base.files import decode, read_bytes
from ..roll.campaign.lineage import called
from ..roll.campaign.recording import MOST, Record, record, summary
from ..roll.resolved_recipe import packs_for
from ..rules.people import Outcome
from ..rulesets.accounts import is_in_debt
from ..rulesets.money import as_printed
from .campaigns import campaign_warnings, say_what_follows
from .options import Choice, F, Text, pack_option
from .terminal import report, say, warn

_CROWNS = click.IntRange(0, 99_999)
ONE_LINE = 60  # letters; a longer list of names is shown one to a line
_OUTCOME = Choice(get_args(Outcome))


def _many(name: str, metavar: str, text: str) -> Callable[[F], F]:
    return click.option(name, type=Text(), multiple=True, metavar=metavar, help=text)


def _items(given: Iterable[str]) -> list[str]:
    return [item.strip() for each in given for item in each.split(",") if item.strip()]


def _pairs(items: Iterable[str], shape: str = "") -> dict[str, str]:
    """`a=b` as a key and a value. With a `shape` to show, the value may not be left out."""
    pairs = {}
    for item in items:
        key, _, value = item.partition("=")
        if shape and not value.strip():
            raise InputError(f"'{item[:80]}' is only half of it. Write {shape}.")
        pairs[key.strip()] = value.strip()
    return pairs


def _record_from(options: dict[str, Any]) -> Record:
    said = {key: _items(value) for key, value in options.items() if isinstance(value, tuple)}
    replacements = (each.rpartition("=") for each in said.get("replacement", ()))
    return Record(
        outcome=options.get("outcome"),
        dead=_pairs(said.get("dead", ())),
        epitaphs=_pairs(options.get("epitaph", ()), "WHO=WORDS"),
        scars=[
            pair for each in options.get("scar", ()) for pair in _pairs([each], "WHO=WORDS").items()
        ],
        used=said.get("used", ()),
        left=said.get("left", ()),
        replacements=[(name.strip(), roll.strip()) for name, _, roll in replacements],
        carried=_pairs(said.get("carried", ()), "TREASURE=WHO, such as 3.1=pc-2"),
        gone=said.get("gone", ()),
        befriended=said.get("befriended", ()),
        wronged=said.get("wronged", ()),
        escaped=said.get("escaped", ()),
        sold=options.get("sold") or 0,
        found=options.get("found") or 0,
        spent=options.get("spent") or 0,
        earned=options.get("earned"),
        forget=said.get("forget", ()),
        clear=bool(options.get("clear")),
    )


@click.command("record")
@click.argument("adventure", type=click.Path(path_type=Path))
@click.option("--outcome", type=_OUTCOME, help="Costly is a win at a cost.")
@_many("--dead", "ID[=ROOM]", "A character, NPC or monster who died, and where.")
@_many("--epitaph", "ID=WORDS", "Rolled if not given.")
@_many("--scar", "ID=WORDS", "A lasting wound, for the next game's sheet.")
@_many("--used", "ID", "A spare who came into play, or a link that was used.")
@_many("--left", "ID", "A link that was found, and left alone.")
@_many("--replacement", "[NAME=]D66", "Someone rolled at the table when the spares ran out.")
@_many("--carried", "TREASURE=ID", "A treasure that is kept, and by whom.")
@_many("--gone", "TREASURE", "One from an earlier game, now sold or lost.")
@_many("--befriended", "ID", "An NPC who got what they wanted.")
@_many("--wronged", "ID", "An NPC who was robbed, tricked or left.")
@_many("--escaped", "ID", "A monster or NPC who got away, such as boss.")
@click.option("--sold", type=int, metavar="N", help="Treasures sold.")
@click.option("--found", type=int, metavar="N", help="Crowns found, such as the hoard.")
@click.option("--spent", type=int, metavar="N", help="Crowns spent in the village or below.")
@click.option("--earned", type=_CROWNS, metavar="N", help="In all, in place of the usual sum.")
@_many("--forget", "ID", "First take the marks off this person or thing.")
@click.option("--clear", is_flag=True, help="First take off every mark.")
@pack_option
def record_command(adventure: Path, pack: tuple[str, ...], **options: Any) -> None:
    """Write down what happened in a game, for the next. With no options, it asks.

    A name serves as an ID. Repeat an option, or put commas between its values. A second record
    adds to the first, so --spent -1 takes a Crown back. The rest of the file stays as it is, and
    a backup is kept.
    """
    path = file.locate(adventure)
    was = read_bytes(path)
    source = decode(was, str(path))
    packs = packs_for(file.parse(source, path.parent), list(map(Path, pack))) if pack else None

    def recorded(text: str, happened: Record) -> str:
        return record(Source(source.name, text), path.parent, happened, packs)

    if not _says_anything(options):
        text = _Interview(source.text, path.parent, recorded).run()
    else:
        text = recorded(source.text, _record_from(options))
    game = file.parse(Source(source.name, text), path.parent)
    say(f"{capital(called(game.game, game.title))}:")
    for line in summary(game):
        say(line)
    if text == source.text:
        say(f"{path} says so already.")
    else:
        say(f"Wrote {path}; the previous file is {save(path, text, was)}.")
    warn(campaign_warnings(path))
    say_what_follows(path)


def _says_anything(options: dict[str, Any]) -> bool:
    return any(
        value is not None and value is not False and value != () for value in options.values()
    )


class _Interview:
    """Asks what the record sheet asks, in its order. A slip is explained and asked again."""

    def __init__(self, text: str, folder: Path, recorded: Callable[[str, Record], str]) -> None:
        self.text, self.folder, self.recorded = text, folder, recorded

    def game(self) -> Adventure:
        return as_printed(file.parse(Source(file.NAME, self.text), self.folder))[0]

    def answer(self, **options: Any) -> None:
        self.text = self.recorded(self.text, _record_from(options))

    def ask(self, key: str, question: str, names: Iterable[str] | None = None) -> None:
        if names is not None:
            if not (shown := list(filter(None, names))):
                return
            say("\n  " + ("\n  " if sum(map(len, shown)) > ONE_LINE else ", ").join(shown))
        while True:
            given = click.prompt(question, "", show_default=False, type=Text(), err=True)
            try:
                return self.answer(**{key: tuple(_items([given]))})
            except InputError as error:
                report(error.problems)

    def count(self, key: str, question: str) -> None:
        so_far = getattr(self.game().party, key)
        total = click.prompt(question, so_far, type=click.IntRange(0, MOST[key]), err=True)
        self.answer(**{key: total - so_far})

    def run(self) -> str:
        say(f"Recording {called(self.game().game, self.game().title)}.")
        say("Put commas between names; Enter means none. Nothing is saved until the end.")
        outcome = self.game().story.outcome
        self.answer(outcome=click.prompt("How did it end?", outcome, type=_OUTCOME, err=True))
        self._people()
        self._links()
        self._things()
        return self.text

    def _people(self) -> None:
        game = self.game()
        spares = (pc.name for pc in game.party.characters if pc.spare)
        self.ask("used", "Which spares came into play?", spares)
        self.ask("replacement", "Anyone rolled on d66? (NAME=ROLL)")
        played = (pc.name for pc in self.game().party.characters if pc.used or not pc.spare)
        self.ask("dead", "Who died? (NAME, or NAME=ROOM NUMBER)", played)
        self.ask("scar", "Any scars? (NAME=WORDS)")
        self.ask("befriended", "Who was befriended?", (npc.name for npc in game.npcs))
        if game.npcs:
            self.ask("wronged", "Who was wronged?")
        foes = (each.name for room in game.dungeon.rooms for each in room.monsters if each.id)
        self.ask("escaped", "Who got away?", foes)

    def _links(self) -> None:
        links = zip(ascii_uppercase, self.game().dungeon.links, strict=False)
        if names := [f"{letter} {link.name}" for letter, link in links]:
            self.ask("used", "Which links were used? (LETTER)", names)
            self.ask("left", "Which were found, and left alone?")

    def _things(self) -> None:
        game = self.game()
        if game.campaign and game.campaign.ending:
            return
        found = (
            f"{number}.{index} {treasure.name}"
            for number, room in enumerate(game.dungeon.rooms, 1)
            for index, treasure in enumerate(room.treasures, 1)
        )
        self.ask("carried", "Which treasures are kept? (NUMBER=NAME)", found)
        brought = (each.name for pc in game.party.characters for each in pc.treasures)
        self.ask("gone", "Which of these were sold or lost?", brought)
        if is_in_debt(game):
            self.count("sold", "How many treasures were sold?")
            self.count("found", "Crowns found, such as the hoard?")
            self.count("spent", "Crowns spent?")
