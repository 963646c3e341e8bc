"""Where runs, heroes and settings are kept."""

import os
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs
import toml_rs

from game.content.files import INSTALLED, ROOT, convert_typed, parse_toml, read_text
from game.content.mistakes import Mistake, within

T = TypeVar("T")


def saves_folder() -> Path:
    if home := os.environ.get("DICEBOUND_HOME"):
        return Path(home).expanduser() / "saves"
    return (platformdirs.user_data_path("dicebound", False) if INSTALLED else ROOT) / "saves"


def fetch(path: Path, shape: type[T]) -> T:
    with within(str(path)):
        return convert_typed(parse_toml(read_text(path)), shape)


def keep(path: Path, data: msgspec.Struct) -> None:
    """A failed write leaves what was there."""
    draft = path.with_suffix(".draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(
            toml_rs.dumps(msgspec.json.decode(msgspec.json.encode(data))), encoding="utf-8"
        )
        draft.replace(path)
    except OSError as error:
        raise Mistake(f"cannot write {path}: {error.strerror}") from error
