"""Prints a kit in the background, a product at a time, and keeps it for preview and download."""

import io
import logging
import threading
import zipfile
from dataclasses import dataclass, field

from ..base.english import capital, counted
from ..base.errors import InputError
from ..base.files import slug
from ..press import libraries
from ..press.job import Job
from ..press.kit import Kit, Printed, kit_products, print_kit
from ..press.render import Form
from .apprentice import Apprentice
from .shelf import Copy, digest
from .view import Json, told, warning

MOST_RUNS = 4
ACTUAL_SIZE = "Print at actual size (100%), never ‘fit to page’."


@dataclass
class Run:
    """One printing of one state of an adventure."""

    id: str
    copy: Copy
    form: Form
    notice: str
    names: dict[str, str]  # of the kit's products
    sources: dict[str, str]  # the product whose pages each is made of
    printed: dict[str, Printed] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    warnings: list[Json] = field(default_factory=list)
    running: bool = False
    wanted: bool = True

    @property
    def stem(self) -> str:
        return slug(self.copy.adventure.title)

    def file(self, product: str) -> bytes:
        return self.printed[product].files[f"{product}.{self.form}"]

    def progress(self) -> Json:
        products = []
        for product, name in self.names.items():
            each: Json = {"id": product, "name": name}
            if done := self.printed.get(product):
                each |= {"pages": done.pages, "how": f"{capital(done.how)}."}
            products.append(each | {"why": self.left_out.get(product, "")})
        said = {key: getattr(self, key) for key in ("id", "form", "notice", "running", "warnings")}
        return said | {"products": products, "advice": ACTUAL_SIZE}

    def zipped(self) -> bytes:
        files = {self.copy.path.name: self.copy.data}
        notes = [ACTUAL_SIZE, ""]
        for product, each in self.printed.items():
            files |= each.files
            notes.append(f"{product}.{self.form} ({counted(each.pages, 'page')}): {each.how}")
        notes += [f"{product} is left out: {why}" for product, why in self.left_out.items()]
        files["how-to-print.txt"] = "\n".join([*notes, ""]).encode()
        with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(f"{self.stem}/{name}", data)
        return saved.getvalue()


class Printer:
    def __init__(self) -> None:
        self.apprentice = Apprentice()
        self.runs: dict[str, Run] = {}
        self._lock = threading.Lock()

    def start(self, copy: Copy) -> Run:
        """Begins or resumes this state's run, and gives up those of the file's earlier states."""
        job = Job(copy.adventure, copy.folder)  # refuses a broken file once, not for each product
        names = {each.name: job.name_of(each) for each in kit_products(job)}
        sources = {name: job.product(name).pages_of or name for name in names}
        fault = libraries.fault()
        notice = fault and f"{fault} {libraries.how_to_install()}"
        form: Form = "html" if fault else "pdf"
        key = digest(ascii((copy.path, copy.stamp(), fault)).encode())
        with self._lock:
            run = self.runs.pop(key, None) or Run(key, copy, form, notice, names, sources)
            for other in self.runs.values():
                other.wanted &= other.copy.path != copy.path
            while len(self.runs) >= MOST_RUNS:
                self.runs.pop(next(iter(self.runs))).wanted = False
            self.runs[key], run.wanted = run, True
            if not run.running:
                run.running, run.left_out = True, {}
                threading.Thread(target=self._work, args=(run,), daemon=True).start()
        return run

    def _work(self, run: Run) -> None:
        while products := self._next(run):
            try:
                bare = Copy(run.copy.path, run.copy.data)
                kit = self.apprentice.do(_print, bare, products, run.form)
            except InputError as error:
                kit = Kit(left_out=dict.fromkeys(products, told(error)))
            except Exception:
                logging.getLogger(__name__).exception("Printing failed")
                why = "this is a bug in Delvepress. The terminal has the details."
                kit = Kit(left_out=dict.fromkeys(products, why))
            run.warnings += [w for w in map(warning, kit.warnings) if w not in run.warnings]
            run.left_out = run.left_out | kit.left_out
            run.printed = run.printed | {each.product: each for each in kit.printed}

    def _next(self, run: Run) -> list[str]:
        with self._lock:
            left = [each for each in run.names if each not in (*run.printed, *run.left_out)]
            run.running = run.wanted and bool(left)
            if not run.running:
                return []
            return [each for each in left if run.sources[each] == run.sources[left[0]]]


def _print(copy: Copy, products: list[str], form: Form) -> Kit:
    return print_kit(copy.adventure, copy.folder, None, products, form)
