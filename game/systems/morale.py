"""Nerve: who runs, who rallies, and who gives up."""

from game.content.adventure import BYSTANDERS
from game.content.plot import PRISONER
from game.content.scenes import Test
from game.engine import gear, sides, tactics, tasks
from game.engine.steps import BeginTurn, Elapse, EndTurn, Fall, Harm, Step, Waver
from game.systems.system import System
from game.world.components import Charmed, Creature, Down, Id, Mind

RALLIES_AFTER = 60  # seconds


class Morale(System):
    heeds = (Harm, Fall, Waver, BeginTurn, Elapse)

    def process(self, step: Step) -> None:
        match step:
            case Harm(who) if self._has_nerves(who):
                self._feel_wound(who)
            case Fall(who) if not self.table.is_fixture(who):
                self.table.then(*(Waver(one, "a fallen friend") for one in self._comrades(who)))
            case Waver(who, reason) if self._has_nerves(who):
                self._test_nerve(who, reason)
            case BeginTurn(who) if self.table.alertness(who) == "fleeing":
                self._at_bay(who)
            case Elapse():
                self._rally()

    def _has_nerves(self, who: Id) -> bool:
        table = self.table
        steadfast = sides.dauntless(table, who) or self.world.find(who, Charmed) is not None
        steadfast |= table.has(who, "mindless") or table.has(who, "rooted")
        return table.living(who) and not (steadfast or self.world.find(who, Down))

    def _comrades(self, who: Id) -> list[Id]:
        world, faction = self.world, self.world.get(who, Creature).faction
        fellows = (it for it in self.state.active if world.get(it, Creature).faction == faction)
        return [it for it in fellows if it != who and tactics.apart(self.table, who, it) <= 6]

    def _feel_wound(self, who: Id) -> None:
        table = self.table
        badly = self.rules.sheets.portrait(table, who).gauge.filled <= 1 / 2
        if badly and (table.alertness(who) == "fleeing" or not self.world.get(who, Mind).shaken):
            self.world.edit(who, Mind).shaken = True
            table.then(Waver(who, "the wounds"))

    def _test_nerve(self, who: Id, reason: str) -> None:
        table, noun, comrades = self.table, self.table.noun(who), self._comrades(who)
        led = any(table.has(it, "chief") for it in comrades)
        extra = {"its chief": 2 * led, "in company": int(len(comrades) > 1)}
        alone = table.has(who, "pack") and not comrades
        nerve = tasks.reflex(table, who, "nerve", Test("courage", "routine"), extra)
        if not alone and nerve.roll(table.dice):
            table.say(f"{noun} stands firm, despite {reason}.", "quiet", who)
        elif table.alertness(who) != "fleeing":
            table.say(f"{noun} turns to flee!", "good", who)
            sides.rouse(table, who, "fleeing")
        elif not self._surrender(who):
            table.say(f"{noun} runs on.", "quiet", who)

    def _at_bay(self, who: Id) -> None:
        if (
            tactics.beside(self.table, who)
            and not tactics.escapes(self.table, who)
            and self._surrender(who)
        ):
            self.table.then(EndTurn(who))

    def _surrender(self, who: Id) -> bool:
        table = self.table
        victors = (it for it in tactics.beside(table, who) if sides.opposed(table, who, it))
        victor = min(victors, default=None)
        if victor is None or table.has(who, "beast") or table.in_party(who):
            return False
        table.say(f"{table.noun(who)} throws everything down, and surrenders.", "good", who)
        sides.count_beaten(table, who)
        gear.spill(table, who, victor)
        sides.enlist(table, who, BYSTANDERS)
        self.world.edit(who, Creature).scene = PRISONER
        return True

    def _rally(self) -> None:
        for who in list(self.state.active):
            mind = self.world.get(who, Mind)
            if (
                mind.alertness == "fleeing"
                and not mind.lure
                and self.state.clock > mind.last_saw + RALLIES_AFTER
            ):
                sides.rouse(self.table, who, "idle")
                self.table.say(f"{self.table.noun(who)} stops running.", about=who)
