"""The scenarios that can be asked for by name: those shipped, and the player's own."""

from pathlib import Path

from game.content.files import ROOT, home_folder
from game.content.mistakes import Mistake, choose, within
from game.content.sources import MAIN_FILE


def shipped(folder: str = "") -> dict[str, Path]:
    return _scenarios_in(ROOT / "scenarios" / folder)


def own_folder() -> Path:
    return home_folder() / "scenarios"


def library() -> dict[str, Path]:
    """One of the player's own that has a shipped one's name is listed as `my-NAME`."""
    found = shipped()
    for name, path in _scenarios_in(own_folder()).items():
        if path != found.get(name):
            found[f"my-{name}" if name in found else name] = path
    return found


def locate_scenario(name_or_path: str) -> Path:
    try:
        return _locate(name_or_path)
    except OSError as error:
        raise Mistake(f"{name_or_path[:200]}: {error.strerror}") from error


def _locate(name_or_path: str) -> Path:
    path = Path(name_or_path)
    if path.is_file() or (path / MAIN_FILE).is_file() or path.suffix or path.parent.name:
        return path
    known = shipped("demos") | library()
    if name_or_path.strip().casefold() not in known:
        if name_or_path and path.is_dir():
            return path
        if (beside := Path(f"{name_or_path}.toml")).is_file():
            return beside
    with within(name_or_path):
        return known.get(name_or_path.strip().casefold()) or choose(
            "adventure", name_or_path, library()
        )


def _scenarios_in(folder: Path) -> dict[str, Path]:
    return {
        path.stem.casefold(): path
        for path in sorted(folder.glob("[!.]*"))
        if path.suffix.lower() in (".toml", ".txt") or (path / MAIN_FILE).is_file()
    }
