"""The program's entry point."""

import sys


def main() -> None:
    """Runs the `delvepress` command. Ctrl-C ends it quietly, even while it is being imported."""
    try:
        from . import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
