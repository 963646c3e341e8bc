"""Cards and bouts, for the tests of the arena."""

from contextlib import closing

from game.run.arena.bout import Bout
from game.run.arena.card import draw_up
from game.run.arena.contenders import APART, read_team
from game.run.arena.roster import Roster


def card(rules, *sides, apart=APART, scenario=None):
    return draw_up(Roster(scenario), rules, [read_team(it) for it in sides], apart)


def fight(drawn, seed=0, swapped=False):
    """Its verdict, and its log as one text."""
    with closing(Bout(drawn, seed, swapped)) as bout:
        bout.play()
        return bout.verdict, "\n".join(line.text for line in bout.log)


def first_with(drawn, words):
    """The first fight whose log has them."""
    fights = (fight(drawn, seed, seed % 2 == 1) for seed in range(200))
    return next(it for it in fights if words in it[1])
