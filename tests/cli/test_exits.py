"""However the game ends, the run is kept."""

import random
import sys
from collections import Counter
from contextlib import closing

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.content.mistakes import Mistake
from game.engine.commands import Command
from game.run.errors.patience import patience
from game.run.saves.saving import resume
from game.run.saves.shelf import saved_runs
from game.world.world import World
from tests.benchmarks import exits, kills
from tests.terminal import Terminal

# The page of the sheet fails, but only two tiles from the start.
FAULTY = """
import game.run.seeing.view as view
from game.cli.main import main
view.View.sheet = lambda self, _: [][self.here[0]] if self.here[0] == 3 else []
main()
"""


def test_a_kill_loses_no_move_that_was_shown():
    counts = Counter()
    kills.one_run(("standoff", "timelords", "wren", 1), ["in a key"] * 2, random.Random(1), counts)
    assert counts["kills"] == 2 and counts["commands"]


@pytest.mark.parametrize(
    ("way", "plain"), [("closed with no signal", False), ("SIGINT", False), ("SIGTERM", True)]
)
def test_leaving_in_a_long_walk_saves_and_restores_the_terminal(tmp_path, way, plain):
    exits.leave(tmp_path, way, plain, busy=True)


def test_an_error_on_a_screen_restores_the_terminal_and_its_report_reproduces_it(tmp_path, home):
    (tmp_path / "lane.txt").write_text("@.....>")
    faulty = [sys.executable, "-c", FAULTY]
    with Terminal([*faulty, "play", tmp_path / "lane.txt"]) as terminal:
        terminal.expect("help")
        terminal.press("\udcff")  # which is no UTF-8, and must not end the game
        terminal.expect("help")
        terminal.press("llc")
        assert terminal.end() == 1
        assert terminal.cooked and b"Traceback" not in terminal.raw
        assert "Your run is kept" in terminal.text
    assert saved_runs(checked=True)[0].commands == 2
    (report,) = home.glob("saves/reports/*.txt")
    with Terminal([*faulty, "reproduce", report]) as terminal:
        assert terminal.end() == 1
        assert "IndexError" in terminal.text
    assert "does not recur" in CliRunner().invoke(main, ["reproduce", str(report)]).output


def test_an_error_in_the_middle_of_a_command_stores_none_of_it(tmp_path, home, monkeypatch):
    def place(world, thing, cell, usual=World.place):
        usual(world, thing, cell)
        if cell == (4, 1):
            raise Mistake("the fourth tile")

    (tmp_path / "lane.txt").write_text("@.....>")
    monkeypatch.setattr(World, "place", place)
    result = CliRunner().invoke(main, ["play", str(tmp_path / "lane.txt"), "--plain"], "e\n" * 5)
    assert result.exit_code == 1 and "Traceback" not in result.output
    with closing(resume(saved_runs()[0].path)) as run:
        assert (run.view.commands, run.view.here) == (2, (3, 1))
        for words in ("fourth tile", "half done"):
            with pytest.raises(RuntimeError, match=words):
                run.submit(Command("step", direction=(1, 0)))
    assert saved_runs(checked=True)[0].commands == 2
    (report,) = home.glob("saves/reports/*.txt")
    assert str(report) in result.stderr
    again = CliRunner().invoke(main, ["reproduce", str(report)])
    assert again.exit_code == 1 and "the fourth tile" in again.output


def test_a_hang_becomes_an_error(monkeypatch):
    monkeypatch.setattr("game.run.errors.patience.SECONDS", 0.02)
    with pytest.raises(RuntimeError, match="no answer"), patience():
        while True:
            pass
