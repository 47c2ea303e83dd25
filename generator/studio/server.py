"""Serves the studio on loopback."""

import errno
import logging
import socket
import threading
from collections.abc import Callable

from waitress.server import create_server

from ..base.errors import InputError
from .app import create_app
from .guards import MOST_UPLOAD_BYTES
from .operations import Studio
from .shelf import Shelf

LOOPBACK = "127.0.0.1"


def serve(shelf: Shelf, port: int, ready: Callable[[str], None]) -> None:
    """Runs until Ctrl-C. `ready` hears the address; port 0 takes any that is free."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        why = "is in use, perhaps by another studio" if taken else "cannot be used here"
        raise InputError(f"Port {port} {why}. Choose another with --port, or --port 0.") from None
    port = listener.getsockname()[1]
    studio = Studio(shelf)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page of pictures always queues
    try:
        server = create_server(
            create_app(studio, port),
            sockets=[listener],
            threads=12,
            max_request_body_size=2 * MOST_UPLOAD_BYTES,  # up to here, the app explains itself
        )
        threading.Thread(target=studio.warm_up, daemon=True).start()
        ready(f"http://{LOOPBACK}:{port}/")
        server.run()
    finally:
        studio.close()
        listener.close()
