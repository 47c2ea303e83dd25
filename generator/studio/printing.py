"""Makes the kit and all other downloads in the background, and keeps them to be fetched."""

import io
import logging
import zipfile
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ..adventure import file
from ..adventure.language import copy_of, locale_of
from ..api import FOUNDRY, export_adventure
from ..base.english import capital
from ..base.errors import InputError, Problem
from ..base.files import file_states, slug
from ..base.phrases import phrases
from ..base.workers import WorkerPool, cores
from ..packs.booklet import booklet
from ..packs.library import our_themes
from ..packs.selection import select
from ..press import exports
from ..press.book import print_book
from ..press.browser import installed_browser
from ..press.job import Job
from ..press.kit import print_job
from ..press.paper.settings import Flip, load_settings
from ..press.printed import Kit, Printed
from ..press.render import Form
from ..press.sharing import shared_out
from ..press.standalone import calibration_sheet, print_tables
from ..press.weasy import libraries
from ..roll.campaign.chronicle import chronicle_of
from ..roll.campaign.lineage import standing_of
from ..roll.resolved_recipe import packs_for
from ..roll.saving import own_pictures
from .controls import label_of
from .shelf import SavedFile, digest
from .wording import Json, told, warnings_view, without_keys, words

EXPORT = "export-"  # how the id of an export begins
MOST_RUNS = 4
MOST_PRINTING = 2  # processes; each keeps its pages for a reprint


@dataclass(frozen=True)
class Download:
    """Something on offer. Those of one `source` are made together."""

    name: str
    group: str  # kit, product or export
    how: str
    source: str


def downloads(job: Job) -> dict[str, Download]:
    """By id, the kit's first."""
    kit = [product.name for product in job.kit_products()]
    found = {
        name: Download(
            job.name_of(product),
            "kit" if name in kit else "product",
            job.how_to_print(product),
            product.pages_of or name,
        )
        for name, product in job.products.items()
        if product.adventure and not job.lacks(product)
        if (product.pages_of or name) not in words("downloads")  # the book needs other games too
    }
    for kind in dict.fromkeys([*exports.KINDS, FOUNDRY]):
        name, how = label_of(kind), phrases()["export"].get(kind, "")
        found[EXPORT + kind] = Download(name, "export", how, EXPORT + kind)
    for key, said in words("downloads").items():
        if key != "book" or job.adventure.campaign:
            found[key] = Download(said["name"], said["group"], said["how"], key)
    return found


@lru_cache(maxsize=1)
def _job(saved: SavedFile, batch: object) -> Job:
    """The batch is in the key because the files that `saved` names may change between batches."""
    return Job(saved.adventure, saved.folder)


def make(saved: SavedFile, ids: list[str], form: Form, batch: object) -> Kit:
    """The downloads of one source. This is a worker's task; those of one `batch` share a job."""
    job, first = _job(saved, batch), ids[0]
    kind, adventure = first.removeprefix(EXPORT), saved.adventure
    warnings: list[Problem] = []
    match first:
        case "html" | "png":
            kit = print_job(job, (), first)
            return replace(kit, printed=[Printed(first, _files_of(kit), 0, "")])
        case "book":
            kit = print_book(chronicle_of([*standing_of(saved.game).earlier, saved.game]))
            files, warnings = _files_of(kit), kit.warnings
        case "tables":
            theme = adventure.theme if adventure.theme in our_themes() else None
            packs = [str(pack.path) for pack in packs_for(adventure)]
            chosen = select((), theme, packs, rules=adventure.rule_set, locale=job.locale)
            files, warnings = print_tables(booklet(chosen), job.printing, form, like=adventure)
        case "calibrate":
            flip: Flip = "short-edge" if job.backs == "short-edge" else "long-edge"
            files = {"calibrate.pdf": calibration_sheet(job.printing, flip, adventure)}
        case "text":
            files = {"adventure.json": file.as_json(adventure, saved.folder).encode()}
        case _ if kind != first:
            made = export_adventure(adventure, saved.folder, None, [kind])
            if kind in made.left_out:
                raise InputError(made.left_out[kind])
            files, warnings = made.files[kind], made.warnings
            if checks := made.checks.get(kind):
                files["preflight.txt"] = "".join(f"{check}\n" for check in checks).encode()
        case _:
            return print_job(job, ids, form, keep=True)
    return Kit([Printed(first, files, 0, "")], warnings)


def _files_of(kit: Kit) -> dict[str, bytes]:
    return {name: data for each in kit.printed for name, data in each.files.items()}


