"""The one-second phase: load, initiative, pace and how long acts take."""

from collections.abc import Sequence

from game.content.kinds import ItemKind
from game.dice.odds import certain
from game.dice.record import Labels
from game.engine import gear, tactics
from game.engine.commands import Command
from game.engine.state import HERO, Slot
from game.engine.table import Table
from game.rules.timelords import hands
from game.rules.timelords.armoury import DONNING, KG
from game.rules.timelords.body import Bearing, Body, Caught, Wounds, hampering
from game.rules.timelords.facing import face_nearest_foe
from game.rules.timelords.missiles import shots_left
from game.rules.timelords.procedures.chart import Modify, modify
from game.rules.timelords.procedures.phases import Initiative, initiative
from game.world.components import Id, Load

KG_A_STRENGTH = 3  # house, like the rest of load and pace
PINNED = 20  # steps of burden
TIMES = {"drink": 2, "dose": 2, "carry": 2, "ignite": 4, "douse": 2}  # seconds
LONGER_BY = 30  # cm
WHILE_PINNED = ("attack", "break-free", "wait", "drink")


def heft(item: ItemKind) -> float:
    return KG * item.pounds


def weigh(table: Table, who: Id, items: Sequence[Id]) -> Load:
    """Each tenth of the limit, or part of one, that is carried beyond it is a step of burden."""
    kg = round(
        KG * (sum(gear.pounds(table, it) for it in items) + gear.passenger_pounds(table, who)), 1
    )
    limit = KG_A_STRENGTH * table.world.get(who, Body).strength
    return Load(kg, float(limit), "kg", max(0, -int(10 * (limit - kg) // limit)))


def pace(table: Table, who: Id) -> int:
    burden, wounds = table.world.get(who, Load).burden, table.world.get(who, Wounds)
    if burden >= PINNED or table.world.find(who, Caught):
        return 0
    if table.world.get(who, Bearing).posture != "standing":
        return 1
    steps = -burden - wounds.boxes("leg") // 2 - 5 * wounds.broken("leg")
    speed = certain(modify, Modify(table.world.get(who, Body).speed, steps)).result
    return max(1, (speed + 1) // 3)


def order(table: Table, fighters: Sequence[Id]) -> list[Slot]:
    slots = [Slot(who, _roll_initiative(table, who)) for who in fighters]
    return sorted(slots, key=lambda slot: (-(slot.score or 0), slot.who != HERO))


def seconds(table: Table, who: Id, command: Command) -> int:
    match command:
        case Command("wield" | "off-hand", item=item):
            return hands.figures(table, item).draw
        case Command("wear" | "take-off", item=int(item)):
            return DONNING.get(table.item(item).armour or "", 2)
        case Command("throw", item=int(item)):
            return 1 + table.item(item).thrown_only  # a pin to pull, or a rag to light
        case Command("pick-up", item=int(item)):
            return 1 + (heft(table.item(item)) > table.world.get(who, Body).strength)
    return TIMES.get(command.verb, 1)


def forbids(table: Table, who: Id, command: Command) -> str:
    launcher, caught = gear.held(table, who), table.world.find(who, Caught)
    if (
        caught
        and caught.how == "pinned"
        and command.verb not in WHILE_PINNED
        and table.verbs[command.verb].cost != "free"
    ):
        return "You are pinned. You can only strike back, or break free."
    if caught and table.verbs[command.verb].cost == "move":
        return f"You are {caught.how}. Break free first."
    if command.verb == "shoot" and launcher and not shots_left(table, launcher):
        return f"The {table.item(launcher).name} needs loading."
    return ""


def _roll_initiative(table: Table, who: Id) -> int:
    """Guard and kind of blow are declared first."""
    bearing, body, held = (
        table.world.get(who, Bearing),
        table.world.get(who, Body),
        gear.held(table, who),
    )
    if bearing.facing is None:
        face_nearest_foe(table, who)
    if bearing.next_guard or bearing.next_blow:
        bearing = table.world.edit(who, Bearing)
        bearing.guard, bearing.blow = (
            bearing.next_guard or bearing.guard,
            bearing.next_blow or bearing.blow,
        )
        bearing.next_guard = bearing.next_blow = None
    weapon, figures, blade = (
        gear.weapon(table, held),
        hands.figures(table, held),
        hands.blade(table, held),
    )
    steps = hampering(table, who) | {
        "thrust": 2 * (blade and bearing.blow == "thrust"),
        "two hands": -4 * (blade and hands.grip(table, who, held) == "two-handed"),
    }
    inputs = Initiative(
        skill=body.missile if weapon.mechanism else body.melee,
        speed=body.speed,
        weapon=figures.initiative,
        firearm=weapon.firearm,
        reach=_keeps_off(table, who, figures.cm),
        modifier=sum(steps.values()),
    )
    labels: Labels = {"modifier": steps}
    total = table.dice.stage(initiative, inputs, labels).total
    table.dice.cited += ["T04"] * inputs.reach
    table.say(f"{table.noun(who).does('act')} on {total}.", "quiet", who)
    return total


def _keeps_off(table: Table, who: Id, cm: int) -> bool:
    """Whether its weapon is the longer, and the nearest foe has yet to get inside it."""
    foes = tactics.foes_in_sight(table, who) if cm > LONGER_BY else []
    if not foes or gear.ammunition(table, foes[0]):
        return False
    theirs = hands.figures(table, gear.held(table, foes[0])).cm
    return cm >= theirs + LONGER_BY and tactics.apart(table, who, foes[0]) > max(1, theirs // 100)
