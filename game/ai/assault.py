"""How a creature goes about hurting its quarry."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine import gear, sight, tactics
from game.engine.commands import Command, Purpose
from game.engine.table import Table
from game.engine.verbs.casting import spell_of
from game.world.components import Held, Id

SAFE_THROW = 3  # tiles


def self_care(table: Table, who: Id) -> Iterator[Command]:
    potions = [it for it in gear.carried(table, who) if table.item(it).potion == "healing"]
    if potions and table.rules.sheets.portrait(table, who).gauge.filled <= 1 / 2:
        yield Command("drink", item=potions[0])


def attacks(table: Table, who: Id, quarry: Id) -> Iterator[Command]:
    tiles, seen = tactics.apart(table, who, quarry), sight.can_see(table, who, quarry)
    weapon = gear.weapon(table, gear.held(table, who))
    if seen:
        yield from _spells(table, who, quarry)
    if weapon.mechanism and (tiles == 1 or not gear.ammunition(table, who)):
        yield from table.verbs["wield"].options(table, who)
    if seen and gear.ammunition(table, who) and (tiles > 1 or not weapon.explosive):
        yield from (Command(verb, target=quarry) for verb in ("burst", "shoot"))
        if tiles > 1:
            yield from _for(table, who, "ready")
    if tiles == 1:
        yield Command("attack", target=quarry)
    elif tiles >= SAFE_THROW and seen and not weapon.mechanism:
        for throw in table.verbs["throw"].options(table, who):
            if throw.item not in gear.in_use(table, who):
                yield replace(throw, cell=table.world.cell(quarry))


def _spells(table: Table, who: Id, quarry: Id) -> Iterator[Command]:
    beside = tactics.apart(table, who, quarry) == 1
    for command in table.verbs["cast"].options(table, who):
        effect = spell_of(table, who, command).effect
        if effect == "repel" and beside:
            yield command
        elif effect == "harm" or (effect == "hold" and _worth_holding(table, who, quarry)):
            yield replace(command, cell=table.world.cell(quarry))


def _worth_holding(table: Table, who: Id, quarry: Id) -> bool:
    """Only with someone else at hand to make use of it."""
    return not table.world.find(quarry, Held) and any(
        it != who for it in tactics.engaged_with(table, quarry)
    )


def _for(table: Table, who: Id, purpose: Purpose) -> Iterator[Command]:
    for verb in table.verbs.values():
        if verb.purpose == purpose:
            yield from verb.options(table, who)
