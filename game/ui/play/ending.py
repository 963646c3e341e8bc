"""The end of a run."""

from datetime import UTC, datetime

from game.run.past.reckoning import record_of
from game.run.past.record import Origin
from game.run.run import Run
from game.run.saves.saving import SavedRun
from game.ui.obituary import Obituary


def epilogue(run: Run) -> Obituary:
    if isinstance(run, SavedRun) and run.record:
        run.catch_up()
        return Obituary(run.record, run.trouble)
    return Obituary(record_of(run, Origin("unsaved"), datetime.now(UTC)))
