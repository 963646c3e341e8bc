import random

import esper
import pytest

from game.bots.arena import reporting
from game.bots.arena.series import hold
from game.run.arena.roster import Roster
from game.ui.arena.screen import Arena
from tests.arena import card
from tests.ui.test_screens import Player


@pytest.fixture
def player():
    worlds, player = esper.list_worlds(), Player()
    player.pages.open(Arena(Roster(), runs=3))
    yield player
    player.pages.close_all()
    assert esper.list_worlds() == worlds


def settle(player):
    page = player.pages.stack[-1]
    while page.pulse:
        page.tick()
    return player.press("")


def test_the_results_fill_in_and_then_nothing_ticks(player):
    assert player.press("").count("0 of 3") == 3
    player.press("down down left + g a m a i l enter escape")
    expected = reporting.column(hold(card("timelords", "arthur", "goblin:2@2+mail"), 3))
    rows = [it.rstrip() for it in settle(player).split("\n")]
    assert all(any(row.endswith(cell) for row in rows) for cell in expected)


def test_fighters_are_added_and_dropped_but_no_side_is_left_empty(player):
    assert "A side needs at least one fighter" in player.press("x")
    assert "Wren" in player.press("down enter w r e n enter")
    assert "Arthur" not in player.press("up x")


def test_a_fight_is_watched_to_its_end_while_the_series_waits(player):
    player.pages.stack[-1].tick()
    assert "Fight 1 of seed 0, under Otherworldly Warlocks" in player.press("r w")
    assert " wins: " in player.press("end")
    assert "Fight 2" in player.press("escape w")
    assert "Weapon skill" in player.press("c")
    player.press("escape escape")
    assert "of 3" not in settle(player)


def test_a_saved_sheet_never_replaces_another(player, home):
    player.press("s s s")
    first, second = (home / "sheets" / f"arthur-aptitude{it}.md" for it in ("", "-2"))
    assert first.read_text("utf-8").startswith("# Arthur\n")
    assert second.exists()


def test_random_keys_and_clicks_at_the_least_size(player):
    dice, pages = random.Random(1), player.pages
    keys = [
        "up",
        "down",
        "down",
        "left",
        "right",
        "+",
        "-",
        "g",
        "x",
        "s",
        "w",
        "r",
        "enter",
        "enter",
        "escape",
        "a",
        "b",
        "c",
        "e",
        "end",
        "space",
    ]
    for _ in range(150):
        if len(pages.stack) < 2:
            pages.open(Arena(Roster(), runs=3))
        pages.draw(60, 20)
        if dice.random() < 0.2:
            pages.click(dice.randrange(60), dice.randrange(20))
        else:
            pages.press(dice.choice(keys))
        player.press("", (60, 20))
