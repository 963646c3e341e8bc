from game.run import chores
from tests.tabletop import in_a_round


def test_exploring_stops_for_a_find_and_then_finishes(start):
    game = start("@..........+..!.+..>")
    assert chores.explore(game.run) == "You see a healing potion."
    chores.explore(game.run)
    assert game.news == "Here: a healing potion."
    assert chores.explore(game.run) == "Nothing safe is left to explore here."
    assert game.view.terrain((20, 1)).stairs


def test_exploring_never_enters_a_known_hazard(start):
    game = start("@.&" + "." * 20 + ">")
    chores.explore(game.run)
    assert game.view.hero.cell[0] < 3
    assert not game.view.question


def test_the_stairs_key_walks_to_them_and_then_takes_them(start):
    game = start("@....>", "<>")
    chores.take_stairs(game.run, 1)
    assert (game.view.depth, game.view.hero.cell) == (0, (6, 1))
    chores.take_stairs(game.run, 1)
    assert game.view.depth == 1


def test_the_fight_key_closes_and_strikes_but_never_throws_the_action_away(start):
    game = start("@....g>", until=in_a_round)
    chores.fight(game.run, game.foe)
    assert "| hit d6" in game.news
    game = start("@~~~~~g>", until=in_a_round)
    assert "Too far" in chores.fight(game.run, game.foe)
    assert game.view.hero.cell == (1, 1)


def test_exploring_stops_on_what_the_goal_needs_and_says_so(start):
    head, legend = 'goal = { carrying = "crown" }', {"C": 'item = "crown"'}
    game = start("@C" + "." * 20 + ">", head=head, legend=legend).walk("l")
    assert "First pick up" in chores.explore(game.run)
    assert game.view.hero.cell == (2, 1)
