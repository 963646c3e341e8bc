"""The odds shown before a command are the odds of what play then does."""

from contextlib import suppress
from fractions import Fraction

import pytest

from game.engine.commands import Command
from game.rules.timelords.body import Wounds
from game.run.run import Run
from tests.tabletop import Game, highest, in_a_round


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


def test_a_tackles_forecast_counts_the_hurts_that_the_fall_opens(start):
    game = start(
        "@..X>", rules="timelords", until=in_a_round, legend={"X": 'creature = "skeleton"'}
    )
    foe, world = game.foe.id, game.run.table.world
    world.place(foe, (game.view.here[0] + 2, game.view.here[1]))
    tackle = Command("tackle", target=foe)
    game.walk("l")
    world.edit(foe, Wounds).bruise.update(head=4, torso=5, arm=4, leg=4)
    shown = game.view.forecast(tackle)
    assert shown.of("down") == shown.of("harm") == shown.of("hit") > 0
    assert "collapses" in game.rig(1, then=highest).do("tackle", target=foe).news
