"""What the shelf shows of each adventure, so that no two look alike."""

from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..base.english import counted
from ..base.errors import InputError
from ..base.files import read_bytes
from ..rulesets.loading import rule_set_of
from .shelf import SavedFile

Summary = dict[str, Any]


def summaries(paths: dict[str, Path]) -> list[Summary]:
    """The latest first."""
    found = []
    for name, path in paths.items():
        summary = {"name": name, "path": path, "changed": datetime.now(), "broken": True}
        with suppress(InputError, OSError):
            summary["changed"] = datetime.fromtimestamp(path.stat().st_mtime)
            summary |= _facts(SavedFile(path, read_bytes(path)))
        found.append(summary)
    return sorted(found, key=lambda summary: str(summary["changed"]), reverse=True)


@lru_cache(maxsize=256)
def _facts(saved: SavedFile) -> Summary:
    whole = saved.adventure
    size = [counted(len(whole.dungeon.rooms), "room")]
    size += [counted(whole.players, "player")] if whole.players else []
    return {
        "broken": False,
        "title": whole.title,
        "facts": " · ".join(size),
        "danger": f"{whole.danger.capitalize()} danger" if whole.danger else "",
        "rules": rule_set_of(whole)[0].words.name,
        "seed": whole.seed,
        "game": whole.game,
        "stamp": saved.stamp(),
    }
