"""Applies harm, and settles what becomes of the fallen."""

from collections.abc import Callable

from game.engine import deeds, gear, tactics
from game.engine.state import HERO
from game.engine.steps import Elapse, EndTurn, Fall, Finish, Harm, Step, Wake
from game.engine.words import duration
from game.systems.system import System
from game.world.components import Creature, Id


class Damage(System):
    def process(self, step: Step) -> None:
        match step:
            case Harm():
                self.rules.suffer(self.table, step)
            case Fall(who) if who != HERO:
                self._slay(who)
            case Fall(_, cause, True):
                self.table.then(Finish(HERO, cause))
            case Fall(_, cause):
                self._at_the_victors_mercy(cause)
            case Wake():
                self.table.say("You come round, stiff and cold.")

    def _slay(self, who: Id) -> None:
        table, slain = self.table, self.state.slain
        end = "collapse" if table.has(who, "unliving") else "die"
        table.say_harm(f"{table.noun(who).does(end)}.", who)
        kind = self.world.get(who, Creature).kind
        slain[kind] = slain.get(kind, 0) + 1
        self._remove(who, leaves=lambda item: not table.item(item).natural)

    def _at_the_victors_mercy(self, cause: str) -> None:
        table = self.table
        table.say("You fall senseless.", "bad")
        foes = tactics.threats(table)
        killers = [foe for foe in foes if not table.has(foe, "robber")]
        hazard = tactics.known_hazard(table, self.world.cell(HERO))
        if killers:
            killer = min(killers, key=lambda foe: tactics.apart(table, foe, HERO))
            table.say(f"{table.noun(killer)} shows no mercy.", "bad")
            table.then(Finish(HERO, f"the {table.creature(killer).name}"))
        elif hazard is not None and table.hazard(hazard).nature == "fire":
            table.then(Finish(HERO, cause))
        else:
            if foes:
                self._rob(foes)
            seconds = self.rules.come_round(table, HERO)
            table.say(f"You lie there for {duration(seconds)}.")
            table.then(Elapse(HERO, seconds), Wake(HERO), EndTurn(HERO))

    def _rob(self, robbers: list[Id]) -> None:
        table = self.table
        worn = gear.in_use(table, HERO)
        for item in list(gear.carried(table, HERO)):
            if item not in worn and not deeds.needed(table, item):
                self.world.delete(gear.take(table, HERO, item))
        table.say("Rough hands empty your pack, and footsteps hurry away.", "bad")
        for robber in robbers:
            # One that the goal wants dead stays to be found again.
            if self.world.get(robber, Creature).kind != table.adventure.goal.slain:
                self._remove(robber, leaves=lambda item: deeds.needed(table, item))

    def _remove(self, who: Id, leaves: Callable[[Id], bool]) -> None:
        cell = self.world.cell(who)
        for item in gear.carried(self.table, who):
            if leaves(item):
                gear.put_down(self.table, item, cell)
            else:
                self.world.delete(item)
        self.world.delete(who)
        if who in self.state.hunters:
            self.state.hunters.remove(who)
