import random

import pytest

from game.bots.simulation import simulate
from game.run.rulebooks import RULEBOOKS, Rulebook
from game.run.setup import set_up
from game.ui.keymap import ACTIONS, MOVES
from tests.rules import coin
from tests.ui.test_screens import Player


class Coin(Rulebook):
    def ruleset(self):
        return coin.RULESET


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(RULEBOOKS, "coin", Coin("", "Heads or Tails", "A coin decides.", ""))


def test_the_bot_plays_it():
    report = simulate(set_up("barrow", "coin", "hild", 0), 3)
    assert (report.troubles, report.wins + report.deaths) == ({}, 3)


def test_the_screens_show_it(monkeypatch):
    monkeypatch.setattr("game.run.setup.secrets.randbelow", lambda _: 0)
    player, dice = Player(), random.Random(0)
    assert "[Heads or Tails]" in player.press("n down left")
    assert "Grit   ■■■■■■ 12/12" in player.press("enter")
    keys, seen = [key for key in (*MOVES, *ACTIONS, *["o", "tab", "escape"] * 20) if key != "Q"], ""
    for _ in range(600):
        seen += player.press(dice.choice(keys)) if len(player.pages.stack) > 1 else ""
    player.pages.close_all()
    assert all(words in seen for words in ("beat 1", "8/8 yd", "coin d2", "hit 50%"))
