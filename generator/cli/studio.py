"""`studio`: serves the browser app on loopback."""

import errno
import logging
import socket
import threading
import webbrowser
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from waitress.server import create_server

from ..adventure import file
from ..base.errors import InputError
from ..base.files import read_bytes
from ..studio.app import create_app
from ..studio.guards import MOST_UPLOAD_BYTES
from ..studio.operations import Studio
from ..studio.shelf import Shelf
from .terminal import say

LOOPBACK = "127.0.0.1"


def _listener(port: int) -> socket.socket:
    """Listen at this port, or with 0 at any that is free."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        why = "is in use, perhaps by another studio" if taken else "cannot be used here"
        raise InputError(f"Port {port} {why}. Choose another with --port, or --port 0.") from None


def studio_command(adventure: Path | None, port: int, no_browser: bool) -> None:
    """Serve the studio until Ctrl-C, and open it in a browser."""
    path = adventure and file.locate(adventure)
    if path:
        read_bytes(path)  # a wrong name is said here; a broken file, in the browser
    shelf = Shelf(Path("output"), path)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page of pictures always queues
    with _listener(port) as listener, closing(Studio(shelf)) as studio:
        port = listener.getsockname()[1]
        server = create_server(
            create_app(studio, port),
            sockets=[listener],
            threads=12,
            max_request_body_size=2 * MOST_UPLOAD_BYTES,  # up to here, the app explains itself
        )
        threading.Thread(target=studio.warm_up, daemon=True).start()
        address = f"http://{LOOPBACK}:{port}/"
        address += f"adventures/{quote(shelf.name_of(path))}" if path else ""
        say(f"The studio is at {address}\nEvery change is saved at once. Ctrl-C stops it.")
        if not no_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.run()
