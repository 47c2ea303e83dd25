"""The `delvepress` command. Each subcommand is imported only when called, to start quickly."""

import atexit
import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import Any

import click

from .. import __version__

# name: (module, what it does). The module's `NAME_command` is the command.
COMMANDS = {
    "kit": ("kit", "Roll an adventure and print its whole kit."),
    "studio": ("studio", "Roll, edit and print in your browser."),
    "roll": ("rolling", "Roll an adventure without printing it."),
    "render": ("render", "Print a saved adventure."),
    "import": ("importing", "Turn your own dungeon, in Markdown, into an adventure."),
    "party": ("rolling", "Roll a party, to read in the terminal."),
    "npcs": ("rolling", "Roll NPCs, to read in the terminal."),
    "dungeon": ("rolling", "Deal a dungeon, to read in the terminal."),
    "reroll": ("reroll", "Roll one item or field of an adventure again."),
    "record": ("record", "Write down what happened in a game, for the next."),
    "update": ("campaigns", "Bring a game up to date with an earlier game's record."),
    "upgrade": ("upgrade", "Bring an adventure file up to the newest format."),
    "book": ("book", "Bind a campaign's games into one volume."),
    "odds": ("odds", "Give pass chances and expected deaths."),
    "table": ("table_commands", "Roll on one table."),
    "tables": ("table_commands", "Print tables as a booklet, for rolling by hand."),
    "check": ("check", "List every problem in a recipe, adventure, pack or table."),
    "new": ("new", "Start an adventure, a recipe, a pack, a locale or your own templates."),
    "export": ("export", "Write files for print services, virtual tables and blogs."),
    "calibrate": ("calibrate", "Line up card backs for your printer."),
    "doctor": ("doctor", "Check that this machine can print."),
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            from ..base.errors import did_you_mean, printable

            ctx.fail(printable(f"No command '{cmd_name}'. {did_you_mean(cmd_name, COMMANDS)}"))
        module = import_module(f".{COMMANDS[cmd_name][0]}", __name__)
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, does) for name, (_, does) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        from ..base.errors import InputError
        from ..base.files import refusal
        from ..base.progress import progress_shown
        from .terminal import notes_shown, report

        try:
            with notes_shown(), progress_shown():
                return super().invoke(ctx)
        except InputError as error:
            report(error.problems)
        except OSError as error:
            if not (refused := refusal(error)):
                raise
            report(refused.problems)
        ctx.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="delvepress")
def delvepress() -> None:
    """Roll a tabletop adventure and print it. Start with: delvepress kit"""


def _interrupt(number: int, frame: object) -> None:
    """Ctrl-C, with no traceback even from a library that turns it into an ImportError."""
    sys.excepthook = lambda *error: None
    raise KeyboardInterrupt


def main() -> None:
    os.environ.setdefault(
        "OPENBLAS_NUM_THREADS", "1"
    )  # NumPy's threads are slow to start, and unused
    gc.set_threshold(200_000)  # most of what a run makes lives to its end
    atexit.register(gc.freeze)  # and need not be searched for garbage on the way out
    for stream in (sys.stdout, sys.stderr):  # UTF-8 wherever they are piped, also on Windows
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Unwinding puts half-written files back and removes temporary ones.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    delvepress(prog_name="delvepress")
