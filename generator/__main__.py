"""The program's entry point."""

import signal
import sys


def _interrupt(number: int, frame: object) -> None:
    """Raise Ctrl-C, with no traceback even from a library that turns it into an ImportError."""
    sys.excepthook = lambda *error: None
    raise KeyboardInterrupt


def main() -> None:
    """Runs the `delvepress` command. Ctrl-C ends it quietly, even while it is being imported."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        from . import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
