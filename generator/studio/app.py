"""The studio's addresses. A GET only ever reads."""

import io
import mimetypes
from pathlib import Path
from typing import Any, TypeVar

from flask import Flask, Response, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from ..adventure import file
from ..art.ornaments import ORNAMENTS
from ..base.english import capital
from ..base.errors import InputError, Problem, Source, printable
from ..base.located import Node
from ..base.phrases import phrases
from ..base.records import read
from ..packs.library import our_themes
from ..press.artwork import font_files
from ..press.browser import html_file
from ..press.paper.settings import Settings, load_settings, save_settings
from ..press.templating.templates import Templates
from . import background
from .campaigns import by_campaign
from .changes import Change, Stale
from .controls import label_of
from .guards import INERT, allow_upload, fitting_only, guard
from .history import History
from .operations import PictureUpload, Studio
from .own_files import import_upload
from .picture_cache import Image
from .printing import PrintRun
from .roll_form import NextGameForm, RollForm, offers
from .samples import sample_names, sample_svg
from .shelf import NotOnShelf
from .summaries import summaries
from .view import Json, history_view
from .wording import for_browser, told, words

T = TypeVar("T")
PAGE_PIXELS = {"small": 560, "large": 1800}
FOR_GOOD = "private, max-age=31536000, immutable"
FOR_AN_HOUR = "private, max-age=3600"


def create_app(studio: Studio, port: int) -> Flask:
    """The app, which answers only at this port."""
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain
    app = Flask(__name__)
    guard(app, port)
    for add in (_pages, _drawings, _shelf, _adventures, _printing, _downloads, _errors):
        add(app, studio)
    return app


def _pages(app: Flask, studio: Studio) -> None:
    app.jinja_env.globals["credits"] = phrases()["credits"]["studio"]

    @app.get("/")
    def shelf() -> str:
        campaigns, alone = by_campaign(summaries(studio.shelf.paths()))
        return render_template(
            "shelf.html",
            campaigns=campaigns,
            alone=alone,
            removed=summaries(studio.shelf.removed()),
            folder=studio.shelf.folder,
            offers=offers(studio.own),
            about=words("about"),
        )

    @app.get("/adventures/<name>")
    def adventure(name: str) -> str:
        studio.shelf.read(name)
        return render_template("adventure.html", name=name)

    @app.get("/fit.js")
    def fit_script() -> Response:
        return send_file(html_file.SCRIPT, "text/javascript")

    @app.get("/fonts/<face>.ttf")
    def font(face: str) -> Response:
        if face not in font_files.FACES:
            abort(404)
        kind, data = Templates().fetch(f"font:{face}")  # as it is printed, with wider spaces
        return send_file(io.BytesIO(data), kind, max_age=3600)


def _drawings(app: Flask, studio: Studio) -> None:
    def drawing(gallery: str, name: str) -> Response:
        with studio.lock:
            return _image(("image/svg+xml", sample_svg(gallery, name)), FOR_AN_HOUR)

    @app.get("/plates/<name>")
    def picture(name: str) -> Response:
        return _image(studio.picture(name) or abort(404))

    @app.get("/ornaments/<name>.svg")
    def ornament(name: str) -> Response:
        if name in ORNAMENTS:
            return drawing("ornaments", name)
        return drawing("landmarks", (our_themes().get(name) or abort(404)).landmark or name)

    @app.get("/api/samples/<gallery>")
    def samples(gallery: str) -> Json:
        return {"choices": [(name, label_of(name)) for name in sample_names(gallery)]}

    @app.get("/samples/<gallery>/<name>.svg")
    def sample(gallery: str, name: str) -> Response:
        return drawing(gallery, name) if name in sample_names(gallery) else abort(404)


def _shelf(app: Flask, studio: Studio) -> None:
    @app.post("/api/adventures")
    def roll() -> Json:
        return _opening(studio.roll(_sent(RollForm)))

    @app.post("/api/adventures/<name>/next")
    def roll_next(name: str) -> Json:
        return _opening(studio.roll_next(name, _sent(NextGameForm)))

    @app.post("/api/blank")
    def start_blank() -> Json:
        with studio.lock:
            return _opening(studio.shelf.add(file.parse(Source(file.NAME, words("blank")), Path())))

    @app.post("/api/imports")
    def import_markdown() -> Json:
        allow_upload()
        with studio.lock:
            name, report = import_upload(_strings(), studio.shelf.folder)
            return _opening(name) | {"report": report}

    @app.post("/api/adventures/<name>/duplicate")
    def duplicate(name: str) -> Json:
        with studio.lock:
            return _opening(studio.shelf.duplicate(name))

    @app.post("/api/adventures/<name>/remove")
    def remove(name: str) -> Json:
        with studio.lock:
            return {"removed": studio.shelf.remove(name)}

    @app.post("/api/removed/<name>/put-back")
    def put_back(name: str) -> Json:
        with studio.lock:
            return _opening(studio.shelf.put_back(name))

    @app.post("/api/packs")
    def add_pack() -> Json:
        allow_upload()
        with studio.lock:
            return {"pack": studio.own.add_pack(_strings())}

    @app.post("/api/packs/<name>/remove")
    def remove_pack(name: str) -> Json:
        with studio.lock:
            studio.own.remove_pack(name)
        return {}


