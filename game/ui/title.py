"""The title screen. It loads the engine only once a game is chosen."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.mistakes import Mistake
from game.run.daily import daily, novices, today
from game.run.player.settings import settings, settings_trouble
from game.run.rulebooks import RULEBOOKS
from game.run.saves.shelf import Shelved, latest_unfinished, record_files, saved_runs
from game.ui.ink import Row, centred, filled, fit, hints, ink, keyed, paragraphs, spot
from game.ui.keymap import CONFIRM, DOWN, UP
from game.ui.listing import Listing
from game.ui.menu import Entry, Menu
from game.ui.palette import BACK, BAD, CHOSEN, DIM, GOLD, TEXT, blend
from game.ui.savedruns import saved_runs_list

if TYPE_CHECKING:
    from game.run.saves.saving import SavedRun

BANNER = """\
╭───────╮
│ ●   ● │  █▀▄ █ █▀▀ █▀▀ █▀▄ █▀█ █ █ █▄ █ █▀▄
│   ●   │  █ █ █ █   █▀▀ █▀▄ █ █ █ █ █▀██ █ █
│ ●   ● │  █▄▀ █ █▄▄ █▄▄ █▄▀ █▄█ █▄█ █  █ █▄▀
╰───────╯"""
PLAIN_BANNER = """\
+-------+
| o   o |
|   o   |  D I C E B O U N D
| o   o |
+-------+"""
TUTORIAL = "tutorial"
MOTTO = "Know the odds. Roll anyway."


class Title(Listing):
    def __init__(self) -> None:
        self._runs: list[Shelved] | None = None  # read again after each game
        self._ended = False  # whether any run has
        self._trouble, self._told = "", 0

    @property
    def numbers(self) -> range:
        return range(len(self._entries()))

    def uncovered(self) -> None:
        if self.pages.losses[self._told :]:
            self._trouble, self._told = self.pages.losses[-1], len(self.pages.losses)

    def press(self, key: str) -> None:
        entries, self._trouble = self._entries(), ""
        key = self.aimed(key)
        chosen = entries[self.at] if key in CONFIRM else None
        if chosen := chosen or next((it for it in entries if it.key == key), None):
            assert chosen.choose
            chosen.choose()
        elif key in (*UP, *DOWN):
            self.move(1 if key in DOWN else -1)

    def draw(self, width: int, height: int) -> list[Row]:
        if self.pages.stack[-1] is not self:
            return filled([], width, height)
        banner = (PLAIN_BANNER if settings().ascii else BANNER).split("\n")
        art = enumerate(row.ljust(max(map(len, banner))) for row in banner)
        name = [[ink(row, blend(GOLD, BAD, y / 6))] for y, row in art]
        rows: list[Row] = [[]]
        for number, entry in enumerate(self._entries()):
            shade, mark = (CHOSEN, "▸") if number == self.at else (BACK, " ")
            line = [
                ink(f"{mark}{entry.key}  ", GOLD, shade),
                ink(f"{entry.label:<12}", TEXT, shade),
            ]
            line = fit([*line, ink(entry.detail, DIM, shade)], 56, shade)
            rows.append(keyed(line, spot(number)))
        if trouble := self._trouble or settings_trouble():
            rows += [[], *paragraphs(trouble, width - 4, BAD)[: height // 2]]
        # A message matters most, then the entries, the banner and the motto.
        heads = ([*name, [], [ink(MOTTO, DIM)]], name)
        rows[:0] = next((it for it in heads if len(it) + len(rows) < height), [])
        rows = rows[-(height - 1) :]
        top = (height - 1 - len(rows)) // 2
        page = [*[[]] * top, *(centred(row, width) for row in rows)]
        return [
            *filled(page, width, height - 1),
            fit(hints(("↑ ↓", "move"), ("enter", "choose")), width),
        ]

    def _entries(self) -> list[Entry]:
        if self._runs is None:
            self._runs, self.at = saved_runs(), 0
            owed = any(it.summary and it.summary.owed for it in self._runs)
            self._ended = owed or bool(record_files())
        entries = []
        if (latest := latest_unfinished(self._runs)) and latest.summary:
            where = f"{latest.summary.hero} in {latest.summary.place}"
            entries.append(Entry("Continue", where, partial(self._resume, latest.path), key="c"))
        entries.append(Entry("New game", "", self._new_game, key="n"))
        entries.append(
            Entry("Tutorial", "learn by playing, in five minutes", self._tutorial, key="t")
        )
        drawn = daily(today())
        billing = f"{novices()[drawn.hero]}, under {RULEBOOKS[drawn.rules].title}"
        entries.append(Entry("Daily run", billing, partial(self._daily, drawn.day), key="d"))
        if self._runs:
            entries.append(Entry("Saved runs", str(len(self._runs)), self._list_runs, key="s"))
        if self._ended:
            entries.append(Entry("Past runs", "and their obituaries", self._past_runs, key="p"))
        entries += [
            Entry("Tour", "watch three fights, in three minutes", self._tour, key="w"),
            Entry("Rulebook", "look up any rule, and see it played", self._rulebook, key="r"),
            Entry("Lab", "try any roll, and chart its odds", self._lab, key="l"),
            Entry("Arena", "set any two sides against each other", self._arena, key="a"),
        ]
        entries.append(Entry("Settings", "keys, colours and more", self._settings, key="="))
        return [*entries, Entry("Quit", "", self.pages.close, key="q")]

    def _new_game(self) -> None:
        from game.ui.newgame import NewGame

        self._runs = None
        self.pages.open(NewGame())

    def _tutorial(self) -> None:
        entries = [
            Entry(it.title, "", partial(self._learn, name), it.feel)
            for name, it in RULEBOOKS.items()
        ]
        menu = Menu("Learn which rulebook?", entries)
        menu.narrowest = 76
        self.pages.open(menu)

    def _learn(self, rules: str) -> None:
        from game.run.starting import chosen_start

        self._play(lambda: chosen_start(TUTORIAL, rules, None, None, None).begin())

    def _daily(self, day: date) -> None:
        from game.run.starting import daily_start

        self._play(lambda: daily_start(day).begin())

    def _past_runs(self) -> None:
        from game.ui.pastruns import open_past_runs

        open_past_runs(self.pages)

    def _tour(self) -> None:
        from game.authoring.demos import staged
        from game.ui.theatre.screen import Theatre

        self.pages.open(Theatre(staged()))

    def _rulebook(self) -> None:
        from game.ui.rulebook import open_rulebook

        open_rulebook(self.pages)

    def _lab(self) -> None:
        from game.ui.lab import open_lab

        open_lab(self.pages)

    def _arena(self) -> None:
        from game.ui.arena import open_arena

        open_arena(self.pages)

    def _settings(self) -> None:
        from game.content.catalogue import stock
        from game.ui.settings import open_settings

        open_settings(self.pages, stock())

    def _list_runs(self) -> None:
        self.pages.open(saved_runs_list(self._runs or (), self._resume))

    def _resume(self, path: Path) -> None:
        from game.run.saves.saving import resume

        self._play(partial(resume, path))

    def _play(self, run: "Callable[[], SavedRun]") -> None:
        from game.ui.play.screen import Play

        self._runs = None
        try:
            self.pages.open(Play(run()))
        except Mistake as mistake:
            self._trouble = str(mistake)
