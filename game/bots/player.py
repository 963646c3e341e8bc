"""An automatic player. It sees the view and sends commands, as a person does."""

from collections import deque
from collections.abc import Iterator
from typing import Literal

from game.bots.caution import Caution
from game.bots.errands import HURRIES_AT, Errands
from game.bots.fighting import fight
from game.bots.parley import Parley, is_scene
from game.bots.upkeep import (
    DRINKS_BELOW,
    RESTS_AT_LEISURE_BELOW,
    RESTS_BELOW,
    Upkeep,
    save_life,
    spend_points,
)
from game.engine.commands import ANSWER, Command
from game.engine.steps import Ask
from game.run.seeing.view import View
from game.world.grid import Cell, distance

Style = Literal["careful", "reckless"]
WAIT = Command("wait")
HEEDLESS = 20
TRAIL, PACING = 40, 5  # steps remembered; and how many of them onto one tile is too many


class Bot:
    def __init__(self, style: Style = "careful") -> None:
        self._careful = style == "careful"
        self._parley, self._upkeep = Parley(self._careful), Upkeep()
        self._errands = Errands(self._parley, self._upkeep, self._careful)
        self._caution = Caution(self._upkeep)
        self._trail: deque[Cell] = deque(maxlen=TRAIL)
        self._standing: object = None  # when it last chose an errand
        self._routed_on: int | None = None  # a level
        self._heedless = 0  # commands

    def choose(self, view: View) -> Command | None:
        """None when it can think of nothing that would help."""
        self._errands.look(view)
        if question := view.question:
            number = self._parley.answer(view, question) if is_scene(question) else _agree(question)
            return Command(ANSWER, choice=str(number))
        self._parley.take_stock(view)
        allowed = (wish for wish in self._wishes(view) if not view.refusal(wish))
        return next(allowed, WAIT if view.round else None)

    def _wishes(self, view: View) -> Iterator[Command]:
        if view.terrain(view.here).climate:
            yield from self._errands.next(view)  # a flooded passage is no place to linger
        yield from self._upkeep.unpin(view) if not view.round else ()
        heeds = not self._dithering(view) or any(
            distance(view.here, it.cell) == 1 for it in view.foes
        )
        if self._careful:
            yield from self._carefully(view, heeds)
        else:
            yield from spend_points(view)
            yield from fight(view, view.foes) if heeds else ()
        if not view.round or self._errands.tired_of_waiting(view):
            yield from self._errands.next(view)

    def _carefully(self, view: View, heeds: bool) -> Iterator[Command]:
        yield from save_life(view)
        chased = view.depth == self._routed_on or (view.lead is not None and view.lead < HURRIES_AT)
        if view.round and self._caution.beaten(view):
            self._routed_on = view.depth
            yield from self._errands.retreat(view)
        if heeds:
            yield from self._caution.fight(view)
        if view.round:
            return
        if not any(it.alertness == "hunting" for it in view.foes):
            yield from self._upkeep.tend(view)
        if (view.health, chased) == self._standing:
            yield from self._errands.carry_on(view)
        self._standing = view.health, chased
        if view.health.filled < RESTS_AT_LEISURE_BELOW and not view.refuge:
            yield from self._errands.seek_healing(view) if view.health.filled < RESTS_BELOW else ()
            yield from self._upkeep.recover(view)
        if chased or view.health.filled < DRINKS_BELOW:
            yield from self._errands.hurry(view)

    def _dithering(self, view: View) -> bool:
        """A foe that can be seen from one tile and not from the next is best left alone a while."""
        here, pacing = view.here, False
        if not self._trail or self._trail[-1] != here:
            self._trail.append(here)
            pacing = self._trail.count(here) >= PACING
        self._heedless = HEEDLESS if pacing else max(0, self._heedless - 1)
        return self._heedless > 0


def _agree(question: Ask) -> int:
    """Yes to a plain question, and the first price that can be paid."""
    return next(number for number, it in enumerate(question.options) if not it.barred)
