"""A power as one creature would cast it, and where it may be aimed."""

from typing import NamedTuple

from game.content.kinds import PowerKind
from game.engine import gear, powers, sides, sight, tactics
from game.engine.commands import Command
from game.engine.table import Table
from game.world.components import Id
from game.world.grid import Cell, distance

ON_A_CREATURE = (
    *("harm", "charm", "hold", "push", "pull"),
    *("swap", "banish", "frighten", "lull", "disarm"),
)
UNAIMED = ("repel", "summon", "mend", "hearten", "blink", "reveal")


class Spell(NamedTuple):
    name: str
    power: PowerKind
    effect: str
    potency: int
    read: bool  # from a book or a scroll


def of(table: Table, who: Id, command: Command) -> Spell:
    if command.item and table.item(command.item).power:
        return Spell(*named(table, command), table.item(command.item).potency, False)
    read = command.item is not None
    return Spell(*named(table, command), table.rules.magic.potency(table, who, read), read)


def named(table: Table, command: Command) -> tuple[str, PowerKind, str]:
    name, effect = command.choice or "", ""
    if name not in table.catalogue.powers:
        name, _, effect = name.rpartition(": ")
    power = table.catalogue.powers[name]
    return name, power, effect or power.effects[0]


def misaimed(table: Table, who: Id, spell: Spell, cell: Cell) -> str:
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
    return unmoved(table, who, spell.effect, target) if target else ""


def unmoved(table: Table, who: Id, effect: str, target: Id) -> str:
    """Why an effect would do nothing to a creature, whatever the dice."""
    if effect == "charm" and table.in_party(target):
        return "It is your friend already."
    if effect in ("charm", "lull", "frighten") and not table.living(target):
        return f"Only the living can be {effect}ed."
    unafraid = effect in ("lull", "frighten") and sides.dauntless(table, target)
    if unafraid or (effect == "charm" and table.is_hero(target)):
        return "It has too strong a will for that."
    fixed = table.is_fixture(target) or table.has(target, "rooted")
    if fixed and effect in ("hold", "push", "pull", "swap", "banish"):
        return "It cannot move as it is."
    if effect == "swap" and not all(
        tactics.step_cost(table, a, table.world.cell(b)) for a, b in ((who, target), (target, who))
    ):
        return "One of you could not stand where the other does."
    held = gear.held(table, target)
    if effect == "disarm" and (held is None or table.item(held).natural):
        return "It holds nothing."
    return ""
