"""`kit` and `render`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from ..adventure import file
from ..adventure.language import keep_copy, locale_of
from ..adventure.model import Adventure
from ..base.english import counted
from ..base.errors import InputError, Source
from ..base.files import slug, write_files
from ..base.records import choice_of
from ..base.workers import Task, WorkerPool, cores
from ..press.kit import Kit, make_ready, print_kit
from ..press.pictures import forget_drawings
from ..press.product import UnknownProduct
from ..roll.resolved_recipe import save_pictures, seeds
from .options import (
    Choice,
    as_asked,
    count_option,
    force_option,
    language_option,
    printing_from,
    printing_options,
    recipe_from,
    rolling_options,
    rules_option,
    stacked,
    strict_option,
)
from .rolling import rolled
from .stale import stale_files, stale_warning
from .terminal import progress, report, say, say_how_to_turn, warn

MOST_WORKERS = 4  # for one kit; more would wait on the zine
KITS_PER_WORKER = 5  # WeasyPrint never frees a little of each


def _products(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [
        choice_of(name).removesuffix(".pdf")
        for each in given
        for name in each.split(",")
        if name.strip()
    ]


@contextmanager
def _blaming_only() -> Iterator[None]:
    """Products are known only once the adventure has named its templates."""
    try:
        yield
    except UnknownProduct as error:
        raise click.BadParameter(str(error), param_hint="'--only'") from None


def _folder(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() in (".pdf", ".html", ".png", ".yaml") and not path.is_dir():
        raise click.BadParameter("name a folder, not a file. --only chooses what goes in it.")
    return path


_output_options = stacked(
    click.option(
        "-o",
        "--output",
        type=click.Path(path_type=Path),
        callback=_folder,
        metavar="DIR",
        help="The folder to write to.",
    ),
    click.option(
        "--only",
        multiple=True,
        callback=_products,
        help="Some of: keeper, party, cards, rules, one-page, zine, zine-booklet, mini-zine,"
        " pamphlet, screen, or a product of your templates.",
    ),
    click.option(
        "--format", type=Choice(("pdf", "html", "png")), default="pdf", help="HTML needs no Pango."
    ),
    strict_option,
)


def _listed(kit: Kit, folder: Path, saved: bool) -> None:
    say(f"In {folder}:")
    if saved:
        say(f"  {file.NAME:<31}the whole adventure: edit it, then `delvepress render`")
    for each in kit.printed:
        name, *others = each.files
        pages = counted(each.pages, "page") if each.pages else ""  # a browser will make them
        name += " ..." * (bool(others) and name.endswith(".png"))
        say(f"  {name:<20}{pages:>9}  {each.how}")
        say_how_to_turn(each.files)
    for product, why in kit.left_out.items():
        say(f"  {product} is left out: {why}")
    if kit.not_large:
        say(f"  These cannot be enlarged, and are not in large print: {', '.join(kit.not_large)}.")
    say("Print at actual size (100%), never 'fit to page'.")


def _warn_of_stale(kit: Kit, folder: Path, adventure: Path) -> None:
    if stale := stale_files(kit, folder, adventure):
        say(stale_warning(stale))


def _folders(
    adventures: Iterator[Adventure], options: dict[str, Any]
) -> Iterator[tuple[Path, str]]:
    """Each adventure's folder and text. A folder that we name never takes another's place."""
    taken = set()
    for adventure in adventures:
        folder: Path | None = options["output"]
        name = slug(adventure.title)
        if options["count"] > 1:
            folder = (folder or Path("output")) / f"{name}-{slug(adventure.seed)}"
        elif not folder:
            folder = Path("output") / name
            # Titles recur; one that the user chose means "that kit", and is guarded instead.
            if not (options["title"] or options["force"]) and file.differs(
                folder / file.NAME, file.as_yaml(adventure, folder)
            ):
                folder = folder.with_name(f"{name}-{slug(adventure.seed)}")
        while folder in taken:
            folder = folder.with_name(f"{folder.name}-again")
        taken.add(folder)
        text = file.as_yaml(adventure, folder)
        if not options["force"]:
            file.refuse_to_replace(folder / file.NAME, text)
        save_pictures(text, folder, adventure.recipe)
        keep_copy(locale_of(adventure), folder)
        yield folder, text


def _print_text(
    folder: Path, text: str, options: dict[str, Any], pool: WorkerPool | None = None
) -> tuple[Path, str, Kit]:
    forget_drawings()  # so that a long run's memory stays flat
    # Printed from its own text, so that `render` of the saved file gives the same pages.
    adventure = file.parse(Source(str(folder / file.NAME), text), folder)
    return (
        folder,
        text,
        print_kit(adventure, folder, None, options["only"], options["format"], pool=pool),
    )


def _changed(files: dict[Path, bytes]) -> dict[Path, bytes]:
    return {
        to: data for to, data in files.items() if not (to.is_file() and to.read_bytes() == data)
    }


def _pool() -> WorkerPool:
    return WorkerPool(min(cores(), MOST_WORKERS))


@click.command("kit")
@rolling_options
@printing_options
@_output_options
@count_option
@force_option
@_blaming_only()
def kit_command(**options: Any) -> None:
    """Roll an adventure and print its whole kit, into output/<title>/.

    RECIPE is a file, or speed, convention or epic.
    """
    recipe, count = recipe_from(options), options["count"]
    orders = _folders(rolled(recipe, seeds(recipe.seed, count)), options)
    with _pool() if count == 1 else WorkerPool(min(cores(), count), KITS_PER_WORKER) as pool:
        if count == 1:
            made = iter([_print_text(*next(orders), options, pool)])
        else:
            make_ready(options["format"])
            made = pool.shared(Task(_print_text, (*order, options)) for order in orders)
        for folder, text, kit in progress(made, count, "Printing"):
            warn(kit.warnings, options["strict"])
            if not options["force"]:  # again: it may have been edited meanwhile
                file.refuse_to_replace(folder / file.NAME, text)
            write_files(_changed({folder / file.NAME: text.encode()}) | kit.files(folder))
    _listed(kit, folder, saved=True)
    _warn_of_stale(kit, folder, folder / file.NAME)
    if count > 1:
        say(f"And so on: {count} kits, in {folder.parent}.")


def _render(path: Path, options: dict[str, Any], pool: WorkerPool) -> None:
    folder = options["output"] or path.parent
    only, form = options["only"], options["format"]
    kit = print_kit(
        as_asked(file.load(path), options),
        path.parent,
        printing_from(options),
        only,
        form,
        pool=pool,
        keep=options["watch"],
    )
    warn(kit.warnings, options["strict"])
    write_files(_changed(kit.files(folder)))  # an open viewer is disturbed only by new pages
    _listed(kit, folder, saved=False)
    _warn_of_stale(kit, folder, path)


@click.command("render")
@click.argument("adventure", type=click.Path(path_type=Path))
@rules_option
@language_option
@printing_options
@_output_options
@click.option("--watch", is_flag=True, help="Print again at every save, until Ctrl-C.")
@click.option("--force", is_flag=True, hidden=True)
@_blaming_only()
def render_command(adventure: Path, **options: Any) -> None:
    """Print a saved adventure, beside it or into -o DIR."""
    path = file.locate(adventure)
    with _pool() as pool:
        if options["watch"]:
            _watch(path, options, pool)
        else:
            _render(path, options, pool)


def _watch(path: Path, options: dict[str, Any], pool: WorkerPool) -> None:
    from .watching import saves

    with suppress(KeyboardInterrupt):
        for _ in saves(path, options["templates"], options["rules"], options["language"]):
            try:
                _render(path, options, pool)
            except InputError as error:
                report(error.problems)
            say(f"Watching {path}. Ctrl-C stops.")
