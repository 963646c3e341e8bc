"""The odds walker against icepool, which works them out by a method of its own."""

from fractions import Fraction

import icepool
from hypothesis import given
from hypothesis import strategies as st

from game.dice.odds import chance, odds, percent, spread
from game.rules.aptitude.procedures.tasks import Power, power
from game.rules.warlocks.procedures.death_table import FATES, Death, death

scores = st.integers(-4, 8)


@given(scores, scores)
def test_a_contest(ours, theirs):
    expected = (icepool.d6 + ours > icepool.d6 + theirs).probability(True)
    assert chance(power, Power(ours, theirs), lambda it: it.effective) == expected


@given(st.integers(1, 10), st.integers(0, 6))
def test_the_worst_of_many_death_rolls(rolls, harms):
    worst = icepool.d20.lowest(rolls) - harms
    fates = worst.map(lambda total: FATES[(total >= 4) + (total >= 7) + (total >= 10)])
    found = spread(odds(death, Death(taken=rolls, harms=harms)), lambda it: it.fate)
    assert found == {fate: fates.probability(fate) for fate in fates}


def test_a_percentage_never_claims_a_false_certainty():
    shares = [Fraction(n, 1000) for n in (0, 1, 125, 999, 1000)]
    assert [percent(share) for share in shares] == ["0%", "<1%", "13%", ">99%", "100%"]
