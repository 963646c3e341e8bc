"""The map screen: its layout, and what each key does on it."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from game.content.kinds import Kind
from game.engine.commands import ANSWER, Command
from game.run import chores
from game.run.run import Run
from game.run.saving import SavedRun
from game.run.sights import Figure
from game.ui.ink import Row, apart, filled, fit, hints, ink
from game.ui.keymap import ACTIONS, CANCEL, CONFIRM, MOVES, key_for
from game.ui.pages import Page
from game.ui.palette import BAD, BRIGHT, DIM, GOLD, PANEL, RULE
from game.ui.play import choosing, logview, oddsbar
from game.ui.play.cursors import Look
from game.ui.play.dialogue import Dialogue
from game.ui.play.ending import epilogue
from game.ui.play.mapview import MapView
from game.ui.play.sheets import help_page, sheet
from game.ui.play.sidebar import sidebar
from game.ui.reader import END, Reader
from game.ui.veiling import Veiling
from game.world.grid import Cell

READING = (
    "look",
    "sheet",
    "log",
    "help",
    "leave",
    "next-target",
    "veil",
)  # open even during a question
CALM_HINTS = ("explore", "actions", "pack", "sheet", "look", "rest", "log", "help")
FIGHT_HINTS = ("fight", "wait", "actions", "next-target", "pack", "look", "log", "help")
SCENE_HINTS = ("sheet", "log", "veil", "help")
LINES_ON_SCREEN = 12
HINT_WORDS = {"wait": "end turn", "next-target": "target", "veil": "X-Card"}


class Play(Page):
    def __init__(self, run: Run) -> None:
        self.run, self.view = run, run.view
        self._map = MapView(self.view.terrains)
        self._target: int | None = None
        self._read = 0  # how many lines had been logged before the latest that are news
        self._log: tuple[object, list[Row]] = None, []
        self._dialogue: Dialogue | None = None
        self._veiling = Veiling(run.setup.catalogue, self._forget_log)
        self.notice = self._veiling.trouble

    @property
    def target(self) -> Figure | None:
        """The foe that the player chose, or else the nearest that is hunting."""
        foes = self.view.foes
        return min(
            foes, key=lambda foe: (foe.id != self._target, foe.alertness != "hunting"), default=None
        )

    @property
    def dialogue(self) -> Dialogue | None:
        """A question with a title gets a box. Any other fits under the map."""
        question = self.view.question
        if not (question and question.title):
            return None
        if self._dialogue is None or self._dialogue.question is not question:
            self._dialogue = Dialogue(question)
        return self._dialogue

    def closed(self) -> None:
        self.run.close()

    def submit(self, command: Command) -> None:
        self._do(partial(self.run.submit, command))

    def press(self, key: str) -> None:
        self.notice, action = "", ACTIONS.get(key, "")
        if action in READING:
            self._read_up(action)
        elif self.view.ending:
            if key in (*CONFIRM, *CANCEL):
                self.pages.swap(epilogue(self.run))
        elif dialogue := self.dialogue:
            if (number := dialogue.answer(key)) is not None:
                self.submit(Command(ANSWER, choice=str(number)))
        elif question := self.view.question:
            if key in (*CONFIRM, *CANCEL):
                self.submit(
                    Command(ANSWER, choice=str(0 if key in CONFIRM else len(question.options) - 1))
                )
        elif key in MOVES:
            self.submit(Command("step", direction=MOVES[key]))
        elif action:
            self._act(action)

    def draw(self, width: int, height: int) -> list[Row]:
        view, target = self.view, self.target
        keys = hints(
            *(
                (key_for(it), HINT_WORDS.get(it, it))
                for it in (FIGHT_HINTS if view.round else CALM_HINTS)
            )
        )
        if view.ending:
            bar = [[ink(f" {view.ending.headline}", GOLD, bold=True)], hints(("enter", "go on"))]
        elif dialogue := self.dialogue:
            keys = hints(*((key_for(it), HINT_WORDS.get(it, it)) for it in SCENE_HINTS))
            return dialogue.draw(self.frame(width, height, [], keys), width)
        elif view.question:
            bar = oddsbar.question(view.question)
        else:
            bar = oddsbar.duel(view, target) if target else oddsbar.underfoot(view)
        return self.frame(width, height, bar, keys)

    def frame(
        self, width: int, height: int, bar: list[Row], keys: Row, cursor: Cell | None = None
    ) -> list[Row]:
        """The whole screen, round the two rows under the map and the row of keys."""
        view, target = self.view, self.target
        side, log = 27 if width < 100 else 32, min(12, max(5, height // 4))
        wide, tall = width - side, height - log - 4
        left = [self._heading(wide), *self._map.draw(view, (wide, tall - 1), target, cursor)]
        right = sidebar(view, self.run.setup.rules, target, side, tall)
        trouble = self.run.trouble if isinstance(self.run, SavedRun) else ""
        if warning := trouble or self.notice:
            keys = [ink(f" {warning}", BAD if trouble else GOLD, bold=True)]
        return [
            *([*a, *b] for a, b in zip(left, right, strict=True)),
            *filled(bar, width, 2),
            [ink("─" * width, RULE)],
            *self._recent(width, log),
            fit(keys, width),
        ]

    def _heading(self, width: int) -> Row:
        view = self.view
        place = [ink(f" {view.place}", BRIGHT, PANEL, True), ink(f" · {view.age}", DIM, PANEL)]
        state = f" {view.round_name} {view.round} " if view.round else ""
        return apart(place, [ink(state, BAD, PANEL, True)], width, PANEL)

    def _recent(self, width: int, height: int) -> list[Row]:
        key = self.run.logged, self._read, width, height
        if key != self._log[0]:
            self._log = (
                key,
                logview.recent(self.run.log, self.run.logged - self._read, width, height),
            )
        return self._log[1]

    def _act(self, action: str) -> None:
        match action:
            case "fight" | "shoot":
                self._attack(action)
            case "explore":
                self._do(partial(chores.explore, self.run))
            case "onward" | "back":
                self._do(partial(chores.take_stairs, self.run, 1 if action == "onward" else -1))
            case "actions":
                self.pages.open(choosing.actions(self))
            case "pack":
                self.pages.open(choosing.pack(self))
            case verb:
                choosing.begin(self, self.view.offer(verb))

    def _attack(self, action: str) -> None:
        target, shots = self.target, self.view.offer("shoot").commands
        readying = [it for offer in self.view.offers_for("ready") for it in offer.commands]
        if readying and not shots and (action == "shoot" or not self.view.offer("attack").commands):
            self.submit(readying[0])
        elif target is None:
            self.notice = "No foe is in sight."
        elif action == "shoot":
            self.submit(Command("shoot", target=target.id))
        else:
            self._do(partial(chores.fight, self.run, target))

    def _read_up(self, action: str) -> None:
        match action:
            case "look":
                self.pages.open(Look(self))
            case "sheet":
                self.pages.open(sheet(self.view, self.view.hero))
            case "log":
                self.pages.open(Reader("Log", partial(logview.history, self.run.log), END))
            case "help":
                self.pages.open(help_page())
            case "veil":
                self._play_x_card()
            case "leave":
                self.pages.close()
            case "next-target" if target := self.target:
                foes = self.view.foes
                self._target = foes[(foes.index(target) + 1) % len(foes)].id

    def _play_x_card(self) -> None:
        """It veils whatever is on screen. With nothing to veil, it opens the list."""
        view, veil = self.view, self._veiling.veil
        kinds: list[Kind] = [it.kind for it in view.company]
        kinds += [it.kind for it in view.things_in_sight] + view.terrains_in_sight
        said = [line.text for line in islice(reversed(self.run.log), LINES_ON_SCREEN)]
        if themes := veil.unveiled_in("\n".join([*(it.name for it in kinds), *said])):
            self._veiling.set([*veil.themes, *themes])
            names = " and ".join(self.run.setup.catalogue.themes[it].name for it in themes)
            self._do(
                partial(
                    self.run.remark, f"X-Card: {names} veiled. Play it again for the list.", "veil"
                )
            )
        else:
            self._veiling.open_list(self.pages)

    def _forget_log(self) -> None:
        self._log = None, []

    def _do(self, deed: Callable[[], str | None]) -> None:
        logged = self.run.logged
        self.notice = deed() or ""
        self.view = self.run.view
        if self.run.logged > logged:
            self._read = logged
