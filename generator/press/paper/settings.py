"""What belongs to the user's printer rather than to an adventure."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from ...base.files import write_files
from ...base.located import load
from ...base.records import Between, read

MOST_OFFSET = 10
Offset = Annotated[float, Between(-MOST_OFFSET, MOST_OFFSET)]
Flip = Literal["long-edge", "short-edge"]


@dataclass
class Settings:
    """How far card backs are moved, in mm, as their page is seen when printed with `flip`."""

    back_right: Offset = 0
    back_down: Offset = 0
    flip: Flip = "long-edge"

    def offset(self, flip: str) -> tuple[float, float]:
        """A printer turns paper only one way. For the other flip, it prints the back upside down."""
        sign = 1 if flip == self.flip else -1
        return sign * self.back_right, sign * self.back_down


def settings_file() -> Path:
    from platformdirs import user_config_dir

    folder = os.environ.get("DELVEPRESS_SETTINGS") or user_config_dir("delvepress")
    return Path(folder, "settings.yaml")


def load_settings() -> Settings:
    return read(Settings, load(settings_file())) if settings_file().is_file() else Settings()


def save_settings(settings: Settings) -> None:
    text = "".join(f"{key}: {value}\n" for key, value in vars(settings).items())
    write_files({settings_file(): text.encode()})
