"""The title screen. It loads the engine only once a game is chosen."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.mistakes import Mistake
from game.run.shelf import Shelved, latest_unfinished, saved_runs
from game.ui.ink import Row, centred, filled, fit, hints, ink, paragraphs
from game.ui.keymap import CONFIRM, DOWN, UP
from game.ui.menu import Entry, Menu
from game.ui.pages import Page
from game.ui.palette import BACK, BAD, CHOSEN, DIM, GOLD, TEXT, blend

BANNER = """\
╭───────╮
│ ●   ● │  █▀▄ █ █▀▀ █▀▀ █▀▄ █▀█ █ █ █▄ █ █▀▄
│   ●   │  █ █ █ █   █▀▀ █▀▄ █ █ █ █ █▀██ █ █
│ ●   ● │  █▄▀ █ █▄▄ █▄▄ █▄▀ █▄█ █▄█ █  █ █▄▀
╰───────╯"""
MOTTO = "Know the odds. Roll anyway."


class Title(Page):
    def __init__(self) -> None:
        self._runs: list[Shelved] | None = None  # read again after each game
        self._at = 0
        self._trouble = ""

    def press(self, key: str) -> None:
        entries, self._trouble = self._entries(), ""
        chosen = entries[self._at] if key in CONFIRM else None
        if chosen := chosen or next((it for it in entries if it.key == key), None):
            assert chosen.choose
            chosen.choose()
        elif key in (*UP, *DOWN):
            self._at = (self._at + (1 if key in DOWN else -1)) % len(entries)

    def draw(self, width: int, height: int) -> list[Row]:
        art = enumerate(row.ljust(45) for row in BANNER.split("\n"))
        rows = [[ink(row, blend(GOLD, BAD, y / 6))] for y, row in art]
        rows += [[], [ink(MOTTO, DIM)], [], []]
        for number, entry in enumerate(self._entries()):
            shade, mark = (CHOSEN, "▸") if number == self._at else (BACK, " ")
            line = [
                ink(f"{mark}{entry.key}  ", GOLD, shade),
                ink(f"{entry.label:<12}", TEXT, shade),
            ]
            rows.append(fit([*line, ink(entry.detail, DIM, shade)], 56, shade))
        rows += [[], *paragraphs(self._trouble, width - 4, BAD)]
        page = [*[[]] * ((height - 16) // 2), *(centred(row, width) for row in rows)]
        return [
            *filled(page, width, height - 1),
            fit(hints(("↑ ↓", "move"), ("enter", "choose")), width),
        ]

    def _entries(self) -> list[Entry]:
        if self._runs is None:
            self._runs, self._at = saved_runs(), 0
        entries = []
        if (latest := latest_unfinished(self._runs)) and latest.summary:
            where = f"{latest.summary.hero} in {latest.summary.place}"
            entries.append(Entry("Continue", where, partial(self._resume, latest.path), key="c"))
        entries.append(Entry("New game", "", self._new_game, key="n"))
        if self._runs:
            entries.append(Entry("Saved runs", str(len(self._runs)), self._list_runs, key="s"))
        entries.append(Entry("Settings", "themes to veil", self._settings, key="t"))
        return [*entries, Entry("Quit", "", self.pages.close, key="q")]

    def _new_game(self) -> None:
        from game.ui.newgame import NewGame

        self._runs = None
        self.pages.open(NewGame())

    def _settings(self) -> None:
        from game.content.catalogue import stock
        from game.ui.veiling import Veiling

        Veiling(stock()).open_list(self.pages)

    def _list_runs(self) -> None:
        entries = [_entry(run, partial(self._resume, run.path)) for run in self._runs or ()]
        self.pages.open(Menu("Saved runs", entries))

    def _resume(self, path: Path) -> None:
        from game.run.saving import resume
        from game.ui.play.screen import Play

        self._runs = None
        try:
            self.pages.open(Play(resume(path)))
        except Mistake as mistake:
            self._trouble = str(mistake)


def _entry(run: Shelved, resume: Callable[[], None]) -> Entry:
    if not (it := run.summary):
        return Entry(run.path.stem, "cannot be opened", about=run.trouble)
    when = time.strftime("%d %b %H:%M", time.localtime(run.played_at))
    state = {"": f"in {it.place}", "died": f"died in {it.place}"}.get(it.ending, it.ending)
    return Entry(f"{it.hero}, {it.title}", f"{when} · {it.rules} · {state}", resume, run.path.name)
