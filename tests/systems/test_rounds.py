from game.world.patch import FAR
from tests.tabletop import WAYS, highest, in_a_round, lowest, unnoticed

HALL = """
##################
#................#
#.......@......g>#
#................#
##################
"""


def test_with_no_threat_one_key_is_one_step(start, rules):
    game = start("@" + "." * 30 + ">", rules=rules).walk("l" * 25)
    assert (game.view.hero.cell, game.view.round, game.view.reach) == ((26, 1), 0, None)


def test_an_unaware_foe_starts_no_round(start, rules):
    assert start(HALL, rules=rules, until=unnoticed).view.round == 0


def test_rounds_begin_with_an_aware_foe_and_end_with_its_death(start, rules):
    game = start("@g.>", rules=rules, hero="hild", until=in_a_round)
    assert {one.name for one, _ in game.view.order} == {"Hild", "goblin"}
    while game.view.foes:
        game.walk("l")
    assert game.view.round == 0


def test_an_aware_foe_that_cannot_reach_or_shoot_is_no_threat(start, rules):
    game = start(
        "###\n@'.r\n###>", rules=rules, until=lambda it: in_a_round(it) and it.foe.cell == (4, 2)
    )
    game.do("shut", direction=WAYS["l"]).do("wait")
    assert game.view.round == 0


def test_the_reach_shown_is_the_reach_allowed(start):
    game = start(HALL, until=in_a_round)
    reach = game.view.reach
    assert (reach.to_act, reach.to_run) == (6, 12)
    assert (reach.steps.at((3, 3)), reach.steps.at(game.foe.cell)) == (6, FAR)
    assert not game.walk("hhhhhh").view.offer("drink").why_not
    assert "run too far" in game.walk("h").attempt("drink", "healing-potion")


def test_a_full_run_ends_the_turn(start):
    game = start(HALL, until=in_a_round).walk("hl" * 5 + "h")
    assert game.view.round == 1
    assert game.walk("l").view.round == 2


def test_water_takes_twice_the_move(start):
    game = start("~~@.....g>", until=in_a_round).walk("hh")
    assert game.view.move[0] == 4


def test_an_exchange_of_blows_is_one_key(start):
    game = start("@g>", until=in_a_round).rig(1, 1).walk("l")
    assert game.news.startswith("You miss the goblin. | hit d6 1 + Combat 1 = 2 vs 3")
    assert "The goblin misses you." in game.news


def test_leaving_a_foe_and_attacking_gives_a_free_blow_but_flight_does_not(start):
    game = start("...@g>", hero="wren", until=in_a_round).rig(then=lowest).walk("hh")
    assert "free blow" not in game.log
    assert game.view.matchup(game.foe).ours.note == "gives a free blow"
    assert "The goblin gets a free blow." in game.do("shoot", target=game.foe.id).news


def test_load_slows_the_hero(start, rules):
    light = start(HALL, rules=rules, until=in_a_round, kit=("sword",))
    heavy = start(HALL, rules=rules, until=in_a_round, kit=("sword", "plate", "plate", "plate"))
    assert heavy.view.load.burdened
    assert 0 < heavy.view.move[1] < light.view.move[1]


def test_too_great_a_load_pins_the_hero_until_it_is_dropped(start, rules):
    game = start("@.>", rules=rules, kit=("gold-cup",) * 60)
    assert "cannot move" in game.attempt("step", direction=WAYS["l"])
    assert game.do("drop", "gold-cup").walk("l").view.hero.cell == (2, 1)


def test_a_fallen_hero_is_killed_by_a_goblin_and_robbed_by_a_robber(start):
    killed = start("@g>", hero="wren", until=in_a_round).rig(then=highest)
    killed.wait_until(lambda it: it.view.ending)
    assert killed.view.ending.headline == "Wren was killed by the goblin in Level 1."
    assert killed.attempt("wait") == "The run is over."
    robbed = start("@h>", hero="wren", until=in_a_round).rig(then=highest)
    robbed.wait_until(lambda it: not it.view.foes)
    assert not robbed.view.ending
    assert [it.sort for it in robbed.view.pack] == ["bow", "leather"]
