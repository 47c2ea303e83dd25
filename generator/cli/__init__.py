"""The `delvepress` command. Each subcommand is imported only when called, to start quickly."""

import atexit
import gc
import io
import os
import signal
import sys
import threading
from functools import partial
from importlib import import_module
from typing import Any

import click

from .. import __version__
from ..base.errors import InputError, did_you_mean, printable
from ..base.files import refusal
from ..base.located import bundled
from ..base.progress import progress_shown
from .terminal import notes_shown, report

_COMMANDS = bundled("commands")["commands"]
# A command is `NAME_command`, in the module of its own name unless it is here.
_MODULES = dict.fromkeys(("roll", "party", "npcs", "dungeon"), "rolling")
_MODULES |= dict.fromkeys(("table", "tables"), "table_commands")
_MODULES |= dict.fromkeys(("reroll", "upgrade"), "editing")
_MODULES |= dict.fromkeys(("update", "book"), "campaigns")
_MODULES |= dict.fromkeys(("new", "import"), "starting")


class Commands(click.Group):
    """The commands that content/commands.yaml declares."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        from .options import parameters  # which the list of commands does without

        if not (said := _COMMANDS.get(cmd_name)):
            advice = did_you_mean(cmd_name, _COMMANDS)
            ctx.fail(printable(f"No command '{cmd_name}'. {advice}"))
        text = f"{said['does']}\n\n{said.get('more', '')}".replace(r"\b", "\b")
        run = partial(_run, cmd_name)
        return click.Command(cmd_name, callback=run, params=parameters(said), help=text)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, said["does"]) for name, said in _COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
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


def _run(command: str, /, **options: Any) -> None:
    module = import_module(f".{_MODULES.get(command, command)}", __name__)
    getattr(module, f"{command}_command")(**options)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="delvepress")
def delvepress() -> None:
    """Roll a tabletop adventure and print it. Start with: delvepress kit"""


def _stop_later(ignored: "sys.UnraisableHookArgs") -> None:
    """Repeat a signal to stop that landed in a destructor, where Python ignores every exception."""
    stops = {KeyboardInterrupt: signal.SIGINT, SystemExit: signal.SIGTERM}
    if number := next((n for kind, n in stops.items() if kind is ignored.exc_type), None):
        threading.Timer(0.05, signal.raise_signal, [number]).start()
    else:
        sys.__unraisablehook__(ignored)


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's are slow to start, and unused
    gc.set_threshold(200_000)  # most of what a run makes lives to its end
    atexit.register(gc.freeze)  # and need not be searched for garbage on the way out
    for stream in (sys.stdout, sys.stderr):  # UTF-8 wherever they are piped, also on Windows
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Unwinding puts half-written files back and removes temporary ones.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    sys.unraisablehook = _stop_later
    delvepress(prog_name="delvepress")
