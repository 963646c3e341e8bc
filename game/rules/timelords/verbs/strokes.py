"""Blows other than the plain one."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine import gear, tactics
from game.engine.commands import Command, Forecast
from game.engine.steps import Strike
from game.engine.table import Table
from game.engine.verbs.fighting import Assault, blow
from game.rules.timelords import hands
from game.rules.timelords.attacks import foresee_strike
from game.rules.timelords.footwork import moved
from game.rules.timelords.procedures.injuries import PARTS
from game.world.components import Id
from game.world.patch import between


class Stroke(Assault):
    params, note = ("target",), ""
    lacking = "No foe is beside you."

    def targets(self, table: Table, who: Id) -> list[Id]:
        return tactics.beside(table, who)

    def strike(self, table: Table, who: Id, command: Command) -> Strike:
        assert command.target
        return replace(blow(table, who, command.target), how=command.choice or self.id)

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, target=foe) for foe in self.targets(table, who))

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        return replace(foresee_strike(table, self.strike(table, who, command)), note=self.note)

    def launch(self, table: Table, who: Id, command: Command) -> None:
        table.then(self.strike(table, who, command))


class CalledBlow(Stroke):
    id, label = "strike", "Strike at"

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (
            Command(self.id, target=foe, choice=part)
            for foe in self.targets(table, who)
            for part in PARTS
        )


class OffHandBlow(Stroke):
    id, label = "off-blow", "Off-hand blow"
    lacking = "You need a blade in your off hand, and a foe beside you."

    def targets(self, table: Table, who: Id) -> list[Id]:
        return super().targets(table, who) if hands.blade(table, hands.off_hand(table, who)) else []

    def strike(self, table: Table, who: Id, command: Command) -> Strike:
        return replace(super().strike(table, who, command), weapon=hands.off_hand(table, who))


class Reach(Stroke):
    id, label = "reach", "Strike at full reach"
    lacking = "You need a weapon of 2 m or more, and a foe that it alone can reach."

    def targets(self, table: Table, who: Id) -> list[Id]:
        return _at_a_distance(table, who, hands.figures(table, gear.held(table, who)).cm // 100)


class Lunge(Stroke):
    id, label, note = "lunge", "Lunge", "your guard is -6 until your next turn"
    lacking = "A lunge needs a foe 2 m off."

    def targets(self, table: Table, who: Id) -> list[Id]:
        return _at_a_distance(table, who, 2)


class Tackle(Stroke):
    id, label, note = "tackle", "Flying tackle", "you both fall"

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return "" if moved(table, who) else "A tackle needs a run-up in this phase."

    def strike(self, table: Table, who: Id, command: Command) -> Strike:
        return replace(super().strike(table, who, command), weapon=None)


def _at_a_distance(table: Table, who: Id, metres: int) -> list[Id]:
    """Foes from 2 m to this far, with nothing in between."""
    world, here = table.world, table.world.cell(who)
    foes = tactics.foes_in_sight(table, who) if metres > 1 else []
    near = (it for it in foes if 1 < tactics.apart(table, who, it) <= metres)
    return [
        it
        for it in near
        if not any(
            world.creature_at(cell) or not world.level.terrain(cell).clear
            for cell in between(here, world.cell(it))
        )
    ]
