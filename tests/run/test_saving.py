import json
import queue
import random
import resource
import sqlite3
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.content.mistakes import Mistake
from game.engine.commands import Command
from game.run.player.settings import change_settings, read_settings
from game.run.progress import read_state
from game.run.saves import saving, scribe, shelf
from game.run.saves.savefile import log_beside, reading
from game.run.setup import set_up
from game.ui.pages import Pages
from game.ui.play.screen import Play
from game.ui.title import Title
from tests.benchmarks import mutation, reloads
from tests.proofs.forgery import MEDDLING, forge
from tests.proofs.frames import assert_sound
from tests.tabletop import RULESETS, Game, likeness, write_scenario


def reopened(run):
    run.close()
    return saving.resume(run.file.path)


def test_neither_reloading_nor_the_hash_seed_changes_what_follows():
    games = (set_up("standoff", it, "wren", 7) for it in RULESETS)
    given = sum(reloads.reload_after_each(it, random.Random(1), 25) for it in games)
    assert given > 50
    assert reloads.verified_under(1) == given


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


def walk(run, steps=1):
    for _ in range(steps):
        assert not run.submit(Command("step", direction=(-1 if run.view.commands % 2 else 1, 0)))
    return run


@contextmanager
def full_disk():
    """No file can grow, nor be written but at its very start."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_an_open_run_is_listed_but_no_second_game_can_open_it(run):
    (listed,) = json.loads(CliRunner().invoke(main, "saves --json").output)
    wanted = {"path": str(run.file.path), "scenario": "The Barrow", "rules": "aptitude"}
    assert listed.items() >= wanted.items()
    with pytest.raises(Mistake, match="open in another window"):
        saving.resume(run.file.path)
    assert not walk(run, 2).trouble
    assert shelf.saved_runs()[0].commands == 2


def test_a_move_is_synced_with_no_further_key_and_by_another_thread(run, monkeypatch):
    synced = queue.Queue()
    assert scribe.SYNC_AFTER <= 0.5
    monkeypatch.setattr(scribe, "SYNC_AFTER", 0)
    monkeypatch.setattr(scribe, "sync", lambda it: synced.put((it, threading.get_ident())))
    for _ in range(2):
        walk(run)
        path, thread = synced.get(timeout=30)
        assert path.name == f"{run.file.path.name}-wal" and thread != threading.get_ident()


def test_a_power_cut_anywhere_in_the_log_leaves_a_run(run, tmp_path):
    log = log_beside(walk(run, 6).file.path).read_bytes()
    copy, kept = tmp_path / "cut.dicebound", []
    for size in (*range(0, len(log), 5000), len(log)):
        copy.write_bytes(run.file.path.read_bytes())
        log_beside(copy).write_bytes(log[:size].ljust(len(log), b"\0"))
        with reading(copy) as file:
            shelf.checked_rows(file)
            kept.append(file.latest().number)
    assert kept == sorted(kept) and set(kept) == set(range(7))


def test_what_a_command_writes_does_not_grow_with_the_run(run):
    written, state = [], run.table.state
    run.file.change = lambda rows, usual=run.file.change: (written.append(rows), usual(rows))
    walk(run, 4)
    state.flags |= dict.fromkeys(f"z/{it}" for it in range(999))
    state.fired |= {7: 1, 3: 1}
    walk(run)
    del state.flags["z/0"]
    walk(run, 3)
    before, after = (sum(len(row or b"") for row in written[at].values()) for at in (3, 7))
    assert after <= before
    loaded = read_state(run.tally.rows)
    assert loaded == state and list(loaded.fired) == [7, 3]


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("PRAGMA user_version = 99", "newer Dicebound"),
        ("PRAGMA application_id = 1", "not a Dicebound save"),
        ("DELETE FROM rows WHERE name = 'e1'", "damaged"),
        ("UPDATE rows SET row = 5", "damaged"),
        ("DELETE FROM journal", "damaged"),
        ("DROP TABLE rows", "damaged"),
        *((it, "damaged") for it in MEDDLING[:4]),
    ],
)
def test_a_bad_save_is_explained_and_left_alone(path, sql, cause):
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(sql)
    before = path.read_bytes()
    with pytest.raises(Mistake, match=cause):
        saving.resume(path)
    assert cause in shelf.saved_runs(checked=True)[0].trouble
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("key", "old", "new", "cause"),
    [
        ((0, "layout"), b'"map":"', b'"map":"' + b"\\n" * 5000, "tiles a side"),
        ((0, "e1"), b'"kind":"hild"', b'"kind":"nobody"', "damaged"),
        ((-1, "setup"), b'"glyph":"g"', b'"glyph":"\\u001b"', "cannot be shown"),
        ((-1, "stack"), b"[", b"[" + b"{}," * 2_000_000, "more than any run could"),
    ],
    ids=["huge map", "wrong id", "escape", "swelling"],
)
def test_a_right_checksum_does_not_pass_an_absurd_save(path, key, old, new, cause):
    forge(path, lambda rows: {key: rows[key].replace(old, new)})
    with pytest.raises(Mistake, match=cause):
        saving.resume(path)


def test_spoilt_and_forged_saves_work_or_are_refused_in_words():
    assert {mutation.attempt("save", seed) for seed in range(4)} == {True, False}


def test_a_bad_save_hides_no_other(path):
    path.with_name("junk.dicebound").write_text("not a database, by a long way")
    assert [bool(run.summary) for run in shelf.saved_runs()] == [True, False]
    assert shelf.latest_unfinished(shelf.saved_runs()).path == path


def test_a_full_disk_is_shown_and_saving_resumes_with_no_key(path):
    pages = Pages()
    pages.open(play := Play(saving.resume(path)))
    with full_disk():
        pages.press("l")
        pages.press("h")
    assert "Not saved: the disk is full" in assert_sound(pages.draw(60, 20), 60, 20)
    assert (shelf.saved_runs(checked=True)[0].commands, bool(play.pulse)) == (0, True)
    assert pages.tick() and not play.pulse
    assert shelf.saved_runs(checked=True)[0].commands == 2
    pages.close_all()
    assert not pages.losses


def test_leaving_with_moves_unsaved_says_so_and_keeps_them_elsewhere(path, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    pages = Pages()
    pages.open(Title())
    pages.open(Play(run := saving.resume(path)))
    run.file._db.execute("PRAGMA query_only = ON")
    for key in "lhQ":
        pages.press(key)
    assert "lacks your last 2 moves" in assert_sound(pages.draw(120, 40), 120, 40)
    with closing(saving.resume(Path(pages.losses[0].split(" is at ")[1]))) as spare:
        assert spare.view.commands == 2


def test_a_run_opened_on_a_full_disk_never_writes_over_another_games_moves(path):
    with full_disk():
        late = walk(saving.resume(path))
    walk(saving.resume(path), 3).close()
    assert "played in another window" in walk(late).trouble
    with full_disk():
        late.close()
    assert shelf.saved_runs(checked=True)[0].commands == 3


def test_a_new_save_or_a_setting_that_does_not_fit_leaves_nothing_behind(home):
    setup = set_up("barrow")
    change_settings(danger=5)
    with full_disk(), pytest.raises(Mistake, match="cannot make a save"):
        change_settings(danger=6)
        saving.begin(setup)
    assert [it.name for it in (home / "saves").iterdir()] == ["settings.toml"]
    assert read_settings().danger == 5
