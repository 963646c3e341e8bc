"""This rulebook's own verbs for bows and guns."""

from collections.abc import Iterable

from game.engine import gear
from game.engine.commands import Command, Forecast
from game.engine.table import Table
from game.engine.verb import Verb
from game.engine.verbs.fighting import Shoot, loose, shot
from game.rules.timelords.attacks import foresee_strike, to_land
from game.rules.timelords.body import Bearing, Spent
from game.rules.timelords.facing import face_nearest_foe
from game.rules.timelords.missiles import shots_left
from game.world.components import Id


def _loaded(table: Table, who: Id) -> int:
    launcher, ammo = gear.held(table, who), gear.ammunition(table, who)
    return min(shots_left(table, launcher), gear.count(table, ammo)) if launcher and ammo else 0


class Reload(Verb):
    id, label, purpose = "reload", "Reload", "ready"
    lacking = "You have nothing in hand to load."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        launcher = gear.held(table, who)
        spent = launcher and table.world.find(launcher, Spent) and gear.ammunition(table, who)
        return (Command(self.id),) if spent else ()

    def perform(self, table: Table, who: Id, command: Command) -> None:
        launcher = gear.held(table, who)
        assert launcher
        table.world.remove(launcher, Spent)
        name = table.item(launcher).name
        table.say(f"{table.noun(who).does('ready')} the {name}.", about=who)


class Hold(Verb):
    id, label = "hold", "Aim and hold fire"

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return "" if _loaded(table, who) else "You need a loaded bow or gun in hand."

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast(note="steady +5 until you move or turn; shoot as a foe moves")

    def perform(self, table: Table, who: Id, command: Command) -> None:
        face_nearest_foe(table, who)
        bearing = table.world.edit(who, Bearing)
        bearing.steady = bearing.holding = True
        table.say("You steady your aim and wait.")


class Release(Verb):
    """A held shot, loosed in a foe's turn."""

    id, cost = "release", "free"

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        table.world.edit(who, Bearing).holding = False
        loose(table, shot(table, who, command.target))


class ShootTwice(Shoot):
    id, label = "shoot-twice", "Shoot twice"

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return "" if _loaded(table, who) >= 2 else "You need a gun with two rounds in it."

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.target
        first = foresee_strike(table, shot(table, who, command.target))
        second = to_land(table, shot(table, who, command.target, nth=2))
        return Forecast({**first.odds, "second hit": second})

    def launch(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        for nth in (1, 2):
            loose(table, shot(table, who, command.target, nth))
