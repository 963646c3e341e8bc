import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from game.bots.player import Bot
from game.cli.main import main
from game.engine.commands import Command
from game.run.run import Run
from game.run.saves import replay, saving
from game.run.saves.replay import Replay
from game.run.saves.shelf import saved_runs
from game.run.setup import set_up
from game.ui.theatre.screen import Theatre
from tests.tabletop import write_scenario
from tests.ui.test_screens import Player

LEVELS = ["@....g....!....>", "<......s.......>"]


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Of a finished run."""
    monkeypatch.setattr(replay, "MARK_EVERY", 5)
    bot, setup = Bot(), set_up(write_scenario(tmp_path / "two.toml", LEVELS), "aptitude", "hild", 1)
    with closing(saving.begin(setup)) as run:
        while not run.view.ending:
            run.submit(bot.choose(run.view))
    assert run.view.commands > 25
    return run.file.path


def verify(path):
    return CliRunner().invoke(main, ["replay", str(path), "--verify"])


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ("UPDATE journal SET checksum = 1 WHERE number IN (2, 9)", "command 2 (step east) differs"),
        ("UPDATE journal SET command = x'00' WHERE number = 3", "command 3 (it cannot be read)"),
        ("DELETE FROM journal WHERE number = 2", "command 2 "),
        ('UPDATE journal SET lines = CAST(\'[{"text":"Hi"}]\' AS BLOB) WHERE number = 1', '"Hi"'),
        ('UPDATE journal SET command = CAST(\'{"verb":"stairs"}\' AS BLOB)', "it is refused"),
    ],
)
def test_verifying_names_the_first_difference_and_alters_nothing(path, change, told):
    assert verify(path).exit_code == 0
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(change)
    before, result = path.read_bytes(), verify(path)
    assert result.exit_code == 1 and told in result.stderr
    assert path.read_bytes() == before


def test_a_state_has_one_checksum_however_it_came_about():
    """A load turns 0 into 0.0, and a word from the journal is not the default's own object."""
    saving.begin(set_up("barrow", "aptitude", "nimue", 0)).close()
    with closing(saving.resume(saved_runs()[0].path)) as run:
        assert not run.submit(Command("price", choice="ask"))
    assert verify(run.file.path).exit_code == 0


def test_seeking_back_starts_from_a_mark_and_comes_to_the_same(path, monkeypatch):
    with closing(Replay(path)) as show:
        seen = [(show.run.view.here, list(show.run.log))]
        while show.step():
            seen.append((show.run.view.here, list(show.run.log)))
        assert show.run.view.ending and len(show.chapters) == 1
        given, usual = [], Run.submit
        monkeypatch.setattr(Run, "submit", lambda run, it: given.append(it) or usual(run, it))
        for position in (23, 4, 22, 0, 11):
            given.clear()
            show.seek(position)
            assert (show.run.view.here, list(show.run.log)) == seen[position]
            assert len(given) < 5


def test_another_releases_run_resumes_even_if_it_does_not_replay(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(saving, "RELEASE", "0.0.1")
        earlier.setattr("game.dice.rollers.Stream.roll", lambda _, sides: sides)
        with closing(saving.begin(set_up(write_scenario(tmp_path / "a.toml", ["@g>"])))) as run:
            run.submit(Bot().choose(run.view))
    assert "played with Dicebound 0.0.1" in verify(run.file.path).stderr
    with closing(saving.resume(run.file.path)) as again:
        assert again.log == run.log


@pytest.mark.parametrize("keys", ["s tab", "p tab"])
def test_a_run_is_watched_from_the_lists_and_a_long_seek_goes_in_slices(path, keys):
    player = Player()
    assert "Replay: two" in player.press(keys)
    assert "seeking" in player.press("end")
    theatre = player.pages.stack[-1]
    assert isinstance(theatre, Theatre)
    while theatre.pulse:
        theatre.tick()
    assert "the end" in player.press("") and theatre.show.run.view.ending
    path.unlink()
    assert "cannot open this save" in player.press("escape tab")
    player.pages.close_all()
