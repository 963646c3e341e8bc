"""Blows, shots and throws. The ruleset rolls them; this is who may attack whom, and with what."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine import deeds, gear, tactics
from game.engine.commands import Command, Forecast
from game.engine.steps import Kindle, Land, Noise, Strike
from game.engine.table import Table
from game.engine.verb import Verb
from game.world.components import Id, Stride
from game.world.grid import around, distance

GUNSHOT = 14  # tiles


def blow(table: Table, who: Id, target: Id) -> Strike:
    held = gear.held(table, who)
    return Strike(who, target, "melee", None if gear.weapon(table, held).mechanism else held)


def shot(table: Table, who: Id, target: Id, nth: int = 1) -> Strike:
    return Strike(who, target, "shot", gear.held(table, who), nth)


def usual_attack(table: Table, who: Id, target: Id) -> Strike:
    return (shot if gear.ammunition(table, who) else blow)(table, who, target)


def loose(table: Table, strike: Strike) -> None:
    """Spend one round of ammunition on a shot. Arrows can be picked up again; bullets cannot."""
    ammo = gear.ammunition(table, strike.who)
    assert ammo is not None
    missile = gear.take_one(table, strike.who, ammo)
    if gear.weapon(table, strike.weapon).mechanism == "revolver":
        table.world.delete(missile)
        table.then(strike, Noise(strike.who, GUNSHOT))
    else:
        table.then(strike, Land(missile, table.world.cell(strike.target)))


class Assault(Verb):
    """An attack. Making one after leaving a foe's reach gives that foe a free blow first."""

    purpose = "attack"

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        raise NotImplementedError

    def launch(self, table: Table, who: Id, command: Command) -> None:
        raise NotImplementedError

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        forecast = self.odds(table, who, command)
        return replace(forecast, note="gives a free blow") if self._left(table, who) else forecast

    def perform(self, table: Table, who: Id, command: Command) -> None:
        for foe in self._left(table, who):
            table.say(f"{table.noun(foe).does('get')} a free blow.")
            table.then(blow(table, foe, who))
        self.launch(table, who, command)

    def _left(self, table: Table, who: Id) -> list[Id]:
        brushed = table.world.get(who, Stride).brushed
        return [foe for foe in brushed if foe in table.world and tactics.apart(table, who, foe) > 1]


class Attack(Assault):
    id, label, params = "attack", "Attack", ("target",)
    lacking = "No foe is beside you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, target=foe) for foe in tactics.beside(table, who))

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.target
        return table.rules.foresee_strike(table, blow(table, who, command.target))

    def launch(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        table.then(blow(table, who, command.target))


class Shoot(Assault):
    id, label, params = "shoot", "Shoot", ("target",)
    lacking = "You need a bow or a gun in hand, and a foe in sight."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        if not gear.weapon(table, gear.held(table, who)).mechanism:
            return ()
        return (Command(self.id, target=foe) for foe in tactics.foes_in_sight(table, who))

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return "" if gear.ammunition(table, who) else "You have nothing left to shoot."

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.target
        return table.rules.foresee_strike(table, shot(table, who, command.target))

    def launch(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        loose(table, shot(table, who, command.target))


class Throw(Assault):
    id, label, params = "throw", "Throw", ("item", "cell")
    lacking = "You have nothing worth throwing."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        for item in gear.carried(table, who):
            kind = table.item(item)
            if kind.bursts or (kind.weapon and not kind.weapon.mechanism and not kind.natural):
                yield Command(self.id, item=item)

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        assert command.item
        kind = table.item(command.item)
        if kind.bursts and deeds.needed(table, command.item):
            return "You need that to finish the adventure."
        if command.cell is None:
            return ""
        tiles = distance(table.world.cell(who), command.cell)
        if not (tiles and table.sees(who) and table.sees_cell(command.cell)):
            return "Pick a spot that you can see."
        if not table.world.level.terrain(command.cell).cost:
            return "That is solid."
        reach = table.rules.throw_range(table, who, kind)
        return f"Too far: you can throw that {reach} tiles." if tiles > reach else ""

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.item
        target = command.cell and table.world.creature_at(command.cell)
        if not (bursts := table.item(command.item).bursts):
            if not target:
                return Forecast()
            return table.rules.foresee_strike(table, Strike(who, target, "throw", command.item))
        hazard = table.catalogue.hazards[bursts]
        odds = {}
        if target and not table.world.level.terrain(table.world.cell(target)).wet:
            odds = table.rules.foresee_hazard(table, target, hazard).odds
        close = command.cell and distance(table.world.cell(who), command.cell) <= 1
        return Forecast(odds, "it would catch you too" if close else f"{hazard.name}, 3 by 3")

    def launch(self, table: Table, who: Id, command: Command) -> None:
        assert command.item and command.cell
        missile = gear.take_one(table, who, command.item)
        thrown = f"{table.noun(who).does('throw')} {table.called(missile)}"
        if bursts := table.item(missile).bursts:
            table.say(f"{thrown}. It bursts!")
            table.world.delete(missile)
            splash = (command.cell, *around(command.cell))
            table.then(*(Kindle(who, cell, bursts) for cell in splash))
            return
        if target := table.world.creature_at(command.cell):
            table.then(Strike(who, target, "throw", missile))
        else:
            table.say(f"{thrown}.")
        table.then(Land(missile, command.cell))