def _adventures(app: Flask, studio: Studio) -> None:
    @app.get("/api/adventures/<name>")
    def view(name: str) -> Json:
        return studio.view(name, request.args.get("tab", ""))

    @app.post("/api/adventures/<name>")
    def change(name: str) -> Json:
        return studio.change(name, _sent(Change))

    @app.post("/api/adventures/<name>/picture")
    def upload(name: str) -> Json:
        allow_upload()
        return studio.upload(name, _sent(PictureUpload))

    @app.get("/api/adventures/<name>/stamp")
    def stamp(name: str) -> Json:
        return {"stamp": studio.shelf.read(name).stamp()}

    @app.get("/api/adventures/<name>/history")
    def history(name: str) -> Json:
        saved = studio.shelf.read(name)
        return {"changes": history_view(History(saved), saved)}

    @app.get("/api/adventures/<name>/survey")
    def overview(name: str) -> Json:
        return studio.overview(name, "quick" in request.args)

    @app.get("/api/adventures/<name>/cover")
    def cover(name: str) -> Response:
        return _image(studio.cover(name), FOR_AN_HOUR)


def _printing(app: Flask, studio: Studio) -> None:
    @app.post("/api/adventures/<name>/print")
    def start(name: str) -> Json:
        only = _strings().get("only", "").split()
        return studio.printer.start(studio.shelf.read(name), only).progress()

    @app.get("/api/prints/<key>")
    def progress(key: str) -> Json:
        return _run(studio, key).progress()

    @app.get("/api/calibration")
    def calibration() -> Json:
        return vars(load_settings())

    @app.post("/api/calibration")
    def calibrate() -> Json:
        save_settings(settings := _sent(Settings))
        return vars(settings)


def _downloads(app: Flask, studio: Studio) -> None:
    @app.get("/prints/<key>/kit.zip")
    def kit(key: str) -> Response:
        run = _run(studio, key)
        if not (run.wanted and all(map(run.is_settled, run.kit))):
            abort(409, "The kit is not finished. Open Print, and wait for it.")
        name, data = run.kit_zip()
        return send_file(io.BytesIO(data), "application/zip", True, name)

    @app.get("/prints/<key>/<product>")
    def product(key: str, product: str) -> Response:
        name, data = _run(studio, key, product).file(product)
        response = send_file(io.BytesIO(data), None, "open" not in request.args, name)
        if not name.endswith(".pdf"):
            response.headers["Content-Security-Policy"] = fitting_only(html_file.script_hash())
        return response

    @app.get("/prints/<key>/<product>/<int:number>/<any(small, large):size>")
    def page(key: str, product: str, number: int, size: str) -> Response:
        run = _run(studio, key, product)
        if run.form != "pdf" or not 1 <= number <= run.printed[product].pages:
            abort(404)
        pdf = run.pages(product)
        return _image(studio.worker.run(background.page, pdf, number, PAGE_PIXELS[size]))


def _errors(app: Flask, studio: Studio) -> None:
    def refusal(message: str, status: int) -> ResponseReturnValue:
        if request.path.startswith("/api/"):
            return {"error": message}, status
        return render_template("error.html", message=message), status

    @app.errorhandler(InputError)
    def input_error(error: InputError) -> ResponseReturnValue:
        status = {Stale: 409, NotOnShelf: 404}.get(type(error), 422)
        return refusal(for_browser(told(error)), status)

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> ResponseReturnValue:
        ours = {
            413: "That is too much to send at once. Make it smaller.",
            500: "That failed, which is a bug in Delvepress. The terminal has the details.",
        }
        status = error.code or 500
        return refusal(ours.get(status) or error.description or error.name, status)


def _run(studio: Studio, key: str, product: str = "") -> PrintRun:
    run = studio.printer.runs.get(key)
    if not run or (product and product not in run.printed):
        abort(404, "This printing is no longer kept. Open Print again.")
    return run


def _opening(name: str) -> Json:
    return {"address": url_for("adventure", name=name)}


def _strings() -> dict[str, str]:
    try:
        sent = request.get_json()
    except RecursionError:
        sent = None
    if not isinstance(sent, dict) or not all(isinstance(each, str) for each in sent.values()):
        abort(400, "Send an object of strings.")
    return sent


def _sent(record: type[T]) -> T:
    """The request's JSON, checked as a file's keys are."""

    def node(value: Any, key: str = "", kind: Any = "text") -> Node:
        return Node(value, kind, Source(key), 0, 1, 0, 0, '"')

    given = [(printable(key), printable(value)) for key, value in _strings().items() if value]
    try:
        return read(
            record, node([(node(key), node(value, key)) for key, value in given], "", "map")
        )
    except InputError as error:
        raise InputError(map(_naming_field, error.problems)) from None


def _naming_field(problem: Problem) -> Problem:
    key = problem.place.source.name if problem.place else ""
    label = words("labels").get(key) or capital(key.replace("_", " "))
    return Problem(f"{label}: {problem.message}" if key else problem.message)


def _image(image: Image, caching: str = FOR_GOOD) -> Response:
    headers = {"Cache-Control": caching, "Content-Security-Policy": INERT}
    return Response(image[1], mimetype=image[0], headers=headers)
