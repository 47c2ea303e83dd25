"""All that the browser shows at once after a change: items, cards, controls and warnings."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..adventure.model import Adventure
from ..adventure.targets import part_at, route_to, routes
from ..base.english import capital, counted
from ..base.errors import InputError, Problem
from ..press.job import Job
from ..press.text_checks import text_warnings
from ..press.view import record_of
from ..rules.names import is_built_in
from ..rulesets.rulings import broken_rules
from .card_previews import CardPreviews
from .fields import BOOK, Field, Fields, Item
from .history import History
from .own_files import seen_from
from .picture_cache import CachedPictures, PictureCache
from .recording import recording_view
from .samples import sample_names
from .shelf import SavedFile
from .wording import Mentions, without_keys, words

Json = dict[str, Any]


def warning(problem: Problem, names: Mapping[str, str] | None = None) -> Json:
    """`accept` is the value of the change that accepts it, if one can."""
    message = without_keys(problem.message, names or {})
    return {"about": problem.about, "message": message, "accept": problem.acceptance}


def history_view(history: History, saved: SavedFile) -> list[Json]:
    """Each change, the latest first."""
    try:
        shown = Mentions(saved.adventure).shown
    except InputError:  # the history is the way back from a fault
        shown = Mentions(Adventure()).shown
    return [vars(entry) | {"text": shown(entry.text)} for entry in reversed(history.entries)]


def overwritten_view(history: History, saved: SavedFile) -> list[Json]:
    """Return the changes that were made here, and that a save made elsewhere has taken out."""
    with suppress(InputError):  # what cannot be merged is still in the history
        if history.recovered(saved.source) != saved.source.text:
            shown = Mentions(saved.adventure).shown
            lost = (
                each for pair in history.losses(saved.source) for each in history.between(*pair)
            )
            return [{"label": each.label, "text": shown(each.text)} for each in lost]
    return []


class AdventureView:
    """One state of one adventure."""

    def __init__(
        self, saved: SavedFile, fields: Fields, previews: CardPreviews, cache: PictureCache
    ) -> None:
        self.saved, self.fields, self.previews = saved, fields, previews
        self.job = job = Job(saved.adventure, saved.folder)
        self.large = job.large
        self.pictures = CachedPictures(job, cache)
        self.cards = previews.cards(job, self.pictures, saved.stamp())
        view = previews.adventure
        self.facts = view["facts"]
        things = (*view["rooms"], *view["npcs"], *view["party"]["characters"])
        self.printed = {id(record_of(thing)): thing for thing in things}
        self.routes = routes(job.adventure) | {BOOK: ()}
        self.mentions = Mentions(saved.adventure)
        self.settled = self._settled()

    def whole(self) -> Json:
        """As the browser takes it."""
        written = self.saved.adventure
        problems = self.job.problems + broken_rules(written) + text_warnings(written)
        return {
            "title": self.job.title,
            "items": [self._item(item) for item in self.fields.items],
            "printing": [self._field(each) for each in self.fields.printing],
            "warnings": [warning(each, self.fields.names) for each in dict.fromkeys(problems)],
            "recording": recording_view(self.fields),
            "css": self.previews.css,
            "card": self.previews.size,
        }

    def _settled(self) -> dict[str, str]:
        """Where the file may be silent, what the press would do. Paths are as the file has them."""
        job, folder = self.job, self.saved.folder
        rules, templates = job.adventure.rule_set, job.adventure.print.templates
        return {
            "print.paper": job.paper.name.lower(),
            "print.ink": job.ink,
            "print.backs": job.backs,
            "print.card_size": job.printing.card_size or "poker",
            "print.large_print": str(self.large).lower(),
            "print.templates": seen_from(folder, templates) if templates else "",
            "rules": rules if is_built_in(rules) else seen_from(folder, rules),
        }

    def _field(self, field: Field) -> Json:
        said = vars(field) | {"name": field.name, "reads": ""}
        if field.target in self.settled:
            value = said["value"] = self.settled[field.target]
            said["hint"] = (
                words("about").get(field.target.removeprefix("print."), {}).get(value, "")
            )
            if field.target != "print.templates":
                said["choices"] = [choice for choice in field.choices if choice[0]]
        elif field.gallery and field.value in sample_names(field.gallery):
            said["sample"] = field.value  # otherwise it is a word that suggests one
        elif "<" in field.value:
            said["reads"] = self.mentions.printed(field.value)
            said["shown"] = self.mentions.shown(field.value)
        return said

    def _item(self, item: Item) -> Json:
        whole = self.job.adventure  # as it prints, with its mentions filled in
        if item.id in self.routes or item.kind != "link":
            part = part_at(whole, route_to(whole, item.id, self.routes))
        else:  # a link with no room is not printed
            part = part_at(self.saved.adventure, self.fields.routes[item.id])
        cards = self.cards.get(id(part), []) if item.kind != "book" else []
        return vars(item) | {
            "group": "spare" if item.kind == "pc" and part.spare else item.kind,
            "fields": [self._field(each) for each in item.fields],
            "cards": cards,
            "plain": None if cards else self._plain(item, part),
            "stays_last": item.kind == "room" and part.has_boss and part is whole.dungeon.rooms[-1],
        }

    def _plain(self, item: Item, part: Any) -> Json:
        """What stands for an item that has no card."""
        head, sub, *texts = self._words(item, part)
        plain = {"head": head, "sub": sub, "texts": texts, "facts": "", "picture": ""}
        if item.kind in ("pc", "npc", "section"):
            plain["picture"] = str(self.pictures.of(part) or "")
        if item.kind == "pc":
            printed = self.printed[id(part)]
            plain["facts"] = _dotted(printed["stats"], printed["seat"])
        return plain

    def _words(self, item: Item, part: Any) -> list[str]:
        """A heading, a line under it, and any texts."""
        job = self.job
        match item.kind:
            case "story":
                place = _dotted(job.adventure.dungeon.name, *self.facts)
                return [job.title, place, *filter(None, [part.previously]), part.hook]
            case "patron":
                return [part.name, part.role, part.look]
            case "party":
                return [
                    capital(part.creditor),
                    "" if part.debt is None else f"Is owed {counted(part.debt, 'Crown')}",
                    part.terms,
                ]
            case "pc" | "npc":
                who = self.printed[id(part)]["who"] + " · dead" * part.dead
                texts = [part.blurb, _dotted(*part.gear)] if item.kind == "pc" else [part.look]
                return [part.name, who, *texts]
            case "book":
                rules = job.rule_set.words.name
                return ["The book", rules, part.subtitle, _dotted(part.author, part.licence)]
            case "dungeon":
                return ["The place", part.name, part.entrance]
            case "campaign":
                return ["The campaign", f"Game {part.game}", part.letter]
            case "room":
                return [part.title, part.key, part.text, part.notes]
            case "link":
                where = job.adventure.numbers().get(part.room)
                changed = [change.text for change in part.changes]
                return [
                    capital(part.name),
                    _dotted(part.action, f"room {where}"),
                    part.text,
                    *changed,
                ]
            case "section":
                return [part.title or "A section", "", part.text, _dotted(*part.table)]
        return [capital(item.name), ""]  # the user's templates give it no card


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
