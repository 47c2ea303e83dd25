"""All that can be made from an adventure: the kit, further products, exports and other forms."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..adventure import file
from ..api import FOUNDRY, export_adventure, print_products
from ..base.phrases import phrases
from ..packs.booklet import booklet
from ..packs.library import our_themes
from ..packs.selection import select
from ..press import exports
from ..press.book import print_book
from ..press.calibration import calibration_sheet
from ..press.job import Job
from ..press.printed import Kit, Printed
from ..press.render import Form
from ..press.table_booklet import print_tables
from ..press.templating.product import Product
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
        if product.adventure and not job.lacks(product) and not _is_made_apart(product)
    }
    for kind in dict.fromkeys([*exports.KINDS, FOUNDRY]):
        name, how = label_of(kind), phrases()["export"].get(kind, "")
        found[EXPORT + kind] = Download(name, "export", how, EXPORT + kind)
    for key, said in words("downloads").items():
        if key != "book" or job.adventure.campaign:
            found[key] = Download(said["name"], said["group"], said["how"], key)
    return found


def _is_made_apart(product: Product) -> bool:
    """Whether it needs more than this adventure, as the book does."""
    return (product.pages_of or product.name) in words("downloads")


@lru_cache(maxsize=1)
def _job(saved: SavedFile, batch: object) -> Job:
    """The batch is in the key because the files that `saved` names may change between batches."""
    return Job(saved.adventure, saved.folder)


def make(saved: SavedFile, ids: list[str], form: Form, batch: object) -> Kit:
    """The downloads of one source. This is a worker's task; those of one `batch` share a job."""
    job, first = _job(saved, batch), ids[0]
    product = job.products.get(first)
    if product and product.adventure and not _is_made_apart(product):
        return print_products(job, ids, form, keep=True)
    kit = Kit()
    if first.startswith(EXPORT):
        files = _exported(saved, first.removeprefix(EXPORT), kit)
    else:
        files = _other_files(saved, job, first, form, kit)
    if files:
        kit.printed.append(Printed(first, files, 0, downloads(job)[first].how))
    return kit


def _exported(saved: SavedFile, kind: str, kit: Kit) -> dict[str, bytes]:
    made = export_adventure(saved.adventure, saved.folder, None, [kind])
    kit.warnings = made.warnings
    kit.left_out = {EXPORT + name: why for name, why in made.left_out.items()}
    files, checks = made.files.get(kind, {}), made.checks.get(kind, [])
    report = [
        f"{'ok' if each.passed else 'SHORT':<7}{each.file}: {each.finding}\n" for each in checks
    ]
    return files | ({"preflight.txt": "".join(report).encode()} if report else {})


def _other_files(saved: SavedFile, job: Job, key: str, form: Form, kit: Kit) -> dict[str, bytes]:
    adventure = saved.adventure
    if key == "tables":
        theme = adventure.theme if adventure.theme in our_themes() else None
        packs = [str(pack.path) for pack in packs_for(adventure)]
        chosen = select((), theme, packs, rules=adventure.rule_set, locale=job.locale)
        files, kit.warnings = print_tables(booklet(chosen), job.printing, form, like=adventure)
        return files
    if key == "calibrate":
        sheet = calibration_sheet(
            job.printing, "short-edge" if job.backs == "short-edge" else "long-edge", adventure
        )
        return {"calibrate.pdf": sheet}
    if key == "book":
        games = [*standing_of(saved.game).earlier, saved.game]
        bound = print_book(chronicle_of(games))
        kit.warnings = bound.warnings
        return {path.name: data for path, data in bound.files(Path()).items()}
    if key == "text":
        return {"adventure.json": file.as_json(adventure, saved.folder).encode()}
    made = print_products(job, (), "png" if key == "png" else "html")
    kit.warnings, kit.notes = made.warnings, made.notes
    return {path.name: data for path, data in made.files(Path()).items()}
