"""Fire, traps, and getting past a watcher."""

from fractions import Fraction

from game.content.kinds import HazardKind
from game.dice.odds import odds, spread
from game.dice.record import Terms, add
from game.dice.trial import Trial
from game.engine import gear
from game.engine.commands import Forecast
from game.engine.table import Table
from game.rules.aptitude.character import score, strain
from game.rules.aptitude.harm import Hurt, foresee_damage
from game.rules.aptitude.procedures.tasks import Opposed, Power, Task, opposed, power, task
from game.world.components import Id

FIRE_DAMAGE = 2
SPOTTING = 3  # house: a Difficulty, plus the trap's rank


def expose(table: Table, who: Id, hazard: HazardKind) -> None:
    if hazard.nature == "fire":
        damage, how = FIRE_DAMAGE, ""
        table.dice.note("A48", "damage", add({"flames": damage}))
    else:
        labels = {"aptitude": hazard.name, "resist": "Dexterity"}
        sprung = table.dice.stage(power, _trap(table, who, hazard), labels)
        damage, how = sprung.damage, "" if sprung.effective else ", half dodged"
    table.say_harm(f"The {hazard.name} {hazard.verb} {table.noun(who)} for {damage}{how}.", who)
    table.then(Hurt(who, f"the {hazard.name}", damage))


def foresee_hazard(table: Table, who: Id, hazard: HazardKind) -> Forecast:
    damage = {FIRE_DAMAGE: Fraction(1)}
    if hazard.nature == "trap":
        damage = spread(odds(power, _trap(table, who, hazard)), lambda sprung: sprung.damage)
    amounts = " or ".join(map(str, sorted(damage)))
    return Forecast(foresee_damage(table, who, damage), f"{amounts} damage")


def sneak(table: Table, who: Id, watcher: Id) -> Trial:
    circumstances = {
        **strain(table, who),
        "asleep": 2 * (table.alertness(watcher) == "asleep"),
        gear.armour_name(table, who): -(gear.armour(table, who) == "heavy"),
    }
    ours, theirs = score(table, who, "dexterity"), score(table, watcher, "awareness")
    labels: dict[str, str | Terms] = {
        "opposed roll": "sneak",
        "actor": "Dexterity",
        "opponent": "Awareness",
        "modifier": circumstances,
    }
    inputs = Opposed(ours, theirs, sum(circumstances.values()))
    return Trial(opposed, inputs, labels, lambda contested: contested.success)


def spot(table: Table, who: Id, hazard: HazardKind) -> Trial:
    inputs = Task(score(table, who, "awareness"), difficulty=SPOTTING + hazard.rank)
    return Trial(
        task, inputs, {"task roll": "spot", "aptitude": "Awareness"}, lambda tried: tried.success
    )


def _trap(table: Table, who: Id, hazard: HazardKind) -> Power:
    return Power(hazard.rank, score(table, who, "dexterity"), damage=1 + 2 * hazard.rank)
