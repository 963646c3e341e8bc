"""The map screen: its layout, and where each key and click goes."""

from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec

from game.engine.commands import ANSWER, Command
from game.run import chores, fighting
from game.run.player.settings import settings
from game.run.run import Run
from game.run.saves.saving import SavedRun
from game.run.seeing.menaces import menace
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.ui.ink import Row, apart, filled, fit, hints, ink
from game.ui.keymap import ACTIONS, CANCEL, CONFIRM, MOVES, key_for
from game.ui.pages import LEFT_BUTTON, Page
from game.ui.palette import BAD, BRIGHT, DIM, GOLD, PANEL, RULE
from game.ui.play import acting, history, logview, oddsbar, sidebar
from game.ui.play.cursors import Look
from game.ui.play.dialogue import Dialogue
from game.ui.play.ending import epilogue
from game.ui.play.hinting import key_hints
from game.ui.play.mapview import MapView
from game.ui.veiling import Veiling
from game.world.grid import Cell

P = ParamSpec("P")
SCENE_HINTS = {"sheet": "sheet", "log": "log", "veil": "X-Card", "help": "help"}
FRAME = 0.04  # seconds, while an effect is showing
RETRY = 1.0  # seconds between tries, while the run cannot be saved


class Regions(NamedTuple):
    wide: int  # the map, whose first row is its heading
    tall: int
    side: int
    log: int

    @classmethod
    def of(cls, width: int, height: int, least_log: int) -> "Regions":
        side, log = 27 if width < 100 else 32, min(12, max(least_log, height // 4))
        return cls(width - side, height - log - 4, side, log)


class Play(Page):
    least_log = 5  # rows

    def __init__(self, run: Run) -> None:
        self.run: Run = run
        self.view: View = run.view
        self.map: MapView = MapView(self.view.terrains)
        self.veiling = Veiling(run.setup.catalogue, self._forget_log)
        self.notice = self.veiling.trouble
        self.target: Figure | None = fighting.best_target(self.view)
        self._chosen: int | None = None  # the foe that the player picked
        self._read = 0  # how many lines had been logged before the latest that are news
        self._log: tuple[object, list[Row]] = None, []
        self._dialogue: Dialogue | None = None
        self._alarms = _alarms(self.view)
        self._warned: object = None
        self._regions = Regions(0, 0, 0, 0)
        self._pace()

    @property
    def dialogue(self) -> Dialogue | None:
        """A question with a title gets a box. Any other fits under the map."""
        question = self.view.question
        if not (question and question.title):
            return None
        if self._dialogue is None or self._dialogue.question is not question:
            self._dialogue = Dialogue(question)
        return self._dialogue

    def uncovered(self) -> None:
        """A demo may have been played on top, in a world and under a veil of its own."""
        self.run.table.world.switch_to()
        self.veiling.draw()
        self._forget_log()

    def closed(self) -> None:
        self.run.close()
        if isinstance(self.run, SavedRun) and self.run.loss:
            self.pages.losses.append(self.run.loss)

    def tell(self, notice: str) -> None:
        self.notice = notice

    def act(self, action: str) -> None:
        acting.act(self, action)

    def submit(self, command: Command) -> None:
        self.do(lambda run: run.submit(command))

    def travel(self, cell: Cell) -> None:
        self.do(chores.travel, cell)

    def walk(self, direction: Cell) -> None:
        step = self.view.commands, direction
        warning = chores.warning(self.view, direction, settings().danger)
        if warning and self._warned != step:
            self._warned, self.notice = step, f"{warning} Step again to go on."
            self.pages.drop_keys()
        else:
            self.submit(Command("step", direction=direction))

    def aim_at(self, foe: Figure) -> None:
        self.target, self._chosen = foe, foe.id

    def next_target(self) -> None:
        if self.target:
            foes = self.view.foes
            self.aim_at(foes[(foes.index(self.target) + 1) % len(foes)])

    def do(
        self, deed: Callable[Concatenate[Run, P], str | None], *args: P.args, **named: P.kwargs
    ) -> None:
        run, logged = self.run, self.run.logged
        run.flashes.clear()
        self.notice = deed(run, *args, **named) or ""
        self.catch_up(logged)

    def catch_up(self, logged: int) -> None:
        """Show the run as it now is. Whatever it has logged past that many lines is news."""
        run = self.run
        self.view = view = run.view
        chosen = (it for it in view.foes if it.id == self._chosen)
        self.target = next(chosen, None) or fighting.best_target(view)
        if run.logged > logged:
            self._read = logged
        before, self._alarms = self._alarms, _alarms(view)
        if self._alarms - before:
            self.pages.drop_keys()
        self.map.show(run)
        self._pace()

    def tick(self) -> bool:
        changed = self.map.tick()
        if (trouble := self._trouble) and not self.map.animating:
            assert isinstance(self.run, SavedRun)
            self.run.catch_up()
        self._pace()
        return changed or trouble != self._trouble

    def press(self, key: str) -> None:
        self.notice, action = "", ACTIONS.get(key, "")
        dialogue, question = self.dialogue, self.view.question
        if dialogue and (number := dialogue.answer(key)) is not None:
            self.submit(Command(ANSWER, choice=str(number)))
        elif action in acting.READING:
            self.act(action)
        elif self.view.ending:
            if key in (*CONFIRM, *CANCEL):
                self.pages.swap(epilogue(self.run))
        elif question:
            if not dialogue and key in (*CONFIRM, *CANCEL):
                number = 0 if key in CONFIRM else len(question.options) - 1
                self.submit(Command(ANSWER, choice=str(number)))
        elif key in MOVES:
            self.walk(MOVES[key])
        elif action:
            self.act(action)

    def click(self, x: int, y: int, button: int) -> None:
        self.notice, regions, view = "", self._regions, self.view
        cell, listed = self.cell_at(x, y), x >= regions.wide and y < regions.tall
        if view.question or view.ending:
            super().click(x, y, button)
        elif line := history.line_at(self, y - regions.tall - 3):
            self.pages.open(history.History(self, line))
        elif listed and (one := sidebar.cell_at(view, regions.side, regions.tall, y)):
            self.pages.open(Look(self, one))
        elif cell and button == LEFT_BUTTON:
            acting.click_on(self, cell)
        elif cell:
            self.pages.open(Look(self, cell))
        elif y < regions.tall:
            self.act("sheet" if listed else "palette")

    def hover(self, x: int, y: int) -> bool:
        return bool(self.dialogue and self.dialogue.point(self.pages.key_at(x, y)))

    def scroll(self, by: int) -> None:
        if dialogue := self.dialogue:
            dialogue.answer("down" if by > 0 else "up")
        elif by < 0:
            self.act("log")

    def cell_at(self, x: int, y: int) -> Cell | None:
        on_map = 0 <= x < self._regions.wide and 0 < y < self._regions.tall
        return self.map.cell_at(x, y - 1) if on_map else None

    def draw(self, width: int, height: int) -> list[Row]:
        view, target = self.view, self.target
        if dialogue := self.dialogue:
            keys = hints(*((key_for(it), word) for it, word in SCENE_HINTS.items()))
            return dialogue.draw(self.frame(width, height, [], keys), width)
        if view.ending:
            bar = [[ink(f" {view.ending.headline}", GOLD, bold=True)], hints(("enter", "go on"))]
        elif view.question:
            bar = oddsbar.question(view.question)
        elif target:
            bar = oddsbar.duel(view, target, menace(self.run, target.id))
        else:
            bar = oddsbar.underfoot(view)
        return self.frame(width, height, bar, key_hints(self, width))

    def frame(
        self, width: int, height: int, bar: list[Row], keys: Row, cursor: Cell | None = None
    ) -> list[Row]:
        """The whole screen, round the two rows under the map and the row of keys."""
        wide, tall, side, log = self._regions = Regions.of(width, height, self.least_log)
        left = [
            self._heading(wide),
            *self.map.draw(self.run, (wide, tall - 1), self.target, cursor),
        ]
        right = sidebar.sidebar(self.view, self.run.setup.rules, self.target, side, tall)
        return [
            *([*a, *b] for a, b in zip(left, right, strict=True)),
            *filled(bar, width, 2),
            self._rule(width),
            *self._recent(width, log),
            fit(keys, width),
        ]

    @property
    def _trouble(self) -> str:
        return self.run.trouble if isinstance(self.run, SavedRun) else ""

    def _pace(self) -> None:
        self.pulse = FRAME * self.map.animating or RETRY * bool(self._trouble)

    def _heading(self, width: int) -> Row:
        view = self.view
        place = [ink(f" {view.place}", BRIGHT, PANEL, True), ink(f" · {view.age}", DIM, PANEL)]
        state = f" {view.round_name} {view.round} " if view.round else ""
        return apart(place, [ink(state, BAD, PANEL, True)], width, PANEL)

    def _rule(self, width: int) -> Row:
        """It carries any notice, so that the row of keys stays where it can be clicked."""
        if not (words := " ".join(filter(None, (self._trouble, self.notice)))):
            return [ink("─" * width, RULE)]
        notice = ink(f" {words} ", BAD if self._trouble else GOLD, bold=True)
        return fit([notice, ink("─" * (width - notice.cell_length), RULE)], width)

    def _recent(self, width: int, height: int) -> list[Row]:
        key = self.run.logged, self._read, width, height
        if key != self._log[0]:
            fresh = self.run.logged - self._read
            self._log = key, logview.recent(self.run.log, fresh, width, height)
        return self._log[1]

    def _forget_log(self) -> None:
        self._log = None, []


def _alarms(view: View) -> set[object]:
    """Keys that were pressed before any of these appeared were not meant for it."""
    alarms: set[object] = {it.id for it in view.foes if it.alertness == "hunting"}
    states = {
        "rounds": view.round,
        "danger": view.round and fighting.in_danger(view, settings().danger),
        "hazard": view.question and not view.question.title,
        "death": view.ending and not view.ending.won,
    }
    return alarms | {name for name, holds in states.items() if holds}
