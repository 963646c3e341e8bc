"""A shot, a volley or a throw: its rolls, and its damage."""

from msgspec.structs import replace

from game.content.kinds import ItemKind
from game.dice.figures import clamp, half_up
from game.dice.odds import certain
from game.dice.record import Terms
from game.dice.trial import Trial
from game.engine import gear, tactics
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.timelords import guarding, hands
from game.rules.timelords.armoury import KG
from game.rules.timelords.body import Bearing, Body, Spent, Tempo, cited, hampering, prone
from game.rules.timelords.cover import concealed
from game.rules.timelords.facing import bearing_to, facing, sector, turned_to_attack
from game.rules.timelords.footwork import moved, moving
from game.rules.timelords.procedures.chart import Check
from game.rules.timelords.procedures.injuries import PARTS, Damage, Mark
from game.rules.timelords.procedures.landings import CalledShot, Volley, called_shot, fan, volley
from game.rules.timelords.procedures.shots import Recoil, Shot, Throw, recoil, throw
from game.world.components import Id
from game.world.grid import Cell

SPRAY, AWKWARD, STOCK, NEW_TARGET = -12, -15, 5, -2
SIZES = {"head": -2, "torso": -1, "arm": -1, "leg": -1}
SCATTERS_FROM, SPREADS_EVERY = 11, (20, 6)  # metres; the last is for a sawn-off barrel
# House: chart steps, out to so many metres for a pistol.
RANGES = ((2, 6), (4, 3), (7, 0), (12, -3), (20, -6), (40, -10), (80, -14))
FARTHEST, CROWDED, UNBALANCED, UNAWARE = -18, -10, -5, 8
PELLETS, PELLET = 4, Damage(4, 3)
ARROW = 3  # DV, and 4 more for each point of keenness


def to_hit(table: Table, strike: Strike) -> Trial:
    """Its outcome is what lands."""
    steps, first = _steps(table, strike), _shot(table, strike)
    first = replace(first, modifier=sum(steps.values()))
    weapon, labels = gear.weapon(table, strike.weapon), {"modifier": steps}
    if scatters(table, strike):
        shots = Volley(first, (first.recoil,) * (_pellets(table, strike) - 1), pellets=True)
    else:
        kicks = tuple(_recoil(table, strike, n) for n in range(strike.rounds))
        shots = Volley(replace(first, recoil=kicks[0]), kicks[1:])
    cites = cited(
        steps,
        T07=first.sector > 1,
        T09=first.cover or first.camouflage,
        T10=first.moved or first.target_moved,
        T11=first.aim.startswith("hip"),
        T12=first.aim in ("steady", "braced"),
        T13=first.off_hand,
        T14=strike.how in PARTS,
        T15=(shots.first.recoil, *shots.later)[-1],
        T16=strike.how == "burst",
        T18=strike.how == "fan",
        T20=weapon.mechanism == "shotgun",
        T24=weapon.mechanism == "bow",
        T43=strike.mode == "throw",
    )
    if part := next((part for part in PARTS if part == strike.how), None):
        sighting, labels["aim"] = _sighting(table, strike, part)
        called = CalledShot(sighting, shots.first, part)
        return Trial(called_shot, called, labels, lambda it: it.hits, cites)
    return Trial(fan if strike.how == "fan" else volley, shots, labels, lambda it: it.hits, cites)


def damage(table: Table, strike: Strike) -> Damage:
    figures, keen = hands.figures(table, strike.weapon), gear.keenness(table, strike)
    if scatters(table, strike):
        return PELLET
    if gear.weapon(table, strike.weapon).mechanism == "bow":
        return Damage(figures.sides, half_up(figures.dv + ARROW + 4 * keen, 2))
    return Damage(figures.sides, figures.dv + 2 * keen)


def scatters(table: Table, strike: Strike) -> bool:
    far = tactics.apart(table, strike.who, strike.target) >= SCATTERS_FROM
    shotgun = strike.mode == "shot" and gear.weapon(table, strike.weapon).mechanism == "shotgun"
    return shotgun and bool(far or hands.figures(table, strike.weapon).sawn)


def spread(table: Table, strike: Strike) -> int:
    """The metres round its target over which a shotgun's pellets fall."""
    metres, sawn = (
        tactics.apart(table, strike.who, strike.target),
        hands.figures(table, strike.weapon).sawn,
    )
    return (metres // SPREADS_EVERY[1] if sawn else (metres - 1) // SPREADS_EVERY[0]) * scatters(
        table, strike
    )


def throw_range(table: Table, who: Id, item: ItemKind) -> int:
    awkward = item.weapon is not None and not item.weapon.balanced
    kg, strength = max(0.1, round(item.pounds * KG, 1)), table.world.get(who, Body).strength
    return certain(
        throw, Throw(strength, kg, not moved(table, who), prone(table, who), awkward)
    ).meters


def shots_left(table: Table, launcher: Id) -> int:
    spent = table.world.find(launcher, Spent) or Spent(0)
    return 0 if spent.jammed else max(0, hands.figures(table, launcher).shots - spent.shots)


