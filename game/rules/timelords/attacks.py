"""An attack from its first roll to the harm that it does, and the same road walked for odds."""

from fractions import Fraction

from msgspec.structs import replace

from game.content.kinds import ItemKind
from game.dice.odds import odds
from game.engine import gear, sight, telling
from game.engine.asks import Toll
from game.engine.commands import Forecast
from game.engine.steps import Strike
from game.engine.table import Table
from game.engine.words import counted
from game.rules.timelords import aftermath, cover, gates, guarding, melee, missiles
from game.rules.timelords.body import Spent, Tempo
from game.rules.timelords.facing import face, turned_to_attack, unsettle
from game.rules.timelords.gates import Gate
from game.rules.timelords.harm import Blow, foresee_injury, inflict
from game.rules.timelords.procedures.landings import Landed
from game.world.components import Id

# House.
RANGE_METRES = {
    "short-throw": 20,
    "long-throw": 55,
    "short-shot": 110,
    "long-shot": 300,
    "distant": 1000,
}


def reach(table: Table, who: Id, item: ItemKind) -> int:
    if item.weapon and item.weapon.mechanism:
        return RANGE_METRES[item.weapon.range]
    return missiles.throw_range(table, who, item)


def strike(table: Table, strike: Strike) -> Toll:
    if strike.weapon is not None and strike.weapon not in table.world:
        return "nothing"  # it broke on an earlier blow
    blow, (before, hit, after) = _blow(table, strike), _gates(table, strike)
    landed = None
    if gates.run(table, before) is not None:
        landed = (
            _fire(table, strike, hit)
            if strike.mode != "melee"
            else (gates.run(table, [hit]) or [None])[0]
        )
    if landed and gates.run(table, after) is not None:
        injuries = inflict(
            table, blow, landed, telling.lands(table, strike), telling.glances(table, strike)
        )
        aftermath.of_a_hit(table, strike, injuries, hit)
    else:
        injuries = ()
    follow_through(table, strike)
    if any(it.lethal for it in injuries):
        return "blood"
    return "bruises" if any(it.bruise for it in injuries) else "nothing"


def foresee_strike(table: Table, strike: Strike) -> Forecast:
    return foresee_injury(table, *landing_odds(table, strike), aftermath.jarred(table, strike))


def landing_odds(table: Table, strike: Strike) -> tuple[Blow, dict[Landed, Fraction]]:
    before, hit, after = _gates(table, strike)
    through = gates.chance_of([*before, *after])
    landings = {
        it: share * through for it, share in odds(hit.trial.procedure, hit.trial.inputs).items()
    }
    return _blow(table, strike), landings


def follow_through(table: Table, strike: Strike) -> None:
    """What any attack leaves its maker with, hit or miss."""
    who, tempo = strike.who, table.world.edit(strike.who, Tempo)
    if strike.mode == "shot" and strike.how != "stray":
        if missiles.switching(table, strike):
            unsettle(table, who)
        tempo.mark, tempo.shot_at = strike.target, table.state.clock
    if strike.target != who and strike.how != "stray":
        face(table, who, turned_to_attack(table, who, strike.target))
    tempo.last_guard, tempo.fooled, tempo.lunged = "none", None, strike.how == "lunge"


def _gates(table: Table, strike: Strike) -> tuple[list[Gate], Gate, list[Gate]]:
    """Those before the roll to hit, that roll, and those after it."""
    guards = guarding.gates(table, strike) if strike.mode in ("melee", "throw") else []
    if strike.mode == "melee":
        return (
            melee.heave(table, strike),
            Gate(melee.to_hit(table, strike, {}), telling.misses(table, strike)),
            guards,
        )
    return [], Gate(missiles.to_hit(table, strike), telling.misses(table, strike)), guards


def _fire(table: Table, strike: Strike, hit: Gate) -> Landed | None:
    launcher = (
        strike.weapon
        if gear.weapon(table, strike.weapon).mechanism and strike.how != "stray"
        else None
    )
    if launcher and (spent := table.world.find(launcher, Spent)) and spent.jammed:
        return None
    landed: Landed = hit.trial.outcome(table.dice)
    if launcher:
        missiles.discharge(table, launcher, strike.rounds, landed.fault == "jam")
        _scatter(table, strike, landed)
    if landed.fault != "none":
        fault = "jams the gun" if landed.fault == "jam" else "is a dud"
        table.say(f"{telling.implement(table, strike)} {fault}.")
    elif not landed.hits:
        table.say(hit.stopped)
    elif strike.rounds > 1 or missiles.scatters(table, strike):
        table.say(f"{table.noun(strike.who).does('score')} {counted(landed.hits, 'hit')}.")
    return landed if landed.hits else None


def _scatter(table: Table, strike: Strike, landed: Landed) -> None:
    if landed.fault == "none" and (metres := missiles.spread(table, strike)):
        near = sight.creatures_near(table, table.world.cell(strike.target), metres)
        table.then(
            *(
                replace(strike, target=it, how="stray")
                for it in near
                if it not in (strike.who, strike.target)
            )
        )


def _blow(table: Table, strike: Strike) -> Blow:
    who, shot = strike.who, strike.mode != "melee"
    damage = (missiles.damage if shot else melee.damage)(table, strike)
    covered = cover.covered(table, who, strike.target) if shot and strike.mode != "blast" else ()
    return Blow(
        strike.target, damage, telling.culprit(table, who), who, pushes=True, covered=covered
    )
