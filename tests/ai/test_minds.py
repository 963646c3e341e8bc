from game.world.grid import distance
from tests.tabletop import in_a_round, lowest

SLEEPER = {"X": 'creature = "goblin", asleep = true'}


def test_a_sleeper_far_off_sleeps_on_and_one_near_wakes(start, rules):
    game = start("@.....X>", rules=rules, legend=SLEEPER)
    for _ in range(30):
        game.do("wait")
    assert game.foe.alertness == "asleep"
    game.walk("lll").wait_until(lambda it: it.view.round)
    assert "The goblin wakes!" in game.log


def test_a_hunter_chases_round_a_corner_and_through_a_door(start, rules):
    game = start(
        "#.###\n#'###\n#@..g>",
        rules=rules,
        until=lambda it: in_a_round(it) and it.foe.cell == (5, 3),
    )
    game.walk("kk").do("shut", direction=(0, 1))
    game.wait_until(lambda it: it.view.foes and distance(it.foe.cell, (2, 1)) == 1)
    assert "door" in game.log.split("You shut the door.")[1]


def test_an_archer_shoots_from_where_it_stands(start, rules):
    game = start("@.....a>", rules=rules, until=in_a_round)
    game.wait_until(lambda it: "arrow" in it.log)
    assert game.foe.cell == (7, 1)


def test_hunters_go_round_each_other(start):
    room = ".......\n@..ggg>\n......."
    game = (
        start(room, until=lambda it: len(it.view.order) == 4).rig(then=lowest).do("wait").do("wait")
    )
    assert [distance(foe.cell, (1, 2)) for foe in game.view.foes] == [1, 1, 1]


def test_only_a_foe_beside_the_hero_follows_on_the_stairs(start):
    game = start("g...@>", "<...>", until=in_a_round).walk("l").do("stairs")
    assert game.view.foes == []
    game = start("g...@>", "<...>", until=in_a_round).rig(then=lowest).walk("l").do("wait")
    assert "The goblin follows you." in game.do("stairs").news
