"""What some hits do besides their damage: snare, floor, or wear the weapon."""

from collections.abc import Sequence

from game.dice.record import add
from game.engine import deeds, gear
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.timelords import hands
from game.rules.timelords.body import Caught, Worn, Wounds
from game.rules.timelords.gates import Gate
from game.rules.timelords.harm import Hurt
from game.rules.timelords.procedures.injuries import LOCATIONS, Injured
from game.rules.timelords.shock import floor
from game.world.components import Id


def of_a_hit(table: Table, strike: Strike, injuries: Sequence[Injured], hit: Gate) -> None:
    if strike.how == "tackle":
        _tumble(table, strike)
    elif strike.mode == "melee" and strike.weapon is not None:
        snares = gear.weapon(table, strike.weapon).flexible and not table.is_fixture(strike.target)
        if snares and LOCATIONS[injuries[0].part] == "limb":
            _snare(table, strike, injuries[0], hit)
        _wear(table, strike, strike.weapon, injuries[0].dv)


def _snare(table: Table, strike: Strike, injury: Injured, hit: Gate) -> None:
    who, metres = strike.target, hands.figures(table, strike.weapon).cm // 100
    table.dice.cited.append("T36")
    if hit.trial.roll(table.dice):
        caught = Caught(strike.who, "entangled", metres, table.dice.pool("T36", "knots", 1, 3))
    else:
        caught = Caught(strike.who, "grabbed", metres)
    table.world.put(who, caught)
    table.say_harm(f"{table.noun(who).own} {injury.part} is {caught.how}.", who)


def _tumble(table: Table, strike: Strike) -> None:
    """Both fall, and it jars whatever was already hurt."""
    table.dice.cited.append("T39")
    table.say(f"{table.noun(strike.who).does('go')} down with {table.noun(strike.target)}.")
    for who in (strike.target, strike.who):
        jars = _jars(table, strike, who)
        floor(table, who, 1)
        if marks := sum(it.lethal + it.bruise for it in jars):
            table.say_harm(f"The fall opens {table.noun(who).own} hurts by {marks}.", who)
            table.then(Hurt(who, "a fall", strike.who, tuple(jars), slow=True))


def jarred(table: Table, strike: Strike) -> int:
    """The boxes that a hit marks on its victim besides its own damage."""
    jars = _jars(table, strike, strike.target) if strike.how == "tackle" else ()
    return sum(it.lethal + it.bruise for it in jars)


def _jars(table: Table, strike: Strike, who: Id) -> list[Injured]:
    wounds, (bruise, lethal) = table.world.get(who, Wounds), (1, 0) if who == strike.who else (2, 1)
    return [
        Injured(it, lethal * (it in wounds.lethal), bruise * (it in wounds.bruise), 0, 0, False)
        for it in LOCATIONS
    ]


def _wear(table: Table, strike: Strike, weapon: Id, dv: int) -> None:
    """Hacking at a fixture is rough use. Nothing wears a relic, or part of a body."""
    kind, figures = table.item(weapon), hands.figures(table, weapon)
    past = (dv if table.is_fixture(strike.target) else dv // 2) - figures.av
    if past <= 0 or kind.natural or gear.weapon(table, weapon).relic or deeds.needed(table, weapon):
        return
    lost = (table.world.find(weapon, Worn) or Worn(0)).points
    table.dice.note(
        "T42", "strain", add({"past its armour": past}), add({"points": figures.points - lost})
    )
    if past > figures.points - lost:
        table.say_harm(f"{table.noun(strike.who).own} {kind.name} breaks!", strike.who)
        table.world.remove(weapon, Worn)
        gear.use_up(table, strike.who, weapon)
    else:
        table.world.put(weapon, Worn(lost + 1))
        table.say(f"{table.noun(strike.who).own} {kind.name} is notched.", about=strike.who)
