"""The list of saved runs. It reads them without the engine, so the title screen starts fast."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.content.mistakes import Mistake
from game.run.home import saves_folder
from game.run.savefile import Key, SaveFile, explained

SUFFIX = ".dicebound"
SUMMARY: Key = (-1, "summary")
RECORD: Key = (-1, "record")


class Summary(msgspec.Struct, frozen=True):
    title: str
    rules: str
    hero: str
    place: str
    ending: str = ""  # "won", "died", or nothing while the run goes on
    owed: bool = False  # its record could not be written, and only the save has it


class Shelved(NamedTuple):
    path: Path
    played_at: float
    summary: Summary | None
    trouble: str = ""


def saved_runs() -> list[Shelved]:
    """The latest first."""
    found = map(_shelved, saves_folder().glob(f"*{SUFFIX}"))
    return sorted(found, key=lambda run: (-run.played_at, run.path))


def records_folder() -> Path:
    return saves_folder() / "runs"


def record_files() -> list[Path]:
    return sorted(records_folder().glob("*.json"))


def latest_unfinished(runs: list[Shelved]) -> Shelved | None:
    return next((run for run in runs if run.summary and not run.summary.ending), None)


def path_to_continue() -> Path:
    runs = saved_runs()
    if latest := latest_unfinished(runs):
        return latest.path
    troubles = "".join(f"\n{run.path.name}: {run.trouble}" for run in runs if run.trouble)
    raise Mistake(f"there is no run to resume in {saves_folder()}{troubles}")


def _shelved(path: Path) -> Shelved:
    try:
        with explained(path), closing(SaveFile(path)) as file:
            summary = msgspec.json.decode(file.row(SUMMARY), type=Summary)
            return Shelved(path, file.played_at(), summary)
    except Mistake as mistake:
        return Shelved(path, 0, None, str(mistake).removeprefix(f"{path}: "))
