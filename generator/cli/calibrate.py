"""`calibrate` prints a test sheet, and saves what is read from it."""

from pathlib import Path
from typing import Any, get_args

import click

from ..adventure.language import blank_in
from ..adventure.recipe import Paper, Printing
from ..base.output import write_output
from ..press.paper.settings import MOST_OFFSET, Flip, Settings, save_settings, settings_file
from .options import Choice, language_option, paper_option
from .terminal import say

NAME = "calibrate.pdf"


class Millimetres(click.types.FloatParamType):
    """Also as the sheet prints them, with a true minus sign, and with a decimal comma."""

    name = "mm"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        text = str(value).lower().replace("−", "-").replace(",", ".").removesuffix("mm")
        try:
            if abs(length := float(text)) <= MOST_OFFSET:
                return round(length, 2) + 0.0
        except ValueError:
            pass
        advice = f"Give a number from -{MOST_OFFSET} to {MOST_OFFSET}, such as -1.5."
        self.fail(f"{value!r} is not on the scale. {advice}", param, ctx)


@click.command("calibrate")
@click.option("--right", type=Millimetres(), help="The number read under Right.")
@click.option("--down", type=Millimetres(), help="The number read under Down.")
@click.option(
    "--backs", type=Choice(get_args(Flip)), default="long-edge", help="Default long-edge."
)
@language_option
@paper_option
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help=f"A file or folder. Default {NAME}."
)
def calibrate_command(
    right: float | None,
    down: float | None,
    backs: Flip,
    paper: Paper | None,
    output: Path | None,
    language: str | None,
) -> None:
    """Line up card backs for your printer.

    Print the test sheet, read its two scales against the light, and call again with --right and
    --down. Both at 0 undoes it.
    """
    if right is None and down is None:
        _write_sheet(backs, paper, output or Path(), language)
        return
    if right is None or down is None:
        raise click.UsageError("Give both --right and --down, even if one of them is 0.")
    if output:
        raise click.UsageError("-o is for the test sheet. Leave it out to save a reading.")
    save_settings(Settings(right, down, backs))
    say(f"With --backs {backs}, card backs now move {right:g} mm right and {down:g} mm down.")
    say(f"Saved in {settings_file()}. Run `delvepress render` again for cards made earlier.")


def _write_sheet(flip: Flip, paper: Paper | None, output: Path, language: str | None) -> None:
    from ..press.calibration import calibration_sheet

    path = output if output.suffix.lower() == ".pdf" else output / NAME
    write_output(
        path.parent, {path: calibration_sheet(Printing(paper=paper), flip, blank_in(language))}
    )
    say(
        f"Wrote {path}. Print it two-sided at actual size, flipping on the {flip.replace('-', ' ')}."
    )
    say(
        f"Read its back against the light, then: delvepress calibrate --backs {flip} --right MM --down MM"
    )
