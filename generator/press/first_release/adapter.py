"""Carries a first-release folder's changes on to today's templates.

Changed CSS and type.yaml become CSS after ours. A changed page.html is printed round each finished
page, which it sees as a panel with one picture. What cannot carry over gets a warning.
"""

from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import jinja2
import jinja2.meta
import tinycss2

from ...base import located
from ...base.errors import Place, Problem, Source
from ...base.files import TEMPLATES, read_source
from ...base.records import read
from ..paper import Box, Size
from ..product import FILE
from ..templates import FIRST_RELEASE as RELEASED
from ..templates import Templates

PAGE_NAMES = {"page", "forme", "adventure", "words", "ink", "inks", "icon", "pips", "styles"}
WEIGHTS = {"regular": 400, "italic": 400, "bold": 700, "black": 900, "marker": 400}
MOVED = {
    "shared/macros.html": "shared/parts.html, room.html, npc.html and character.html",
    "shared/document.html": "shared/shell.html",
}


@dataclass
class Style:
    """One entry of type.yaml."""

    tag: str = "p"
    face: str = "regular"
    label: str = "bold"
    caps: bool = False
    stop: str = ""
    scale: float = 1
    leading: float = 1.16
    gap: float = 0
    left: float = 0
    right: float = 0


def _released(name: str) -> Path:
    """The products that have no page.html here had the same one as the Keeper's pages."""
    path = RELEASED / name
    return path if path.is_file() or path.name != "page.html" else RELEASED / "keeper/page.html"


def _words_of(path: Path) -> list[str]:
    return read_source(path).text.split() if path.is_file() else []


def _changed(templates: Templates, name: str) -> Path | None:
    """The user's file, if it is not the release's own."""
    path = templates.find_own(name)
    return path if path and _words_of(path) != _words_of(_released(name)) else None


def is_untouched(templates: Templates) -> bool:
    """Whether each of the user's templates is a copy of today's, or of the release's."""
    if not (own := templates.own):
        return True
    paths = (path for path, _ in templates.state() if path.suffix in (".html", ".css", ".yaml"))
    names = (path.relative_to(own).as_posix() for path in paths)
    return all(
        _words_of(own / name) in (_words_of(TEMPLATES / name), _words_of(_released(name)))
        for name in names
    )


def _styles(path: Path) -> dict[str, Style]:
    root = located.load(path)
    return {key.value: read(Style, node) for key, node in root.value} if root.kind == "map" else {}


@cache
def _released_styles() -> dict[str, Style]:
    return _styles(RELEASED / "shared/type.yaml")


def released_names(templates: Templates, title: str, size: Size, large: bool) -> dict[str, Any]:
    """What the release's templates could use, and today's cannot."""
    own = templates.find_own("shared/type.yaml")
    return {
        "forme": SimpleNamespace(title=title, size=size, large=large),
        "styles": _released_styles() | (_styles(own) if own else {}),
        "word_spacing": 0.04,
    }


def shared_css(templates: Templates, context: dict[str, Any]) -> list[tuple[Path | None, str]]:
    """The user's changes to type.yaml and base.css."""
    css = _type_css(context["styles"])
    if path := _changed(templates, "shared/base.css"):
        css += _changes(templates, path, "shared/base.css", context)
    return [(None, css)]


def product_css(templates: Templates, name: str, context: dict[str, Any]) -> str | None:
    """The user's changes to a first-release style.css. None if theirs is not one."""
    path = templates.find_own(name)
    if not path or (path.parent / FILE).is_file():
        return None
    theirs = _words_of(path)
    old, new = (SequenceMatcher(None, theirs, _words_of(f / name)) for f in (RELEASED, TEMPLATES))
    is_old = old.ratio() > max(new.ratio(), 0.3)
    return _changes(templates, path, name, context) if is_old else None


def _changes(templates: Templates, path: Path, name: str, context: dict[str, Any]) -> str:
    """The rules and declarations that the release's file lacks. The rest placed its own boxes."""
    released = _rules(templates.render_file(RELEASED / name, context))
    known = {(head, part) for head, parts in released for part in parts}
    css = []
    for head, parts in _rules(templates.render_file(path, context)):
        changed = [part for part in parts if (head, part) not in known]
        if changed and head.startswith("@"):
            css.append(changed[0])
        elif changed:
            # Today's rules may be more specific than the ones that these were written against.
            forced = (part if "!important" in part else f"{part} !important" for part in changed)
            css.append(f"{head} {{ {'; '.join(forced if head != 'body' else changed)} }}")
    return "\n".join(css)


