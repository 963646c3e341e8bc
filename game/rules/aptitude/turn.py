"""The six-second round: load, order and speed."""

from collections.abc import Sequence

from game.content.kinds import ItemKind
from game.dice.odds import certain
from game.engine import gear
from game.engine.commands import Command
from game.engine.state import HERO, Slot
from game.engine.table import Table
from game.rules.aptitude.character import score
from game.rules.aptitude.procedures import carrying
from game.world.components import Id, Load, Pack

ROUND_SECONDS = 6
DONNING_SECONDS = 60  # house


def heft(item: ItemKind) -> float:
    return item.pounds


def weigh(table: Table, who: Id, items: Sequence[Id]) -> Load:
    worn = table.world.get(who, Pack).armour
    weights = (gear.pounds(table, item) / (2 if item == worn else 1) for item in items)
    pounds = round(float(sum(weights) + gear.passenger_pounds(table, who)), 1)
    laden = _laden(table, who, pounds)
    return Load(pounds, float(laden.carry), "lb", (pounds > laden.carry) + (pounds > laden.lift))


def pace(table: Table, who: Id) -> int:
    return _laden(table, who, table.world.get(who, Load).carried).feet // carrying.TILE_FEET


def order(table: Table, fighters: Sequence[Id]) -> list[Slot]:
    totals = {who: score(table, who, "awareness") + score(table, who, "combat") for who in fighters}
    ranked = sorted(fighters, key=lambda who: (-totals[who], who != HERO))
    if table.state.round == 1:
        seen = (f"{table.noun(who)} {totals[who]}" for who in ranked if table.sees(who))
        table.dice.cited.append("A14")
        table.say(f"Awareness + Combat sets the order: {', '.join(seen)}.", "quiet")
    return [Slot(who, totals[who]) for who in ranked]


def seconds(table: Table, who: Id, command: Command) -> int:
    donning = command.verb in ("wear", "take-off") and command.item
    return DONNING_SECONDS if donning and table.item(donning).armour else ROUND_SECONDS


def forbids(table: Table, who: Id, command: Command) -> str:
    return ""


def _laden(table: Table, who: Id, pounds: float) -> carrying.Laden:
    inputs = carrying.Load(score(table, who, "strength"), pounds, score(table, who, "movement"))
    return certain(carrying.load, inputs)
