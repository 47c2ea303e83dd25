import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from generator.adventure import file
from generator.base.files import CONTENT, TEMPLATES
from generator.packs.library import our_themes
from generator.packs.pack import art_files
from tests.schemas import schema_files
from tests.support import call, rolled


def faults(kind, text):
    schema = json.loads(schema_files()[f"{kind}.schema.json"])
    data = json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    return [error.message for error in Draft7Validator(schema).iter_errors(data)]


def test_the_starter_recipe_works_also_with_its_comments_switched_on(tmp_path):
    path = tmp_path / "recipe.yaml"
    assert call("new", "recipe", tmp_path).exit_code == 0
    text = path.read_text()
    assert (tmp_path / re.search(r"\$schema=(.*)", text)[1]).is_file()
    assert call("check", "--strict", path).exit_code == 0
    assert all(theme in text for theme in our_themes())
    text = re.sub(r"(?m)^( *)# (?!pack|after|templates|yaml)([a-z_]+:|  - )", r"\1\2", text)
    path.write_text(text)
    assert faults("recipe", text) == []
    assert "title: Mind the Step" in call("roll", path).stdout


def test_the_starter_pack_is_a_working_theme(tmp_path):
    pack = tmp_path / "my pack"
    call("new", "pack", pack)
    assert call("check", "--strict", pack).exit_code == 0
    adventures = [rolled(seed, pack=[str(pack)]) for seed in range(5)]
    assert {each.dungeon.rooms[-1].title for each in adventures} == {"The Bottom of the Bowl"}
    assert "washing-up/soaking" in {room.scene for a in adventures for room in a.dungeon.rooms}


def test_templates_are_copied_whole(tmp_path):
    call("new", "templates", tmp_path)
    ours = [path for path in TEMPLATES.rglob("*") if path.is_file()]
    ours = [path for path in ours if path.relative_to(TEMPLATES).parts[0] not in ("text", "studio")]
    assert len(ours) > 15
    for path in ours:
        assert (tmp_path / path.relative_to(TEMPLATES)).read_bytes() == path.read_bytes()


@pytest.mark.parametrize(("kind", "name"), [("recipe", "recipe.yaml"), ("pack", "words.yaml")])
def test_nothing_is_overwritten(tmp_path, kind, name):
    (tmp_path / name).write_text("mine")
    result = call("new", kind, tmp_path)
    assert result.exit_code == 1 and "already there" in result.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


def test_the_committed_schemas_are_current(tmp_path):
    call("new", "schemas", tmp_path)
    for name, data in schema_files().items():
        Draft7Validator.check_schema(schema := json.loads((tmp_path / name).read_bytes()))
        assert schema == json.loads(data), "Stale. Run: python -m tests.schemas"


def test_real_files_suit_their_schemas():
    assert faults("adventure", file.as_yaml(rolled())) == []
    for path in CONTENT.glob("recipes/*.yaml"):
        assert faults("recipe", path.read_text()) == [], path
    for folder in ("core", "themes/whale", "starters/pack"):
        art = art_files(CONTENT / folder).values()
        for path in set((CONTENT / folder).glob("*.yaml")) - set(art):
            assert faults("pack", path.read_text(encoding="utf-8")) == [], path


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("recipe", "playres: 4"),
        ("recipe", "players: 13"),
        ("adventure", "dungeon: {rooms: [{title: A, hazard: falling, difficulty: tricky}]}"),
        ("pack", "scenes: [{title: A}]"),
        ("pack", "sky: {die: six, entries: [a]}"),
    ],
)
def test_schemas_refuse_mistakes(kind, text):
    assert faults(kind, text)
