"""The studio's addresses. A GET only ever reads."""

import io
import mimetypes
import warnings
from collections.abc import Sequence
from pathlib import Path

from flask import Flask, Response, abort, g, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from ..adventure import file
from ..adventure.recipe import Recipe
from ..base.english import capital, counted
from ..base.errors import InputError, Note, Source
from ..base.phrases import phrases
from ..press.artwork import font_files
from ..press.artwork.images import from_data_url
from ..press.browser import html_file
from ..press.paper.settings import Settings, load_settings, save_settings
from ..press.printed import Printed
from ..press.templating.templates import Templates
from ..roll.adventure import roll_adventure
from ..roll.campaign.lineage import called
from . import background
from .changes import Change
from .controls import label_of, read_form
from .guards import INERT, fitting_only, guard
from .history import History
from .operations import Stale, Studio
from .own_files import import_upload
from .previews import sample_names, sample_svg
from .printing import PrintRun
from .shelf import NotOnShelf
from .shelf_page import recipe_of, shelf_view
from .view import entries_view, standing_on
from .wording import Json, dotted, for_browser, told, unmarked, warnings_view, words

FOR_GOOD = "private, max-age=31536000, immutable"
FOR_AN_HOUR = "private, max-age=3600"
# These may take seconds, or use nothing that the studio's lock guards.
_UNLOCKED = ("static", "font", "stamp", "overview", "misfits", "cover", "page")


def create_app(studio: Studio, port: int) -> Flask:
    """Return the app, which answers only at this port."""
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain
    app = Flask(__name__)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_env.globals.update(credits=phrases()["credits"]["studio"], words=words)
    app.jinja_env.globals.update(capital=capital, counted=counted, called=called)
    app.jinja_env.globals.update(dotted=dotted, unmarked=unmarked)
    guard(app, port, uploads=("import_markdown", "add_pack", "add_picture"))

    @app.before_request
    def take_turn() -> None:
        g.has_turn = request.endpoint not in _UNLOCKED and studio.lock.acquire()

    @app.teardown_request
    def end_turn(error: BaseException | None) -> None:
        if g.pop("has_turn", False):
            studio.lock.release()

    for add in (_shelf, _adventures, _pictures, _printing, _errors):
        add(app, studio)
    return app


def _shelf(app: Flask, studio: Studio) -> None:
    shelf = studio.shelf

    def rolled(recipe: Recipe) -> Json:
        with warnings.catch_warnings(record=True, action="always", category=Note) as notes:
            name = shelf.add(roll_adventure(recipe))
        return _opening(name, [str(each.message) for each in notes if each.category is Note])

    @app.get("/")
    def shelf_page() -> str:
        return render_template("shelf.html", **shelf_view(shelf, studio.own))

    @app.post("/api/adventures")
    def roll() -> Json:
        return rolled(recipe_of(_sent(), studio.own))

    @app.post("/api/adventures/<name>/next")
    def roll_next(name: str) -> Json:
        stay, fork = (_sent().get(key) == "true" for key in ("stay", "fork"))
        saved = shelf.read(name)
        if (following := standing_on(shelf, saved).following) and not fork:
            raise InputError(f"{capital(str(following[0]))} has already been rolled.")
        return rolled(Recipe(after=str(saved.path), stay=stay))

    @app.post("/api/blank")
    def start_blank() -> Json:
        return _opening(shelf.add(file.parse(Source(file.NAME, words("blank")), Path())))

    @app.post("/api/imports")
    def import_markdown() -> Json:
        return _opening(*import_upload(_sent(), shelf.folder))

    @app.post("/api/adventures/<name>/duplicate")
    def duplicate(name: str) -> Json:
        return _opening(shelf.duplicate(name))

    @app.post("/api/adventures/<name>/remove")
    def remove(name: str) -> Json:
        return {"removed": shelf.remove(name)}

    @app.post("/api/removed/<name>/put-back")
    def put_back(name: str) -> Json:
        return _opening(shelf.put_back(name))

    @app.post("/api/packs")
    def add_pack() -> Json:
        return {"pack": studio.own.add_pack(_sent())}

    @app.post("/api/packs/<name>/remove")
    def remove_pack(name: str) -> Json:
        return {"removed": studio.own.remove_pack(name)}


def _adventures(app: Flask, studio: Studio) -> None:
    read = studio.shelf.read

    @app.get("/adventures/<name>")
    def adventure(name: str) -> str:
        read(name)
        return render_template("adventure.html", name=name)

    @app.get("/api/adventures/<name>")
    def view(name: str) -> Json:
        return studio.view(name, request.args.get("tab", ""))

    @app.post("/api/adventures/<name>")
    @app.post("/api/adventures/<name>/picture", endpoint="add_picture")
    def change(name: str) -> Json:
        outcome = studio.change(name, asked := read_form(Change, _sent()))
        said = {key: getattr(outcome, key) for key in ("notes", "added", "kept", "replaced")}
        return studio.view(name, asked.tab) | said

    @app.get("/api/adventures/<name>/stamp")
    def stamp(name: str) -> Json:
        return {"stamp": read(name).stamp()}

    @app.get("/api/adventures/<name>/history")
    def history(name: str) -> Json:
        return {"changes": entries_view(History(read(name)).entries[::-1], read(name))}

    @app.get("/api/adventures/<name>/overview")
    def overview(name: str) -> Json:
        return studio.worker.run(background.overview, read(name))

    @app.get("/api/adventures/<name>/misfits")
    def misfits(name: str) -> Json:
        with studio.lock:
            names = studio.fields(saved := read(name)).names
        problems = studio.worker.run(background.warnings, saved)
        return {"warnings": warnings_view(problems, names), "stamp": saved.stamp()}


