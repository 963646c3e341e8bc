"""Bursts, and spraying."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import replace

from game.dice.trial import Trial
from game.engine import gear, sight, tactics
from game.engine.commands import Command, Forecast
from game.engine.steps import Noise, Step, Strike
from game.engine.table import Table
from game.engine.verbs.fighting import GUNSHOT, shot
from game.rules.timelords.body import hampering
from game.rules.timelords.missiles import discharge
from game.rules.timelords.shock import lose_turns
from game.rules.timelords.tasks import under
from game.rules.timelords.verbs.gunplay import Gunplay
from game.world.components import Down, Id
from game.world.grid import Cell
from game.world.patch import between

LENGTHS = ("3", "6", "10")  # house, as are these:
WIDEST = 4  # metres that a burst can be walked
SPRAYED, EACH = 10, 2  # rounds in all, and at each creature


class Flinch(Step, frozen=True, tag="timelords-flinch"):
    pass


class Burst(Gunplay):
    id, label, mechanisms = "burst", "Autofire", ("automatic",)

    def variants(self, table: Table, who: Id, foe: Id) -> Iterable[Command]:
        return (Command(self.id, target=foe, choice=length) for length in LENGTHS)

    def needs(self, command: Command) -> int:
        return int(command.choice or SPRAYED)

    def shares(self, table: Table, who: Id, command: Command) -> dict[Id, int]:
        """The rounds that go at each creature."""
        assert command.target
        return {command.target: self.needs(command)}

    def strikes(self, table: Table, who: Id, command: Command) -> list[Strike]:
        how, among = "spray" if self.id == "suppress" else "burst", self.needs(command)
        shares = self.shares(table, who, command).items()
        return [replace(shot(table, who, it), how=how, rounds=n, among=among) for it, n in shares]

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        forecast = super().odds(table, who, command)
        return replace(forecast, gain=forecast.gain - self.needs(command) / 100)  # rounds are dear

    def launch(self, table: Table, who: Id, command: Command) -> None:
        strikes, gun = self.strikes(table, who, command), gear.held(table, who)
        assert gun
        gear.spend(table, who, strikes[0].ammo, self.needs(command))
        discharge(table, gun, self.needs(command) - sum(it.rounds for it in strikes))
        table.then(*strikes, Noise(who, GUNSHOT))


class Spread(Burst):
    """The rounds are dealt out evenly, from the target's tile to the one chosen."""

    id, label, params = "spread", "Walking autofire", ("target", "cell")

    def variants(self, table: Table, who: Id, foe: Id) -> Iterable[Command]:
        return list(super().variants(table, who, foe))[1:]

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        tiles = self._tiles(table, command)
        if command.cell and not (
            1 < len(tiles) <= WIDEST + 1 and sight.in_view(table, who, command.cell)
        ):
            return f"Pick a spot that you can see, within {WIDEST} m of the target."
        return super().refusal(table, who, command)

    def shares(self, table: Table, who: Id, command: Command) -> dict[Id, int]:
        tiles = self._tiles(table, command)
        rounds = Counter(tiles[number % len(tiles)] for number in range(self.needs(command)))
        struck = {table.world.creature_at(cell): count for cell, count in rounds.items()}
        return {it: count for it, count in struck.items() if it and it != who}

    def _tiles(self, table: Table, command: Command) -> list[Cell]:
        assert command.target
        start = table.world.cell(command.target)
        if command.cell in (None, start):
            return [start]
        assert command.cell
        return [start, *between(start, command.cell), command.cell]


class Suppress(Burst):
    id, label = "suppress", "Spray it and all beside it"

    def variants(self, table: Table, who: Id, foe: Id) -> Iterable[Command]:
        return (Command(self.id, target=foe),)

    def shares(self, table: Table, who: Id, command: Command) -> dict[Id, int]:
        assert command.target
        near = (
            it
            for it in sight.creatures_near(table, table.world.cell(command.target), 1)
            if it != who
        )
        return dict.fromkeys(
            sorted(near, key=lambda it: it != command.target)[: SPRAYED // EACH], EACH
        )

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.target
        forecast = super().odds(table, who, command)
        ducks = 1 - nerve.chance() if (nerve := _nerve(table, command.target)) else Fraction(0)
        sheltered = tactics.behind_cover(table, who, command.target)
        return Forecast(
            forecast.odds | {"ducks": ducks}, gain=forecast.gain + 2 * float(ducks) * sheltered
        )

    def launch(self, table: Table, who: Id, command: Command) -> None:
        under_fire = self.shares(table, who, command)
        super().launch(table, who, command)
        table.then(*map(Flinch, under_fire))


def flinch(table: Table, who: Id) -> None:
    """House: whoever is sprayed must keep their nerve, or lose a turn keeping their head down."""
    if not table.world.find(who, Down) and (nerve := _nerve(table, who)):
        if nerve.roll(table.dice):
            table.say(f"{table.noun(who).does('do')} not flinch.")
        else:
            lose_turns(table, who, 1)
            table.say_harm(f"{table.noun(who).does('duck')}.", who)


def _nerve(table: Table, who: Id) -> Trial | None:
    if not table.living(who) or table.has(who, "mindless"):
        return None
    return under(
        table, who, "T17", "nerve", "willpower", hampering(table, who) | {"under fire": -8}
    )
