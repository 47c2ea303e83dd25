"""The studio's addresses. A GET only ever reads."""

import io
import mimetypes
from functools import cache
from typing import Any, TypeVar, get_args

from flask import Flask, Response, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from ..adventure.recipe import Paper, local_paper
from ..art.landmarks import draw_landmark
from ..art.ornaments import ORNAMENTS, ornament
from ..art.pen import Pen
from ..base.chance import Chance
from ..base.errors import InputError, Source, printable
from ..base.located import Node
from ..base.phrases import phrases
from ..base.records import read
from ..packs.library import our_themes
from ..press import browser, fonts
from ..roll.resolved_recipe import PLAYERS
from ..rules.deal import MOST_PLAYERS, Length
from ..rules.edges import Danger
from . import asides
from .changes import Change, Stale
from .gallery import Image
from .guards import INERT, fitting_only, guard
from .printing import Run
from .shelf import NotOnShelf
from .view import Json, told
from .workshop import Order, Workshop

T = TypeVar("T")
PAGE_PIXELS = {"small": 560, "large": 1800}
FOR_GOOD = "private, max-age=31536000, immutable"


def create_app(workshop: Workshop, port: int) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain
    app = Flask(__name__)
    guard(app, port)
    for add in (_pages, _adventures, _prints, _errors):
        add(app, workshop)
    return app


def _pages(app: Flask, workshop: Workshop) -> None:
    app.jinja_env.globals["credits"] = phrases()["credits"]["studio"]

    @app.get("/")
    def shelf() -> str:
        return render_template(
            "shelf.html",
            spines=workshop.spines(),
            folder=workshop.shelf.folder,
            themes=our_themes(),
            players=(range(1, MOST_PLAYERS + 1), PLAYERS),
            lengths=(get_args(Length), "standard"),
            dangers=(get_args(Danger), "standard"),
            papers=(get_args(Paper), local_paper()),
        )

    @app.get("/adventures/<name>")
    def bench(name: str) -> str:
        workshop.shelf.read(name)
        return render_template("bench.html", name=name)

    @app.get("/plates/<name>")
    def plate(name: str) -> Response:
        return _image(workshop.plate(name) or abort(404))

    @app.get("/ornaments/<name>.svg")
    def ornaments(name: str) -> Response:
        if name not in (*ORNAMENTS, *our_themes()):
            abort(404)
        return _image(("image/svg+xml", _ornament(name)), "private, max-age=3600")

    @app.get("/fit.js")
    def fit_script() -> Response:
        return send_file(browser.SCRIPT, "text/javascript")

    @app.get("/fonts/<face>.ttf")
    def font(face: str) -> Response:
        if face not in fonts.FACES:
            abort(404)
        return send_file(fonts.font_file(face), "font/ttf", max_age=3600)


def _adventures(app: Flask, workshop: Workshop) -> None:
    @app.post("/api/adventures")
    def roll() -> Json:
        return {"address": url_for("bench", name=workshop.roll(_sent(Order)))}

    @app.get("/api/adventures/<name>")
    def view(name: str) -> Json:
        return workshop.view(name)

    @app.post("/api/adventures/<name>")
    def change(name: str) -> Json:
        return workshop.change(name, _sent(Change))

    @app.get("/api/adventures/<name>/stamp")
    def stamp(name: str) -> Json:
        return {"stamp": workshop.shelf.read(name).stamp()}

    @app.get("/api/adventures/<name>/survey")
    def survey(name: str) -> Json:
        return workshop.survey(name)

    @app.get("/api/adventures/<name>/cover")
    def cover(name: str) -> Response:
        return _image(workshop.cover(name), "private, max-age=3600")


def _prints(app: Flask, workshop: Workshop) -> None:
    def run_of(key: str, product: str = "") -> Run:
        run = workshop.printer.runs.get(key)
        if not run or (product and product not in run.printed):
            abort(404, "This printing is no longer kept. Open Print again.")
        return run

    @app.post("/api/adventures/<name>/print")
    def start(name: str) -> Json:
        return workshop.printer.start(workshop.shelf.read(name)).progress()

    @app.get("/api/prints/<key>")
    def progress(key: str) -> Json:
        return run_of(key).progress()

    @app.get("/prints/<key>/kit.zip")
    def kit(key: str) -> Response:
        run = run_of(key)
        if run.running or not run.wanted:
            abort(409, "The kit is not finished. Open Print, and wait for it.")
        return send_file(io.BytesIO(run.zipped()), "application/zip", True, f"{run.stem}.zip")

    @app.get("/prints/<key>/<product>")
    def product(key: str, product: str) -> Response:
        run = run_of(key, product)
        name, saved = f"{run.stem}-{product}.{run.form}", "open" not in request.args
        response = send_file(io.BytesIO(run.file(product)), None, saved, name)
        if run.form == "html":
            response.headers["Content-Security-Policy"] = fitting_only(browser.script_hash())
        return response

    @app.get("/prints/<key>/<product>/<int:number>/<any(small, large):size>")
    def page(key: str, product: str, number: int, size: str) -> Response:
        run = run_of(key, product)
        if run.form != "pdf" or not 1 <= number <= run.printed[product].pages:
            abort(404)
        pdf = run.file(product)
        return _image(workshop.apprentice.do(asides.page, pdf, number, PAGE_PIXELS[size]))


def _errors(app: Flask, workshop: Workshop) -> None:
    def refusal(message: str, status: int) -> ResponseReturnValue:
        if request.path.startswith("/api/"):
            return {"error": message}, status
        return render_template("error.html", message=message), status

    @app.errorhandler(InputError)
    def input_error(error: InputError) -> ResponseReturnValue:
        status = {Stale: 409, NotOnShelf: 404}.get(type(error), 422)
        return refusal(told(error), status)

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> ResponseReturnValue:
        ours = {
            413: "That is too much text for one change. Shorten it.",
            500: "That failed, which is a bug in Delvepress. The terminal has the details.",
        }
        status = error.code or 500
        return refusal(ours.get(status) or error.description or error.name, status)


def _sent(record: type[T]) -> T:
    """The request's JSON, checked as a file's keys are."""
    try:
        sent = request.get_json()
    except RecursionError:
        sent = None
    if not isinstance(sent, dict) or not all(isinstance(each, str) for each in sent.values()):
        abort(400, "Send an object of strings.")

    def node(value: Any, kind: Any = "text") -> Node:
        return Node(value, kind, Source(""), 0, 1, 0, 0, '"')

    pairs = [(node(printable(key)), node(printable(value))) for key, value in sent.items() if value]
    return read(record, node(pairs, "map"))


def _image(image: Image, caching: str = FOR_GOOD) -> Response:
    headers = {"Cache-Control": caching, "Content-Security-Policy": INERT}
    return Response(image[1], mimetype=image[0], headers=headers)


@cache
def _ornament(name: str) -> bytes:
    """One of the press's ornaments, or a theme's landmark."""
    if name in ORNAMENTS:
        return ornament(name).svg().encode()
    pen = Pen(Chance(name), 180, 116)
    with pen.at(90, 112):
        draw_landmark(pen, our_themes()[name].landmark or name, 104)
    return pen.drawing.svg().encode()
