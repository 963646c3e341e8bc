import pytest

from game.content.catalogue import stock
from game.content.scenarios import find_adventure


def test_every_name_in_the_assets_is_of_something():
    it = stock()
    assert {name for kind in (it.creatures | it.heroes).values() for name in kind.gear} <= set(
        it.items
    )
    assert {kind.weapon.ammo for kind in it.items.values() if kind.weapon} <= {"", *it.items}
    assert {kind.bursts for kind in it.items.values()} <= {"", *it.hazards}
    changes = {
        to for one in it.terrain.values() for to in (one.opens_to, one.shuts_to, one.burns_to)
    }
    assert changes <= {"", *it.terrain}


@pytest.mark.parametrize("hero", stock().heroes)
def test_a_hero_is_legal_and_starts_unburdened(start, rules, hero):
    figures = stock().heroes[hero].figures
    assert sum(figures["aptitude"].values()) == 12
    assert sum(figures["warlocks"].values()) - figures["warlocks"]["skill"] == 4
    assert not start("@>", rules=rules, hero=hero).view.load.burdened


@pytest.mark.parametrize("creature", stock().creatures)
def test_a_creature_works_under_every_rulebook(start, rules, creature):
    game = start("@X>", rules=rules, hero="hild", legend={"X": f'creature = "{creature}"'})
    assert game.view.sheet(game.foe)
    assert game.view.matchup(game.foe).ours.of("harm") > 0


def test_the_barrow_has_three_levels_and_ten_kinds_of_creature():
    levels = find_adventure("barrow").levels
    assert len(levels) == 3
    assert len({it.creature for level in levels for it in level.legend.values()} - {""}) >= 10
