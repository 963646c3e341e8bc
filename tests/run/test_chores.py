from game.run import chores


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


def test_exploring_stops_on_what_the_goal_needs_and_says_so(start):
    head, legend = 'goal = { carrying = "crown" }', {"C": 'item = "crown"'}
    game = start("@C" + "." * 20 + ">", head=head, legend=legend).walk("l")
    assert "First pick up" in chores.explore(game.run)
    assert game.view.hero.cell == (2, 1)


def test_exploring_stops_once_for_a_sleeper_and_then_short_of_its_hearing(start):
    game = start("@" + "." * 12 + "g" + "." * 12 + ">", level='alertness = "asleep"')
    assert chores.explore(game.run) == "You see the goblin."
    assert "may notice you" in chores.explore(game.run)
    assert game.view.here == (10, 1) and "sneak" not in game.log


def test_exploring_leads_to_a_stranger_once(start):
    game = start("@.....i.>\n.........")
    assert chores.explore(game.run) == "You are beside the infirmarian."
    assert "Nothing safe" in chores.explore(game.run)


def test_travel_goes_round_a_hazard_and_stops_beside_what_it_cannot_stand_on(start):
    game = start("@.&.#\n....#\n>####")
    assert chores.travel(game.run, (5, 1)) == ""
    assert game.view.here[0] == 4 and "fire" not in game.log
    assert chores.travel(game.run, (40, 40)) == "You have not seen that spot."
    assert [name for name, _ in chores.landmarks(game.run)] == ["stairs onward"]


def test_running_stops_at_a_side_opening_and_at_a_wall(start):
    game = start("#########\n@.......#\n####.####\n####>####")
    assert chores.run_along(game.run, (1, 0)) == "There is a way to the side."
    assert game.view.here == (5, 2)
    assert chores.run_along(game.run, (1, 0)) == "Ahead: wall."
