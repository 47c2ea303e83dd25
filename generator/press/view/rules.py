"""The rule set's own pages: its sheet, its short box and its captions."""

from typing import Any

from ...base.avoiding import avoided_word
from ...base.located import bundled
from ...rulesets.phrases import Line
from ...rulesets.rulebook import Rulebook
from ...rulesets.translating import glossary_of
from .items import plain
from .wording import Wording


def rules_view(book: Rulebook, wording: Wording) -> dict[str, Any]:
    """All that the rule set says which is about no one room or person."""

    def background(entry: dict[str, Any]) -> Line:
        translated = glossary_of(wording.locale).text
        name, summary = entry["name"], entry["summary"]
        if book.avoided.intersection(entry.get("tags", ())) or avoided_word(
            f"{name} {summary}", book.avoided
        ):
            return Line(
                "", wording.words["tables"]["roll_again"], entry["d66"], "numbered background"
            )
        return Line(
            translated(name),
            wording.stopped(translated(summary)),
            entry["d66"],
            "numbered background",
        )

    def backgrounds() -> Any:
        """Return the d66 table. It is read only for the pages that print it."""
        return plain([background(each) for each in bundled("core/backgrounds")["backgrounds"]])

    return {
        "name": book.name,
        "has": plain(book.has),
        "captions": book.captions(),
        "knacks": plain(book.knacks),
        "blanks": plain(book.blanks),
        "box": plain(book.box()),
        "short_box": plain(book.box(short=True)),
        "reminder": plain(book.reminder()),
        "sheet": plain(book.sheet()),
        "worksheets": plain(book.worksheets()),
        "backgrounds": backgrounds,
    }
