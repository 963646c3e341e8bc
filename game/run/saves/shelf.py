"""The list of saved runs. It reads them without the engine, so the title screen starts fast."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec

from game.content.mistakes import Mistake
from game.run.player.home import saves_folder
from game.run.saves.savefile import Key, SaveFile, reading
from game.run.saves.tally import ABOUT, Tally

SUFFIX = ".dicebound"
SUMMARY: Key = (ABOUT, "summary")
RECORD: Key = (ABOUT, "record")

Words = Annotated[str, msgspec.Meta(max_length=10_000)]


class Summary(msgspec.Struct, frozen=True):
    id: str  # as its record will have it
    scenario: Words
    title: Words
    rules: Words
    hero: Words
    place: Words
    releases: tuple[str, ...]  # each that has added to the journal
    ending: Literal["", "won", "died"] = ""  # nothing while the run goes on
    owed: bool = False  # its record is not yet written, and only the save has it

    @property
    def standing(self) -> str:
        return {"": f"in {self.place}", "died": f"died in {self.place}"}.get(
            self.ending, self.ending
        )


class Shelved(NamedTuple):
    path: Path
    played_at: float
    commands: int
    summary: Summary | None
    trouble: str = ""


def saved_runs(checked: bool = False) -> list[Shelved]:
    """The latest first. To be `checked` for damage, each has to be read whole."""
    found = (_shelved(it, checked) for it in saves_folder().glob(f"*{SUFFIX}"))
    return sorted(found, key=lambda run: (-run.played_at, run.path))


def summary_in(file: SaveFile) -> Summary:
    return msgspec.json.decode(file.row(SUMMARY), type=Summary)


def checked_rows(file: SaveFile) -> Tally:
    file.examine()
    tally = Tally(file.rows())
    if tally.checksum != file.latest().checksum:
        raise ValueError("its contents do not match its journal")
    return tally


def records_folder() -> Path:
    return saves_folder() / "runs"


def record_files() -> list[Path]:
    return sorted(records_folder().glob("*.json"))


def latest_unfinished(runs: list[Shelved]) -> Shelved | None:
    return next((run for run in runs if run.summary and not run.summary.ending), None)


def troubles(runs: list[Shelved]) -> list[str]:
    return [f"{run.path}: {run.trouble}" for run in runs if run.trouble]


def _shelved(path: Path, checked: bool) -> Shelved:
    try:
        with reading(path) as file:
            if checked:
                checked_rows(file)
            latest = file.latest()
            return Shelved(path, latest.made_at, latest.number, summary_in(file))
    except Mistake as mistake:
        return Shelved(path, 0, 0, None, str(mistake).removeprefix(f"{path}: "))
