"""Keeping count of how the hero's rolls fall, beside the odds that were shown for them."""

from game.dice.trial import Trial
from game.engine.asks import Toll
from game.engine.state import HERO
from game.engine.steps import Strike
from game.engine.table import Table


def roll(table: Table, trial: Trial) -> int:
    degree = trial.roll(table.dice)
    tally(table, trial, bool(degree))
    return degree


def tally(table: Table, trial: Trial, passed: bool) -> None:
    table.state.luck.count(float(trial.chance()), passed)


def strike(table: Table, strike: Strike) -> Toll:
    """Make an attack. It goes the hero's way if theirs does harm, or a foe's does none."""
    attacks, ours = table.rules.attacks, strike.who == HERO
    if ours == (strike.target == HERO) or (strike.weapon and strike.weapon not in table.world):
        return attacks.strike(table, strike)
    harm = float(attacks.foresee_strike(table, strike).of("harm"))
    toll = attacks.strike(table, strike)
    table.state.luck.count(harm if ours else 1 - harm, ours == (toll != "nothing"))
    return toll
