"""Looking at anything, however closely, changes neither the game nor its dice."""

import pytest

from game.run.setup import set_up
from tests.proofs.brawls import brawl, setups
from tests.proofs.previews import course, unmoved_by_previews


@pytest.mark.parametrize("game", ["campaign", "brawl"])
def test_a_game_goes_the_same_way_whether_or_not_it_is_pored_over(rules, game):
    if game == "campaign":
        games = [set_up("stair", rules, "morgan", 1)]
    else:
        rooms = setups(rules, 2, 4, ("mage", "veteran"))
        games = [brawl(rooms, seed) for seed in (0, 2)]
    for setup in games:
        assert unmoved_by_previews(setup, 12)


@pytest.mark.parametrize(
    "slip", [lambda it: it.dice.roll(6), lambda it: it.cite("defeat"), lambda it: it.say("Oh.")]
)
def test_a_preview_that_left_a_trace_would_be_caught(slip):
    with pytest.raises(AssertionError):
        course(set_up("barrow", "aptitude", "hild", 0), 1, lambda run: slip(run.table))
