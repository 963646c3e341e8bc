import sqlite3
from contextlib import closing

import pytest

from game.bots.player import Bot
from game.content.mistakes import Mistake
from game.engine.commands import Command
from game.run import saving, shelf
from game.run.run import Run
from game.run.setup import set_up
from tests.tabletop import Game, likeness, write_scenario


def reopened(run):
    run.close()
    return saving.resume(run.file.path)


@pytest.mark.parametrize("hero", ["wren", "arthur"])
def test_reloading_after_any_command_changes_nothing_that_follows(rules, hero):
    setup = set_up("barrow", rules, hero, 7)
    bot, saved = Bot(), saving.begin(setup)
    with closing(Run(setup)) as live:
        while not live.view.ending:
            command = bot.choose(live.view)
            assert live.submit(command) == saved.submit(command) == ""
            assert (saved.news, likeness(saved.view.hero)) == (live.news, likeness(live.view.hero))
            if live.view.round or live.view.commands % 10 == 0:
                saved = reopened(saved)
        saved = reopened(saved)
        assert (list(saved.log), saved.view.ending) == (list(live.log), live.view.ending)
        assert (saved.view.memory == live.view.memory).all()
    saved.close()


def test_a_choice_in_the_middle_of_a_foes_move_is_resumed(tmp_path):
    path = write_scenario(tmp_path / "lane.toml", ["@......g>"])
    game = Game(saving.begin(set_up(path, "timelords", "wren", 0)))
    while not game.view.question:
        game.do("hold")
    asked, foe = game.view.question, likeness(game.foe)
    (tmp_path / "lane.toml").unlink()
    game = Game(reopened(game.run))
    assert (game.view.question, likeness(game.foe)) == (asked, foe)
    assert "Your arrow" in game.answer(0).news
    game.run.close()


@pytest.fixture
def run():
    with closing(saving.begin(set_up("barrow", "aptitude", "arthur", 0))) as run:
        yield run


@pytest.fixture
def path():
    with closing(saving.begin(set_up("barrow", "aptitude", "hild", 0))) as run:
        return run.file.path


def test_a_second_game_cannot_open_the_same_run(run):
    with pytest.raises(Mistake, match="open in another window"):
        saving.resume(run.file.path)


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("PRAGMA user_version = 99", "newer Dicebound"),
        ("PRAGMA application_id = 1", "not a Dicebound save"),
        ("DELETE FROM rows WHERE name = 'e1'", "damaged"),
        ("UPDATE rows SET row = 5", "damaged"),
        ("DELETE FROM journal", "damaged"),
        ("DROP TABLE rows", "damaged"),
    ],
)
def test_a_bad_save_is_explained_and_left_alone(path, sql, cause):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(sql)
    before = path.read_bytes()
    with pytest.raises(Mistake, match=cause):
        saving.resume(path)
    assert path.read_bytes() == before


def test_a_bad_save_hides_no_other(path):
    path.with_name("junk.dicebound").write_text("not a database, by a long way")
    assert [bool(run.summary) for run in shelf.saved_runs()] == [True, False]
    assert shelf.latest_unfinished(shelf.saved_runs()).path == path


def test_moves_made_while_the_disk_fails_are_stored_once_it_works(path):
    run = saving.resume(path)
    run.file._db.execute("PRAGMA query_only = ON")
    run.submit(Command("step", direction=(1, 0)))
    assert "Not saved" in run.trouble
    run.file._db.execute("PRAGMA query_only = OFF")
    run.submit(Command("step", direction=(1, 0)))
    assert not run.trouble
    with closing(reopened(run)) as again:
        assert again.view.commands == 2
