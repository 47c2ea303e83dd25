"""All that the browser shows at once after a change: items, cards, controls, warnings and marks."""

from contextlib import suppress
from typing import Any

from flask import get_template_attribute, url_for

from ..adventure.mentions import mention_printer
from ..adventure.model import Adventure, Character
from ..adventure.targets import part_at, route_to, routes
from ..base.english import capital
from ..base.errors import InputError
from ..press.job import Job
from ..press.proofreading import text_warnings
from ..press.view import record_of
from ..roll.campaign.lineage import Standing, games_near, standing_of
from ..roll.campaign.recording import is_replacement, summary
from ..rules.names import is_built_in
from ..rulesets.accounts import is_in_debt
from ..rulesets.loading import rule_set_of
from ..rulesets.rulings import broken_rules
from .controls import Field
from .fields import BOOK, Fields, Item
from .history import Entry
from .own_files import seen_from
from .previews import LinkedPictures, Previews, sample_names
from .shelf import SavedFile, Shelf
from .wording import Json, Mentions, warnings_view, words

_OPTIONAL = {"hint", "unset", "gallery", "within", "adds", "removes"}  # sent only if not empty


def entries_view(entries: list[Entry], saved: SavedFile) -> list[Json]:
    """Return changes from the history, with what was typed as it is shown."""
    adventure = Adventure()
    with suppress(InputError):  # the history is the way back from a fault
        adventure = saved.adventure
    shown = Mentions(adventure).shown
    return [vars(entry) | {"text": shown(entry.text)} for entry in entries]


def standing_on(shelf: Shelf, saved: SavedFile) -> Standing:
    """Compare a game with the others on the shelf, and with those beside it."""
    return standing_of(saved.game, games_near(saved.game, shelf.folder))


def campaign_view(saved: SavedFile, shelf: Shelf) -> Json:
    """Return the notices about the games before this one, and about those after it, as HTML."""
    standing = standing_on(shelf, saved)
    games = [*standing.earlier, saved.game]
    stale = [each for each in games + standing.following if standing_of(each, games).changed]
    return {
        part: get_template_attribute("standing.html", part)(saved.game, standing, stale, shelf)
        for part in ("earlier", "following")
    }


