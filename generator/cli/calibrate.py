"""`calibrate` prints a test sheet, and saves what is read from it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from ..adventure.language import blank_in
from ..adventure.recipe import Paper, Printing
from ..base.output import write_output
from ..press.paper.settings import MOST_OFFSET, Flip, Settings, save_settings, settings_file
from .terminal import say

NAME = "calibrate.pdf"


def _millimetres(given: str, option: str) -> float:
    """Read a length, also as the sheet prints it, with a true minus sign, or with a decimal comma."""
    text = given.lower().replace("−", "-").replace(",", ".").removesuffix("mm")
    with suppress(ValueError):
        if abs(length := float(text)) <= MOST_OFFSET:
            return round(length, 2) + 0.0
    advice = f"Give a number from -{MOST_OFFSET} to {MOST_OFFSET}, such as -1.5."
    raise click.BadParameter(f"{given!r} is not on the scale. {advice}", param_hint=[option])


def calibrate_command(right: str | None, down: str | None, backs: Flip, **sheet: Any) -> None:
    """Write the test sheet, or save what was read from it."""
    if right is None and down is None:
        _write_sheet(backs, **sheet)
        return
    if right is None or down is None:
        raise click.UsageError("Give both --right and --down, even if one of them is 0.")
    if sheet["output"]:
        raise click.UsageError("-o is for the test sheet. Leave it out to save a reading.")
    x, y = _millimetres(right, "--right"), _millimetres(down, "--down")
    save_settings(Settings(x, y, backs))
    say(f"With --backs {backs}, card backs now move {x:g} mm right and {y:g} mm down.")
    say(f"Saved in {settings_file()}. Run `delvepress render` again for cards made earlier.")


def _write_sheet(
    flip: Flip, paper: Paper | None, output: Path | None, language: str | None
) -> None:
    from ..press.standalone import calibration_sheet

    path = output if output and output.suffix.lower() == ".pdf" else Path(output or "", NAME)
    sheet = calibration_sheet(Printing(paper=paper), flip, blank_in(language))
    write_output(path.parent, {path: sheet})
    edge, again = flip.replace("-", " "), f"calibrate --backs {flip} --right MM --down MM"
    say(f"Wrote {path}. Print it two-sided at actual size, flipping on the {edge}.")
    say(f"Read its back against the light, then: delvepress {again}")
