"""Manoeuvres that do no harm by themselves, but leave a foe open to it."""

from collections.abc import Iterable
from typing import Any

from game.engine import gear, tactics
from game.engine.commands import Command, Forecast
from game.engine.sides import provoke
from game.engine.steps import Step, Strike
from game.engine.table import Table
from game.engine.verbs.fighting import Assault
from game.rules.timelords import gates, guarding, melee
from game.rules.timelords.attacks import follow_through
from game.rules.timelords.body import Body, Caught, Tempo, hampering
from game.rules.timelords.gates import Gate
from game.rules.timelords.procedures.chart import contest, feint
from game.rules.timelords.shock import floor
from game.rules.timelords.tasks import against, under
from game.world.components import Down, Id

SLOW_TO_RISE = 3  # house: turns


class Try(Step, frozen=True, tag="timelords-try"):
    """A gambit comes after any free blows that it has given away."""

    verb: str
    foe: Id


class Gambit(Assault):
    params = ("target",)
    lacking = "No foe is beside you."
    prize = ""  # what it does, as the name of its odds

    def targets(self, table: Table, who: Id) -> list[Id]:
        return tactics.beside(table, who)

    def gates(self, table: Table, who: Id, foe: Id) -> list[Gate]:
        raise NotImplementedError

    def win(self, table: Table, who: Id, foe: Id, outcomes: list[Any]) -> None:
        raise NotImplementedError

    def value(self, table: Table, who: Id, foe: Id) -> float:
        """What a success would be worth, to a creature that is weighing it."""
        return 0

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, target=foe) for foe in self.targets(table, who))

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.target
        chance = gates.chance_of(self.gates(table, who, command.target))
        return Forecast(
            {self.prize: chance}, gain=float(chance) * self.value(table, who, command.target)
        )

    def launch(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        table.then(Try(who, self.id, command.target))

    def play(self, table: Table, who: Id, foe: Id) -> None:
        if table.world.find(who, Down) or foe not in self.targets(table, who):
            return
        table.actors = who, foe
        outcomes = gates.run(table, self.gates(table, who, foe))
        follow_through(table, Strike(who, foe))
        provoke(table, foe, who)
        if outcomes is not None:
            self.win(table, who, foe, outcomes)


def stronger(table: Table, rule: str, who: Id, foe: Id) -> Gate:
    sides = ((it, "strength", hampering(table, it, "arm")) for it in (who, foe))
    return Gate(
        against(table, contest, rule, "wrench", *sides),
        f"{table.noun(foe).does('are')} too strong.",
    )


class Feint(Gambit):
    id, label, prize = "feint", "Feint", "fools its guard"

    def gates(self, table: Table, who: Id, foe: Id) -> list[Gate]:
        sides = ((it, "melee", hampering(table, it, "arm")) for it in (who, foe))
        stopped = f"{table.noun(who).does('feint')}, to no effect."
        return [Gate(against(table, feint, "T35", "feint", *sides), stopped)]

    def win(self, table: Table, who: Id, foe: Id, outcomes: list[Any]) -> None:
        tempo = table.world.edit(who, Tempo)
        tempo.fooled, tempo.opening = foe, outcomes[0]
        opening = f"the next blow is at +{tempo.opening}, and unguarded"
        table.say_harm(f"{table.noun(foe).does('fall')} for a feint: {opening}.", foe)

    def value(self, table: Table, who: Id, foe: Id) -> float:
        """As much as the guard that it would get past."""
        return 1.5 * float(1 - gates.chance_of(guarding.gates(table, Strike(who, foe))))


class Knockdown(Gambit):
    id, label, prize = "trip", "Knock down", "floors it"

    def gates(self, table: Table, who: Id, foe: Id) -> list[Gate]:
        ours, theirs = (
            body.strength + body.bp for body in (table.world.get(it, Body) for it in (who, foe))
        )
        return melee.gates(
            table, Strike(who, foe), melee.called(table, foe) | {"bulk": ours - theirs}
        )

    def win(self, table: Table, who: Id, foe: Id, outcomes: list[Any]) -> None:
        quick = under(table, foe, "T38", "rise", "dexterity", {}).roll(table.dice)
        floor(table, foe, 1 if quick else SLOW_TO_RISE)
        how = "flat" if quick else "flat, and slow to rise"
        table.say_harm(f"{table.noun(who).does('knock')} {table.noun(foe)} {how}.", foe)

    def value(self, table: Table, who: Id, foe: Id) -> float:
        return (
            0
            if table.world.get(foe, Tempo).floored
            else 0.5 * len(tactics.engaged_with(table, foe))
        )


class Grab(Gambit):
    id, label, prize = "grab", "Grab", "holds it, at -10"

    def gates(self, table: Table, who: Id, foe: Id) -> list[Gate]:
        steps = hampering(table, who, "arm") | melee.called(table, foe)
        catch = under(table, who, "T37", "grab", "dexterity", steps)
        return [
            Gate(catch, f"{table.noun(who).does('snatch')} at air."),
            stronger(table, "T37", who, foe),
        ]

    def win(self, table: Table, who: Id, foe: Id, outcomes: list[Any]) -> None:
        table.world.put(foe, Caught(who, "grabbed"))
        table.say_harm(f"{table.noun(who).does('have')} {table.noun(foe)} by the arm.", foe)

    def value(self, table: Table, who: Id, foe: Id) -> float:
        return 0 if table.world.find(foe, Caught) else 0.4 * len(tactics.engaged_with(table, foe))


class Disarm(Grab):
    id, label, prize = "disarm", "Disarm", "takes its weapon"
    lacking = "No armed foe is beside you."

    def targets(self, table: Table, who: Id) -> list[Id]:
        held = {foe: gear.held(table, foe) for foe in super().targets(table, who)}
        return [foe for foe, item in held.items() if item and not table.item(item).natural]

    def win(self, table: Table, who: Id, foe: Id, outcomes: list[Any]) -> None:
        disarm(table, who, foe)

    def value(self, table: Table, who: Id, foe: Id) -> float:
        return 1.5 if gear.weapon(table, gear.held(table, foe)).firearm else 0.7


def disarm(table: Table, who: Id, foe: Id) -> None:
    if (weapon := gear.held(table, foe)) and not table.item(weapon).natural:
        table.say_harm(
            f"{table.noun(who).does('tear')} away {table.noun(foe).own} {table.item(weapon).name}.",
            foe,
        )
        gear.put_down(table, gear.take(table, foe, weapon), table.world.cell(who))
