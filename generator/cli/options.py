"""Makes the arguments and options that content/commands.yaml declares, and reads what is given."""

import os
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import click

from ..adventure.file import load_recipe
from ..adventure.recipe import Part, Printing, Recipe, overlaid
from ..base.errors import InputError, Problem, printable
from ..base.locales import tag_named
from ..base.located import bundled
from ..base.records import Between, choice_of, keys_of, unwrapped
from ..rules.people import Outcome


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


_TYPES: dict[str, dict[str, Any]] = {
    "text": {"type": Text()},
    "verbatim": {"type": str},
    "number": {"type": int},
    "flag": {"is_flag": True},
    "path": {"type": click.Path(path_type=Path)},
    "folder": {"type": click.Path(path_type=Path), "callback": _folder},
    "language": {"type": Language()},
    "outcome": {"type": Choice(get_args(Outcome))},
    "starter": {"type": Choice(list(bundled("commands")["starters"]))},
    "products": {"callback": _products},
    "zine parts": {"callback": _zine_parts},
}
_GROUPS = {
    "recipe keys": [key for key in keys_of(Recipe) if key != "print"],
    "printing keys": list(keys_of(Printing)),
}


def parameters(command: dict[str, Any]) -> list[click.Parameter]:
    """Return a command's arguments and options."""
    shared, own = bundled("commands")["options"], command.get("options", {})
    taken = (name for each in command.get("takes", ()) for name in _GROUPS.get(each, [each]))
    names = dict.fromkeys([*taken, *own])
    arguments = [_argument(name, said) for name, said in command.get("arguments", {}).items()]
    return arguments + [_option(name, shared.get(name, {}), own.get(name, {})) for name in names]


def _argument(name: str, said: dict[str, str]) -> click.Parameter:
    shown = said.get("metavar", "")
    is_required, count = not shown.startswith("["), -1 if shown.endswith("...") else 1
    kind = _TYPES[said["type"]]
    return click.Argument([name], is_required, metavar=shown or None, nargs=count, **kind)


def _option(name: str, *layers: Any) -> click.Parameter:
    said: dict[str, Any] = {}
    for layer in layers:
        said |= {"help": layer} if isinstance(layer, str) else layer
    word = name.replace("_", "-")
    flags = said.get("flags", [f"--{word}"])
    settings = {key: said[key] for key in said.keys() & {"help", "metavar", "default"}}
    if "type" in said:
        settings |= _TYPES[said["type"]]
    elif "choices" in said:
        settings["type"] = Choice(said["choices"])
    elif "range" in said:
        settings["type"] = click.IntRange(int(said["range"][0]), int(said["range"][1]))
    elif kind := _type_of_key(name):
        settings["type"] = kind
    else:
        flags, settings["default"] = [f"--{word}/--no-{word}"], None
    return click.Option([*flags, name], multiple="multiple" in said, **settings)


def _type_of_key(key: str) -> Any:
    """Return the type that takes what this key of a recipe does. A key that is on or off has none."""
    hint, marks = unwrapped((keys_of(Recipe) | keys_of(Printing))[key].hint)
    if hint is int:
        bounds = next(mark for mark in marks if isinstance(mark, Between))
        return click.IntRange(bounds.low, bounds.high)
    if get_origin(hint) is Literal:
        return Choice(get_args(hint))
    return None if hint is bool else Text()


def _said(record: type, options: dict[str, Any]) -> dict[str, Any]:
    given = {key.name: options.get(key.name) for key in fields(record)}
    given |= {k: list(filter(None, v)) for k, v in given.items() if isinstance(v, tuple)}
    return {k: v for k, v in given.items() if v not in (None, [], "")}


def printing_from(options: dict[str, Any]) -> Printing:
    return Printing(**_said(Printing, options))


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
