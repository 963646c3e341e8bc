"""Where runs are kept."""

import os
from pathlib import Path

import platformdirs

from game.content.files import INSTALLED, ROOT


def saves_folder() -> Path:
    if home := os.environ.get("DICEBOUND_HOME"):
        return Path(home).expanduser() / "saves"
    return (platformdirs.user_data_path("dicebound", False) if INSTALLED else ROOT) / "saves"
