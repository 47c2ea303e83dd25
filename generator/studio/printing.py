"""Prints in the background, and keeps the result for preview and download."""

import io
import logging
import threading
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from uuid import uuid4

from ..base.english import capital, counted
from ..base.errors import InputError, Problem
from ..base.files import file_states, slug
from ..base.workers import WorkerPool, cores
from ..press.browser import installed_browser
from ..press.job import Job
from ..press.paper.settings import load_settings
from ..press.printed import Kit, Printed
from ..press.render import Form
from ..press.sharing import shared_out
from ..press.weasy import libraries
from ..roll.campaign.lineage import standing_of
from .downloads import Download, downloads, make
from .shelf import SavedFile, digest
from .view import Json, warning
from .wording import told, without_keys

MOST_RUNS = 4
MOST_PRINTING = 2  # processes; each keeps its pages for a reprint
ACTUAL_SIZE = "Print at actual size (100%), never ‘fit to page’."


@dataclass
class PrintRun:
    """What has been printed of one state of an adventure."""

    id: str
    saved: SavedFile
    form: Form
    notice: str
    offered: dict[str, Download]
    makers: dict[str, int]  # the worker of each source of the kit. The first makes all else.
    asked: list[str] = field(default_factory=list)  # the most urgent first
    printed: dict[str, Printed] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    warnings: list[Json] = field(default_factory=list)
    busy: set[int] = field(default_factory=set)  # the workers that are at it
    wanted: bool = True

    @property
    def kit(self) -> list[str]:
        return [key for key, each in self.offered.items() if each.group == "kit"]

    @property
    def running(self) -> bool:
        return bool(self.busy)

    def left_for(self, worker: int) -> list[str]:
        """What that worker has still to make, the most urgent first."""
        left = (key for key in self.asked if not self.is_settled(key))
        return [key for key in left if self.makers.get(self.offered[key].source, 0) == worker]

    def is_settled(self, key: str) -> bool:
        """Whether it is printed, or cannot be."""
        return key in self.printed or key in self.left_out

    def file(self, key: str) -> tuple[str, bytes]:
        """A download's name and content: its one file, or a zip of several."""
        stem, files = slug(self.saved.adventure.title), self.printed[key].files
        if len(files) > 1:
            return f"{stem}-{key}.zip", _zipped(f"{stem}-{key}", files)
        [(name, data)] = files.items()
        return f"{stem}-{name.rpartition('/')[2]}", data

    def pages(self, key: str) -> bytes:
        """Return the file to preview: the whole product, and not its fronts or backs alone."""
        return next(iter(self.printed[key].files.values()))

    def progress(self) -> Json:
        """`products` are the kit's; `others` are made on request."""
        # Read first: a run must not seem over while its last product seems unmade.
        said = {key: getattr(self, key) for key in ("id", "form", "notice", "running", "warnings")}
        listed: Json = {"products": [], "others": []}
        for key, offer in self.offered.items():
            done = self.printed.get(key)
            each: Json = {"id": key, "name": offer.name, "group": offer.group, "done": bool(done)}
            each |= {"asked": key in self.asked, "how": f"{capital(offer.how)}."}
            each |= {"pages": done.pages} if done else {}
            each["why"] = without_keys(self.left_out.get(key, ""), {})
            listed["products" if offer.group == "kit" else "others"].append(each)
        return said | listed | {"advice": ACTUAL_SIZE}

    def kit_zip(self) -> tuple[str, bytes]:
        """The name and content of a zip of the kit, the adventure and its pictures."""
        files = {self.saved.path.name: self.saved.data, **self.saved.belongings()}
        notes = [ACTUAL_SIZE, ""]
        for key in self.kit:
            if each := self.printed.get(key):
                files |= each.files
                pages = f" ({counted(each.pages, 'page')})" if each.pages else ""
                notes.append(f"{key}.{self.form}{pages}: {each.how}")
            else:
                notes.append(f"{key} is left out: {self.left_out[key]}")
        files["how-to-print.txt"] = "\n".join([*notes, ""]).encode()
        stem = slug(self.saved.adventure.title)
        return f"{stem}.zip", _zipped(stem, files)


def _zipped(folder: str, files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(written := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(f"{folder}/{name}", data)
    return written.getvalue()


class Printer:
    """Holds the latest runs. One that has gone is made again, under the same id, by `start`."""

    def __init__(self) -> None:
        self.workers = [WorkerPool(background=True) for _ in range(min(cores(), MOST_PRINTING))]
        self.runs: dict[str, PrintRun] = {}
        self._lock = threading.Lock()

    def close(self) -> None:
        for worker in self.workers:
            worker.close()

    def start(self, saved: SavedFile, only: Sequence[str] = ()) -> PrintRun:
        """Begins or resumes this state's run, and gives up those of the file's earlier states.

        It makes the kit or else, ahead of anything still waiting, `only` those downloads.
        """
        job = Job(saved.adventure, saved.folder)  # refuses a broken file, once
        groups = [[each.name, *job.sources(each)] for each in job.kit_products()]
        offered, lots = downloads(job), shared_out(job, groups, len(self.workers))
        makers = {source: worker for worker, lot in enumerate(lots) for source in lot}
        if not offered.keys() >= set(only):
            raise InputError("That cannot be made from this adventure as it now is.")
        fault = "" if installed_browser.stand_in() else libraries.fault()
        notice = fault and f"{fault} {libraries.how_to_install()}"
        form: Form = "html" if fault else "pdf"
        earlier = standing_of(saved.game).earlier  # the book holds them all
        stamps = [saved.stamp(), ascii(file_states(game.path for game in earlier))]
        key = digest(ascii((saved.path, stamps, fault, load_settings())).encode())
        with self._lock:
            run = self.runs.pop(key, None) or PrintRun(key, saved, form, notice, offered, makers)
            for other in self.runs.values():
                other.wanted &= other.saved.path != saved.path
            while len(self.runs) >= MOST_RUNS:
                self.runs.pop(next(iter(self.runs))).wanted = False
            self.runs[key], run.wanted = run, True
            run.asked = list(dict.fromkeys([*only, *run.asked, *([] if only else run.kit)]))
            if not run.running:
                again = only or run.kit  # what failed may have failed for want of memory
                run.left_out = {k: why for k, why in run.left_out.items() if k not in again}
            for worker in range(len(self.workers)):
                if worker not in run.busy and run.left_for(worker):
                    run.busy.add(worker)
                    threading.Thread(target=self._work, args=(run, worker), daemon=True).start()
        return run

    def _work(self, run: PrintRun, worker: int) -> None:
        batch = uuid4()
        while keys := self._next(run, worker):
            why = "there is nothing to put in it."
            try:
                kit = self.workers[worker].run(make, run.saved, keys, run.form, batch)
            except InputError as error:
                kit, why = Kit(), told(error)
            except Exception:
                logging.getLogger(__name__).exception("Printing failed")
                kit, why = Kit(), "this is a bug in Delvepress. The terminal has the details."
            printed = {each.product: each for each in kit.printed}
            missing = {key: kit.left_out.get(key, why) for key in keys if key not in printed}
            with self._lock:
                said = map(warning, [*kit.warnings, *map(Problem, kit.notes)])
                run.warnings += [w for w in said if w not in run.warnings]
                run.left_out = run.left_out | missing
                run.printed = run.printed | printed

    def _next(self, run: PrintRun, worker: int) -> list[str]:
        with self._lock:
            left = run.left_for(worker) if run.wanted else []
            if not left:
                run.busy.remove(worker)
            return [key for key in left if run.offered[key].source == run.offered[left[0]].source]
