import subprocess
import sys

import pytest

from game.content.catalogue import stock
from game.run.daily import daily, novices, today
from game.run.saves.shelf import records_folder
from game.ui import newgame
from tests.tabletop import write_scenario
from tests.ui.test_screens import Player

SETTINGS = """difficulty = "fair"
difficulties.soft.about = "A stroll."
difficulties.fair.about = "As it was meant."
difficulties.grim.about = "No mercy."
"""


@pytest.fixture
def player(home):
    (home / "scenarios").mkdir(parents=True)
    head = f'title = "Lane"\nabout = "{"Long ago. " * 20}"\n{SETTINGS}'
    write_scenario(home / "scenarios" / "lane.toml", ["@>"], head=head)
    player = Player()
    yield player
    player.pages.close_all()


def test_a_difficulty_is_offered_where_there_is_one(player):
    screen = player.press("n left")
    names = [it.name for it in stock().heroes.values()]
    assert all(it in screen for it in ("[Fair]", "As it was meant.", "Make one", *names))
    assert "No mercy." in player.press("up right", (60, 20))
    assert "Difficulty" not in player.press("down left")
    player.press("right enter")
    assert player.pages.stack[-1].run.setup.adventure.difficulty == "grim"


def test_only_the_adventure_that_is_picked_is_loaded_and_only_once(player, monkeypatch):
    loaded, read = [], newgame.read_scenario
    monkeypatch.setattr(newgame, "read_scenario", lambda path: loaded.append(path) or read(path))
    assert "Standoff" in player.press("n")
    player.press("left right left down right")
    assert len(loaded) == 2


def test_the_ending_names_its_file_and_past_runs_tell_it_again(player):
    assert "Past runs" not in player.press("")
    ending = player.press("n left enter l > enter", (200, 40))
    (file,) = records_folder().glob("*.txt")
    assert file.name in ending
    assert all(it in ending for it in file.read_text().splitlines())
    assert "dicebound play lane --rules aptitude --hero arthur --difficulty fair" in ending
    assert "1 won of 1" in player.press("escape p")
    assert player.press("enter", (200, 40)) == ending
    assert "1 won of 1" in player.press("escape")


def test_a_failed_record_is_told_on_the_ending(player):
    player.press("n left enter")
    records_folder().write_text("in the way")
    screen = player.press("l > enter")
    assert "kept in the save" in screen
    assert "To share" not in screen
    assert "Arthur, Lane" in player.press("escape p")


def test_the_daily_run_is_the_one_that_the_title_bills(player):
    drawn = daily(today())
    assert f"{novices()[drawn.hero]}, under" in player.press("")
    player.press("d")
    run = player.pages.stack[-1].run
    assert (run.origin.daily, run.setup.seed, run.setup.rules, run.setup.hero) == drawn


def test_the_title_is_drawn_without_the_engine():
    script = (
        "import sys; from game.ui.pages import Pages; from game.ui.title import Title\n"
        "Pages().open(title := Title()); title.draw(80, 24); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"tcod", "game.engine", "game.content.catalogue"} & set(loaded)
