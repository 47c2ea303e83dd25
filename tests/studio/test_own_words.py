"""Whatever is done to an adventure, what the user wrote stays where they wrote it, or is offered back."""

import random
import re
from contextlib import suppress

import pytest

from generator.adventure.edits import Draft
from generator.adventure.targets import put, route_to
from generator.base.errors import InputError
from generator.studio.changes import Change
from generator.studio.history import History
from generator.studio.operations import Studio
from generator.studio.shelf import Shelf
from tests.support import sweep

# Texts in lists that shift, or that rest on a room or an NPC. Half of all typing goes here.
FRAGILE = re.compile(r"rumours|leverage|changes|treasures|monsters|sections|secret")


class Keeper:
    """Uses the studio and a text editor at random, and remembers what it typed into which field."""

    def __init__(self, studio, seed):
        self.studio, self.chance, self.name = studio, random.Random(seed), "kit"
        self.typed = {}  # by the field's uid

    @property
    def saved(self):
        return self.studio.shelf.read(self.name)

    def fields(self):
        return list(self.studio.fields(self.saved).by_target.values())

    def route(self, target):
        return route_to(self.saved.adventure, target)

    def change(self, action, target="", value=""):
        self.studio.change(self.name, Change(self.saved.version, action, target, value))

    def any_text(self):
        texts = [each for each in self.fields() if each.kind in ("prose", "line")]
        texts = [each for each in texts if each.target != "language"]
        if self.chance.random() < 0.5:
            texts = [each for each in texts if FRAGILE.search(each.target)]
        return self.chance.choice(texts), f"Mine {self.chance.getrandbits(40):x}."

    def type_in_studio(self):
        field, text = self.any_text()
        self.change("set", field.target, text)
        self.typed[field.uid] = text
        return text

    def type_in_editor(self):
        field, text = self.any_text()
        draft = Draft(self.saved.source, self.saved.folder)
        put(draft.adventure, self.route(field.target), text)
        self.saved.path.write_text(draft.text(), "utf-8")
        self.typed[field.uid] = text

    def save_from_stale_editor(self):
        stale = self.saved.source.text
        typed = {self.type_in_studio() for _ in range(2)}
        self.saved.path.write_text(f"{stale}# saved again\n", "utf-8")
        assert typed <= {entry.text for entry in History(self.saved).lost()}
        self.change("recover")

    def add(self):
        lists = ["sections", "story.rumours", "rooms", "npcs", "dungeon.links"]
        room = self.saved.adventure.dungeon.rooms[0].id
        self.change("add", self.chance.choice([*lists, f"{room}.treasures"]))

    def remove(self):
        """Take out a room, a person or an entry. Only the texts inside it may go with it."""
        items = self.studio.fields(self.saved).items
        entries = [each.target for each in self.fields() if each.removes]
        tiles = [each.spot.target for each in items if each.kind in ("room", "npc", "link")]
        gone = self.chance.choice(self.chance.choice([entries, tiles]))
        start = self.route(gone)
        routes = {
            each.uid: self.route(each.target) for each in self.fields() if each.uid in self.typed
        }
        is_passage = "exits" in start or start[:-1] == ("dungeon", "rooms")  # which has two ends
        with suppress(InputError):  # it is the only way to a room
            self.change("remove", gone)
            for uid, route in routes.items():
                if route[: len(start)] == start or (is_passage and "exits" in route):
                    del self.typed[uid]

    def duplicate(self):
        targets = {each.uid: each.target for each in self.fields()}
        self.name = self.studio.shelf.duplicate(self.name)
        uids = {each.target: each.uid for each in self.fields()}
        self.typed = {uids[targets[uid]]: text for uid, text in self.typed.items()}

    def reroll(self):
        with suppress(InputError):  # nothing is left in that group
            self.change(
                "reroll", self.chance.choice(["all", "all", "all", "rooms", "npcs", "party"])
            )


@pytest.mark.parametrize("seed", range(sweep(2, 60)))
def test_typed_text_stays_where_it_was_typed(seed, path, tmp_path):
    keeper = Keeper(Studio(Shelf(tmp_path / "output")), seed)
    steps = [keeper.type_in_studio, keeper.type_in_editor, keeper.remove, keeper.reroll] * 4
    steps += [keeper.add, keeper.duplicate, keeper.save_from_stale_editor] * 2
    keeper.chance.shuffle(steps)
    for step in [*steps, keeper.reroll]:
        step()
        held = {each.uid: each.value for each in keeper.fields()}
        assert {uid: held.get(uid) for uid in keeper.typed} == keeper.typed, step.__name__
