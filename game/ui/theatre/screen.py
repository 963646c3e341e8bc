"""The theatre: a show, drawn by the map screen under a band of captions."""

import sys

from game.run.showing import Show
from game.ui.ink import Row, fit, hints, spotted, unkeyed, width_of
from game.ui.keymap import ACTIONS, key_for
from game.ui.pages import Page, Pages
from game.ui.play.history import History
from game.ui.play.screen import FRAME, Play
from game.ui.play.sheets import sheet
from game.ui.theatre import band

SPEEDS = (0.5, 1, 2, 4, 8, 16)
SKIP = 20  # beats, in a show with no chapters
LEAST_PLAY, LEAST_LOG = 14, 3  # rows


class Theatre(Page):
    """It closes the show when it is left."""

    scenery = Play  # what draws the run

    def __init__(self, show: Show, paused: bool = False) -> None:
        self.show, self.paused, self.speed = show, paused, 1.0
        self._band = show.band  # it only grows, so that the map keeps still
        self._goal: int | None = None  # of a long seek, which any key stops
        self._play = self._stage()
        self._pace()

    @property
    def ended(self) -> bool:
        return self.show.position == self.show.length

    def uncovered(self) -> None:
        self._play.uncovered()
        self._play.veiling.draw(self.show.beat.veiled)

    def closed(self) -> None:
        self._play.veiling.draw()
        self.show.close()

    def tick(self) -> bool:
        if self._goal is not None:
            self._seek(self._goal)
        elif self._play.pulse:
            self._play.tick()
        elif not self.paused:
            self._seek(self.show.position + 1)
        self._pace()
        return True

    def press(self, key: str) -> None:
        show, self._goal = self.show, None
        steps = {"right": 1, "enter": 1, "left": -1}
        jumps = {"home": 0, "end": sys.maxsize, "pageup": self._skip(-1), "pagedown": self._skip(1)}
        speeds = {"+": 1, "=": 1, "add": 1, "-": -1, "subtract": -1}
        if key in ("escape", "q") or ACTIONS.get(key) == "leave" or (key == "enter" and self.ended):
            self.pages.close()
        elif key in steps:
            self.paused = True
            self._seek(show.position + steps[key])
        elif key in jumps:
            self._seek(jumps[key])
        elif (position := spotted(key)) is not None:
            self._seek(position)
        elif key in speeds:
            at = SPEEDS.index(self.speed) + speeds[key]
            self.speed = SPEEDS[max(0, min(at, len(SPEEDS) - 1))]
        elif key == "space":
            self.paused = not (self.paused or self.ended)
            self._seek(0 if self.ended else show.position)
        elif key == "t" and self._open_to_play:
            self._visit(play := Play(show.take_over()))
            play.tell(f"Your move, and the dice are honest. {key_for('leave')} goes back.")
        elif ACTIONS.get(key) == "log":
            self._visit(History(self._play))
        elif ACTIONS.get(key) == "sheet":
            self._visit(sheet(show.run.view, show.run.view.hero))
        self._pace()

    def scroll(self, by: int) -> None:
        self.press("right" if by > 0 else "left")

    def draw(self, width: int, height: int) -> list[Row]:
        beat = self.show.beat
        words = band.words(beat, width)
        self._band = max(self._band, len(words))
        state = "the end" if self.ended else "paused" if self.paused else "playing"
        state = state if self._goal is None else "seeking"
        top = [
            band.heading(self.show, f"{state} x{self.speed:g}", width),
            *band.padded(words, width, min(self._band, height - LEAST_PLAY - 1)),
        ]
        self._play.notice = band.notice(beat)
        stage = [unkeyed(row) for row in self._play.draw(width, height - len(top))[:-1]]
        return [*top, *band.spotlit(stage, beat.spotlight), fit(self._keys(width), width)]

    @property
    def _open_to_play(self) -> bool:
        return self.show.can_take_over and not self._play.view.ending

    def _stage(self) -> Play:
        play = self.scenery(self.show.run)
        play.pages = Pages()  # so that no alarm on the map drops the viewer's keys
        play.least_log = LEAST_LOG
        play.veiling.draw(self.show.beat.veiled)
        return play

    def _seek(self, position: int) -> None:
        show, was, logged = self.show, self.show.position, self.show.run.logged
        veiled = show.beat.veiled
        show.run.flashes.clear()
        show.seek(near := show.within_reach(position))
        self._goal = position if near != position and not self.ended else None
        if show.run is not self._play.run or show.beat.veiled != veiled:
            self._play, logged = self._stage(), 0
        if show.position not in (was, was + 1):
            show.run.flashes.clear()
            logged = show.run.logged - max(1, len(show.run.news))
        self._play.catch_up(logged)

    def _skip(self, way: int) -> int:
        """The next chapter, or the start of this one; just after its start, the one before."""
        here, marks = self.show.position, self.show.chapters
        if not marks:
            return here + way * SKIP
        if way > 0:
            return next((it for it in marks if it > here), sys.maxsize)
        return max((it for it in marks if it < here - 1), default=0)

    def _visit(self, page: Page) -> None:
        self.paused = True
        self.pages.open(page)

    def _pace(self) -> None:
        resting = self.paused or self.ended
        dwell = 0 if resting else max(FRAME, self.show.beat.seconds / self.speed)
        self.pulse = FRAME if self._goal is not None else self._play.pulse or dwell

    def _keys(self, width: int) -> Row:
        """As many as fit, and always the way out."""
        wanted = [
            ("space", "again" if self.ended else "play " if self.paused else "pause"),
            ("← →", "step"),
            ("- +", "speed"),
            *[("t", "take over")] * self._open_to_play,
            (key_for("log"), "log"),
            ("pgup pgdn", "skip"),
            ("home end", "start, end"),
            (key_for("sheet"), "sheet"),
        ]
        while width_of(row := hints(*wanted, ("esc", "leave"))) > width:
            wanted.pop()
        return row
