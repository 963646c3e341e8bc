"""The odds shown before a command are the odds of what play then does."""

from contextlib import suppress
from fractions import Fraction

import pytest

from game.run.run import Run
from tests.tabletop import Game, in_a_round


class Decided(Exception):
    pass


def every_outcome(game, command):
    """Replay one attack down every branch of its dice, up to the end of the hero's turn."""
    rows = {key: row for key, row in game.run.take_changes().items() if row}
    shares, paths = {"harm": Fraction(0), "down": Fraction(0)}, [((), Fraction(1))]
    while paths:
        faces, share = paths.pop()
        trial = Game(Run(game.run.setup, rows))
        wanted = []

        def stop(sides, wanted=wanted):
            wanted.append(sides)
            raise Decided

        with suppress(Decided):
            trial.rig(*faces, then=stop).run.submit(command)
        lines = [*trial.run.news, *trial.run.table.lines]
        if lines:
            shares["harm"] += share * (lines[0].tone == "good" and "no wound" not in lines[0].text)
            shares["down"] += share * any("collapses" in line.text for line in lines)
        else:
            paths += [((*faces, face + 1), share / wanted[0]) for face in range(wanted[0])]
        trial.run.close()
    return shares


@pytest.mark.parametrize("hero", ["hild", "wren"])
def test_an_attacks_forecast_is_exact(start, rules, hero):
    # A skeleton rolls neither a guard nor for stun, which keeps the branches few.
    game = start(
        "@X>", rules=rules, hero=hero, until=in_a_round, legend={"X": 'creature = "skeleton"'}
    )
    matchup = game.view.matchup(game.foe)
    outcomes = every_outcome(game, matchup.attack)
    assert outcomes == {name: matchup.ours.of(name) for name in outcomes}
    assert outcomes["down"] > 0
