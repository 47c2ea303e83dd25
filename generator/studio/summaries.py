"""What the shelf shows of each adventure, so that no two look alike."""

from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..adventure import file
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


def by_campaign(every: list[Summary]) -> tuple[list[list[Summary]], list[Summary]]:
    """Each campaign's games in order, and the adventures that stand alone."""
    by_path = {summary["path"]: summary for summary in every}
    campaigns: dict[Path, list[Summary]] = {}
    for summary in every:
        first, seen = summary["path"], set()
        while first not in seen and (earlier := by_path.get(first, {}).get("after")):
            seen.add(first)
            first = earlier
        campaigns.setdefault(first, []).append(summary)
    games = [sorted(group, key=lambda each: each.get("game", 1)) for group in campaigns.values()]
    return [group for group in games if group[1:]], [group[0] for group in games if not group[1:]]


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
        "game": whole.campaign.game if whole.campaign else 1,
        "after": whole.recipe.after and file.locate(Path(whole.recipe.after)),
        "stamp": saved.stamp(),
    }
