"""What sets the careful bot apart from the reckless one."""

from contextlib import closing

import pytest

from game.bots.player import Bot
from game.run.run import Run
from game.run.setup import set_up
from game.systems.lineup import LINEUP
from tests.tabletop import Game


def play(game, style="careful"):
    bot = Bot(style)
    while not game.view.ending and (command := bot.choose(game.view)):
        assert game.run.submit(command) == "" and game.view.commands < 3000
    return game


def test_only_the_careful_bot_takes_up_better_gear(start, rules):
    legend = {"B": 'item = "barrow-blade"'}
    for style, takes in (("careful", True), ("reckless", False)):
        game = play(start("B.@..>", rules=rules, legend=legend), style)
        assert ("wield a barrow blade" in game.log) == takes


def test_a_caster_casts(start, rules):
    game = play(start("@......g>", rules=rules, hero="morgan", level='alertness = "alert"'))
    assert "charges in the witch-stone" in game.log


def test_it_gets_out_of_a_distant_archers_sight(start):
    ground = "...........\n.#.........\n@........a>"
    legend = {"a": 'creature = "bone-archer", alert = true'}
    game, bot = start(ground, legend=legend), Bot()
    while game.view.foes:
        game.run.submit(bot.choose(game.view))
        assert game.view.commands < 4
    assert bot.choose(game.view).verb == "wait"


def test_it_drinks_at_a_spring_only_when_hurt(start):
    legend = {"S": 'fixture = "spring"'}
    assert "Drink deep" not in play(start("S@..>", legend=legend)).log
    burnt = start("S@&.\n.##.\n...>", legend=legend, hero="wren").walk("l").answer(0)
    burnt.do("wait").do("wait").walk("h")
    assert "Drink deep" in play(burnt).log


def test_it_spends_its_points(start, rules):
    game = play(start("@..>", rules=rules, head="rank = 3"))
    assert game.log.count("You raise") >= 12 and not game.view.points_to_spend


def test_a_step_goes_to_every_system_that_would_act_on_it(rules, monkeypatch):
    def log():
        with closing(Run(set_up("barrow", rules, "morgan", 3))) as run:
            return play(Game(run)).log

    routed = log()
    for system in LINEUP:
        if len(system.heeds) > 1:
            monkeypatch.setattr(system, "heeds", object)
    assert log() == routed


def test_luck_evens_out(rules):
    won = expected = variance = 0
    for seed in range(4):
        with closing(Run(set_up("barrow", rules, "hild", seed))) as run:
            luck = play(Game(run)).view.luck
        won, expected, variance = won + luck.won, expected + luck.expected, variance + luck.variance
    assert variance > 20
    assert won == pytest.approx(expected, abs=3 * variance**0.5)
