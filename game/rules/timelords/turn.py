"""The one-second phase: load, initiative, pace and how long acts take."""

from collections.abc import Sequence

from game.dice.odds import certain
from game.dice.record import Terms
from game.engine import gear, tactics
from game.engine.commands import Command
from game.engine.state import HERO, Slot
from game.engine.table import Table
from game.rules.timelords.armoury import DONNING, KG, arm
from game.rules.timelords.body import Body, Wounds, hampering
from game.rules.timelords.missiles import shots_left
from game.rules.timelords.procedures.chart import Modify, modify
from game.rules.timelords.procedures.phases import Initiative, initiative
from game.world.components import Id, Load

KG_A_STRENGTH = 3  # house, like the rest of load and pace
PINNED = 20  # steps of burden
TIMES = {"drink": 2, "treat": 60}  # seconds


def weigh(table: Table, who: Id) -> Load:
    """Each tenth of the limit, or part of one, that is carried beyond it is a step of burden."""
    pounds = sum(gear.pounds(table, it) for it in gear.carried(table, who)) + gear.passenger_pounds(
        table, who
    )
    kg = round(KG * pounds, 1)
    limit = KG_A_STRENGTH * table.world.get(who, Body).strength
    return Load(kg, float(limit), "kg", max(0, -int(10 * (limit - kg) // limit)))


def pace(table: Table, who: Id) -> int:
    burden, wounds = table.world.get(who, Load).burden, table.world.get(who, Wounds)
    if burden >= PINNED:
        return 0
    steps = -burden - wounds.boxes("leg") // 2 - 5 * wounds.broken("leg")
    speed = certain(modify, Modify(table.world.get(who, Body).speed, steps)).result
    return max(1, (speed + 1) // 3)


def order(table: Table, fighters: Sequence[Id]) -> list[Slot]:
    slots = [Slot(who, _roll_initiative(table, who)) for who in fighters]
    return sorted(slots, key=lambda slot: (-(slot.score or 0), slot.who != HERO))


def seconds(table: Table, who: Id, command: Command) -> int:
    match command:
        case Command("wield", item=item):
            return arm(gear.weapon(table, item)).draw
        case Command("reload"):
            return arm(gear.weapon(table, gear.held(table, who))).reload
        case Command("wear" | "take-off", item=int(item)):
            return DONNING.get(table.item(item).armour or "", 2)
    return TIMES.get(command.verb, 1)


def forbids(table: Table, who: Id, command: Command) -> str:
    launcher = gear.held(table, who)
    if command.verb in ("shoot", "burst") and launcher and not shots_left(table, launcher):
        return f"The {table.item(launcher).name} needs loading."
    return ""


def _roll_initiative(table: Table, who: Id) -> int:
    body, weapon = table.world.get(who, Body), gear.weapon(table, gear.held(table, who))
    steps = hampering(table, who)
    inputs = Initiative(
        skill=body.missile if weapon.mechanism else body.melee,
        speed=body.speed,
        weapon=arm(weapon).initiative,
        firearm=weapon.firearm,
        reach=weapon.long and not tactics.engaged_with(table, who),
        modifier=sum(steps.values()),
    )
    labels: dict[str, str | Terms] = {"modifier": steps}
    total = table.dice.stage(initiative, inputs, labels).total
    table.say(f"{table.noun(who).does('act')} on {total}.", "quiet", who)
    return total
