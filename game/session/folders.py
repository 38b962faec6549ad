"""Where Hexside keeps the user's things. Setting HEXSIDE_HOME puts them all under one folder."""

import os
from pathlib import Path

from platformdirs import user_config_path, user_data_path

_APP = "Hexside"


def data_folder() -> Path:
    """For autosaves and reports. It may not exist yet."""
    if home := _home():
        return home / "data"
    return user_data_path(_APP, appauthor=False)


def config_folder() -> Path:
    """For settings. It may not exist yet."""
    if home := _home():
        return home / "config"
    return user_config_path(_APP, appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("HEXSIDE_HOME")
    return Path(home).expanduser() if home else None
