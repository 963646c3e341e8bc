"""A blow: its rolls, and its damage."""

from game.dice.odds import certain
from game.dice.record import Terms
from game.dice.trial import Trial
from game.engine import gear, tactics, telling
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.timelords import guarding, hands
from game.rules.timelords.body import (
    Bearing,
    Body,
    Caught,
    Tempo,
    cited,
    hampering,
    impairment,
    prone,
)
from game.rules.timelords.facing import bearing_to, sector, sector_of, turned_to_attack
from game.rules.timelords.footwork import charge, footwork, moved, moving, this_phase
from game.rules.timelords.gates import Gate
from game.rules.timelords.procedures.blows import STEP, Bash, Melee, bash
from game.rules.timelords.procedures.injuries import PARTS, Damage
from game.rules.timelords.procedures.landings import Swing, swing
from game.rules.timelords.procedures.shots import GRIP
from game.rules.timelords.tasks import under
from game.world.components import Id

LUNGE, CLUMSIEST = 6, 15
# House.
UNAWARE = 10  # as defenceless as a stun roll failed by this much
AFTER_DODGE = 3
THRUST, PIERCE = -2, 3  # steps of damage, and points of armour


def gates(table: Table, strike: Strike, extra: Terms | None = None) -> list[Gate]:
    hit = Gate(to_hit(table, strike, extra or {}), telling.misses(table, strike))
    return [*heave(table, strike), hit, *guarding.gates(table, strike)]


def heave(table: Table, strike: Strike) -> list[Gate]:
    """The Strength roll to attack in a phase in which one has blocked."""
    who, tempo = strike.who, table.world.get(strike.who, Tempo)
    if not (tempo.guards and tempo.last_guard == "block" and this_phase(table, who)):
        return []
    steps = hampering(table, who, "arm") | {"grip": GRIP[hands.grip(table, who, strike.weapon)]}
    stopped = f"{table.noun(who).does('are')} too slow out of the block to strike."
    return [Gate(under(table, who, "T33", "recover", "strength", steps), stopped)]


def to_hit(table: Table, strike: Strike, extra: Terms) -> Trial:
    who, target, world = strike.who, strike.target, table.world
    body, steps = world.get(who, Body), _steps(table, strike) | extra
    inputs = Melee(
        skill=body.melee,
        accuracy=hands.figures(table, strike.weapon).accuracy,
        modifier=sum(steps.values()),
        sector=sector(turned_to_attack(table, who, target), bearing_to(table, who, target)),
        target_sector=sector_of(table, target, who),
        distance=tactics.apart(table, who, target) if strike.how == "reach" else 1,
        step=footwork(table, who, target) if moving(table, who) else "none",
        stance=world.get(who, Bearing).stance,
        dex=body.dexterity,
        off_hand=strike.weapon is not None and strike.weapon == hands.off_hand(table, who),
        height=tactics.above(table, who, target),
        prone=prone(table, who),
        target_prone=prone(table, target),
        defenseless=_defenceless(table, target, who),
    )
    cites = cited(
        steps | {"stance": inputs.stance, inputs.step: STEP[inputs.step]},
        T07=inputs.sector > 1 or inputs.target_sector > 1,
        T13=inputs.off_hand,
        T25=world.get(who, Bearing).blow != "chop",
        T29=inputs.distance > 1,
        T30=inputs.height or inputs.prone or inputs.target_prone,
        T31=inputs.defenseless,
    )
    part = next((part for part in PARTS if part == strike.how), None)
    return Trial(swing, Swing(inputs, part), {"modifier": steps}, lambda it: it.hits, cites)


def damage(table: Table, strike: Strike) -> Damage:
    who, body = strike.who, table.world.get(strike.who, Body)
    if strike.how == "tackle":
        return Damage(0, certain(bash, Bash(body.bp, moved(table, who))).dv, blunt=True)
    figures, kind = hands.figures(table, strike.weapon), table.world.get(who, Bearing).blow
    thrust = kind == "thrust" and hands.blade(table, strike.weapon)
    return Damage(
        max(1, figures.sides),
        figures.dv + 2 * gear.keenness(table, strike),
        strength=2 * (body.strength - 10),
        charge=10 * max(0, charge(moving(table, who)) - 2),
        grip=GRIP[hands.grip(table, who, strike.weapon)],
        thrust=THRUST * thrust,
        pierce=PIERCE * thrust,
        blunt=strike.weapon is None or kind == "flat",
    )


def called(table: Table, target: Id) -> Terms:
    return {"called": -(table.world.get(target, Body).dexterity // 2)}


def _steps(table: Table, strike: Strike) -> Terms:
    who, target, tempo = strike.who, strike.target, table.world.get(strike.who, Tempo)
    parried, two_blades = tempo.last_guard == "parry", guarding.florentine(table, who)
    cm = hands.figures(table, strike.weapon).cm
    return {
        **hampering(table, who, "arm"),
        **(called(table, target) if strike.how in PARTS else {}),
        "after a parry": (6 if two_blades else 3) * parried,
        "after a dodge": -AFTER_DODGE * (tempo.last_guard == "dodge"),
        "feint": tempo.opening * (tempo.fooled == target),
        "lunge": -LUNGE * (strike.how == "lunge"),
        "close quarters": -min(CLUMSIEST, 4 * (cm // 50))
        * (cm > 50 and _wrestling(table, who, target)),
        "charging": -2 * charge(moving(table, who)),
        "foe charging": 2 * charge(moved(table, target)),
    }


def _wrestling(table: Table, a: Id, b: Id) -> bool:
    holds = ((table.world.find(one, Caught), other) for one, other in ((a, b), (b, a)))
    return any(it and it.how == "pinned" and it.by == other for it, other in holds)


def _defenceless(table: Table, who: Id, foe: Id) -> int:
    if not table.aware(who, foe) or tactics.helpless(table, who):
        return UNAWARE
    return table.world.get(who, Tempo).dazed - sum(impairment(table, who).values())
