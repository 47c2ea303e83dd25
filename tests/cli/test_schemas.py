"""An editor's schema and `check` agree."""

import json

import jsonschema
import pytest
import yaml

from tests.schemas import schema_files
from tests.support import call

SCHEMAS = schema_files()


@pytest.mark.parametrize(
    ("kind", "text", "sound"),
    [
        ("recipe", "players: 3\nprint: {paper: A4, ink: color, Large Print: 'yes'}", True),
        ("recipe", "Players: '3'\ncards-each: 4\nlicense: CC0\nprint:", True),
        ("recipe", "players: 3\nprint: {paper: US Letter}", True),
        ("recipe", "players: 3\nprint: {paper: A44}", False),
        ("recipe", "players: 3\ncards-eech: 4", False),
        ("recipe", "players: many", False),
        ("pack", "sky:\n  die: D66\n  entries: {11-66: Rain}", True),
        ("pack", "sky:\n  die: dd\n  entries: {11-66: Rain}", False),
        ("pack", "die: D66\nentries: {11-66: Rain}", True),
        ("pack", "die: dd\nentries: {11-66: Rain}", False),
        ("pack", "[Rain, Fog]", True),
        ("pack", "1-3: Rain\n4-6: Fog", True),
        ("adventure", "dungeon: {rooms: [{Title: A, hazard: Falling, difficulty: EASY}]}", True),
        ("adventure", "dungeon: {rooms: [{hazard: falling, difficulty: easy}]}", False),
    ],
)
def test_the_schema_accepts_what_check_does(kind, text, sound, tmp_path):
    (path := tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    validator = jsonschema.Draft7Validator(json.loads(SCHEMAS[f"{kind}.schema.json"]))
    assert validator.is_valid(yaml.safe_load(text)) == sound
    assert (call("check", path).exit_code == 0) == sound
