"""Using a power, whether learnt or held in an item."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from game.content.kinds import PowerKind
from game.dice.trial import Trial
from game.engine import gear, powers, sight, tactics
from game.engine.commands import Command, Forecast
from game.engine.steps import Manifest
from game.engine.table import Table
from game.engine.verb import STRUGGLE, Verb
from game.engine.words import counted, duration
from game.world.components import Concentrating, Held, Id
from game.world.grid import Cell, distance

ON_A_CREATURE = ("harm", "charm", "hold")
ITEM_POTENCY = 2


class Spell(NamedTuple):
    name: str
    power: PowerKind
    effect: str
    potency: int
    read: bool  # from a book or a scroll


class Cast(Verb):
    """The choice is a power's id, followed by the effect if it has several."""

    id, label, params, purpose = "cast", "Use a power", ("choice", "cell"), "attack"
    lacking = "You have no power to use."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        held = [
            (item, table.item(item).power or table.item(item).spell)
            for item in gear.carried(table, who)
        ]
        for item, name in (*((None, name) for name in powers.known(table, who)), *held):
            effects = table.catalogue.powers[name].effects if name else ()
            for effect in effects:
                yield Command(
                    self.id, item, choice=f"{name}: {effect}" if len(effects) > 1 else name
                )

    def aimed(self, table: Table, command: Command) -> bool:
        return _named(table, command)[2] != "repel"

    def takes_now(self, table: Table, who: Id, command: Command) -> int:
        read = spell_of(table, who, command).read
        return table.rules.magic.study(table) if read else self.seconds(table, who, command)

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        spell = spell_of(table, who, command)
        if command.item in table.state.used:
            return "It is spent until this battle ends, or you rest."
        if not spell.potency:
            return "You have no power left to draw on."
        return _misaimed(table, who, spell, command.cell) if command.cell else ""

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        spell = spell_of(table, who, command)
        price = (
            "once a battle"
            if command.item and not spell.read
            else table.rules.magic.price(table, who, spell.read)
        )
        notes = [f"{powers.reach(table, spell.power, spell.potency)} tiles"] * (not command.cell)
        if spell.power.seconds_each:
            notes.append(duration(powers.lasts(table, spell.power, spell.potency)))
        if spell.effect == "teleport":
            notes.append(f"takes {counted(spell.potency // 2, 'companion')}")
        notes += ["concentration"] * spell.power.concentration
        odds = _odds(table, who, spell, command.cell)
        return Forecast(
            odds,
            " · ".join([*notes, price]),
            _gain(table, who, spell, command.cell) * float(sum(odds.values())),
        )

    def perform(self, table: Table, who: Id, command: Command) -> None:
        spell, noun = spell_of(table, who, command), table.noun(who)
        table.cite(
            spell.power.topic, "reading" if spell.read else "signature" if command.item else "cast"
        )
        table.say(f"{noun.does('use')} {spell.power.name}.", about=who)
        cell = command.cell or table.world.cell(who)
        table.then(Manifest(who, spell.name, spell.effect, spell.potency, cell))
        if command.item and not spell.read:
            table.state.used.append(command.item)
        else:
            table.rules.magic.pay(table, who, spell.read)


class LetGo(Verb):
    id, label, cost = "let-go", "Stop concentrating", "free"
    lacking = "You are not concentrating."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if table.world.find(who, Concentrating) else ()

    def perform(self, table: Table, who: Id, command: Command) -> None:
        table.say("You stop concentrating.")
        powers.let_go(table, who)


class Struggle(Verb):
    id, label, purpose, takes = STRUGGLE, "Struggle free", "ready", 6
    lacking = "Nothing is holding you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if table.world.find(who, Held) else ()

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast({"free": self._trial(table, who).chance()}, gain=1)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        table.cite("held")
        if self._trial(table, who).roll(table.dice):
            powers.release(table, who)
        else:
            table.say(f"{table.noun(who).does('strain')} in vain.")

    def _trial(self, table: Table, who: Id) -> Trial:
        held = table.world.get(who, Held)
        return powers.resistance(table, who, table.catalogue.powers[held.power], held.potency)


def spell_of(table: Table, who: Id, command: Command) -> Spell:
    read = command.item is not None and not table.item(command.item).power
    potency = (
        ITEM_POTENCY if command.item and not read else table.rules.magic.potency(table, who, read)
    )
    return Spell(*_named(table, command), potency, read)


def _gain(table: Table, who: Id, spell: Spell, cell: Cell | None) -> float:
    """A hold is worth having only with someone else at hand to make use of it."""
    if spell.effect == "repel":
        return float(bool(tactics.engaged_with(table, who)))
    victim = cell and spell.effect == "hold" and table.world.creature_at(cell)
    if not victim or table.world.find(victim, Held):
        return 0
    return 2 * (
        not spell.power.concentration
        or any(it != who for it in tactics.engaged_with(table, victim))
    )


def _named(table: Table, command: Command) -> tuple[str, PowerKind, str]:
    name, effect = command.choice or "", ""
    if name not in table.catalogue.powers:
        name, _, effect = name.rpartition(": ")
    power = table.catalogue.powers[name]
    return name, power, effect or power.effects[0]


def _misaimed(table: Table, who: Id, spell: Spell, cell: Cell) -> str:
    world, reach = table.world, powers.reach(table, spell.power, spell.potency)
    if distance(world.cell(who), cell) > reach:
        return f"Too far: it reaches {reach} tiles."
    if not world.level.holds(cell):
        return "There is nothing there."
    if spell.effect == "watch":
        return ""
    if spell.effect == "teleport":
        taken = table.sees_cell(cell) and world.creature_at(cell)
        return (
            ""
            if world.level.remembered(cell).cost and not taken
            else "Pick an open spot that you have seen."
        )
    if not (
        sight.in_view(table, who, cell)
        and (world.creature_at(cell) or tactics.step_cost(table, who, cell))
    ):
        return "Pick an open spot that you can see."
    target = world.creature_at(cell)
    if spell.effect in ON_A_CREATURE and target in (None, who):
        return "Pick a creature."
    if spell.effect == "charm" and target and (table.in_party(target) or not table.living(target)):
        return (
            "It is your friend already."
            if table.in_party(target)
            else "Only the living can be charmed."
        )
    return (
        "It cannot move as it is."
        if spell.effect == "hold" and target and table.is_fixture(target)
        else ""
    )


def _odds(table: Table, who: Id, spell: Spell, cell: Cell | None) -> dict[str, Fraction]:
    """Against the creature aimed at, or the first of those who would be caught."""
    power, potency = spell.power, spell.potency
    if spell.effect == "repel":
        victims = powers.witnesses(table, who, powers.reach(table, power, potency))
    elif cell and spell.effect in powers.ILLUSIONS:
        victims = powers.audience(table, cell)
    else:
        target = cell and spell.effect in ON_A_CREATURE and table.world.creature_at(cell)
        victims = [target] if target else []
    seen = list(filter(table.sees, victims))
    if seen and spell.effect == "harm":
        return table.rules.perils.foresee_peril(
            table, seen[0], powers.peril(power, potency, who, "")
        ).odds
    verb = "fools" if spell.effect in powers.ILLUSIONS else f"{spell.effect}s"
    return {
        f"{verb} {table.creature(it).name}": 1
        - powers.resistance(table, it, power, potency).chance()
        for it in seen[:3]
    }
