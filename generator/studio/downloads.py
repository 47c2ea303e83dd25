"""All that can be made from an adventure: the kit, further products, exports and other forms."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ..adventure import file
from ..api import FOUNDRY, export_adventure, print_products
from ..base.errors import InputError, Problem
from ..base.phrases import phrases
from ..packs.booklet import booklet
from ..packs.library import our_themes
from ..packs.selection import select
from ..press import exports
from ..press.book import print_book
from ..press.job import Job
from ..press.paper.settings import Flip
from ..press.printed import Kit, Printed
from ..press.render import Form
from ..press.standalone import calibration_sheet, print_tables
from ..roll.campaign.chronicle import chronicle_of
from ..roll.campaign.lineage import standing_of
from ..roll.resolved_recipe import packs_for
from .controls import label_of
from .shelf import SavedFile
from .wording import words

EXPORT = "export-"  # how the id of an export begins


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
            kit = print_products(job, (), first)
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
            return print_products(job, ids, form, keep=True)
    return Kit([Printed(first, files, 0, "")], warnings)


def _files_of(kit: Kit) -> dict[str, bytes]:
    return {name: data for each in kit.printed for name, data in each.files.items()}
