"""Thrown weapons, flasks and bombs."""

from collections.abc import Iterable

from game.engine import deeds, eruptions, gear, sight
from game.engine.commands import Command, Forecast
from game.engine.state import HERO
from game.engine.steps import Erupt, Land, Noise, Strike
from game.engine.table import Table
from game.engine.verbs.fighting import GUNSHOT, Assault, blasts
from game.world.components import Id
from game.world.grid import Cell, distance


class Throw(Assault):
    id, label, params = "throw", "Throw", ("item", "cell")
    lacking = "You have nothing worth throwing."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        for item in sorted(gear.carried(table, who), key=lambda it: not table.item(it).thrown_only):
            kind = table.item(item)
            if kind.bursts or (kind.weapon and not kind.weapon.mechanism and not kind.natural):
                yield Command(self.id, item=item)

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        assert command.item
        kind = table.item(command.item)
        if kind.thrown_only and deeds.needed(table, command.item):
            return "You need that to finish the adventure."
        if command.cell is None:
            return ""
        tiles = distance(table.world.cell(who), command.cell)
        if not (tiles and sight.in_view(table, who, command.cell)):
            return "Pick a spot that you can see."
        if not table.world.level.terrain(command.cell).cost:
            return "Nothing could land there."
        reach = table.rules.attacks.reach(table, who, kind)
        return f"Too far: you can throw that {reach} tiles." if tiles > reach else ""

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.item
        kind, cell = table.item(command.item), command.cell
        if kind.bursts:
            extent = Forecast(note=eruptions.extent(table.catalogue.hazards[kind.bursts]))
            return eruptions.foresee(table, who, cell, kind.bursts) if cell else extent
        odds = Forecast()
        if target := cell and table.world.creature_at(cell):
            strike = Strike(who, target, "blast" if kind.thrown_only else "throw", command.item)
            odds = table.rules.attacks.foresee_strike(table, strike)
        if not kind.thrown_only:
            return odds
        near = sight.creatures_near(table, cell, 1) if cell else []
        return Forecast(odds.odds, _splash(table, who, cell), -2.0 * (who in near))

    def launch(self, table: Table, who: Id, command: Command) -> None:
        assert command.item and command.cell
        missile, cell = gear.take_one(table, who, command.item), command.cell
        kind, thrown = (
            table.item(missile),
            f"{table.noun(who).does('throw')} {table.called(missile)}",
        )
        if kind.bursts:
            table.say(f"{thrown}. It bursts!")
            table.then(Erupt(HERO, cell, kind.bursts, who))
        elif kind.thrown_only:
            table.say(f"{thrown}. It explodes!")
            table.then(*blasts(table, who, missile, cell), Noise(who, GUNSHOT, cell))
        elif target := table.world.creature_at(cell):
            table.then(Strike(who, target, "throw", missile))
        else:
            table.say(f"{thrown}.")
        table.then(Land(missile, cell))


def _splash(table: Table, who: Id, cell: Cell | None) -> str:
    caught = (
        [it for it in sight.creatures_near(table, cell, 1) if table.in_party(it)] if cell else []
    )
    if who in caught:
        return "it would catch you"
    return f"it would catch {table.noun(caught[0])}" if caught else "3 tiles by 3"
