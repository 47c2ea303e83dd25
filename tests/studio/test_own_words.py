"""Whatever is done to an adventure, what the user wrote stays where they wrote it, or is offered back."""

import random

import pytest

from generator.adventure.edits import Draft
from generator.adventure.targets import put, route_to
from generator.base.files import read_source
from generator.studio.changes import Change
from generator.studio.operations import Studio
from generator.studio.shelf import Shelf
from tests.support import sweep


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

    def change(self, action, target="", value=""):
        self.studio.change(self.name, Change(self.saved.version, action, target, value))

    def any_text(self):
        texts = [each for each in self.fields() if each.kind in ("prose", "line")]
        texts = [each for each in texts if each.target not in ("language", "print.templates")]
        return self.chance.choice(texts), f"Mine {self.chance.getrandbits(40):x}."

    def type_in_studio(self):
        field, text = self.any_text()
        self.change("set", field.target, text)
        self.typed[field.uid] = text

    def type_in_editor(self):
        field, text = self.any_text()
        draft = Draft(read_source(self.saved.path), self.saved.folder)
        put(draft.adventure, route_to(draft.adventure, field.target), text)
        self.saved.path.write_text(draft.text(), "utf-8")
        self.typed[field.uid] = text

    def save_from_stale_editor(self):
        stale = self.saved.source.text
        for _ in range(2):
            self.type_in_studio()
        self.saved.path.write_text(f"{stale}# saved again\n", "utf-8")
        self.fields()
        self.change("recover")

    def add(self):
        self.change("add", self.chance.choice(["sections", "story.rumours", "room-1.treasures"]))

    def remove(self):
        entries = [each for each in self.fields() if each.removes and each.target[-1].isdigit()]
        entries = [each for each in entries if ".exits." not in each.target]
        gone = self.chance.choice([each for each in entries if "leverage" not in each.target])
        self.change("remove", gone.target)
        self.typed = {
            uid: text for uid, text in self.typed.items() if not uid.startswith(f"{gone.uid}.")
        }

    def duplicate(self):
        targets = {each.uid: each.target for each in self.fields()}
        self.name = self.studio.shelf.duplicate(self.name)
        uids = {each.target: each.uid for each in self.fields()}
        self.typed = {uids[targets[uid]]: text for uid, text in self.typed.items()}

    def reroll(self):
        self.change("reroll", self.chance.choice(["all", "all", "rooms", "npcs", "party"]))


@pytest.mark.parametrize("seed", range(sweep(1, 40)))
def test_typed_text_stays_where_it_was_typed(seed, path, tmp_path):
    keeper = Keeper(Studio(Shelf(tmp_path / "output")), seed)
    steps = [keeper.type_in_studio, keeper.type_in_editor, keeper.reroll] * 4
    steps += [keeper.add, keeper.remove, keeper.duplicate, keeper.save_from_stale_editor] * 2
    keeper.chance.shuffle(steps)
    for step in steps:
        step()
        held = {each.uid: each.value for each in keeper.fields()}
        assert {uid: held.get(uid) for uid in keeper.typed} == keeper.typed, step.__name__
