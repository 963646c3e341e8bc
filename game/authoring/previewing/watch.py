"""Noticing that a scenario has been saved."""

from contextlib import suppress
from pathlib import Path

from game.content.problems import Swamped
from game.content.sources import Source, Unreadable

Stamp = tuple[int, int, int] | None


class Watch:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._maps = _map_files(path)
        self._stamps = self._stamp_all()

    def changed(self) -> bool:
        """Since the last call. Read the scenario after it, and no save can be missed."""
        if self._stamp_all() == self._stamps:
            return False
        self._maps = _map_files(self._path)
        self._stamps = self._stamp_all()
        return True

    def _stamp_all(self) -> dict[Path, Stamp]:
        files = [self._path, *self._maps]
        with suppress(OSError):
            files += [it for it in self._path.iterdir() if it.suffix.lower() == ".toml"]
        return {it: _stamp(it) for it in files}


def _stamp(file: Path) -> Stamp:
    try:
        facts = file.stat()
    except (OSError, ValueError):
        return None
    return None if file.is_dir() else (facts.st_mtime_ns, facts.st_size, facts.st_ino)


def _map_files(path: Path) -> list[Path]:
    """All that are named, since one that is missing may be about to be written."""
    source = Source(path)
    with suppress(Unreadable, Swamped):
        source.read()
    levels, vaults = source.data.get("levels"), source.data.get("vaults")
    drawings = [
        *(levels if isinstance(levels, list) else ()),
        *(vaults.values() if isinstance(vaults, dict) else ()),
    ]
    names = [it.get("map_file") for it in drawings if isinstance(it, dict)]
    return [(path if path.is_dir() else path.parent) / it for it in names if isinstance(it, str)]
