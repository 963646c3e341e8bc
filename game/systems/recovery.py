"""Those who regenerate, and those who lie between life and death."""

from game.engine import fallen
from game.engine.state import HERO
from game.engine.steps import Elapse, Slay, Step
from game.systems.system import System
from game.world.components import Down, Id, Pack, Place

MENDS_EVERY = 6  # seconds


class Recovery(System):
    def process(self, step: Step) -> None:
        match step:
            case Elapse(_, seconds):
                self._watch_the_fallen()
                turns = (
                    self.state.clock // MENDS_EVERY - (self.state.clock - seconds) // MENDS_EVERY
                )
                for who in self.state.active if turns else ():
                    if self.table.has(who, "regenerates"):
                        self._regenerate(who, turns)

    def _watch_the_fallen(self) -> None:
        table, now = self.table, self.state.clock
        for who in [it for it in self.state.lying if it in self.world]:
            down = self.world.get(who, Down)
            burnt = (
                down.rises_at is not None
                and self.world.find(who, Place)
                and fallen.seared(table, who)
            )
            if not burnt and now < (down.rises_at or down.lost_at or 0):
                continue
            if self.world.get(HERO, Pack).passenger == who:
                fallen.set_down(table)
            table.cite("revival" if down.rises_at is None else "regeneration")
            if burnt or down.rises_at is None:
                table.then(Slay(who, None))
            else:
                fallen.revive(table, who)

    def _regenerate(self, who: Id, turns: int) -> None:
        table, portrait = self.table, self.rules.sheets.portrait
        if portrait(table, who).gauge.filled < 1:
            self.rules.healing.restore(table, who, turns)
            table.cite("regeneration")
            table.say(
                f"{table.noun(who).own} wounds close: {portrait(table, who).gauge.text}.", about=who
            )
