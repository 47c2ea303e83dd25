"""The options that several commands share. Their help is in content/commands.yaml."""

import os
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

import click

from .. import api
from ..adventure.file import load_recipe
from ..adventure.model import Adventure
from ..adventure.recipe import Part, Printing, Recipe, overlaid
from ..base.errors import InputError, Problem, printable
from ..base.locales import tag_named
from ..base.records import Between, choice_of, keys_of, unwrapped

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


class Language(click.types.StringParamType):
    """A language tag, in any letter case."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return tag_named(printable(value).strip())
        except ValueError as error:
            self.fail(str(error), param, ctx)


def listed(given: Iterable[str]) -> list[str]:
    """Return the items of an option that may be repeated, or have commas between its values."""
    return [item.strip() for each in given for item in each.split(",") if item.strip()]


def _zine_parts(ctx: click.Context, param: click.Parameter, given: str | None) -> list[str]:
    names = (given or "").replace(",", " ").split()
    return [Choice(get_args(Part)).convert(name, param, ctx) for name in names]


def _products(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [choice_of(name).removesuffix(".pdf") for name in listed(given)]


def _folder(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() in (".pdf", ".html", ".png", ".yaml") and not path.is_dir():
        raise click.BadParameter("name a folder, not a file.")
    return path


PATH = click.Path(path_type=Path)
PRINTING = tuple(keys_of(Printing))
ROLLING = ("recipe", *(key for key in keys_of(Recipe) if key != "print"), "fork")
WORDING = ("rules", "level", "language")  # what a saved adventure can be given anew
KIT_FILES = ("folder", "only", "format", "strict")

# Those that are no recipe's key, or that need more than its type says.
_OPTIONS: dict[str, Callable[[Any], Any]] = {
    "adventure": click.argument("adventure", type=PATH),
    "recipe": click.argument("recipe", required=False),
    "rules": click.option("--rules", type=Text(), metavar="NAME|PATH"),
    "language": click.option("--language", type=Language(), metavar="TAG"),
    "licence": click.option("--licence", "--license", type=Text()),
    "avoid": click.option("--avoid", multiple=True, metavar="TAG"),
    "pack": click.option("--pack", multiple=True, metavar="PATH"),
    "hand": click.option("--hand", multiple=True, metavar="CARDS"),
    "after": click.option("--after", metavar="ADVENTURE"),
    "leave_off": click.option("--leave-off", multiple=True, metavar="HEADING"),
    "zine_parts": click.option("--zine-parts", callback=_zine_parts, metavar="LIST"),
    "templates": click.option("--templates", metavar="DIR"),
    "folder": click.option("-o", "--output", type=PATH, callback=_folder, metavar="DIR"),
    "output": click.option("-o", "--output", type=PATH),
    "only": click.option("--only", multiple=True, callback=_products),
    "format": click.option("--format", type=Choice(get_args(api.Form)), default="pdf"),
    "column": click.option("--column", type=Text(), default=""),
    "count": click.option("--count", type=click.IntRange(1, 100_000), default=1),
    **{name: click.option(f"--{name}", is_flag=True) for name in ("fork", "force", "strict")},
}


def _option_for(key: str) -> Callable[[Any], Any]:
    """Return the option that takes what this key of a recipe does."""
    hint, marks = unwrapped((keys_of(Recipe) | keys_of(Printing))[key].hint)
    name = key.replace("_", "-")
    if hint is bool:
        return click.option(f"--{name}/--no-{name}", default=None)
    if hint is int:
        bounds = next(mark for mark in marks if isinstance(mark, Between))
        return click.option(f"--{name}", type=click.IntRange(bounds.low, bounds.high))
    is_choice = get_origin(hint) is Literal
    return click.option(f"--{name}", type=Choice(get_args(hint)) if is_choice else Text())


def takes(*names: str) -> Callable[[F], F]:
    """Give a command these options, which are in `_OPTIONS` or are a recipe's keys."""

    def decorate(command: F) -> F:
        for name in reversed(names):
            command = (_OPTIONS.get(name) or _option_for(name))(command)
        return command

    return decorate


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
