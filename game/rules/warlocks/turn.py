"""The turn: load, sides and the move. Its length and the 30 ft move are house."""

from collections.abc import Sequence

from game.content.kinds import ItemKind
from game.dice.odds import certain
from game.engine import exposure, gear
from game.engine.commands import Command
from game.engine.state import HERO, Slot
from game.engine.table import Table
from game.rules.warlocks.character import Character
from game.rules.warlocks.conditions import ailments
from game.rules.warlocks.equipment import BODY_EP, encumbrance
from game.rules.warlocks.procedures import carrying
from game.world.components import Id, Load, Pack

TURN_SECONDS = 6
DONNING_SECONDS = 60
TILES = {"slow": 4, "normal": 6, "fast": 8}


def heft(item: ItemKind) -> float:
    return encumbrance(item)


def weigh(table: Table, who: Id, items: Sequence[Id]) -> Load:
    passenger = table.world.get(who, Pack).passenger
    body = BODY_EP[table.creature(passenger).size] if passenger else 0.0
    ep = round(float(body + sum(heft(table.item(it)) * gear.count(table, it) for it in items)), 2)
    laden = _laden(table, who, ep)
    return Load(ep, laden.limit / 2, "EP", laden.hindrances)  # the first comes at half the limit


def pace(table: Table, who: Id) -> int:
    percent = _laden(table, who, table.world.get(who, Load).carried).move_percent
    return max(1, TILES[table.creature(who).speed] * percent // 100) if percent else 0


def order(table: Table, fighters: Sequence[Id]) -> list[Slot]:
    return [
        Slot(who)
        for who in sorted(fighters, key=lambda who: (who != HERO, not table.in_party(who)))
    ]


def seconds(table: Table, who: Id, command: Command) -> int:
    donning = command.verb in ("wear", "take-off") and command.item
    return DONNING_SECONDS if donning and table.item(donning).armour else TURN_SECONDS


def forbids(table: Table, who: Id, command: Command) -> str:
    """A spell needs a voice, and hands that hold nothing but a wand or a staff."""
    if command.verb != "cast" or (command.item and table.item(command.item).power):
        return ""
    pack = table.world.get(who, Pack)
    for item in filter(None, (pack.weapon, pack.shield)):
        if not (gear.weapon(table, item).focus or table.item(item).natural):
            return f"You need your hands free: put away the {table.item(item).name}."
    airless = any(table.catalogue.hazards[it].airless for it in exposure.climates(table, who))
    return "You cannot speak here." if airless else ""


def _laden(table: Table, who: Id, ep: float) -> carrying.Laden:
    character = table.world.get(who, Character)
    strength, porter = character.stat("strength"), character.stat("porter") > 0
    harms = sum(ailments(table, who).values())
    return certain(carrying.load, carrying.Load(strength, porter, ep, harms))
