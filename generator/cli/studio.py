"""`studio`: roll, edit and print in a browser."""

import threading
import webbrowser
from pathlib import Path
from urllib.parse import quote

import click

from ..adventure import file
from ..base.files import read_bytes
from .options import PATH
from .terminal import say


@click.command("studio")
@click.argument("adventure", type=PATH, required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=8366)
@click.option("--no-browser", is_flag=True)
def studio_command(adventure: Path | None, port: int, no_browser: bool) -> None:
    """Serve the studio until Ctrl-C, and open it in a browser."""
    from ..studio.server import serve
    from ..studio.shelf import Shelf

    path = adventure and file.locate(adventure)
    if path:
        read_bytes(path)  # a wrong name is said here; a broken file, in the browser
    shelf = Shelf(Path("output"), path)

    def ready(address: str) -> None:
        address += f"adventures/{quote(shelf.name_of(path))}" if path else ""
        say(f"The studio is at {address}\nEvery change is saved at once. Ctrl-C stops it.")
        if not no_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(shelf, port, ready)
