"""Shots other than the plain one."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine import gear, tactics
from game.engine.commands import Command, Forecast, Param
from game.engine.steps import Strike
from game.engine.table import Table
from game.engine.verbs.fighting import Assault, loose, shot
from game.rules.timelords import hands
from game.rules.timelords.attacks import foresee_strike, reach
from game.rules.timelords.body import Tempo
from game.rules.timelords.missiles import scatters
from game.rules.timelords.procedures.injuries import PARTS
from game.rules.timelords.verbs.aiming import loaded
from game.world.components import Id, Pack


class Gunplay(Assault):
    """One action of one or more attacks. The odds are the first's, and that of a second hit."""

    params: tuple[Param, ...] = ("target",)
    lacking = "You need a suitable gun in hand, and a foe in sight."
    mechanisms: tuple[str, ...] = ()  # any, if left out
    rounds = 1

    def gun(self, table: Table, who: Id, command: Command) -> Id | None:
        return gear.held(table, who)

    def variants(self, table: Table, who: Id, foe: Id) -> Iterable[Command]:
        return (Command(self.id, target=foe),)

    def strikes(self, table: Table, who: Id, command: Command) -> list[Strike]:
        assert command.target
        first = shot(table, who, command.target, self.gun(table, who, command))
        return [replace(first, how=self.id, rounds=self.rounds)]

    def needs(self, command: Command) -> int:
        return self.rounds

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        if not any(gear.weapon(table, it).mechanism for it in gear.carried(table, who)):
            return
        for foe in tactics.foes_in_sight(table, who):
            for command in self.variants(table, who, foe):
                weapon = gear.weapon(table, self.gun(table, who, command))
                if (
                    weapon.mechanism
                    and not weapon.explosive
                    and weapon.mechanism in (self.mechanisms or (weapon.mechanism,))
                ):
                    yield command

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        gun = self.gun(table, who, command)
        assert gun and command.target
        if tactics.apart(table, who, command.target) > reach(table, who, table.item(gun)):
            return "That is out of range."
        enough = loaded(table, who, gun) >= self.needs(command)
        return (
            ""
            if enough
            else f"That takes {self.needs(command)} loaded in the {table.item(gun).name}."
        )

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        first, *others = (foresee_strike(table, it) for it in self.strikes(table, who, command))
        more = {"second hit": others[0].of("hit")} if others else {}
        return Forecast(first.odds | more, gain=sum(it.worth for it in others))

    def launch(self, table: Table, who: Id, command: Command) -> None:
        for strike in self.strikes(table, who, command):
            loose(table, strike)


REPEATERS = ("revolver", "rifle", "automatic", "beam", "shotgun")


class CalledShot(Gunplay):
    id, label = "snipe", "Shoot at"

    def variants(self, table: Table, who: Id, foe: Id) -> Iterable[Command]:
        return (Command(self.id, target=foe, choice=part) for part in PARTS)

    def strikes(self, table: Table, who: Id, command: Command) -> list[Strike]:
        return [replace(super().strikes(table, who, command)[0], how=command.choice or "")]

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        if table.world.get(who, Tempo).aim not in ("steady", "braced"):
            return "Take aim first."
        pellets = scatters(table, self.strikes(table, who, command)[0])
        return (
            "Scattered shot cannot be placed." if pellets else super().refusal(table, who, command)
        )


class ShootTwice(Gunplay):
    id, label, mechanisms, rounds = "shoot-twice", "Shoot twice", REPEATERS[:-1], 2


class Fan(Gunplay):
    id, label, mechanisms, rounds = "fan", "Fan three shots", ("revolver",), 3

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        free = hands.grip(table, who, gear.held(table, who)) == "two-handed"
        return super().refusal(table, who, command) if free else "Fanning takes a free hand."


class SplitFire(Gunplay):
    id, label, mechanisms = "split", "Shoot it and the next", REPEATERS
    lacking = "You need a repeating gun in hand, and two foes in sight."

    def variants(self, table: Table, who: Id, foe: Id) -> Iterable[Command]:
        return (
            super().variants(table, who, foe) if len(tactics.foes_in_sight(table, who)) > 1 else ()
        )

    def needs(self, command: Command) -> int:
        return 2

    def strikes(self, table: Table, who: Id, command: Command) -> list[Strike]:
        (first,) = super().strikes(table, who, command)
        others = (it for it in tactics.foes_in_sight(table, who) if it != first.target)
        second = min(others, key=lambda it: tactics.apart(table, first.target, it))
        return [first, replace(first, target=second, nth=2, after=first.target)]


class HipFire(Gunplay):
    id, label, mechanisms = "hip", "Draw and fire", REPEATERS
    lacking = "You need a gun that is not in your hand, and a foe in sight."

    def gun(self, table: Table, who: Id, command: Command) -> Id | None:
        return command.item

    def variants(self, table: Table, who: Id, foe: Id) -> Iterable[Command]:
        drawn = (gear.held(table, who), hands.off_hand(table, who))
        return (Command(self.id, it, foe) for it in gear.carried(table, who) if it not in drawn)

    def seconds(self, table: Table, who: Id, command: Command) -> int:
        return max(1, hands.figures(table, command.item).draw)

    def launch(self, table: Table, who: Id, command: Command) -> None:
        table.world.edit(who, Pack).weapon = command.item
        table.world.edit(who, Tempo).aim = "hip-again"
        super().launch(table, who, command)


class OffHandShot(Gunplay):
    id, label, mechanisms = "off-shot", "Off-hand shot", REPEATERS
    lacking = "You need a gun in your off hand, and a foe in sight."

    def gun(self, table: Table, who: Id, command: Command) -> Id | None:
        return hands.off_hand(table, who)


class PairedShot(OffHandShot):
    id, label = "pair", "Fire both guns"

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        held = gear.held(table, who)
        if not (gear.weapon(table, held).firearm and loaded(table, who, held)):
            return "You need a loaded gun in each hand."
        first, second = self.strikes(table, who, command)
        shared = first.ammo == second.ammo and gear.tally(table, who, first.ammo) < 2
        return "You have only one round left." if shared else super().refusal(table, who, command)

    def strikes(self, table: Table, who: Id, command: Command) -> list[Strike]:
        (second,) = super().strikes(table, who, command)
        return [replace(shot(table, who, second.target), how=self.id), second]
