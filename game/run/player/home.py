"""Where runs, heroes and settings are kept."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
import toml_rs

from game.content.files import convert_typed, home_folder, parse_toml, read_text
from game.content.mistakes import Mistake, within
from game.run.player.disk import drafting

T = TypeVar("T")


def saves_folder() -> Path:
    return home_folder() / "saves"


def fetch(path: Path, shape: type[T]) -> T:
    with within(str(path)):
        return convert_typed(parse_toml(read_text(path)), shape)


def keep(path: Path, data: msgspec.Struct) -> None:
    keep_text(path, toml_rs.dumps(msgspec.json.decode(msgspec.json.encode(data))))


def keep_text(path: Path, text: str) -> None:
    """A failed write leaves what was there, and a file that is already right is not touched."""
    with suppress(Mistake):
        if read_text(path) == text:
            return
    try:
        with drafting(path) as draft:
            draft.write_text(text, encoding="utf-8")
    except OSError as error:
        raise Mistake(f"cannot write {path}: {error.strerror}") from error
