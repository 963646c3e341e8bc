"""The past runs: for each, a small file of facts and its obituary."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game.content.files import read_text
from game.content.mistakes import Mistake, within
from game.run.past.obituary import obituary
from game.run.past.record import Record
from game.run.player.home import keep_text
from game.run.saves.savefile import reading
from game.run.saves.shelf import RECORD, record_files, records_folder, saved_runs


def obituary_path(record: Record) -> Path:
    return records_folder() / f"{record.id}.txt"


def keep_record(record: Record) -> None:
    """A run has one name, so keeping it again adds nothing."""
    path = obituary_path(record)
    facts = msgspec.json.format(msgspec.json.encode(record)).decode()
    keep_text(path.with_suffix(".json"), f"{facts}\n")
    keep_text(path, obituary(record))


def past_runs() -> tuple[list[Record], list[str]]:
    """The earliest first, and what is wrong with any that cannot be read or kept."""
    records, troubles = {}, []
    for path in record_files():
        try:
            record = _read(path)
            records[record.id] = record
        except Mistake as mistake:
            troubles.append(str(mistake))
    for record in _owed():
        if record.id not in records:
            records[record.id] = record
            try:
                keep_record(record)
            except Mistake as mistake:
                troubles.append(str(mistake))
    return sorted(records.values(), key=lambda it: (it.when, it.id)), troubles


def score(records: list[Record]) -> str:
    return f"{sum(it.won for it in records)} won of {len(records)}"


def _read(path: Path) -> Record:
    with within(path.name):
        try:
            return msgspec.json.decode(read_text(path), type=Record)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Mistake(f"this record is damaged: {error}") from error


def _owed() -> list[Record]:
    """Those that could not be written when their runs ended, and wait in their saves."""
    records = []
    for run in (it for it in saved_runs() if it.summary and it.summary.owed):
        with suppress(Mistake), reading(run.path) as file:
            records.append(msgspec.json.decode(file.row(RECORD), type=Record))
    return records