@dataclass
class PrintRun:
    """What has been printed of one state of an adventure."""

    id: str
    saved: SavedFile
    names: Mapping[str, str]  # of the adventure's parts
    notice: str  # why it cannot be PDF
    offered: dict[str, Download]
    tasks: dict[str, Future[Kit]] = field(default_factory=dict)  # by the downloads' source

    @property
    def form(self) -> Form:
        return "html" if self.notice else "pdf"

    @property
    def kit(self) -> list[str]:
        return [key for key, each in self.offered.items() if each.group == "kit"]

    def made(self, key: str) -> Printed | str | None:
        """Return a download, or why it cannot be made, or None if that is not known yet."""
        task = self.tasks.get(self.offered[key].source) if key in self.offered else None
        if not (task and task.done()):
            return None
        why = task.result().left_out.get(key, words("printing")["empty"])
        return next((each for each in task.result().printed if each.product == key), why)

    def give_up(self) -> list[str]:
        """Drop the tasks that have not begun, and return their sources."""
        waiting = [source for source, task in self.tasks.items() if task.cancel()]
        self.tasks = {source: task for source, task in self.tasks.items() if source not in waiting}
        return waiting

    def file(self, printed: Printed) -> tuple[str, bytes]:
        """Return a download's name and content: its one file, or a zip of several."""
        stem = slug(self.saved.adventure.title)
        if len(printed.files) > 1:
            return _zipped(f"{stem}-{printed.product}", printed.files)
        [(name, data)] = printed.files.items()
        return f"{stem}-{name.rpartition('/')[2]}", data

    def progress(self) -> Json:
        """Return each download's state. `products` are the kit's; `others` are made on request."""
        # Read first: a run must not seem over while its last product seems unmade.
        kits = [task.result() for task in self.tasks.values() if task.done()]
        said: Json = {"running": len(kits) < len(self.tasks), "products": [], "others": []}
        for key, offer in self.offered.items():
            made = self.made(key)
            each = vars(offer) | {"id": key, "how": f"{capital(offer.how)}."}
            each |= {"asked": offer.source in self.tasks, "done": isinstance(made, Printed)}
            each["pages"] = getattr(made, "pages", 0)
            each["why"] = without_keys(made, self.names) if isinstance(made, str) else ""
            said["products" if offer.group == "kit" else "others"].append(each)
        said["warnings"] = warnings_view((p for kit in kits for p in kit.warnings), self.names)
        called = {key: offer.name for key, offer in self.offered.items()}
        notes = (note for kit in kits if kit.printed for note in kit.notes(called))
        said["notes"] = [without_keys(note, self.names) for note in notes]
        return said | {"id": self.id, "form": self.form, "notice": self.notice}

    def kit_zip(self, how_to_print: str) -> tuple[str, bytes]:
        """Return the name and content of a zip of the kit, the adventure, its pictures and locale."""
        adventure, files = self.saved.adventure, {self.saved.path.name: self.saved.data}
        files |= own_pictures(adventure) | copy_of(locale_of(adventure))
        for made in map(self.made, self.kit):
            files |= made.files if isinstance(made, Printed) else {}
        return _zipped(slug(adventure.title), files | {"how-to-print.txt": how_to_print.encode()})


def _zipped(folder: str, files: Mapping[str, bytes]) -> tuple[str, bytes]:
    with zipfile.ZipFile(written := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(f"{folder}/{name}", data)
    return f"{folder}.zip", written.getvalue()


class Printer:
    """Holds the latest runs. One that has gone is made again, under the same id, by `start`."""

    def __init__(self) -> None:
        self.workers = [WorkerPool(background=True) for _ in range(min(cores(), MOST_PRINTING))]
        self.queues = [ThreadPoolExecutor(1) for _ in self.workers]
        self.runs: dict[str, PrintRun] = {}

    def close(self) -> None:
        """Stop printing."""
        for queue, worker in zip(self.queues, self.workers, strict=True):
            queue.shutdown(wait=False, cancel_futures=True)
            worker.close()

    def start(self, saved: SavedFile, names: Mapping[str, str], only: Sequence[str]) -> PrintRun:
        """Begin or resume this state's run, and give up those of the file's earlier states.

        It makes the kit or else `only` those downloads, ahead of anything still waiting.
        """
        job = Job(saved.adventure, saved.folder)  # refuses a broken file, once
        run = self._run_of(saved, names, downloads(job))
        if not run.offered.keys() >= set(only):
            raise InputError("That cannot be made from this adventure as it now is.")
        waiting, wanted = run.give_up(), [run.offered[key].source for key in only or run.kit]
        groups = [[each.name, *job.sources(each)] for each in job.kit_products()]
        shares = shared_out(job, groups, len(self.workers))
        for source in dict.fromkeys([*wanted, *waiting]):
            task = run.tasks.get(source)
            # One that failed is tried again, as it may have been for want of memory.
            if not task or (task.done() and not task.result().printed):
                worker = next((n for n, share in enumerate(shares) if source in share), 0)
                run.tasks[source] = self.queues[worker].submit(self._make, worker, run, source)
        return run

    def _run_of(
        self, saved: SavedFile, names: Mapping[str, str], offered: dict[str, Download]
    ) -> PrintRun:
        fault = "" if installed_browser.stand_in() else libraries.fault()
        notice = fault and f"{fault} {libraries.how_to_install()}"
        earlier = file_states(game.path for game in standing_of(saved.game).earlier)  # for the book
        key = digest(ascii((saved.path, saved.stamp(), earlier, fault, load_settings())).encode())
        run = self.runs.pop(key, None) or PrintRun(key, saved, names, notice, offered)
        for other in self.runs.values():
            if other.saved.path == saved.path:
                other.give_up()
        while len(self.runs) >= MOST_RUNS:
            self.runs.pop(next(iter(self.runs))).give_up()
        return self.runs.setdefault(key, run)

    def _make(self, worker: int, run: PrintRun, source: str) -> Kit:
        keys = [key for key, each in run.offered.items() if each.source == source]
        try:
            return self.workers[worker].run(make, run.saved, keys, run.form, run.id)
        except InputError as error:
            why = told(error)
        except Exception:
            logging.getLogger(__name__).exception("Printing failed")
            why = words("refusals")["500"]
        return Kit(left_out=dict.fromkeys(keys, why))
