import pytest
from msgspec.structs import replace

from game.content.catalogue import stock
from game.content.mistakes import Mistake
from game.content.scenarios import find_scenario
from game.run.arena.contenders import read_contender, read_team, spelt
from game.run.arena.roster import Roster, call_up
from game.run.fitting import Fitting
from game.run.player.heroes import save_hero


def called(text, rules="aptitude"):
    wanted = read_contender(text)
    return call_up(Roster().shelves(rules, wanted), rules, wanted).kind


def points_left(kind, rules):
    fitting = Fitting(rules, stock(), kind.rank)
    figures = kind.figures[rules] | dict.fromkeys(kind.powers, 1)
    assert fitting.fault(figures) == ""
    return sum(fitting.budget.left(figures).values())


def test_a_side_is_read_in_any_order_case_and_spacing():
    team = read_team(" Goblin +MAIL @2 :3 / knife , wren=bow+axe,hild=")
    assert spelt(team) == "goblin:3@2/knife+mail,wren=bow+axe,hild="
    assert read_team(spelt(team)) == team


@pytest.mark.parametrize(
    ("text", "gear"),
    [
        ("arthur+mail", ("mail", "sword-from-the-stone", "healing-potion")),
        ("arthur/plate/healing-potion", ("sword-from-the-stone",)),
        ("arthur=", ()),
        ("goblin+bow", ("bow", "knife", "arrow")),
        ("troll=axe", ("axe", "claw")),
    ],
)
def test_gear_can_be_changed(text, gear):
    assert called(text).gear == gear


@pytest.mark.parametrize("name", ["arthur@5", "nimue@3", "king-arthur@1", "king-arthur@3"])
def test_a_hero_at_another_rank_spends_that_ranks_points(rules, name):
    kind = called(name, rules)
    assert kind.rank == int(name[-1])
    assert points_left(kind, rules) <= 1


def test_a_creature_at_another_rank_loses_its_hand_set_figures():
    assert called("rat@1").figures == stock().creatures["rat"].figures != {}
    assert (called("rat@4").rank, called("rat@4").figures) == (4, {})


@pytest.mark.parametrize("like", ["hild", "morgan"])
def test_a_hero_made_for_one_rulebook_is_built_afresh_for_another(rules, like):
    model = stock().heroes[like]
    save_hero(replace(model, name="Ed", figures={"warlocks": model.figures["warlocks"]}))
    kind = called("ed", rules)
    assert set(kind.powers) >= set(model.powers)
    assert points_left(kind, rules) <= 1


def test_a_hero_with_a_creatures_name_goes_by_another():
    save_hero(replace(stock().heroes["hild"], name="Goblin"))
    assert (called("goblin").name, called("hero-goblin").name) == ("goblin", "Goblin")


def test_a_made_heros_unknown_figure_is_a_mistake():
    save_hero(replace(stock().heroes["hild"], name="Ed", figures={"timelords": {"luck": 3}}))
    with pytest.raises(Mistake, match="Ed: unknown figure 'luck'"):
        called("ed", "timelords")


def test_the_campaign_only_adds_to_the_stock_whatever_the_rulebook():
    """Which is why the roster can put off loading it."""
    adventure, shelves, _ = find_scenario("stair")
    for shelf in ("creatures", "heroes", "items", "powers", "hazards"):
        assert getattr(stock(), shelf).items() <= getattr(shelves, shelf).items()
        assert not any(shelf in changes for changes in adventure.overrides.values())
