import pytest

from tests.tabletop import in_a_round, lowest


@pytest.fixture
def duel(start):
    return start("@g>", rules="warlocks", kit=("sword", "healing-potion"), until=in_a_round)


def test_the_heros_side_goes_first(start):
    game = start("@w>", rules="warlocks", until=in_a_round)
    assert [one.name for one, _ in game.view.order] == ["Arthur", "wolf"]


def test_a_feeble_hit_stuns_for_a_while(duel):
    assert "stunned for 2 turns" in duel.rig(15, 2, 2, then=lowest).do("wait").news
    assert duel.tags == ["Stunned -1: 6 seconds"]
    assert "- Stunned 1" in duel.walk("l").news
    assert duel.tags == []


def test_a_heavy_hit_hinders_every_roll_and_the_move(duel):
    duel.rig(15, 19, then=lowest).do("wait")
    assert (duel.tags, duel.view.move[1]) == (["Bleeding -1"], 5)
    assert "+ target Bleeding 1" in duel.do("wait").news
    assert duel.do("drink", "healing-potion").tags == []


@pytest.mark.parametrize(
    ("face", "fate"), [(6, "killed"), (7, "dying"), (10, "unconscious"), (13, "keep going")]
)
def test_the_death_table_at_the_wound_limit(duel, face, fate):
    for _ in range(3):
        duel.rig(15, 17).do("wait")
    duel.rig(15, 10, face, then=lowest).do("wait")
    assert fate in duel.news.split("Death table:")[1].split("\n")[0]


def test_a_mortal_wound_kills_in_its_turns(duel):
    for _ in range(3):
        duel.rig(15, 17).do("wait")
    duel.rig(15, 10, 7, 1, 1, 1, then=lowest).do("wait")
    assert duel.tags[0] == "dying: 3 turns"
    assert not duel.do("wait").do("wait").view.ending
    assert duel.do("wait").view.ending


def test_a_near_miss_at_first_aid_offers_its_price_in_mid_action(duel):
    duel.rig(15, 10).do("wait").rig(12, then=lowest).do("first-aid")
    assert (duel.view.question.question, duel.view.round) == (
        "So nearly. What is it worth to you?",
        2,
    )
    duel.answer(1)
    assert (duel.view.hero.portrait.gauge.text, duel.tags, duel.view.round) == (
        "7/7",
        ["Hurting -1"],
        3,
    )


def test_coins_that_would_be_a_burden_are_not_gathered_in_passing(start):
    legend = {"1": 'item = "coin", count = 3', "2": 'item = "coin", count = 1000'}
    game = start("@12>", rules="warlocks", hero="wren", legend=legend).walk("l")
    assert "You gather" in game.news
    assert "Here: 1000 pence" in game.walk("l").news
    game.run.submit(game.view.offer("pick-up").commands[0])
    assert "weigh you down" in game.view.question.question
