"""Keeps the studio to its own pages: other sites in the same browser can reach loopback too."""

from flask import Flask, Response, abort, request

from ..press.artwork.images import MOST_IMAGE_BYTES

MOST_REQUEST_BYTES = 256 * 1024
MOST_UPLOAD_BYTES = MOST_IMAGE_BYTES * 4 // 3 + MOST_REQUEST_BYTES  # base 64 adds a third
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
# For a picture or a printed page, which may come from the user's files: no script, no origin.
INERT = "sandbox allow-modals; default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def guard(app: Flask, port: int, uploads: tuple[str, ...]) -> None:
    """Check every request, and give every response the policy. Only `uploads` may hold a file."""
    names = ("127.0.0.1", "localhost")
    hosts = {f"{name}:{port}" for name in names}.union(names if port == 80 else ())

    @app.before_request
    def refuse_strangers() -> None:
        headers = request.headers
        host = headers.get("Host", "").lower()
        if host not in hosts:
            abort(403, f"The studio answers only at http://127.0.0.1:{port}/.")
        ours = headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        by_link = request.method == "GET" and headers.get("Sec-Fetch-Dest") == "document"
        if headers.get("Origin", f"http://{host}") != f"http://{host}" or not (ours or by_link):
            abort(403, "The studio answers only its own pages.")
        if request.method == "POST" and not request.is_json:  # which no other site's form can send
            abort(415, "Send JSON.")
        is_upload = request.endpoint in uploads
        request.max_content_length = MOST_UPLOAD_BYTES if is_upload else MOST_REQUEST_BYTES

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response


def fitting_only(script_hash: str) -> str:
    """The policy for a printed HTML file: inert, but for the press's script that fits its pieces."""
    return f"{INERT.replace('sandbox', 'sandbox allow-scripts')}; script-src '{script_hash}'"
