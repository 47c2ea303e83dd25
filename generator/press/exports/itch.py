"""What an itch.io page needs: a cover image, previews, a blurb, and the kit in a zip."""

import io
import zipfile

from PIL import Image, ImageOps

from ...base.files import slug
from ..paper.raster import page_images, png
from ..printed import Kit
from .preflight import Check, ServiceRules, rules_of

_BACKGROUND = "#2b2722"


def itch_page(kit: Kit, title: str, blurb: str) -> tuple[dict[str, bytes], list[Check]]:
    """The files by name, and how they measure against the rules."""
    rules = rules_of("itch")
    pdfs = {name: data for each in kit.printed for name, data in each.files.items()}
    pages, previews = {each.product: each.pages for each in kit.printed}, {}
    for product, (page, dpi) in rules.previews.items():
        if product in pages:
            shown = [min(page, pages[product] - 1)]
            [previews[product]] = page_images(pdfs[f"{product}.pdf"], dpi, shown)
    cover, name = _cover(list(previews.values()), rules), f"{slug(title)}.zip"
    files = {f"preview-{n}-{key}.png": png(previews[key]) for n, key in enumerate(previews, 1)}
    files |= {"cover.png": png(cover), "blurb.md": blurb.encode(), name: _zipped(pdfs)}
    megabytes, (width, height) = len(files[name]) / 1e6, cover.size
    said = [f"it is {megabytes:.1f} MB, with {len(pdfs)} PDFs"]
    said += [f"{product} is left out: {why}" for product, why in kit.left_out.items()]
    return files, [
        Check("cover.png", [width, height] == rules.cover, f"it is {width} x {height} pixels"),
        Check("previews", len(previews) <= rules.most_previews, f"there are {len(previews)}"),
        Check(name, megabytes <= rules.most_megabytes and not kit.left_out, "; ".join(said)),
    ]


def _cover(pages: list[Image.Image], rules: ServiceRules) -> Image.Image:
    """The first page whole, lying on the next two."""
    width, height = rules.cover
    cover = Image.new("RGB", (width, height), _BACKGROUND)
    places = list(zip(pages, (0, -1, 1), (0.95, 0.72, 0.72), strict=False))
    for page, side, share in reversed(places):
        size = width, round(height * share)
        page = ImageOps.contain(page.convert("RGB"), size, Image.Resampling.LANCZOS)
        page = ImageOps.expand(page, 2, _BACKGROUND)
        x = (width - page.width) // 2 + side * ((width - page.width) // 2 - 8)
        cover.paste(page, (x, (height - page.height) // 2))
    return cover


def _zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # undated, so that the bytes repeat
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
