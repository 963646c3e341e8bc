"""Spending points, beside a view of what each one does."""

from collections.abc import Callable
from itertools import islice

from game.content.kinds import CreatureKind
from game.run.fitting import Fitting
from game.ui.ink import Row, apart, filled, fit, hints, ink, keyed, paragraphs, spot
from game.ui.keymap import CANCEL, CONFIRM, DOWN, LEFT, RIGHT, UP
from game.ui.listing import Listing
from game.ui.palette import BACK, BAD, BRIGHT, CHOSEN, DIM, GOLD, GOOD, PANEL, TEXT

SUGGEST = "s"
LIST = 38  # cells wide
HEADLINES = 8  # of the prospects


class Points(Listing):
    def __init__(
        self,
        fitting: Fitting,
        hero: CreatureKind,
        bought: dict[str, int],
        done: Callable[[dict[str, int]], None],
    ) -> None:
        """What is already `bought` cannot be sold back."""
        self.fitting, self.hero, self._done = fitting, hero, done
        self._purchases = fitting.budget.purchases
        self._floor, self.figures = bought, dict(bought)
        self.at = 0  # below 0 for any lines that a subclass puts above the list
        self.notice = ""

    def press(self, key: str) -> None:
        self.notice, key = "", self.aimed(key)
        if key in CONFIRM:
            if not self.fault():
                self.pages.close()
                self._done(self.figures)
        elif key in CANCEL:
            self.pages.close()
        elif key in (*UP, *DOWN, "tab"):
            self.move(-1 if key in UP else 1)
        elif key in (*LEFT, *RIGHT, "+", "-"):
            self._change(1 if key in (*RIGHT, "+") else -1)
        elif key == SUGGEST:
            self.figures = self.fitting.advised(self.hero, self.figures)

    @property
    def numbers(self) -> range:
        return range(-len(self.heading(LIST)), len(self._purchases))

    def keys(self) -> Row:
        return hints(
            ("↑ ↓", "line"),
            ("← →", "change"),
            (SUGGEST, "spend for me"),
            ("enter", "done"),
            ("esc", "back"),
        )

    def heading(self, width: int) -> list[Row]:
        return []

    def fault(self) -> str:
        return self.fitting.fault(self.figures)

    def draw(self, width: int, height: int) -> list[Row]:
        left = " · ".join(
            f"{n} {pool} left" for pool, n in self.fitting.budget.left(self.figures).items()
        )
        title = [
            ink(f" {self.hero.name or 'A new hero'}, Rank {self.hero.rank}", BRIGHT, PANEL, True)
        ]
        top = [
            apart(title, [ink(f"{left} ", GOLD, PANEL, True)], width, PANEL),
            *self.heading(width),
            [],
        ]
        room = height - len(top) - 2
        sides = (
            filled(self._list(room), LIST, room),
            filled(self._effects(width - LIST - 3), width - LIST - 3, room),
        )
        body = [[*a, ink("   "), *b] for a, b in zip(*sides, strict=True)]
        fault = self.notice or self.fault()
        check = [ink(f" {fault}", BAD, bold=True) if fault else ink(" Ready.", GOOD)]
        return filled([*top, *body, check, self.keys()], width, height)

    def _change(self, by: int) -> None:
        it, budget = self._purchases[self.at], self.fitting.budget
        changed = budget.raised(self.figures, it.id, by)
        if changed[it.id] > it.most:
            self.notice = f"{it.label} goes no higher at this Rank."
        elif by > 0 and budget.left(changed)[it.pool] < 0:
            self.notice = f"You have too few {it.pool} left."
        elif changed[it.id] >= self._floor.get(it.id, it.least):
            self.figures = changed

    def _list(self, room: int) -> list[Row]:
        shown, rows = self.window(len(self._purchases), room), []
        for number in shown:
            it, first = self._purchases[number], shown[0]
            here, value = number == self.at, self.figures.get(it.id, it.least)
            shade, bought = CHOSEN if here else BACK, value > self._floor.get(it.id, it.least)
            group = (
                it.group if number == first or it.group != self._purchases[number - 1].group else ""
            )
            name = [
                ink(f" {group:<11}", DIM),
                ink("▸" if here else " ", GOLD, shade),
                ink(it.label, TEXT, shade),
            ]
            figure = [
                ink(" -" if here else "  ", GOLD, shade, key=spot(number, "-")),
                ink(f"{value:>3} ", GOOD if bought else TEXT, shade, bought),
                ink("+ " if here else "  ", GOLD, shade, key=spot(number, "+")),
            ]
            rows.append(keyed(apart(name, figure, LIST, shade), spot(number, "")))
        return rows

    def _effects(self, width: int) -> list[Row]:
        now = self.fitting.prospects(self.hero, self.figures)
        rows: list[Row] = []
        if self.at >= 0:
            it = self._purchases[self.at]
            then = self.fitting.prospects(
                self.hero, self.fitting.budget.raised(self.figures, it.id)
            )
            rows = [
                [ink(f"{it.label}: {it.cost} to raise", GOLD, bold=True)],
                *paragraphs(it.about, width, DIM)[: 3 * bool(it.about)],
            ]
            changes = [
                _fact(name, f"{now[name]} → {then[name]}", GOOD)
                for name in now
                if now[name] != then[name]
            ]
            rows += [*changes[:9], []]
        headlines = (_fact(name, value, TEXT) for name, value in islice(now.items(), HEADLINES))
        return [
            fit(row, width)
            for row in (*rows, [ink("As things stand", GOLD, bold=True)], *headlines)
        ]


def _fact(name: str, value: str, colour: str) -> Row:
    return [ink(f"{name:<22} ", DIM), ink(value, colour)]
