"""One procedure: its inputs on the left, its odds on the right, and its dice below."""

from collections.abc import Callable

from game.content.mistakes import Mistake
from game.run.lab.experiment import Experiment, Thrown
from game.run.lab.inputs import Input
from game.run.lab.stepping import stepped
from game.run.rulebooks import RULEBOOKS
from game.ui.ink import Row, apart, filled, fit, hints, ink, wrap
from game.ui.lab import guide, tray
from game.ui.lab.dials import dial, meaning
from game.ui.lab.entry import Entry
from game.ui.lab.plot import OUTPUT, Plot
from game.ui.listing import Listing
from game.ui.palette import BAD, BRIGHT, DIM, PANEL, RULE
from game.ui.reader import Reader
from game.ui.rulebook import open_rulebook

# Not the player's own keys for moving: digits and letters have other work to do here.
MOVES = {"up": -1, "k": -1, "down": 1, "j": 1}
STEPS = {"left": -1, "h": -1, "right": 1, "l": 1}
NUMERALS = tuple("0123456789-+.")
PULSE = 0.001
TALLEST_PROMPT = 9


class Bench(Listing):
    def __init__(self, experiment: Experiment, heading: str = "") -> None:
        self.experiment, self._heading = experiment, heading or experiment.notes.about
        self._inputs, self._plot = list(experiment.inputs.values()), Plot(experiment)
        self._entry: Entry | None = None
        self._sweeping, self._trouble = False, ""

    @property
    def numbers(self) -> range:
        return range(len(self._inputs))

    @property
    def chosen(self) -> Input:
        return self._inputs[self.at]

    def press(self, key: str) -> None:
        self._trouble = ""
        try:
            if self._entry is None:
                self._obey(self.aimed(key))
            elif self._entry.press(key):
                self._entry = None
        except Mistake as mistake:
            self._trouble = str(mistake)
        self._replot()

    def hover(self, x: int, y: int) -> bool:
        return False  # on its way to the chart, the pointer would change what is swept

    def scroll(self, by: int) -> None:
        if self._entry is None:
            super().scroll(by)
            self._replot()

    def tick(self) -> bool:
        self._plot.work()
        self._replot()
        return True

    def draw(self, width: int, height: int) -> list[Row]:
        thrown, output = self._thrown(), self._plot.output
        foot = self._foot(thrown, width, height)
        room, side = height - 2 - len(foot), min(32, max(24, width // 3))
        shown = self.window(len(self._inputs), room - (len(self._inputs) > room))
        dials = [dial(self.experiment, self._inputs[it], it, it == self.at, side) for it in shown]
        if hidden := len(self._inputs) - len(shown):
            dials.append([ink(f" … and {hidden} more", DIM, key="down")])
        rolled = [thrown.outcome[output]] if thrown.outcome and thrown.faces else []
        chart = self._plot.draw(width - side - 1, room, rolled)
        body = zip(filled(dials, side, room), filled(chart, width - side - 1, room), strict=True)
        rows = [self._title(width), [ink(f" {self._heading}", DIM)]]
        rows += [[*left, ink("│", RULE), *right] for left, right in body]
        return filled([*rows, *foot], width, height)

    def _obey(self, key: str) -> None:
        experiment, plot, one = self.experiment, self._plot, self.chosen
        deeds: dict[str, Callable[[], object]] = {
            "tab": lambda: plot.turn(1),
            "shift+tab": lambda: plot.turn(-1),
            "v": plot.next_measure,
            "r": experiment.roll,
            "u": experiment.undo,
            "t": lambda: self.pages.open(plot.table()),
            "w": self._show_working,
            "b": lambda: open_rulebook(self.pages, experiment.notes.rule),
            "?": lambda: self.pages.open(guide.guide()),
            "escape": self.pages.close,
        }
        if key in deeds:
            deeds[key]()
        elif key in MOVES:
            self.move(MOVES[key])
        elif key in STEPS:
            experiment.change(one.name, stepped(one.kind, one.get(experiment.now), STEPS[key]))
        elif key in ("enter", "d", *NUMERALS):
            self._entry = Entry(experiment, None if key == "d" else one, key * (key in NUMERALS))
        elif key == "s":
            self._sweeping = not self._sweeping
        elif key.startswith(OUTPUT):
            plot.output = key.removeprefix(OUTPUT)

    def _replot(self) -> None:
        self._plot.follow(self.chosen if self._sweeping else None)
        self.pulse = PULSE if self._plot.curve and not self._plot.curve.done else 0

    def _thrown(self) -> Thrown:
        typing = self._entry if self._entry and not self._entry.input else self.experiment
        return self.experiment.throw(typing.faces)

    def _show_working(self) -> None:
        thrown, output = self._thrown(), self._plot.output

        def write(width: int) -> list[Row]:
            return [*tray.working(thrown, width), *tray.result(thrown, output, width)]

        self.pages.open(Reader("The working", write))

    def _title(self, width: int) -> Row:
        rule, number = self.experiment.rule, self.experiment.notes.rule
        name = ink(f" Lab · {RULEBOOKS[rule.rules].title} · {rule.name}", BRIGHT, PANEL, True)
        cited = hints(("b", f"rule {number}"), shade=PANEL) if number else []
        return apart([name], cited, width, PANEL)

    def _foot(self, thrown: Thrown, width: int, height: int) -> list[Row]:
        """Its height is steady, but for a long list of choices while one is being typed."""
        entry, lines, deep = self._entry, 2 + (width < 80), min(8, 3 + (height - 20) // 3)
        rows = meaning(self.experiment, self.chosen, width)
        if self._trouble:
            rows = wrap([ink(f" {self._trouble}", BAD)], width - 1, 1)
        if entry and entry.input:
            rows = [*rows[:TALLEST_PROMPT], entry.draw(width)]
        else:
            rows = filled(rows, width, lines)
            rows += tray.tray(thrown, entry, self._plot.output, width, deep)
        typing = hints(("enter", "done"), ("esc", "cancel"), shade=PANEL)
        return [
            [ink("─" * width, RULE)],
            *filled(rows, width, max(lines + deep, len(rows))),
            fit(typing if entry else guide.keys(self._sweeping, width), width, PANEL),
        ]
