"""Pins and holds, hauling on a whip, and getting out of either."""

from collections.abc import Iterable
from typing import Any

from game.dice.trial import Trial
from game.engine import tactics, telling
from game.engine.commands import Command, Forecast
from game.engine.state import HERO
from game.engine.table import Table
from game.engine.verb import Verb
from game.rules.timelords import gates, melee
from game.rules.timelords.body import Body, Caught, hampering
from game.rules.timelords.gates import Gate
from game.rules.timelords.harm import Blow, foresee_injury, inflict
from game.rules.timelords.procedures.chart import Check, contest, margin
from game.rules.timelords.procedures.injuries import Damage
from game.rules.timelords.procedures.landings import Landed
from game.rules.timelords.shock import floor
from game.rules.timelords.tasks import against
from game.rules.timelords.verbs.gambits import Gambit, disarm, stronger
from game.world.components import Id

CHOKE = Damage(6, 6, blunt=True)  # house


def grapple(
    table: Table, who: Id, foe: Id, stopped: str, extra: dict[str, int] | None = None
) -> Gate:
    """Skill against skill. Whoever has a pin adds a fifth of its Strength."""

    def side(one: Id, other: Id) -> tuple[Id, str, dict[str, int]]:
        leverage = table.world.get(one, Body).strength // 5 * _pinning(table, one, other)
        return one, "melee", hampering(table, one, "arm") | {"pinned": 0, "leverage": leverage}

    ours = side(who, foe)
    return Gate(
        against(
            table, contest, "T41", "wrestle", (*ours[:2], ours[2] | (extra or {})), side(foe, who)
        ),
        stopped,
    )


class Wrestle(Gambit):
    id, label, prize = "wrestle", "Wrestle", "pins it"

    def targets(self, table: Table, who: Id) -> list[Id]:
        return [foe for foe in super().targets(table, who) if not _pinning(table, who, foe)]

    def gates(self, table: Table, who: Id, foe: Id) -> list[Gate]:
        return [grapple(table, who, foe, f"{table.noun(foe).does('slip')} out of a hold.")]

    def win(self, table: Table, who: Id, foe: Id, outcomes: list[Any]) -> None:
        table.world.put(foe, Caught(who, "pinned"))
        table.say_harm(f"{table.noun(who).does('pin')} {table.noun(foe)}.", foe)

    def value(self, table: Table, who: Id, foe: Id) -> float:
        return 0.4 * (len(tactics.engaged_with(table, foe)) - 1)


class Choke(Gambit):
    id, label, prize = "choke", "Choke hold", "hit"
    lacking = "You have nobody pinned who breathes."

    def targets(self, table: Table, who: Id) -> list[Id]:
        return [
            foe
            for foe in super().targets(table, who)
            if _pinning(table, who, foe) and table.living(foe)
        ]

    def gates(self, table: Table, who: Id, foe: Id) -> list[Gate]:
        return [
            grapple(
                table,
                who,
                foe,
                f"{table.noun(foe).does('keep')} clear of a choke.",
                melee.called(table, foe),
            )
        ]

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.target
        chance = gates.chance_of(self.gates(table, who, command.target))
        return foresee_injury(
            table, self._blow(table, who, command.target), {Landed(1, "torso"): chance}
        )

    def win(self, table: Table, who: Id, foe: Id, outcomes: list[Any]) -> None:
        inflict(
            table,
            self._blow(table, who, foe),
            Landed(1, "torso"),
            table.noun(who).does("crush"),
            "",
        )

    def _blow(self, table: Table, who: Id, foe: Id) -> Blow:
        return Blow(foe, CHOKE, telling.culprit(table, who), who, armoured=False)


class Topple(Gambit):
    """It works from either end of a whip."""

    id, label, prize = "topple", "Haul on the whip", "pulls it over"
    lacking = "Nobody is at the other end of a whip."

    def targets(self, table: Table, who: Id) -> list[Id]:
        tied = {it: table.world.find(it, Caught) for it in (HERO, *table.state.active)}
        pairs = [(it, caught.by) for it, caught in tied.items() if caught and caught.reach > 1]
        return [b if a == who else a for a, b in pairs if who in (a, b)]

    def gates(self, table: Table, who: Id, foe: Id) -> list[Gate]:
        ours, theirs = table.world.get(who, Body), table.world.get(foe, Body)
        pull = Check("T36", "haul", ours.strength, ours.bp - theirs.bp, "Strength", "bulk")
        return [
            Gate(
                Trial(margin, pull, passed=lambda it: it >= 0),
                f"{table.noun(foe).does('stand')} fast.",
            )
        ]

    def win(self, table: Table, who: Id, foe: Id, outcomes: list[Any]) -> None:
        table.say_harm(f"{table.noun(who).does('pull')} {table.noun(foe)} over.", foe)
        floor(table, foe, 1)
        snared = table.world.find(who, Caught)
        if snared and snared.by == foe and 2 * outcomes[0] >= table.world.get(who, Body).strength:
            table.world.remove(who, Caught)
            disarm(table, who, foe)

    def value(self, table: Table, who: Id, foe: Id) -> float:
        return 0.8


class BreakFree(Verb):
    id, label, purpose = "break-free", "Break free", "ready"
    lacking = "Nobody has hold of you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if table.world.find(who, Caught) else ()

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        if knots := table.world.get(who, Caught).knots:
            return Forecast(note=f"{knots} more to go", gain=0.5)
        chance = self._gate(table, who).chance()
        pinned = table.world.get(who, Caught).how == "pinned"
        return Forecast({"free": chance}, gain=float(chance) * (4 if pinned else 1))

    def perform(self, table: Table, who: Id, command: Command) -> None:
        caught, noun = table.world.edit(who, Caught), table.noun(who)
        if caught.how == "entangled":
            caught.knots -= 1
            table.dice.cited.append("T36")
        if caught.knots:
            table.say(f"{noun.does('tear')} at the coils.")
        elif caught.how == "entangled" or gates.run(table, [self._gate(table, who)]):
            table.world.remove(who, Caught)
            table.say(f"{noun.does('break')} free.")

    def _gate(self, table: Table, who: Id) -> Gate:
        caught = table.world.get(who, Caught)
        if caught.how == "pinned":
            return grapple(table, who, caught.by, f"{table.noun(who).does('stay')} pinned.")
        return stronger(table, "T37", who, caught.by)


def _pinning(table: Table, who: Id, foe: Id) -> bool:
    caught = table.world.find(foe, Caught)
    return caught is not None and (caught.by, caught.how) == (who, "pinned")