def _rules(css: str) -> list[tuple[str, list[str]]]:
    """Each selector with its declarations. An at-rule is its own one declaration."""
    rules = []
    for rule in tinycss2.parse_stylesheet(css, True, True):
        if rule.type == "at-rule":
            rules.append(("@", [" ".join(rule.serialize().split())]))
        elif rule.type == "qualified-rule":
            parts = tinycss2.parse_blocks_contents(rule.content, True, True)
            said = [" ".join(part.serialize().split()) for part in parts if part.type != "error"]
            rules.append((" ".join(tinycss2.serialize(rule.prelude).split()), said))
    return rules


def _type_css(styles: dict[str, Style]) -> str:
    rules = []
    for name, released in _released_styles().items():
        for inner, new, old in zip(("", " b"), _css(styles[name]), _css(released), strict=True):
            if changed := [f"{key}: {value}" for key, value in new.items() if old[key] != value]:
                rules.append(f"body .{name}.{name}{inner} {{ {'; '.join(changed)} }}\n")
    return "".join(rules)


def _css(style: Style) -> tuple[dict[str, str], dict[str, str]]:
    """For a paragraph, and for its label."""
    sizes = {
        "font-size": f"{style.scale}em",
        "line-height": f"{style.leading}",
        "margin-bottom": f"{style.gap}em",
        "padding-left": f"{style.left}em",
        "padding-right": f"{style.right}em",
    }
    caps = {"font-variant-caps": "small-caps" if style.caps else "normal"}
    return _face(style.face) | sizes, _face(style.label) | caps


def _face(face: str) -> dict[str, str]:
    return {
        "font-family": f"var(--{'display' if face == 'marker' else 'text'}-font)",
        "font-weight": str(WEIGHTS.get(face, 400)),
        "font-style": "italic" if face == "italic" else "normal",
    }


def is_released_page(templates: Templates, product: str) -> bool:
    """Whether the user's page.html was written for the release, by the names that it uses."""
    path = templates.find_own(f"{product}/page.html")
    if not path or (path.parent / FILE).is_file() or not (RELEASED / product).is_dir():
        return False
    try:
        tree = templates.jinja.parse(read_source(path).text)
        names = jinja2.meta.find_undeclared_variables(tree)
    except jinja2.TemplateError:
        return False  # running it will say where
    used = set(jinja2.meta.find_referenced_templates(tree))
    if "shared/macros.html" in used or "forme" in names:
        return True
    return names <= PAGE_NAMES and not any((TEMPLATES / str(name)).is_file() for name in used)


def page_frame(templates: Templates, product: str) -> Path | None:
    """The user's first-release page.html, if they changed it."""
    is_old = is_released_page(templates, product)
    return _changed(templates, f"{product}/page.html") if is_old else None


def frame_css(templates: Templates, product: str, context: dict[str, Any]) -> str:
    """All the CSS that such a page.html was written under."""
    names = ("shared/base.css", f"{product}/style.css")
    paths = (templates.find_own(name) or RELEASED / name for name in names)
    return "\n".join(templates.render_file(path, context) for path in paths)


def framed_page(templates: Templates, path: Path, url: str, context: dict[str, Any]) -> str:
    """What that page.html makes of a page whose picture has this address."""
    box = Box(0, 0, *context["forme"].size)
    picture = SimpleNamespace(url=url, box=box, alt="")
    page = SimpleNamespace(
        kind="page", box=box, pictures=[picture], frames=[], panels=[], links=[], turn=0, facts={}
    )
    html = templates.render_file(path, context | {"page": page, "words": _released_words()})
    return f'<div style="break-before:page">{html}</div>'


@cache
def _released_words() -> Any:
    return located.load(RELEASED.parent / "words.yaml").plain()


def notes(templates: Templates, as_html: bool = False) -> list[Problem]:
    """A warning for each changed file that cannot carry over, with where its matter lives."""
    said = {
        path: f"your changes here no longer reach the text. Make them again in {moved}"
        for name, moved in MOVED.items()
        if (path := _changed(templates, name))
    }
    for product in templates.products if as_html else ():
        if path := page_frame(templates, product):
            said[path] = (
                f"this is used only for PDF. For HTML, start again from {product}/page.html"
            )
    advice = ", which `delvepress new templates` writes."
    return [Problem(text + advice, Place(Source(str(path)))) for path, text in said.items()]