def _pictures(app: Flask, studio: Studio) -> None:
    @app.get("/fit.js")
    def fit_script() -> Response:
        return send_file(html_file.SCRIPT, "text/javascript")

    @app.get("/fonts/<face>.ttf")
    def font(face: str) -> Response:
        if face not in font_files.FACES:
            abort(404)
        return _image(*Templates().fetch(f"font:{face}"))  # as it is printed, with wider spaces

    @app.get("/plates/<name>/<picture>")
    def picture(name: str, picture: str) -> Response:
        make = (studio.previews.pictures.get(name) or abort(404)).makers.get(picture) or abort(404)
        return _image(*from_data_url(make().url), FOR_GOOD)

    @app.get("/api/adventures/<name>/cover")
    def cover(name: str) -> Response:
        return _image(*studio.worker.run(background.cover, studio.shelf.read(name)))

    @app.get("/api/samples/<gallery>")
    def samples(gallery: str) -> Json:
        return {"choices": [(name, label_of(name)) for name in sample_names(gallery)]}

    @app.get("/ornaments/<name>.svg")
    @app.get("/samples/<gallery>/<name>.svg")
    def sample(name: str, gallery: str = "ornaments") -> Response:
        return _image(*sample_svg(gallery, name)) if name in sample_names(gallery) else abort(404)


def _printing(app: Flask, studio: Studio) -> None:
    def run_of(key: str) -> PrintRun:
        return studio.printer.runs.get(key) or abort(404, words("printing")["gone"])

    def printed(key: str, product: str) -> Printed:
        made = run_of(key).made(product)
        return made if isinstance(made, Printed) else abort(404, words("printing")["gone"])

    @app.post("/api/adventures/<name>/print")
    def start(name: str) -> Json:
        saved, only = studio.shelf.read(name), _sent().get("only", "").split()
        return studio.printer.start(saved, studio.fields(saved).names, only).progress()

    @app.get("/api/prints/<key>")
    def progress(key: str) -> Json:
        return run_of(key).progress()

    @app.route("/api/calibration", methods=["GET", "POST"])
    def calibration() -> Json:
        if request.method == "POST":
            save_settings(read_form(Settings, _sent()))
        return vars(load_settings())

    @app.get("/prints/<key>/kit.zip")
    def kit(key: str) -> Response:
        if not all(map((run := run_of(key)).made, run.kit)):
            abort(409, words("printing")["unfinished"])
        name, data = run.kit_zip(render_template("how-to-print.txt", run=run))
        return send_file(io.BytesIO(data), "application/zip", True, name)

    @app.get("/prints/<key>/<product>")
    def product(key: str, product: str) -> Response:
        name, data = run_of(key).file(printed(key, product))
        response = send_file(io.BytesIO(data), None, "open" not in request.args, name)
        if not name.endswith(".pdf"):
            response.headers["Content-Security-Policy"] = fitting_only(html_file.script_hash())
        return response

    @app.get("/prints/<key>/<product>/<int:number>/<any(small, large):size>")
    def page(key: str, product: str, number: int, size: str) -> Response:
        if run_of(key).form != "pdf" or not 1 <= number <= (made := printed(key, product)).pages:
            abort(404)
        pdf = next(iter(made.files.values()))  # the whole, and not its fronts or backs alone
        return _image(*studio.worker.run(background.page, pdf, number, size == "small"))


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
        ours = words("refusals").get(str(error.code))
        return refusal(ours or error.description or error.name, error.code or 500)


def _opening(name: str, notes: Sequence[str] = ()) -> Json:
    """Return where to find an adventure that was just made, and what to say on opening it."""
    report = list(dict.fromkeys(map(for_browser, notes)))
    return {"address": url_for("adventure", name=name), "report": report}


def _sent() -> dict[str, str]:
    """Return the request's JSON, which is always an object of strings."""
    try:
        sent = request.get_json()
    except RecursionError:
        sent = None
    if not isinstance(sent, dict) or not all(isinstance(each, str) for each in sent.values()):
        abort(400, "Send an object of strings.")
    return sent


def _image(kind: str, data: bytes, caching: str = FOR_AN_HOUR) -> Response:
    headers = {"Cache-Control": caching, "Content-Security-Policy": INERT}
    return Response(data, mimetype=kind, headers=headers)
