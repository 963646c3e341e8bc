"""The procedures of each rulebook, to choose from."""

from game.run.lab.experiment import Experiment, notes_on
from game.run.lab.resolving import Rule, rules_of
from game.run.rulebooks import RULEBOOKS
from game.ui.ink import Row, apart, filled, fit, hints, ink, keyed, paragraphs, spot
from game.ui.keymap import CANCEL, CONFIRM, DOWN, LEFT, RIGHT, UP
from game.ui.lab.bench import Bench
from game.ui.listing import Listing
from game.ui.palette import BACK, BRIGHT, CHOSEN, DIM, GOLD, PANEL, TEXT

BOOK = "book "  # a key that only the mouse has, with a rulebook's name
NAMES = 13  # columns


class Shelves(Listing):
    def __init__(self, rules: str, experiment: Experiment | None = None) -> None:
        self._turn_to(rules)
        self._begun: dict[tuple[str, str], Experiment] = {}  # each keeps its inputs
        if experiment:
            self.at = self._rules.index(experiment.rule)
            self._begun[rules, experiment.rule.name] = experiment

    @property
    def numbers(self) -> range:
        return range(len(self._rules))

    def press(self, key: str) -> None:
        key, books = self.aimed(key), list(RULEBOOKS)
        turns = dict.fromkeys((*RIGHT, "tab"), 1) | dict.fromkeys((*LEFT, "shift+tab"), -1)
        if key in CONFIRM:
            self._take_down()
        elif key in CANCEL:
            self.pages.close()
        elif key in (*UP, *DOWN):
            self.move(1 if key in DOWN else -1)
        elif key in turns:
            self._turn_to(books[(books.index(self._book) + turns[key]) % len(books)])
        elif key.startswith(BOOK):
            self._turn_to(key.removeprefix(BOOK))

    def draw(self, width: int, height: int) -> list[Row]:
        terms = paragraphs(RULEBOOKS[self._book].feel, width - 2, DIM)
        head = [self._heading(width), *([ink(" "), *row] for row in terms), []]
        room = height - len(head) - 1
        lines = [self._line(it, width) for it in self.window(len(self._rules), room)]
        keys = hints(("enter", "try it"), ("← →", "rulebook"), ("esc", "back"), shade=PANEL)
        place = f"{self.at + 1} of {len(self._rules)} " * (len(self._rules) > room)
        return [
            *filled([*head, *lines], width, height - 1),
            apart(keys, [ink(place, DIM, PANEL)], width, PANEL),
        ]

    def _take_down(self) -> None:
        rule = self._rules[self.at]
        self.pages.open(Bench(self._begun.setdefault((rule.rules, rule.name), Experiment(rule))))

    def _turn_to(self, book: str) -> None:
        self._book, self.at = book, 0
        self._rules: list[Rule] = list(rules_of(book).values())

    def _heading(self, width: int) -> Row:
        row = [ink(" Lab   ", BRIGHT, PANEL, True)]
        for name, book in RULEBOOKS.items():
            here = name == self._book
            look = (f"[{book.title}]", GOLD, CHOSEN) if here else (f" {book.title} ", DIM, PANEL)
            row += [ink(*look, key=BOOK + name), ink(" ", TEXT, PANEL)]
        return fit(row, width, PANEL)

    def _line(self, number: int, width: int) -> Row:
        rule, here = self._rules[number], number == self.at
        shade = CHOSEN if here else BACK
        row = [
            ink("▸" if here else " ", GOLD, shade),
            ink(rule.name.ljust(NAMES), BRIGHT if here else TEXT, shade),
            ink(notes_on(rule).about, TEXT if here else DIM, shade),
        ]
        return keyed(fit(row, width, shade), spot(number))
