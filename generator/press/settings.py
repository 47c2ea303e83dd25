"""What belongs to the user's printer rather than to an adventure."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from ..base.files import write_files
from ..base.located import load
from ..base.records import Between, read

MOST_OFFSET = 10
Offset = Annotated[float, Between(-MOST_OFFSET, MOST_OFFSET)]


@dataclass
class Settings:
    """How far card backs are moved, in mm, as their page is seen."""

    back_right: Offset = 0
    back_down: Offset = 0


def settings_file() -> Path:
    from platformdirs import user_config_dir

    return (
        Path(os.environ.get("DELVEPRESS_SETTINGS") or user_config_dir("delvepress"))
        / "settings.yaml"
    )


def load_settings() -> Settings:
    return read(Settings, load(settings_file())) if settings_file().is_file() else Settings()


def save_settings(settings: Settings) -> None:
    text = "".join(f"{key}: {value:g}\n" for key, value in vars(settings).items())
    write_files({settings_file(): text.encode()})
