"""An automatic player. It sees the view and sends commands, as a person does."""

from collections import deque
from collections.abc import Iterator

from game.bots.errands import Errands
from game.bots.fighting import fight, outmatched
from game.bots.parley import Parley, is_scene
from game.bots.upkeep import upkeep
from game.engine.commands import ANSWER, Command
from game.engine.steps import Ask
from game.run.view import View
from game.world.grid import Cell

WAIT = Command("wait")
HEEDLESS = 20
TRAIL, PACING = 40, 5  # steps remembered; and how many of them onto one tile is too many


class Bot:
    def __init__(self) -> None:
        self._parley = Parley()
        self._errands = Errands(self._parley)
        self._trail: deque[Cell] = deque(maxlen=TRAIL)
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
        if view.terrain(view.hero.cell).climate:
            yield from self._errands.next(view)  # a flooded passage is no place to linger
        yield from upkeep(view)
        if outmatched(view):
            yield from self._errands.press_on(view)
        if view.round or not self._dithering(view):
            yield from fight(view)
        if not view.round or self._errands.tired_of_waiting(view):
            yield from self._errands.next(view)

    def _dithering(self, view: View) -> bool:
        """A foe that can be seen from one tile and not from the next is best left alone a while."""
        here, pacing = view.hero.cell, False
        if not self._trail or self._trail[-1] != here:
            self._trail.append(here)
            pacing = self._trail.count(here) >= PACING
        self._heedless = HEEDLESS if pacing else max(0, self._heedless - 1)
        return self._heedless > 0


def _agree(question: Ask) -> int:
    """Yes to a plain question, and the first price that can be paid."""
    return next(number for number, it in enumerate(question.options) if not it.barred)
