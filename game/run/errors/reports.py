"""The report of an error: words for a person, then one line with all that it takes to recur."""

import os
import platform
import shlex
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

import msgspec

from game import RELEASE
from game.content.files import read_text
from game.content.mistakes import Mistake, within
from game.run.errors.witness import Input, witness
from game.run.past.obituary import discreet
from game.run.player.home import keep_text, saves_folder
from game.run.player.settings import Settings
from game.run.saves.savefile import Entry
from game.run.saves.scribe import create
from game.run.saves.tally import Tally

LATEST_KEYS = 100


class Evidence(msgspec.Struct):
    """The run as it was when it was opened, and what was done from then on."""

    settings: Settings
    inputs: list[tuple[Input, tuple[str | int, ...]]]
    rows: list[tuple[int, str, str]]  # each byte is one character
    log: msgspec.Raw

    def save_as(self, path: Path) -> None:
        rows = {(level, name): row.encode("latin-1") for level, name, row in self.rows}
        opening = Entry(0, b"null", bytes(self.log), 0, Tally(rows).checksum, time.time())
        create(path, [opening], rows)


def apology(error: Exception) -> str:
    """Writes the report, and gives what to tell the player."""
    sorry = f"the game has met a fault of its own ({type(error).__name__}: {str(error)[:200]})."
    if witness.rows:
        sorry += "\nYour run is kept at its last good move, and `dicebound resume` carries on."
    name = f"dicebound-error-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.txt"
    for at_home in (True, False):
        with suppress(Mistake, OSError):
            folder = saves_folder() / "reports" if at_home else Path(gettempdir())
            keep_text(path := folder / name, f"{_account(error, name)}\n\n{_evidence()}\n")
            return f"{sorry}\nA report, to pass on to the game's makers: {path}"
    return f"{sorry}\nNo report could be written."


def read_evidence(path: Path) -> Evidence:
    with within(str(path)):
        try:
            return msgspec.json.decode(read_text(path).strip().rpartition("\n")[2], type=Evidence)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Mistake(f"this is not the report of an error: {error}") from error


def _account(error: Exception, name: str) -> str:
    keys = [str(*details) for what, details in witness.inputs if what in ("press", "type")]
    lines = [
        f"Dicebound {RELEASE}, on Python {platform.python_version()} and {platform.platform()}",
        f"Started as: {shlex.join(['dicebound', *sys.argv[1:]])}",
        f"The latest keys or lines: {shlex.join(keys[-LATEST_KEYS:])}",
        *[f"To make it happen again: dicebound reproduce {name}"] * bool(witness.rows),
        "",
        *"".join(traceback.format_exception(error)).splitlines(),
    ]
    return "\n".join(map(discreet, lines))


def _evidence() -> str:
    rows = [(level, name, row.decode("latin-1")) for (level, name), row in witness.rows.items()]
    evidence = Evidence(witness.settings, witness.inputs, rows, msgspec.Raw(witness.log))
    return msgspec.json.encode(evidence).decode()
