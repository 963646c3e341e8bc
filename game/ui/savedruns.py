"""Lists of runs, from which any that still has its save can be watched."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.content.mistakes import Mistake
from game.run.saves.shelf import Shelved
from game.ui.menu import Entry, Menu


class RunList(Menu):
    keys = (("enter", "choose"), ("tab", "replay"), ("esc", "back"))

    def __init__(
        self,
        title: str,
        entries: Sequence[Entry],
        saves: Sequence[Path | None],
        note: str = "",
        at: int = 0,
    ) -> None:
        """`saves` has one for each entry."""
        super().__init__(title, entries, note, at)
        self._saves = saves

    def press(self, key: str) -> None:
        self.warning = ""
        if key != "tab" or not self._saves:
            super().press(key)
        elif path := self._saves[self.at]:
            self._watch(path)
        else:
            self.warning = "Its save is gone, so there is nothing to replay."

    def _watch(self, path: Path) -> None:
        from game.run.saves.replay import Replay
        from game.ui.theatre.screen import Theatre

        try:
            self.pages.open(Theatre(Replay(path)))
        except Mistake as mistake:
            self.warning = str(mistake).removeprefix(f"{path}: ")


def saved_runs_list(runs: Sequence[Shelved], resume: Callable[[Path], None]) -> RunList:
    entries = [_entry(run, partial(resume, run.path)) for run in runs]
    return RunList("Saved runs", entries, [run.path for run in runs])


def _entry(run: Shelved, resume: Callable[[], None]) -> Entry:
    if not (it := run.summary):
        return Entry(run.path.stem, "cannot be opened", about=run.trouble)
    when = time.strftime("%d %b %H:%M", time.localtime(run.played_at))
    detail = f"{when} · {it.rules} · {it.standing}"
    return Entry(f"{it.hero}, {it.title}", detail, resume, run.path.name)
