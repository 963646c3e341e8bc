"""Orders to companions, and care of the fallen."""

from collections.abc import Iterable
from fractions import Fraction

from game.content.scenes import Test
from game.dice.trial import Trial
from game.engine import fallen, gear, sides, tasks
from game.engine.commands import Command, Forecast
from game.engine.steps import Slay
from game.engine.table import Table
from game.engine.verb import Verb
from game.engine.verbs.working import Work
from game.world.components import Career, Down, Id, Mind, Order, Pack
from game.world.grid import around

ORDERS: dict[Order, str] = {
    "follow": "keep close, and fight whatever hunts you",
    "stay": "hold this spot",
    "keep back": "follow, but strike only in defence",
}
MERCY = {
    "spare": "a foe that your side beats is left senseless, where the blow allows it",
    "kill": "a foe that your side beats dies",
}


class GiveOrder(Verb):
    id, label, params, cost, purpose = (
        "order",
        "Order your companions",
        ("choice",),
        "free",
        "habit",
    )
    lacking = "No companion is in sight."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        heard = any(map(table.sees, sides.companions(table)))
        return (Command(self.id, choice=order) for order in ORDERS if heard)

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast(note=ORDERS[self._order(command)])

    def perform(self, table: Table, who: Id, command: Command) -> None:
        for one in filter(table.sees, sides.companions(table)):
            table.world.edit(one, Mind).order = self._order(command)
            table.say(f"{table.noun(one)} will {command.choice}.")

    def _order(self, command: Command) -> Order:
        return next(order for order in ORDERS if order == command.choice)


class Mercy(Verb):
    id, label, params, cost, purpose = (
        "mercy",
        "Spare or kill the beaten",
        ("choice",),
        "free",
        "habit",
    )

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, choice=choice) for choice in MERCY)

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast(note=MERCY[command.choice or ""])

    def perform(self, table: Table, who: Id, command: Command) -> None:
        table.world.edit(who, Career).merciful = command.choice == "spare"
        table.say(f"From now on, {MERCY[command.choice or '']}.")


class Carry(Verb):
    id, label, params = "carry", "Carry", ("target",)
    lacking = "Nobody is lying beside you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, target=one) for one in fallen.near(table, 1))

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return "You can carry only one." if table.world.get(who, Pack).passenger else ""

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        table.say(f"You heave {table.noun(command.target)} onto your shoulder.")
        table.world.edit(who, Pack).passenger = command.target
        table.world.lift(command.target)


class SetDown(Verb):
    id, label = "set-down", "Set down whom you carry"
    lacking = "You are carrying nobody."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if table.world.get(who, Pack).passenger else ()

    def perform(self, table: Table, who: Id, command: Command) -> None:
        fallen.set_down(table)


class Tend(Work):
    id, label, params, takes = "tend", "Bring round", ("target",), 60
    lacking = "No companion is lying beside you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, target=it) for it in fallen.near(table, 1) if table.in_party(it))

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        assert command.target
        return (
            "It is past that. Only a healing potion will do."
            if fallen.dead(table, command.target)
            else ""
        )

    def odds(self, table: Table, who: Id, command: Command) -> dict[str, Fraction]:
        return {"stands": self._trial(table, who).chance()}

    def work(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        if self._trial(table, who).roll(table.dice):
            fallen.revive(table, command.target)
        else:
            table.say(f"{table.noun(command.target)} does not stir.", "bad")

    def _trial(self, table: Table, who: Id) -> Trial:
        return tasks.attempt(table, who, "first aid", Test("medicine"))


class Dose(Verb):
    id, label, params = "dose", "Give a healing potion to", ("target",)
    lacking = "No companion is lying beside you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, target=it) for it in fallen.near(table, 1) if table.in_party(it))

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return "" if self._potion(table, who) else "You have no healing potion."

    def perform(self, table: Table, who: Id, command: Command) -> None:
        potion = self._potion(table, who)
        assert potion and command.target
        gear.use_up(table, who, potion)
        table.cite("revival" if fallen.dead(table, command.target) else "")
        fallen.revive(table, command.target)

    def _potion(self, table: Table, who: Id) -> Id | None:
        return next(
            (it for it in gear.carried(table, who) if table.item(it).potion == "healing"), None
        )


class FinishOff(Verb):
    id, label, params = "finish", "Finish off", ("target",)
    lacking = "No foe is lying beside you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        world, here = table.world, table.world.cell(who)
        lying = (it for cell in (here, *around(here)) for it in world.at(cell, Down))
        foes = (it for it in lying if sides.opposed(table, it, who) and not table.is_fixture(it))
        return (Command(self.id, target=it) for it in foes if not fallen.dead(table, it))

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        assert command.target
        weapon = gear.weapon(table, gear.held(table, who))
        blunt = weapon.heft == "light" or weapon.mechanism
        return (
            "Only fire, or a blade that could behead it, will do."
            if blunt and table.has(command.target, "regenerates")
            else ""
        )

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        table.say(f"{table.noun(who).does('finish')} off {table.noun(command.target)}.")
        table.then(Slay(command.target, who))
