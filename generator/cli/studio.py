"""`studio`: roll, edit and print in a browser."""

import threading
import webbrowser
from pathlib import Path
from urllib.parse import quote

import click

from ..adventure import file
from ..base.files import read_bytes
from .terminal import say

PORT = 8366


@click.command("studio")
@click.argument("adventure", type=click.Path(path_type=Path), required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=PORT,
    help=f"Default {PORT}; 0 takes any that is free.",
)
@click.option("--no-browser", is_flag=True, help="Only say the address.")
def studio_command(adventure: Path | None, port: int, no_browser: bool) -> None:
    """Roll, edit and print in your browser. Adventures are kept in output/.

    ADVENTURE is an adventure file, or a kit's folder, to open and change where it is.
    """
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
