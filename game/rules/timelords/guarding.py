"""The block, parry or dodge that may stop an attack."""

from dataclasses import replace
from typing import Any

from game.dice.figures import clamp
from game.dice.record import Terms
from game.engine import gear, tactics, telling
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.timelords import hands
from game.rules.timelords.body import Bearing, Body, Caught, Guard, Tempo, hampering
from game.rules.timelords.facing import REAR, sector_of
from game.rules.timelords.footwork import alert, footwork, this_phase
from game.rules.timelords.gates import Gate
from game.rules.timelords.procedures.blows import STEP
from game.rules.timelords.procedures.chart import both
from game.rules.timelords.procedures.injuries import PARTS
from game.rules.timelords.tasks import against, under
from game.world.components import Id

RULES = {"dodge": ("T05", "dexterity"), "block": ("T33", "melee"), "parry": ("T34", "melee")}
# House.
TELEGRAPHED = 8  # a called blow is seen coming
SEEN_FROM, SIDESTEP = 3, 5  # the metres from which a throw can be watched, and what that is worth


def in_force(table: Table, who: Id) -> Guard:
    """Bare hands can only dodge, and the stunned or pinned can do nothing."""
    guard, caught = table.world.get(who, Bearing).guard, table.world.find(who, Caught)
    if (
        table.world.get(who, Tempo).lost_turns
        or not alert(table, who)
        or (caught and caught.how == "pinned")
    ):
        return "none"
    shield = guard == "block" and hands.shielded(table, who)
    armed = any(
        hands.blade(table, it) for it in (gear.held(table, who), hands.off_hand(table, who))
    )
    return guard if armed or shield or guard == "none" else "dodge"


def florentine(table: Table, who: Id) -> bool:
    return all(hands.blade(table, it) for it in (gear.held(table, who), hands.off_hand(table, who)))


def gates(table: Table, strike: Strike) -> list[Gate]:
    who, foe, guard = strike.target, strike.who, in_force(table, strike.target)
    whip, thrown = gear.weapon(table, strike.weapon).flexible, strike.mode == "throw"
    unguarded = sector_of(table, who, foe) == REAR or table.world.get(foe, Tempo).fooled == who
    if guard == "none" or unguarded or not table.aware(who, foe) or (whip and guard == "parry"):
        return []
    (rule, figure), steps = RULES[guard], _steps(table, strike, guard)
    trial = under(table, who, rule, guard, figure, steps)
    if thrown and guard == "dodge" and tactics.apart(table, who, foe) >= SEEN_FROM:
        watching, dodging = (
            (who, "perception", hampering(table, who)),
            (who, figure, steps | {"thrown": SIDESTEP}),
        )
        seen_coming = against(table, both, "T43", "watch", watching, dodging, second="dodge")
        trial = replace(seen_coming, cites=("T43",))

    def spend(*_: Any) -> None:
        tempo = table.world.edit(who, Tempo)
        tempo.guards, tempo.last_guard = tempo.guards + 1, guard

    stopped = f"{table.noun(who).does(guard)} {telling.implement(table, strike)}."
    return [Gate(replace(trial, after=spend), stopped, needs=False)]


def _steps(table: Table, strike: Strike, guard: Guard) -> Terms:
    who, tempo = strike.target, table.world.get(strike.target, Tempo)
    step, meets = footwork(table, who, strike.who), guard != "dodge"
    return {
        **hampering(table, who, "arm" if meets else "leg"),
        "parry": -5 * (guard == "parry" and not florentine(table, who)),
        "shield": 2 * (guard == "block" and hands.shielded(table, who)),
        "again": -5 * tempo.guards * this_phase(table, strike.who),
        "stance": -clamp(
            table.world.get(who, Bearing).stance, table.world.get(who, Body).dexterity // 2
        ),
        step: -STEP[step],
        "lunged": -6 * tempo.lunged,
        "whip": -10 * (meets and gear.weapon(table, strike.weapon).flexible),
        "thrown": -5 * (meets and strike.mode == "throw"),
        "seen coming": TELEGRAPHED * (strike.how in PARTS),
    }
