"""Those who regenerate, and those who lie between life and death."""

from game.engine import boons, exposure, fallen, gear, powers, sides, stairs
from game.engine.spawning import free_cell_near
from game.engine.state import HERO, Busy
from game.engine.steps import Arrive, Elapse, EndTurn, Finish, Perish, Slay, Step
from game.systems.system import System
from game.world.components import Down, Id, Pack, Place

MENDS_EVERY = 6  # seconds


class Recovery(System):
    heeds = (Elapse, Perish)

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
            case Perish(_, cause, verb):
                carried = gear.carried(self.table, HERO)
                if charm := next((it for it in carried if self.table.item(it).revives), None):
                    self._undo_death(charm, f"{verb} by {cause}")
                else:
                    self.table.then(Finish(HERO, cause, verb))

    def _undo_death(self, charm: Id, how: str) -> None:
        """The hero is whole again, back at the level's start, and forgotten by the hunters."""
        table, world, state = self.table, self.world, self.state
        spent = table.item(charm).called(1)
        table.say(f"You are {how}. Then {spent} comes undone, and it has not happened.", "story")
        gear.use_up(table, HERO, charm)
        powers.let_go(table, HERO)
        powers.release(table, HERO)
        world.remove(HERO, Busy)
        boons.renew(table, HERO)
        for need in table.adventure.needs:
            exposure.sate(table, need)
        for hunter in sides.hunters(table):
            sides.rouse(table, hunter, "idle")
        start = stairs.landing(table.adventure, world.level, state.depth, state.depth - 1)
        for one in (HERO, *sides.companions(table)):
            world.lift(one)
            world.place(one, free_cell_near(table, start) or start)
        table.then(Arrive(HERO), EndTurn(HERO))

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
