import pytest

from game.content.catalogue import names, stock
from game.content.problems import Problems
from game.content.references import resolved
from game.content.scenarios import find_scenario
from game.run.fitting import Fitting


def test_every_name_in_the_assets_is_of_something():
    assert resolved(stock(), names(stock()), problems := Problems()) == stock()
    assert not problems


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


def test_every_item_can_be_used_in_every_way_under_every_rulebook(start, rules):
    ammunition = ("arrow", "bolt", "bullet", "bullet", "bullet", "shell", "charge", "ball")
    legend = {"X": 'creature = "ogre", alert = true'}
    for name, kind in stock().items.items():
        game = start(
            "@X.>", rules=rules, hero="king-arthur", kit=(name, *ammunition), legend=legend
        )
        assert game.view.pack[0].weight >= 0
        for offer in game.view.offers():
            for command in offer.commands:
                assert all(0 <= share <= 1 for share in game.view.forecast(command).odds.values())
        if kind.weapon and not kind.thrown_only:
            assert game.view.matchup(game.foe).ours.of("harm") > 0, name


def test_every_scene_shows_its_choices_under_every_rulebook(start, rules):
    for name, scene in stock().scenes.items():
        game = start("@X.>", rules=rules, legend={"X": f'creature = "leech", scene = "{name}"'})
        options = game.walk("l").view.question.options
        assert [it.label for it in options[:-1]] == [it.label for it in scene.choices]