class AdventureView:
    """One state of the adventure of this `name`. Its pictures replace the last in `previews`."""

    def __init__(self, name: str, saved: SavedFile, fields: Fields, previews: Previews) -> None:
        self.saved, self.fields, self.previews = saved, fields, previews
        self.job = job = Job(saved.adventure, saved.folder)
        self.settled = self._settled()
        prefix = url_for("picture", name=name, picture="")
        self.pictures = previews.pictures[name] = LinkedPictures(job, prefix)
        self.cards = previews.cards(job, self.pictures, saved.stamp())
        people = (*previews.adventure["npcs"], *previews.adventure["party"]["characters"])
        self.people = {id(record_of(person)): person for person in people}
        self.routes = routes(job.adventure) | {BOOK: ()}
        self.mentions = Mentions(saved.adventure)

    def whole(self) -> Json:
        """Return it as the browser takes it."""
        written = self.saved.adventure
        problems = self.job.problems + broken_rules(written) + text_warnings(written)
        return {
            "title": self.job.title,
            "items": [self._item(item) for item in self.fields.items],
            "printing": [self._field(each) for each in self.fields.printing],
            "warnings": warnings_view(problems, self.fields.names),
            "recording": _recording(self.fields),
            "css": self.previews.css,
            "card": self.previews.size,
        }

    def _settled(self) -> dict[str, str]:
        """Return what the press does where the file may be silent, with paths as a file has them."""
        job, folder = self.job, self.saved.folder
        rules, templates = job.adventure.rule_set, job.adventure.print.templates
        return {
            "print.paper": job.paper.name.lower(),
            "print.ink": job.ink,
            "print.pictures": "own" if job.own_pictures_only else "all",
            "print.backs": job.backs,
            "print.manual_duplex": job.printing.manual_duplex or "off",
            "print.card_size": job.printing.card_size or "poker",
            "print.large_print": str(job.large).lower(),
            "print.templates": seen_from(folder, templates) if templates else "",
            "rules": rules if is_built_in(rules) else seen_from(folder, rules),
        }

    def _field(self, field: Field) -> Json:
        said = {key: each for key, each in vars(field).items() if each or key not in _OPTIONAL}
        said["name"] = field.name
        if field.target in self.settled:
            value = said["value"] = self.settled[field.target]
            said["hint"] = words("about").get(field.target.rpartition(".")[2], {}).get(value, "")
            if field.target != "print.templates":
                said["choices"] = [choice for choice in field.choices if choice[0]]
        elif field.gallery and field.value in sample_names(field.gallery):
            said["sample"] = field.value  # otherwise it is a word that suggests one
        elif "<" in field.value:
            said["reads"] = self.mentions.printed(field.value)
            said["shown"] = self.mentions.shown(field.value)
        return said

    def _item(self, item: Item) -> Json:
        whole, (part, _, target, uid) = self.job.adventure, item.spot
        with suppress(InputError):  # a link with no room is not printed
            part = part_at(whole, route_to(whole, target, self.routes))
        # An author's own kit has no cards, and they would not show its notes.
        cards = [] if item.kind == "book" or whole.is_own else self.cards.get(id(part), [])
        plain = get_template_attribute("tile.html", "tile")
        said = {key: getattr(item, key) for key in ("kind", "name", "target", "rolls", "lock")}
        return said | {
            "id": target,
            "uid": uid,
            "removes": item.removes,
            "group": "spare" if item.kind == "pc" and part.spare else item.kind,
            "fields": [self._field(each) for each in item.fields],
            "cards": cards,
            "plain": "" if cards else plain(item, part, self.people.get(id(part)), self),
            "stays_last": item.kind == "room" and part.has_boss and part is whole.dungeon.rooms[-1],
        }


def _recording(fields: Fields) -> Json:
    """Return the page that records a game: rows of marks, each by its target, and their sums."""
    game, printed = fields.adventure, mention_printer(fields.adventure)
    has, rows = _features(game), []
    for marks in (each for each in words("recording") if has[each.get("needs", "")]):
        for thing, route, target, _ in fields.records:
            if [step for step in route if isinstance(step, str)] != marks["at"]:
                continue
            name = printed(getattr(thing, "name", "")) or marks["name"]
            if "numbered" in marks:  # as on the record sheet
                name = f"{int(route[2]) + 1}.{int(route[4]) + 1} {name}"
            targets = [f"{target}.{key}" for key in marks["keys"] if _applies(key, thing)]
            removes = target if isinstance(thing, Character) and is_replacement(thing) else ""
            row = {"under": marks["heading"], "name": capital(name), "removes": removes}
            rows.append(row | {"targets": targets})
    return {
        "heading": f"Record game {game.game}" + f": {printed(game.title)}" * bool(game.title),
        "rows": rows,
        "summary": summary(game),
        "has_party": has["party"],
        "is_last": bool(game.ending),
        "stay": bool(game.recipe.stay),
    }


def _features(game: Adventure) -> dict[str, bool]:
    has_party = rule_set_of(game)[0].words.has.party
    return {
        "": True,
        "party": has_party,
        "characters": has_party and bool(game.party.characters),
        "debt": is_in_debt(game) and not game.ending,
    }


def _applies(key: str, thing: Any) -> bool:
    if key in ("died_in", "epitaph"):
        return bool(thing.dead)
    if key == "new_scars":
        return bool(thing.new_scars) or not (thing.dead or (thing.spare and not thing.used))
    if key == "used":
        return bool(thing.spare) and not is_replacement(thing)
    return key != "earned" or thing.earned is not None  # a total that the command was given
