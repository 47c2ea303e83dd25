"""The rule set's own pages: its sheet, its short box and its captions."""

from typing import Any

from ...base.located import bundled
from ...rulesets.printed import Line
from ...rulesets.rulebook import Rulebook
from ...rulesets.translating import glossary_of
from .items import plain
from .wording import Wording


def rules_view(book: Rulebook, wording: Wording) -> dict[str, Any]:
    """All that the rule set says which is about no one room or person."""

    def backgrounds() -> Any:
        """Read only for the pages that print them."""
        translated = glossary_of(wording.locale).text
        return plain(
            [
                Line(
                    translated(each["name"]),
                    wording.stopped(translated(each["summary"])),
                    each["d66"],
                    "numbered background",
                )
                for each in bundled("core/backgrounds")["backgrounds"]
            ]
        )

    return {
        "name": book.name,
        "has": plain(book.has),
        "captions": book.captions(),
        "knacks": plain(book.knacks),
        "blanks": plain(book.blanks),
        "box": plain(book.box()),
        "reminder": plain(book.reminder()),
        "sheet": plain(book.sheet()),
        "worksheets": plain(book.worksheets()),
        "backgrounds": backgrounds,
    }
