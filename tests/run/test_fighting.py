"""One key for a turn's fighting, the danger figure, and taking a step back."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.engine.commands import Command
from game.run import fighting
from game.run.run import Run
from game.run.saves import saving
from game.run.setup import set_up
from tests.tabletop import Game, in_a_round, likeness, lowest, write_scenario

ALERT = 'alertness = "alert"'
BRUTE = """
[creatures.brute]
glyph = "X"
rank = 4
gear = ["maul"]
traits = ["mindless"]
figures.aptitude = { combat = 4, awareness = -5 }
figures.warlocks = { strength = 6 }
"""


def fight(game, danger=100):
    return fighting.fight(game.run, fighting.best_target(game.view), danger)


def test_the_fight_key_closes_and_strikes(start):
    game = start("@....g>", until=in_a_round)
    assert fight(game) == "" and "| hit d6" in game.news


def test_it_lets_a_far_foe_come_but_runs_at_one_that_shoots(start):
    game = start("@~~~~~g>", until=in_a_round)
    assert (fight(game), game.view.here, game.view.round) == ("", (1, 1), 2)
    game = start("@........b>", level=ALERT, until=in_a_round)
    assert fight(game) == "" and game.view.here == (9, 1)


def test_both_keys_refuse_in_danger_and_change_nothing(start, rules):
    game = start("X@X\n#>#", rules=rules, hero="wren", head=BRUTE, level=ALERT)
    for chore in (fighting.fight, fighting.fight_on):
        assert chore(game.run, game.foe, 0).startswith("In danger")
    assert game.view.commands == 0


def test_fighting_on_stops_when_the_hero_is_hurt_or_it_is_over(start, rules):
    for seed in range(8):
        game = start(
            "@..gg>\n......\n......",
            rules=rules,
            hero="hild",
            level=ALERT,
            seed=seed,
            until=in_a_round,
        )
        reason = fighting.fight_on(game.run, game.foe, 100)
        hunted = any(it.alertness == "hunting" for it in game.view.foes)
        assert not (hunted and game.view.round) or reason == "You are hurt."


def test_a_retreat_is_a_full_run_away_and_ends_the_turn(start):
    game = start("." * 14 + "@k>", level=ALERT, until=in_a_round)
    assert fighting.retreat(game.run) == "You fall back 9 tiles."
    assert game.view.here == (6, 1) and game.view.round != 1
    cornered = start("@k>", level=ALERT, until=in_a_round)
    assert "nowhere" in fighting.retreat(cornered.run)


def test_one_key_repeats_a_power_at_wherever_the_foe_now_is(start):
    game = start("@........O>", hero="morgan", level=ALERT).rig(then=lowest)
    assert "not shot" in fighting.repeat(game.run)
    game.do("cast", choice="blast", cell=game.foe.cell)
    assert fighting.repeat(game.run) == "" and game.log.count("You use Blast") == 2


@pytest.mark.parametrize("rules", ["aptitude", "warlocks"])
def test_the_danger_figure_is_how_often_the_hero_falls(start, rules):
    """Two blows that are each too small to fell may do it together."""
    game = start("X@X\n#>#", rules=rules, hero="wren", head=BRUTE, level=ALERT, kit=("knife",))
    shown, alone = game.view.peril, game.view.matchup(game.foe).theirs.of("down")
    assert shown > 1 - (1 - alone) ** 2
    setup, falls, runs = game.run.setup, 0, 300
    for seed in range(runs):
        trial = Run(replace(setup, seed=seed))
        trial.submit(Command("wait"))
        falls += bool(trial.view.ending)
        trial.close()
    assert Fraction(falls, runs) == pytest.approx(shown, abs=0.08)


def test_the_unaware_and_the_distant_are_no_danger(start, rules):
    assert start("@" + "~" * 8 + "O>", rules=rules, hero="wren", level=ALERT).view.peril == 0


def test_steps_can_be_taken_back_until_something_new_is_seen(start, rules):
    game = start(
        "#########\n#...@...#\n#>.....k#\n#########", rules=rules, level=ALERT, until=in_a_round
    )
    before, move = likeness(game.view.hero), game.view.move
    assert game.walk("hh").run.take_back() == game.run.take_back() == ""
    assert (likeness(game.view.hero), game.view.move) == (before, move)
    assert "Only this turn" in game.run.take_back()
    far = start("." * 20 + "@.k>", rules=rules, level=ALERT, until=in_a_round)
    assert not far.walk("h").run.can_take_back


def test_a_step_can_be_taken_back_after_a_resume(tmp_path):
    path = write_scenario(tmp_path / "lane.toml", ["..@...k>"], level=ALERT)
    game = Game(saving.begin(set_up(path, "warlocks", "arthur", 0))).walk("h")
    game.run.close()
    run = saving.resume(game.run.file.path)
    assert (run.take_back(), run.view.here) == ("", (3, 1))
    run.close()
