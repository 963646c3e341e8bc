from tests.tabletop import in_a_round, unnoticed


def hazards(game):
    return {it.cell for it in game.view.things_in_sight if it.sort in ("fire", "spike-trap")}


def test_a_missed_trap_gives_no_sign_until_it_springs(start, rules):
    game = start("@^>", rules=rules, hero="wren", until=lambda it: not hazards(it))
    assert "trap" not in game.log
    assert "spike trap" in game.walk("l").news
    assert hazards(game) == {(2, 1)}


def test_a_known_hazard_asks_first_and_shows_its_odds(start, rules):
    game = start("@&>", rules=rules).walk("l")
    assert "harm" in game.view.question.options[0].label
    assert game.attempt("wait") == "Answer the question first."
    assert game.answer(1).view.hero.cell == (1, 1)
    assert "fire" in game.walk("l").answer(0).news
    assert game.view.hero.cell == (2, 1)


def test_fire_runs_through_straw_stops_at_water_and_dies(start, rules):
    game = start('@..."""~">', rules=rules, kit=("fire-flask",))
    game.do("throw", "fire-flask", cell=(4, 1))
    game.wait_until(lambda it: (7, 1) in hazards(it))
    game.wait_until(lambda it: not hazards(it))
    assert [game.view.terrain((x, 1)).name for x in (5, 7, 9)] == ["ash", "ash", "straw"]


def test_a_flask_burns_a_sleeper(start):
    sleeper = {"X": 'creature = "goblin", asleep = true'}
    game = start("@....X>", legend=sleeper, kit=("fire-flask",), until=unnoticed)
    assert "The fire burns the goblin for 2" in game.do("throw", "fire-flask", cell=(6, 1)).news


def test_the_mindless_blunder_into_traps(start):
    game = start("@...^k>", until=in_a_round).do("wait")
    assert "The spike trap stabs the skeleton" in game.news
