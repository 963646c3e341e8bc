"""The preview's layout, and what each key does on it."""

from game.authoring.previewing.chart import Chart
from game.authoring.previewing.survey import Survey
from game.authoring.previewing.watch import Watch
from game.content.catalogue import stock
from game.content.mistakes import Mistake
from game.run.run import Run
from game.ui.ink import Row, apart, filled, fit, hints, ink, wrap
from game.ui.keymap import CONFIRM, MOVES, key_for
from game.ui.pages import LEFT_BUTTON, Page
from game.ui.palette import BRIGHT, DIM, GOLD, GOOD, PANEL, RULE
from game.ui.play.screen import Play
from game.ui.preview.chartview import COLOURS, ChartView
from game.ui.reader import Reader
from game.ui.veiling import Veiling
from game.world.grid import Cell

LEAP = 10  # tiles
HINTS = (("enter", "play"), ("< >", "level"), ("r", "reroll"), ("c", "rules"), ("?", "keys"))
KEYS = {
    "arrows": "move the cursor, as do the game's other moves; with shift, ten tiles",
    "enter": "play from the cursor; nothing is saved, and Q comes back here",
    "< >": "the level before, or after",
    "r": "reroll: the next seed",
    "c": "change the rulebook",
    "tab": "go to the next problem marked on this level",
    "p": "list all the problems",
    "mouse": "a click moves the cursor, and a second plays; the wheel changes level",
    "q, esc": "leave",
}


class Preview(Page):
    pulse = 0.25

    def __init__(self, survey: Survey, watch: Watch) -> None:
        self._survey, self._watch = survey, watch
        self._depth = 0
        self._cursors: dict[int, Cell] = {}
        self._view = ChartView()
        self._map_rows = range(0)
        self._notice = Veiling(stock()).trouble

    @property
    def _chart(self) -> Chart:
        return self._survey.chart(self._depth)

    @property
    def _cursor(self) -> Cell:
        return self._chart.nearest(self._cursors.get(self._depth) or self._chart.start)

    def tick(self) -> bool:
        if changed := self._watch.changed():
            self._notice = ""
            self._read(self._survey.seed, self._survey.rules)
        return changed

    def press(self, key: str) -> None:
        self._notice, survey = "", self._survey
        if key in ("q", "Q", "escape"):
            self.pages.close()
        elif key == "?":
            self.pages.open(Reader("Preview", _keys))
        elif key == "p":
            self.pages.open(Reader(survey.verdict, self._problems))
        elif key == "r":
            self._read(survey.seed + 1, survey.rules)
        elif key == "c":
            books = survey.rulebooks
            self._notice = f"This scenario is only for {survey.rules}." * (len(books) == 1)
            self._read(survey.seed, books[(books.index(survey.rules) + 1) % len(books)])
        elif survey.levels:
            self._press_on_map(key)

    def click(self, x: int, y: int, button: int) -> None:
        """It moves the cursor, and a second plays from there."""
        if button == LEFT_BUTTON and self._survey.levels and y in self._map_rows:
            self._notice, cell = "", self._view.cell_at(x, y - self._map_rows[0])
            if cell == self._cursor:
                self.press("enter")
            self._cursors[self._depth] = cell

    def scroll(self, by: int) -> None:
        self.press(">" if by > 0 else "<")

    def draw(self, width: int, height: int) -> list[Row]:
        survey = self._survey
        problems = [[ink(" "), *row] for row in self._problems(width - 2)]
        room = min(len(problems), height // 4) if survey.levels else height - 3
        rows = [self._heading(width)]
        if survey.levels:
            self._map_rows = range(1, height - room - 4)
            rows += self._view.draw(self._chart, (width, len(self._map_rows)), self._cursor)
            rows += filled(wrap(self._under_cursor(), width, 1), width, 2)
        colour = COLOURS[survey.findings[0].severity] if survey.findings else GOOD
        more = "(p lists all) " * (len(problems) > room)
        rule = [ink("─ ", RULE), ink(f"{survey.verdict} {more}", colour, key="p")]
        rows.append([*rule, ink("─" * (width - len(survey.verdict) - len(more) - 3), RULE)])
        keys = (
            [ink(f" {self._notice}", GOLD, bold=True)]
            if self._notice
            else hints(*HINTS, ("q", "quit"))
        )
        return [*rows, *filled(problems, width, room), fit(keys, width)]

    def _read(self, seed: int, rules: str) -> None:
        self._survey = Survey(self._survey.path, seed, rules)
        if self._survey.levels:
            self._depth = min(self._depth, self._survey.levels - 1)

    def _press_on_map(self, key: str) -> None:
        x, y = cursor = self._cursor
        if stride := _strides().get(key):
            self._cursors[self._depth] = x + stride[0], y + stride[1]
        elif key in ("<", ">"):
            self._depth = (self._depth + (1 if key == ">" else -1)) % self._survey.levels
        elif key == "tab" and (marked := sorted(self._chart.marks)):
            self._cursors[self._depth] = next((it for it in marked if it > cursor), marked[0])
        elif key in CONFIRM and not self.tick():  # never on a map that has not been shown
            self._play()

    def _play(self) -> None:
        if self._chart.solid(self._cursor):
            self._notice = "That tile is solid. Move to open ground to play."
            return
        try:
            play = Play(Run(self._survey.setup(self._depth, self._cursor)))
        except Mistake as mistake:
            self._notice = f"Not yet playable: {self._briefly(str(mistake).splitlines()[0])}"
            return
        play.notice = f"A trial: nothing is saved. {key_for('leave')} goes back to the preview."
        self.pages.open(play)

    def _heading(self, width: int) -> Row:
        survey = self._survey
        place = self._chart.plan.name if survey.levels else survey.title
        left = [ink(f" {place}", BRIGHT, PANEL, True)]
        if survey.levels:
            left.append(
                ink(f" · {self._depth + 1} of {survey.levels} · {survey.title}", DIM, PANEL)
            )
        right = [ink(f" {survey.rules} · seed {survey.seed} ", DIM, PANEL)]
        return apart(left, right, width, PANEL)

    def _under_cursor(self) -> Row:
        chart, cursor = self._chart, self._cursor
        if not chart.width:
            return []
        column, row = drawn = chart.as_drawn(cursor)
        place = f" column {column}, row {row}{' as drawn' * (drawn != cursor)}  "
        return [ink(place, DIM), ink(" · ".join(chart.describe(cursor)))]

    def _problems(self, width: int) -> list[Row]:
        told = [ink(self._briefly(str(it)), COLOURS[it.severity]) for it in self._survey.findings]
        if self._survey.levels and self._chart.trouble:
            told.append(ink(self._chart.trouble, DIM))
        return [row for it in told for row in wrap([it], width, 2)]

    def _briefly(self, problem: str) -> str:
        """Without the folder, which would crowd out the message."""
        folder = self._survey.path.parent
        for spelling in (folder.absolute() / "_", folder / "_"):
            problem = problem.removeprefix(str(spelling)[:-1])
        return problem


def _strides() -> dict[str, Cell]:
    leaps = {
        key.upper() if key.islower() and len(key) == 1 else f"shift+{key}": (x * LEAP, y * LEAP)
        for key, (x, y) in MOVES.items()
    }
    return MOVES | leaps


def _keys(width: int) -> list[Row]:
    lines = ([ink(f"{key:<8}", GOLD), ink(does)] for key, does in KEYS.items())
    return [[], *(row for line in lines for row in wrap(line, width, 8))]
