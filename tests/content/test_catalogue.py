import pytest

from game.content.catalogue import names, stock
from game.content.references import resolved
from game.content.scenarios import find_scenario
from game.run.fitting import Fitting


def test_every_name_in_the_assets_is_of_something():
    assert resolved(stock(), names(stock(), ())) == stock()


@pytest.mark.parametrize("hero", stock().heroes)
def test_a_hero_is_legal_and_starts_unburdened(start, rules, hero):
    view = start("@>", rules=rules, hero=hero).view
    rank, figures = view.career
    fitting = Fitting(rules, stock(), rank)
    assert fitting.fault(figures) == ""
    unspent = sum(fitting.budget.left(figures).values())
    assert unspent == ((rules, hero) == ("aptitude", "king-arthur"))
    assert not view.load.burdened


@pytest.mark.parametrize("shelf", ["creature", "fixture"])
def test_every_creature_and_fixture_works_under_every_rulebook(start, rules, shelf):
    for name in getattr(stock(), f"{shelf}s"):
        view = start(
            "@.......X>", rules=rules, hero="king-arthur", legend={"X": f'{shelf} = "{name}"'}
        ).view
        assert view.sheet(view.company[0])
        assert view.matchup(view.company[0]).ours.of("harm") > 0, name


def test_the_barrow_has_three_levels_and_ten_kinds_of_creature():
    levels = find_scenario("barrow").adventure.levels
    assert len(levels) == 3
    assert len({it.creature for level in levels for it in level.legend.values()} - {""}) >= 10
