"""The list of finished runs. Each opens its obituary."""

from functools import partial

from game.content.catalogue import stock
from game.run.past.luck import word_for
from game.run.past.record import Record
from game.run.past.records import past_runs, score
from game.run.saves.shelf import saved_runs
from game.ui.menu import Entry
from game.ui.obituary import Obituary
from game.ui.pages import Pages
from game.ui.savedruns import RunList
from game.ui.veiling import Veiling


def open_past_runs(pages: Pages) -> None:
    records, troubles = past_runs()
    paths = {it.summary.id: it.path for it in saved_runs() if it.summary}
    saves = [paths.get(it.id) for it in reversed(records)] + [None] * len(troubles)
    Veiling(stock())

    def read(at: int, record: Record) -> None:
        pages.open(RunList("Past runs", entries, saves, score(records), at))  # to come back to
        pages.open(Obituary(record))

    entries = [
        Entry(f"{it.name}, {it.title}", _detail(it), partial(read, at, it), _about(it))
        for at, it in enumerate(reversed(records))
    ]
    entries += [Entry("A record", "has a fault", about=it) for it in troubles]
    pages.open(RunList("Past runs", entries, saves, score(records)))


def _detail(record: Record) -> str:
    fate = "won" if record.won else f"died on level {record.depth}"
    day = f"daily {record.daily:%d %b}" if record.daily else f"{record.when.astimezone():%d %b}"
    return f"{day} · {fate} · {record.rules}"


def _about(record: Record) -> str:
    notes = (f"Rank {record.rank}", record.difficulty, word_for(record.luck).lower())
    return f"{record.headline} {', '.join(filter(None, notes))}."
