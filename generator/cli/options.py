"""The options that several commands share. Each is also a key of a recipe."""

import os
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from typing import Any, TypeVar, get_args

import click

from .. import api
from ..adventure.file import load_recipe
from ..adventure.model import Adventure
from ..adventure.recipe import Backs, Ink, ManualDuplex, Paper, Part, Printing, Recipe, overlaid
from ..base.errors import InputError, Problem, printable
from ..base.locales import tag_named
from ..base.records import Between, choice_of, keys_of
from ..rules.deal import Complexity, Length
from ..rules.knacks import JOB_KINDS
from ..rules.tries import Danger

F = TypeVar("F", bound=Callable[..., Any])


class Choice(click.Choice[str]):
    """In any letter case, and in American spelling too."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return choice_of(str(choice))


class Text(click.types.StringParamType):
    """Text as a file would hold it."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        with suppress(UnicodeError):  # in an ASCII locale, UTF-8 arrives as escaped bytes
            value = value.encode(errors="surrogateescape").decode()
        return unicodedata.normalize("NFC", printable(value)).strip()


def _zine_parts(ctx: click.Context, param: click.Parameter, given: str | None) -> list[str]:
    names = (given or "").replace(",", " ").split()
    return [Choice(get_args(Part)).convert(name, param, ctx) for name in names]


