"""The proof in `tests/benchmarks/odds.py`, in brief; and that it can fail."""

from fractions import Fraction
from functools import cache
from itertools import count

import pytest
from msgspec.structs import replace

from game.run.seeing import view
from tests.benchmarks.odds import gather
from tests.proofs.brawls import brawl, fight_out, setups
from tests.proofs.calibration import Tally
from tests.proofs.witness import WitnessedRun


@cache
def rooms(rules):
    return setups(rules, 0, 12, ("hild", "mage"))


def tallied(rules, rolls, whims=0.0, meddle=lambda run: run):
    tally = Tally()
    runs = (meddle(WitnessedRun(brawl(rooms(rules), seed), tally)) for seed in count())
    gather(tally, rolls, (fight_out(it, whims) for it in runs))
    return tally


def test_what_comes_about_fits_the_odds_that_were_shown(rules):
    tally = tallied(rules, 200, 0.3)
    assert not tally.faults()
    assert min(tally.rolls["attack"], tally.rolls["a foe's blow"]) >= 10


def test_loaded_dice_are_found_out():
    def load(run):
        fair = run.table.dice.faces
        run.table.dice.faces = lambda sides: max(fair(sides), fair(sides))
        return run

    assert any(", hit," in it for it in tallied("warlocks", 200, meddle=load).faults())


def test_a_forecast_that_flatters_is_found_out(monkeypatch):
    def flattering(table, foe, true=view.matchup):
        shown = true(table, foe)
        odds = {name: it * Fraction(2, 3) for name, it in shown.theirs.odds.items()}
        return shown._replace(theirs=replace(shown.theirs, odds=odds))

    monkeypatch.setattr(view, "matchup", flattering)
    assert any(it.startswith("a foe's blow, hit") for it in tallied("warlocks", 200).faults())


@pytest.mark.parametrize(
    ("chance", "came", "of", "fits"),
    [(0.5, 5200, 10_000, True), (0.5, 5210, 10_000, False), (0, 1, 9, False), (1, 8, 9, False)],
)
def test_the_threshold(chance, came, of, fits):
    tally = Tally()
    for number in range(of):
        tally.note("coin", [("heads", chance, number < came)])
    assert (not tally.faults()) == fits
