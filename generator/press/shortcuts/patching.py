"""What the shortcuts share."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

T = TypeVar("T")
Style = Any  # a weasyprint.css.Style. Like elements share one, and so do all of an element's lines.


def replace(function: Callable[..., Any], shortcut: Callable[..., Any]) -> None:
    """In each of WeasyPrint's modules that has imported it."""
    for name, module in list(sys.modules.items()):
        if name.startswith("weasyprint.") and getattr(module, function.__name__, None) is function:
            setattr(module, function.__name__, shortcut)


def once_per_style(work: Callable[[Style], T]) -> Callable[[Style], T]:
    """The answer is kept on the style, and goes with it. WeasyPrint copies a style to change it."""
    name = f"kept_{work.__name__}"

    @wraps(work)
    def kept(style: Style) -> T:
        answers: dict[str, T] = style.__dict__
        if name not in answers:
            answers[name] = work(style)
        return answers[name]

    return kept
