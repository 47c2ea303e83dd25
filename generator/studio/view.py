"""All that the browser shows at once after a change: items, cards, controls and warnings."""

from dataclasses import replace
from typing import Any

from ..adventure.targets import part_at, route_to, routes
from ..base.english import capital, counted
from ..base.errors import InputError, Problem
from ..press.fonts import missing_letters
from ..press.job import Job
from ..press.view import record_of
from ..rulesets.rulings import broken_rules
from .fields import Field, Fields, Item
from .gallery import Gallery, GalleryPictures
from .proofs import Proofs
from .shelf import Copy

Json = dict[str, Any]


def warning(problem: Problem) -> Json:
    return {"about": problem.about, "message": capital(problem.message)}


def told(error: InputError) -> str:
    """On one line, with the place of any fault that lies in a file: a pack's, say."""
    return " ".join(
        f"In {each.place}: {each.message}"
        if each.place and each.place.source.name
        else each.message
        for each in error.problems[:5]
    )


def view_of(copy: Copy, proofs: Proofs, gallery: Gallery) -> Json:
    """A file that cannot be shown gives its faults in place of its items."""
    known = {"version": copy.version, "stamp": copy.stamp(), "path": str(copy.path)}
    try:
        return known | _View(copy, proofs, gallery, known["stamp"]).whole()
    except InputError as error:
        return known | {"faults": [str(problem) for problem in error.problems[:50]]}


class _View:
    def __init__(self, copy: Copy, proofs: Proofs, gallery: Gallery, stamp: str) -> None:
        self.written, self.proofs = copy.adventure, proofs
        self.job = job = Job(self.written, copy.folder)
        self.large = job.large
        self.pictures = GalleryPictures(job, gallery)
        self.cards = proofs.cards(job, self.pictures, stamp)
        view = job.view(job.product("cards"))["adventure"]
        self.facts = view["facts"]
        things = (*view["rooms"], *view["npcs"], *view["party"]["characters"])
        self.printed = {id(record_of(thing)): thing for thing in things}
        self.routes = routes(job.adventure)
        self.problems = job.problems + broken_rules(self.written) + missing_letters(self.written)

    def whole(self) -> Json:
        job, fields = self.job, Fields(self.written)
        items = [self._item(item) for item in fields.items()]
        # Where the file is silent, show what the press would do.
        settled = {"paper": job.paper.name.lower(), "ink": job.ink, "backs": job.backs}
        settled |= {"card_size": job.printing.card_size or "poker"}
        settled |= {"large_print": str(self.large).lower()}
        printing = [
            replace(each, value=settled[each.target[6:]], choices=[c for c in each.choices if c[0]])
            for each in fields.printing()
        ]
        return {
            "title": job.title,
            "items": items,
            "printing": [vars(each) for each in printing],
            "warnings": [warning(problem) for problem in dict.fromkeys(self.problems)],
            "css": self.proofs.css,
            "card": self.proofs.size,
        }

    def _part(self, target: str) -> Any:
        """As it prints, with its mentions filled in."""
        return part_at(self.job.adventure, route_to(self.job.adventure, target, self.routes))

    def _item(self, item: Item) -> Json:
        part = self._part(item.id)
        cards = self.cards.get(id(part), [])
        chance = self.printed[id(part)]["chance"] if item.kind == "room" else ""
        return vars(item) | {
            "group": "spare" if item.kind == "pc" and part.spare else item.kind,
            "fields": [vars(each) | {"reads": self._reads(each)} for each in item.fields],
            "cards": cards,
            "plain": None if cards else self._plain(item, part),
            "note": chance and f"{chance} pass",
        }

    def _reads(self, field: Field) -> str:
        # A rumour of a missing room is dropped when printing, and the rest move up.
        moved = len(self.job.adventure.story.rumours) != len(self.written.story.rumours)
        if "<" not in field.value or (moved and field.target.startswith("story.rumours")):
            return ""
        part = self._part(field.target)
        text = "\n".join(part) if isinstance(part, list) else str(part)
        return "" if text == field.value else text

    def _plain(self, item: Item, part: Any) -> Json:
        """What stands for an item that has no card."""
        job, picture, facts = self.job, "", ""
        if item.kind == "story":
            sub = " · ".join(filter(None, (job.adventure.dungeon.name, *self.facts)))
            head, texts = job.title, [part.hook]
        elif item.kind == "patron":
            head, sub, texts = part.name, part.role, [part.look]
        elif item.kind == "party":
            head, sub = capital(part.creditor), f"Is owed {counted(part.debt, 'Crown')}"
            texts = [part.terms]
        elif item.kind in ("pc", "npc"):
            printed = self.printed[id(part)]
            head, sub = part.name, printed["who"] + " · dead" * part.dead
            texts = [part.blurb, " · ".join(part.gear)] if item.kind == "pc" else [part.look]
            picture = str(self.pictures.of(part))
            if item.kind == "pc":
                facts = " · ".join(filter(None, (printed["stats"], printed["seat"])))
        else:  # the user's templates give it no card
            head, sub, texts = capital(item.name), "", []
        return {"head": head, "sub": sub, "facts": facts, "texts": texts, "picture": picture}
