"""book.pdf: a campaign in one volume. Each part is laid out alone, and the parts are then joined."""

from dataclasses import asdict, replace
from typing import Any

from ..adventure.chronicle import Chronicle
from ..adventure.recipe import Printing, overlaid
from ..base.progress import counted_off
from ..rulesets.accounts import is_in_debt, spares_used
from .artwork.pictures import remembered
from .job import Job
from .kit import finished
from .printed import Kit, Rendered
from .proofreading import check_contents
from .render import render_product
from .view.story import creditor_of


def print_book(chronicle: Chronicle, printing: Printing | None = None) -> Kit:
    """The book and its booklet. The latest game's paper, ink and templates serve for all."""
    from .paper.impose import padded_length
    from .paper.pdf_files import Section, joined

    first, last = chronicle.chapters[0], chronicle.chapters[-1]
    closing = Job(last.adventure, last.folder, printing)
    shared = Printing(paper=closing.printing.paper, ink=closing.ink, large_print=False)
    shared = overlaid(replace(shared, templates=closing.printing.templates), printing or Printing())
    book = _book_view(chronicle, closing)

    def part(name: str, job: Job, first_page: int, **more: Any) -> Rendered:
        job.title = book["title"]
        facts = {"chapter": None, **more, "book": book, "part": name, "first_page": first_page}
        return render_product(job, job.product("book"), "pdf", False, **facts)

    opening = Job(first.adventure, first.folder, shared)
    page = part("front", opening, 1).pages + 1  # laid out again once the pages are known
    parts = []
    games = zip(chronicle.chapters, book["chapters"], strict=True)
    for chapter, entry in counted_off(games, len(chronicle.chapters), "Laying out games"):
        job = Job(chapter.adventure, chapter.folder, shared)
        check_contents(job)
        entry["page"] = page
        parts.append(part("chapter", job, page, chapter=entry))
        page += parts[-1].pages
        remembered.kept.clear()  # the next game shares no pictures with this one
    closing = Job(last.adventure, last.folder, shared)
    for name in book["pages"]:
        book["pages"][name] = page
        parts.append(part(name, closing, page))
        page += parts[-1].pages
    parts.append(part("back", closing, page, blanks=padded_length(page) - page))
    parts.insert(0, part("front", opening, 1))
    pages = sum(each.pages for each in parts)
    whole = {"book": Rendered(joined([Section(each.data) for each in parts]), pages, [], False)}
    products = map(closing.product, ("book", "book-booklet"))
    printed = [finished(closing, product, whole, "pdf") for product in products]
    problems = dict.fromkeys(problem for each in parts for problem in each.problems)
    return Kit(printed, [*chronicle.warnings, *problems])


def _book_view(chronicle: Chronicle, closing: Job) -> dict[str, Any]:
    words, creditor = closing.locale.words["book"], creditor_of(closing.adventure, closing.locale)
    chapters = [
        {
            "game": chapter.game,
            "title": chapter.adventure.title,
            "place": chapter.adventure.dungeon.name,
            "happened": chapter.happened,
            "spares": [pc.id for pc in spares_used(chapter.adventure)],
            "decisions": {link.id: link.decision for link in chapter.adventure.dungeon.links},
            "page": 0,
        }
        for chapter in chronicle.chapters
    ]
    has_debt = is_in_debt(closing.adventure)
    title = words["title"].format(creditor=creditor) if has_debt else words["title_without_debt"]
    return {
        "title": chronicle.title or title,
        "missing": [{"game": game, "title": name} for game, name in chronicle.missing.items()],
        "chapters": chapters,
        "graves": [asdict(grave) for grave in chronicle.graves],
        "ledger": [asdict(account) for account in chronicle.ledger],
        "pages": {"graveyard": 0, "ledger": 0} if has_debt else {"graveyard": 0},
    }