def discharge(table: Table, launcher: Id, rounds: int, jammed: bool = False) -> None:
    spent = table.world.find(launcher, Spent) or Spent(0)
    table.world.put(launcher, Spent(spent.shots + rounds, jammed or spent.jammed))


def switching(table: Table, strike: Strike) -> int:
    """The cost of swinging from the target of a shot in this phase or the last."""
    tempo = table.world.get(strike.who, Tempo)
    mark = strike.after or (tempo.mark if table.state.clock - tempo.shot_at <= 1 else None)
    if mark is None or mark == strike.target or strike.how in ("burst", "spray", "stray"):
        return 0
    turn = sector(_facing(table, strike), bearing_to(table, strike.who, strike.target))
    return NEW_TARGET - 5 * min(turn - 1, 7 - turn)


def _facing(table: Table, strike: Strike) -> Cell:
    """As it is, or as the shot before this one will leave it."""
    pending = strike.after and table.world.get(strike.who, Tempo).mark != strike.after
    if strike.after and pending and strike.after in table.world:
        return turned_to_attack(table, strike.who, strike.after)
    return facing(table, strike.who)


def _shot(table: Table, strike: Strike) -> Shot:
    who, target = strike.who, strike.target
    turned, aim = (
        turned_to_attack(table, who, target, _facing(table, strike)),
        table.world.get(who, Tempo).aim,
    )
    unsettled = turned != facing(table, who) or switching(table, strike)
    if strike.mode != "shot" or (unsettled and aim != "hip-again"):
        aim = "plain"
    return Shot(
        skill=table.world.get(who, Body).missile,
        accuracy=hands.figures(table, strike.weapon).accuracy,
        firearm=gear.weapon(table, strike.weapon).firearm and strike.how != "stray",
        aim="hip" if strike.how == "hip" else aim,
        moved=moving(table, who),
        dodging=guarding.in_force(table, who) == "dodge",
        target_moved=moved(table, target),
        target_dodging=guarding.in_force(table, target) == "dodge",
        sector=sector(turned, bearing_to(table, who, target)),
        off_hand=strike.weapon is not None
        and strike.weapon == hands.off_hand(table, who)
        and strike.how != "pair",
        cover=concealed(table, who, target),
        camouflage=table.has(target, "camouflaged"),
    )


def _steps(table: Table, strike: Strike) -> Terms:
    who, target, thrown = strike.who, strike.target, strike.mode != "shot"
    weapon, figures = gear.weapon(table, strike.weapon), hands.figures(table, strike.weapon)
    metres, grip = tactics.apart(table, who, target), hands.grip(table, who, strike.weapon)
    by_range = next(
        (steps for most, steps in RANGES if metres <= most * (1 if steps > 0 else figures.carry)),
        FARTHEST,
    )
    return {
        **hampering(table, who, "arm"),
        "range": min(0, by_range) if thrown else by_range,
        "crowded": CROWDED * bool(tactics.engaged_with(table, who)),
        "unbalanced": UNBALANCED * (thrown and not weapon.balanced),
        "unaware": UNAWARE * (not table.aware(target, who) or tactics.helpless(table, target)),
        "stance": clamp(
            table.world.get(who, Bearing).stance, table.world.get(who, Body).dexterity // 2
        )
        * thrown,
        "stock": STOCK * bool(figures.stock and grip == "two-handed"),
        "one hand": AWKWARD * (grip == "one-handed" and not thrown),
        "two guns": AWKWARD * (strike.how == "pair"),
        "spray": SPRAY * (strike.how == "spray"),
        "new target": switching(table, strike) * (not thrown),
    }


def _recoil(table: Table, strike: Strike, earlier: int) -> int:
    who, figures = strike.who, hands.figures(table, strike.weapon)
    burst, mechanism = strike.how == "burst", gear.weapon(table, strike.weapon).mechanism
    if mechanism == "beam" or strike.how in ("spray", "pair") or strike.mode != "shot":
        return 0
    legs = figures.legs * (table.world.get(who, Tempo).aim == "braced")
    inputs = Recoil(
        dv=max(0, figures.dv + figures.sides // 2),
        strength=table.world.get(who, Body).strength,
        grip=hands.grip(table, who, strike.weapon),
        mount="tripod" if legs > 2 else "bipod" if legs else "none",
        shots=strike.among if burst else strike.nth + earlier,
        burst=burst,
    )
    return certain(recoil, inputs).modifier


def _pellets(table: Table, strike: Strike) -> int:
    return 1 if strike.how == "stray" else PELLETS // (2 if spread(table, strike) else 1)


def _sighting(table: Table, strike: Strike, part: Mark) -> tuple[Check, Terms]:
    who, target = strike.who, strike.target
    dodging = guarding.in_force(table, target) == "dodge"
    steps = hampering(table, who) | {
        part: SIZES[part],
        "foe dodging": -(table.world.get(target, Body).dexterity // 2) * dodging,
        "camouflage": -4 * table.has(target, "camouflaged"),
    }
    perception = table.world.get(who, Body).perception
    return Check("T14", "sight", perception, sum(steps.values()), "Perception", "aim"), steps