class Language(click.types.StringParamType):
    """A language tag, in any letter case."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return tag_named(printable(value).strip())
        except ValueError as error:
            self.fail(str(error), param, ctx)


def _range(key: str) -> click.IntRange:
    bounds = next(mark for mark in keys_of(Recipe)[key].marks if isinstance(mark, Between))
    return click.IntRange(bounds.low, bounds.high)


def stacked(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


seed_option = click.option(
    "--seed", type=Text(), help="Any text; the same seed rolls the same again."
)
theme_option = click.option(
    "--theme", type=Text(), help="Such as bathhouse or whale; rolled if not given."
)
column_option = click.option(
    "--column", type=Text(), default="", help="The heading of the one column of a table to use."
)
pack_option = click.option(
    "--pack", multiple=True, metavar="PATH", help="Your own tables; may be repeated."
)
force_option = click.option(
    "--force", is_flag=True, help="Replace a file that holds something else."
)
strict_option = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
count_option = click.option(
    "--count", type=click.IntRange(1, 100_000), default=1, help="How many, each with its own seed."
)
paper_option = click.option(
    "--paper", type=Choice(get_args(Paper)), help="By your locale if not given."
)
manual_duplex_option = click.option(
    "--manual-duplex",
    type=Choice(get_args(ManualDuplex)),
    help="Also write fronts and backs apart, with the backs in this order.",
)
rules_option = click.option(
    "--rules",
    type=Text(),
    metavar="NAME|PATH",
    help="edges (the default), cairn, bx, 5e, underground, drowning, neutral, classic, or your own.",
)
level_option = click.option(
    "--level", type=click.IntRange(1, 5), help="The characters' level, for bx and 5e. Default 1."
)
language_option = click.option(
    "--language", type=Language(), metavar="TAG", help="Such as de, to use the folder locale/de."
)
templates_option = click.option(
    "--templates", metavar="DIR", help="Your own templates; they win over ours."
)

rolling_options = stacked(
    click.argument("recipe", required=False),
    seed_option,
    click.option("--players", type=_range("players"), help="Default 4."),
    click.option("--characters", type=_range("characters"), help="Default 6, or one a player."),
    click.option("--npcs", type=_range("npcs"), help="Default 4; 2 for speed, 6 for epic."),
    theme_option,
    rules_option,
    level_option,
    language_option,
    click.option(
        "--length", type=Choice(get_args(Length)), help="Default standard: about 32 cards."
    ),
    click.option(
        "--minutes", type=_range("minutes"), help="About how long to play, in place of a length."
    ),
    click.option(
        "--premise", type=Text(), help="A story, by its id or title. Rolled if not given."
    ),
    click.option("--job", type=Choice(JOB_KINDS), help="The kind of story. Rolled if not given."),
    click.option(
        "--cards-each", type=click.IntRange(min=2), help="Cards a player, in place of a length."
    ),
    click.option(
        "--complexity", type=Choice(get_args(Complexity)), help="Cards a room. Default mixed."
    ),
    click.option(
        "--danger", type=Choice(get_args(Danger)), help="Gentle kills under half as many."
    ),
    click.option("--title", type=Text(), help="Rolled if not given."),
    click.option("--author", type=Text(), help="Printed on the covers."),
    click.option("--licence", "--license", type=Text(), help="Printed with the credits."),
    click.option(
        "--avoid",
        multiple=True,
        metavar="TAG",
        help="Keep out spiders, vomit, ...; may be repeated.",
    ),
    pack_option,
    click.option(
        "--hand", multiple=True, metavar="CARDS", help='"KS QH 7S 10d", once for each player.'
    ),
    click.option("--after", metavar="ADVENTURE", help="Roll the next game of this one's campaign."),
    click.option("--fork", is_flag=True, help="With --after: keep a second next game."),
    click.option("--stay/--no-stay", default=None, help="With --after: keep to the same theme."),
)

printing_options = stacked(
    paper_option,
    click.option("--ink", type=Choice(get_args(Ink)), help="Mono is pure black and white."),
    click.option(
        "--look", type=Text(), help="A theme's colours and lettering, or plain, tome or survey."
    ),
    click.option(
        "--card-size", type=Text(), help="poker, bridge, tarot, index, square, or 63x88mm."
    ),
    click.option(
        "--backs", type=Choice(get_args(Backs)), help="How card backs print. Default none."
    ),
    manual_duplex_option,
    click.option(
        "--large-print/--no-large-print", default=None, help="16 pt or more, in one column."
    ),
    click.option(
        "--pictures", type=Choice(("all", "own")), help="With own, none of ours is printed."
    ),
    click.option(
        "--leave-off",
        multiple=True,
        metavar="HEADING",
        help="A section that your own dungeon's single sheets do without; may be repeated.",
    ),
    click.option("--blanks", type=click.IntRange(0, 100), help="Blank cards of each kind to add."),
    click.option(
        "--zine-parts",
        callback=_zine_parts,
        metavar="LIST",
        help="In order, such as job,map,rooms.",
    ),
    templates_option,
)


def _said(record: type, options: dict[str, Any]) -> dict[str, Any]:
    given = {key.name: options.get(key.name) for key in fields(record)}
    given |= {k: list(filter(None, v)) for k, v in given.items() if isinstance(v, tuple)}
    return {k: v for k, v in given.items() if v not in (None, [], "")}


def printing_from(options: dict[str, Any]) -> Printing:
    return Printing(**_said(Printing, options))


def as_asked(adventure: Adventure, options: dict[str, Any]) -> Adventure:
    """The adventure, under the rule set and in the language that the call names, if it does."""
    return api.as_asked(
        adventure, options.get("rules"), options.get("language"), options.get("level")
    )


def recipe_from(options: dict[str, Any]) -> Recipe:
    """The recipe named in the call, if any, with the call's options on top."""
    try:
        under = load_recipe(options["recipe"]) if options.get("recipe") else Recipe()
    except InputError as error:
        worded = [f"--{key}" for key in ("hand", "title", "author", "seed") if options.get(key)]
        if worded and options["recipe"].isalnum() and not os.path.exists(options["recipe"]):
            advice = f"If it is a part of {' or '.join(worded)}, put all the words in quotes."
            raise InputError([*error.problems, Problem(advice)]) from None
        raise
    if options.get("length"):  # the option wins, also over the recipe's other way of saying it
        under.cards_each = None
    return overlaid(under, Recipe(**_said(Recipe, options), print=printing_from(options)))
