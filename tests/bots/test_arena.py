from math import sqrt

from msgspec.structs import replace

from game.bots.arena.results import Score
from game.bots.arena.series import by_degrees, hold
from game.bots.arena.spectacle import Spectacle
from tests.arena import card


def timeless(results):
    return replace(results, seconds=0)


def test_equal_sides_win_equally_often(rules):
    """Within three standard errors. Without the swapping, the first move would tell."""
    results = hold(card(rules, "goblin", "goblin"), 200)
    assert sum(results.wins) + results.draws == results.runs == 200
    assert abs(results.wins[0] - results.wins[1]) < 3 * sqrt(200)


def test_rank_and_gear_tell():
    for better in ("goblin@4", "goblin+plate+sword"):
        assert hold(card("aptitude", "goblin", better), 40).intervals[1][0] > 0.5


def test_a_seed_gives_one_result_however_the_work_is_shared():
    drawn = card("warlocks", "arthur", "goblin:2")
    alone, score = hold(drawn, 25, seed=7), Score(drawn, 7)
    list(by_degrees(drawn, score, 25))
    assert timeless(alone) == timeless(hold(drawn, 25, seed=7, jobs=2)) == score.results()
    assert alone.commands != hold(drawn, 25, seed=8).commands


def test_a_watched_fight_is_the_first_of_its_seed_and_can_be_rewound(rules):
    drawn = card(rules, "wren", "goblin:2")
    show, results = Spectacle(drawn, 4), hold(drawn, 1, seed=4)
    show.seek(10**6)
    log = list(show.run.log)
    assert show.length == results.commands
    assert show.beat.caption.startswith("Gold wins" if results.wins[0] else "Blue wins")
    show.seek(0)
    show.seek(10**6)
    assert list(show.run.log) == log
    show.close()
