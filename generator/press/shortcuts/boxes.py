"""Shortcuts for boxes: their place in the flow, their margins and sizes, and their backgrounds."""

from types import SimpleNamespace
from typing import Any

from weasyprint.draw.border import SIDES
from weasyprint.draw.color import get_color
from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout.background import layout_box_backgrounds
from weasyprint.layout.percent import resolve_percentages

from .patching import Style, once_per_style, replace

_LENGTHS = [
    *(f"{space}_{side}" for space in ("margin", "padding") for side in SIDES),
    *(f"{limit}{axis}" for limit in ("", "min_", "max_") for axis in ("width", "height")),
]
_RADII = [f"border_{y}_{x}_radius" for y in ("top", "bottom") for x in ("left", "right")]
_NO_BACKGROUND = dict.fromkeys(_RADII, (0, 0)) | {"background": None}
_is_in_normal_flow = Box.is_in_normal_flow


def install() -> None:
    Box.is_in_normal_flow = is_in_normal_flow
    replace(resolve_percentages, set_lengths)
    replace(layout_box_backgrounds, set_backgrounds)


def is_in_normal_flow(self: Any) -> bool:
    """It is asked so often that even `once_per_style` would be too slow."""
    answers: dict[str, bool] = self.style.__dict__
    if "kept_in_flow" not in answers:
        answers["kept_in_flow"] = _is_in_normal_flow(self)
    return answers["kept_in_flow"]


def _attributes(box: Any) -> dict[str, Any]:
    """An absolutely placed box stands behind a placeholder."""
    attributes: dict[str, Any] = vars(getattr(box, "_box", box))
    return attributes


@once_per_style
def _fixed_lengths(style: Style) -> dict[str, Any]:
    """A box's margins, padding, borders and size. Empty if they depend on more than its style."""
    units = {getattr(style[name], "unit", "calc") for name in _LENGTHS if style[name] != "auto"}
    if units - {"px"} or style["border_collapse"] == "collapse":
        return {}
    resolve_percentages(sample := SimpleNamespace(style=style), (0, 0))
    return vars(sample)


def set_lengths(box: Any, containing_block: Any) -> None:
    if lengths := _fixed_lengths(box.style):
        _attributes(box).update(lengths)
    else:
        resolve_percentages(box, containing_block)


@once_per_style
def _is_bare(style: Style) -> bool:
    images = (style["border_image_source"], style["mask_border_source"], *style["background_image"])
    return (
        all(kind == "none" for kind, _ in images)
        and all((0, "px") in style[radius] for radius in _RADII)
        and get_color(style, "background_color").alpha == 0
        and not style["box_shadow"]
    )


def set_backgrounds(
    page: Any, box: Any, get_image_from_uri: Any, layout_children: bool = True, style: Style = None
) -> None:
    """Nearly every box is a line or some words, with nothing behind it."""
    if box is page or not _is_bare(box.style):
        layout_box_backgrounds(page, box, get_image_from_uri, layout_children, style)
        return
    _attributes(box).update(_NO_BACKGROUND)
    for child in box.all_children():
        set_backgrounds(page, child, get_image_from_uri)
