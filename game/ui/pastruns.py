"""The list of finished runs. Each opens its obituary."""

from functools import partial

from game.content.catalogue import stock
from game.run.luck import word_for
from game.run.record import Record
from game.run.records import past_runs, score
from game.ui.menu import Entry, Menu
from game.ui.obituary import Obituary
from game.ui.pages import Pages
from game.ui.veiling import Veiling


def open_past_runs(pages: Pages) -> None:
    records, troubles = past_runs()
    Veiling(stock())

    def read(at: int, record: Record) -> None:
        pages.open(Menu("Past runs", entries, score(records), at))  # to come back to
        pages.open(Obituary(record))

    entries = [
        Entry(f"{it.name}, {it.title}", _detail(it), partial(read, at, it), _about(it))
        for at, it in enumerate(reversed(records))
    ]
    entries += [Entry("A record", "has a fault", about=it) for it in troubles]
    pages.open(Menu("Past runs", entries, score(records)))


def _detail(record: Record) -> str:
    fate = "won" if record.won else f"died on level {record.depth}"
    day = f"daily {record.daily:%d %b}" if record.daily else f"{record.when.astimezone():%d %b}"
    return f"{day} · {fate} · {record.rules}"


def _about(record: Record) -> str:
    notes = (f"Rank {record.rank}", record.difficulty, word_for(record.luck).lower())
    return f"{record.headline} {', '.join(filter(None, notes))}."
