"""Blows, shots and throws. The ruleset rolls them; this is who may attack whom, and with what."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine import gear, tactics
from game.engine.commands import Command, Forecast
from game.engine.state import HERO
from game.engine.steps import Land, Noise, Strike
from game.engine.table import Table
from game.engine.verb import Verb
from game.world.components import Id, Item, Stride
from game.world.grid import Cell, around

GUNSHOT = 14  # tiles
BURST = 15  # rounds


def blow(table: Table, who: Id, target: Id) -> Strike:
    held = gear.held(table, who)
    return Strike(who, target, "melee", None if gear.weapon(table, held).mechanism else held)


def shot(table: Table, who: Id, target: Id, launcher: Id | None = None) -> Strike:
    ammo = gear.ammunition(table, who, launcher)
    kind = table.world.get(ammo, Item).kind if ammo else ""
    return Strike(who, target, "shot", launcher or gear.held(table, who), ammo=kind)


def usual_attack(table: Table, who: Id, target: Id) -> Strike:
    return (shot if gear.ammunition(table, who) else blow)(table, who, target)


def within_reach(table: Table, who: Id) -> list[Id]:
    """Foes first. The hero may also strike a fixture, or someone peaceful."""
    foes = tactics.beside(table, who)
    others = tactics.neighbours(table, who) if who == HERO else ()
    return foes + [one for one in others if one not in foes and not table.in_party(one)]


def loose(table: Table, strike: Strike) -> None:
    """Spend the ammunition for a shot. Arrows can be picked up again; bullets cannot."""
    who, weapon, cell = (
        strike.who,
        gear.weapon(table, strike.weapon),
        table.world.cell(strike.target),
    )
    table.then(*blasts(table, who, strike.weapon, cell) if weapon.explosive else (strike,))
    if weapon.firearm or weapon.explosive:
        gear.spend(table, who, strike.ammo, strike.rounds)
        table.then(Noise(who, GUNSHOT))
    elif ammo := gear.ammunition(table, who):
        table.then(Land(gear.take_one(table, who, ammo), cell))


def blasts(table: Table, who: Id, weapon: Id | None, cell: Cell) -> list[Strike]:
    """One for everyone in or beside a cell. The attacker is last, so as to outlive the rest."""
    caught = filter(None, map(table.world.creature_at, (cell, *around(cell))))
    return [Strike(who, one, "blast", weapon) for one in sorted(caught, key=lambda it: it == who)]


class Assault(Verb):
    """An attack. Making one after leaving a foe's reach gives that foe a free blow first."""

    purpose = "attack"

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        raise NotImplementedError

    def launch(self, table: Table, who: Id, command: Command) -> None:
        raise NotImplementedError

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        forecast = self.odds(table, who, command)
        if not self._left(table, who):
            return forecast
        return replace(
            forecast, note=" · ".join(filter(None, (forecast.note, "gives a free blow")))
        )

    def perform(self, table: Table, who: Id, command: Command) -> None:
        for foe in self._left(table, who):
            table.say(f"{table.noun(foe).does('get')} a free blow.")
            table.then(blow(table, foe, who))
        self.launch(table, who, command)

    def _left(self, table: Table, who: Id) -> list[Id]:
        brushed = table.world.get(who, Stride).brushed
        able = [foe for foe in brushed if foe in table.state.active or foe == HERO]
        return [foe for foe in able if tactics.apart(table, who, foe) > 1]


class Attack(Assault):
    id, label, params = "attack", "Attack", ("target",)
    lacking = "No foe is beside you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, target=foe) for foe in within_reach(table, who))

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.target
        return table.rules.attacks.foresee_strike(table, blow(table, who, command.target))

    def launch(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        table.then(blow(table, who, command.target))


class Shoot(Assault):
    id, label, params = "shoot", "Shoot", ("target",)
    lacking = "You need a bow or a gun in hand, and a foe in sight."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        if not gear.weapon(table, gear.held(table, who)).mechanism:
            return ()
        return (Command(self.id, target=foe) for foe in tactics.marks(table, who))

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        launcher = gear.held(table, who)
        assert command.target and launcher
        reach = table.rules.attacks.reach(table, who, table.item(launcher))
        if tactics.apart(table, who, command.target) > reach:
            return f"Too far: the {table.item(launcher).name} carries {reach} tiles."
        return "" if gear.ammunition(table, who) else "You have nothing left to shoot."

    def strike(self, table: Table, who: Id, command: Command) -> Strike:
        assert command.target
        return shot(table, who, command.target)

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        return table.rules.attacks.foresee_strike(table, self.strike(table, who, command))

    def launch(self, table: Table, who: Id, command: Command) -> None:
        loose(table, self.strike(table, who, command))


class Burst(Shoot):
    id, label = "burst", "Fire a burst"
    lacking = "You need an automatic gun in hand, and a foe in sight."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        automatic = gear.weapon(table, gear.held(table, who)).mechanism == "automatic"
        return super().options(table, who) if automatic else ()

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        ammo = gear.ammunition(table, who)
        enough = ammo and gear.count(table, ammo) >= BURST
        return super().refusal(table, who, command) if enough else f"A burst takes {BURST} rounds."

    def strike(self, table: Table, who: Id, command: Command) -> Strike:
        return replace(super().strike(table, who, command), rounds=BURST)
