import json
import shlex
import subprocess
from contextlib import closing
from datetime import date, timedelta
from math import comb
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from rich.cells import cell_len

from game.cli.main import main
from game.content.catalogue import stock
from game.content.mistakes import printable
from game.engine.commands import Command
from game.engine.state import Luck
from game.run.adventures import DEFAULT_ADVENTURE, on_offer, public_name
from game.run.chores import take_stairs
from game.run.daily import daily, novices
from game.run.past import luck
from game.run.past.obituary import obituary
from game.run.past.records import obituary_path, past_runs
from game.run.player.settings import Settings, write_settings
from game.run.rulebooks import RULEBOOKS
from game.run.saves import saving
from game.run.saves.shelf import records_folder
from game.run.starting import chosen_start, daily_start
from tests.tabletop import write_scenario

DAY = date(2027, 3, 1)
SETTINGS = 'difficulty = "fair"\n[difficulties.soft]\n[difficulties.fair]'


def dicebound(*words):
    return CliRunner().invoke(main, words)


def win(run):
    run.submit(Command("step", direction=(1, 0)))
    take_stairs(run, 1)
    assert run.view.ending
    return run


def lose(run):
    while not run.view.ending:
        run.submit(Command("answer", choice="0") if run.view.question else Command("wait"))
    return run


@pytest.fixture
def lane(tmp_path):
    return write_scenario(tmp_path / "lane.toml", ["@>"], head=SETTINGS)


@pytest.fixture
def won(lane):
    with closing(win(chosen_start(lane, "warlocks", "wren", 7, "soft").begin())) as run:
        return run


@pytest.fixture
def begun(monkeypatch):
    """The runs that `dicebound play` opens."""
    runs = []
    monkeypatch.setattr("game.cli.play.open_run", lambda begin, plain: runs.append(begin()))
    yield runs
    for run in runs:
        run.close()


def test_a_death_is_recorded_before_any_screen_is_left(tmp_path, rules):
    ogres = {"O": 'creature = "ogre", alert = true'}
    path = write_scenario(tmp_path / "pit.toml", ["O@O>\nOOO."], ogres)
    with closing(lose(chosen_start(path, rules, "nimue", 1, None).begin())) as run:
        (record,), troubles = past_runs()
        assert (record.result, record.moves, troubles) == ("died", run.view.commands, [])
        assert record.cause == run.view.ending.cause != ""
        assert record.luck == run.table.state.luck
        last = [it for it in run.log if it.rolls and it.tone != "quiet"][-1].rolls[-1]
    text = obituary_path(record).read_text()
    assert str(last) in " ".join(text.split())
    assert dicebound("obituary").output == text


def test_a_run_is_recorded_once_and_outlives_its_save(won, lane):
    written = {it: it.stat().st_mtime_ns for it in records_folder().iterdir()}
    moved = won.file.path.rename(won.file.path.with_name("moved.dicebound"))
    saving.resume(moved).close()
    assert {it: it.stat().st_mtime_ns for it in records_folder().iterdir()} == written
    moved.unlink()
    win(chosen_start(lane, "warlocks", "wren", 7, "soft").begin()).close()
    assert len(past_runs()[0]) == 2
    assert "2 won of 2" in dicebound("runs").output


@pytest.mark.parametrize(
    "spoil",
    [lambda it: it[:40], lambda it: "[" * 9999, lambda it: it.replace('"won": 0', '"won": 9'),
     lambda it: it.replace('"id": "', '"id": "../')],
)  # fmt: skip
def test_a_damaged_record_hides_no_other(won, spoil):
    (good,) = records_folder().glob("*.json")
    good.with_name("bad.json").write_text(spoil(good.read_text()))
    result = dicebound("runs", "--json")
    assert [it["seed"] for it in json.loads(result.stdout)] == [7]
    assert "bad.json: this record is damaged" in result.stderr


def test_a_record_that_cannot_be_written_waits_in_the_save(lane):
    run = chosen_start(lane, None, None, 3, None).begin()
    records_folder().write_text("in the way")
    with closing(win(run)):
        assert "cannot write" in run.trouble
    assert [len(it) for it in past_runs()] == [1, 1]
    records_folder().unlink()
    assert past_runs() == ([run.record], [])
    run.file.path.unlink()
    assert past_runs() == ([run.record], [])


def test_the_replay_command_sets_up_the_same_game(won, begun, tmp_path, monkeypatch):
    command = obituary(won.record).split("Play the same seed\n")[1]
    assert str(tmp_path) not in command
    monkeypatch.chdir(tmp_path)
    assert dicebound(*shlex.split(command.replace("\\\n", ""))[1:]).exit_code == 0
    assert begun[0].setup == won.setup


@pytest.mark.parametrize("name", ["a b; echo $HOME.toml", "it's " * 30, "界" * 70, "x" * 200])
def test_a_shell_reads_any_name_in_the_command_as_it_was(won, name):
    text = obituary(replace(won.record, adventure=name))
    assert max(map(cell_len, text.split("\n"))) <= 80
    script = 'dicebound() { printf "%s\\n" "$@"; }\n' + text.split("Play the same seed\n")[1]
    words = subprocess.run(["sh", "-c", script], capture_output=True, text=True).stdout
    assert words.splitlines()[:4] == ["play", name, "--rules", "warlocks"]


def test_adventures_are_named_without_their_folders(tmp_path):
    assert next(iter(on_offer())) == DEFAULT_ADVENTURE
    assert public_name(str(on_offer()["envoy"])) == public_name(" Envoy") == "envoy"
    (tmp_path / "envoy").mkdir()
    assert public_name(str(tmp_path / "envoy")) == "./envoy"


def test_an_authors_text_is_made_fit_to_share(tmp_path, home):
    nasty = f"../\\u001b[2J\\u009b\\n{Path.home()}/x " + "界" * 90
    head = f'title = "{nasty}"\n[[endings]]\ntext = "{nasty} {home} A spider."'
    path = write_scenario(tmp_path / "x.toml", ["@>"], head=head, level=f'name = "{nasty}"')
    write_settings(Settings(veiled=list(stock().themes)))
    with closing(win(chosen_start(path, None, None, 0, None).begin())) as run:
        text = obituary_path(run.record).read_text()
    assert max(map(cell_len, text.split("\n"))) <= 80
    for shown in (text, dicebound("runs").output):
        assert printable(shown) == shown
        assert not any(it in shown for it in (f"{Path.home()}/x", str(home), "spider"))


def test_luck_is_near_the_exact_figure_and_is_not_judged_on_a_few_rolls():
    for won in range(21):
        exact = (sum(comb(20, it) for it in range(won)) + comb(20, won) / 2) / 2**20
        assert luck.percentile(Luck(20, won, 10, 5)) == pytest.approx(100 * exact, abs=1)
    assert luck.told(Luck(100, 55, 50, 25)) == (
        "Of 100 rolls, 55 went your way where the odds gave 50.0: luckier than 84% of runs."
    )
    assert [luck.word_for(Luck(100, it, 50, 25)) for it in (0, 45, 50, 55, 100)] == [
        "Cursed", "Unlucky", "Even", "Lucky", "Charmed",
    ]  # fmt: skip
    assert "over 99%" in luck.told(Luck(100, 100, 50, 25))
    assert "%" not in luck.told(Luck(2, 2, 1, 0.5)) + luck.told(Luck())


def test_the_days_bring_every_novice_under_every_rulebook():
    assert novices() == {name: it.name for name, it in stock().heroes.items() if it.rank == 1}
    days = [daily(DAY + timedelta(it)) for it in range(365)]
    assert len({it.seed for it in days}) == 365
    assert len({(it.rules, it.hero) for it in days}) == len(RULEBOOKS) * len(novices())


def test_the_date_chooses_what_the_player_does_not(begun, monkeypatch, tmp_path):
    monkeypatch.setattr("game.run.daily.today", lambda: DAY)
    only = write_scenario(tmp_path / "only.toml", ["@>"], head='rules = ["timelords"]')
    for words in ([], ["envoy", "--hero", "king-arthur"], [only]):
        assert dicebound("play", "--daily", *words).exit_code == 0
    _, seed, rules, hero = daily(DAY)
    assert [(it.setup.seed, it.setup.rules, it.setup.hero) for it in begun] == [
        (seed, rules, hero), (seed, rules, "king-arthur"), (seed, "timelords", hero),
    ]  # fmt: skip


def test_a_daily_run_keeps_its_date_through_a_resume(lane):
    with closing(daily_start(DAY, lane, "aptitude").begin()) as run:
        path = run.file.path
    win(saving.resume(path)).close()
    assert json.loads(dicebound("runs", "--json").output)[0]["daily"] == "2027-03-01"
    assert "the run of 2027-03-01" in dicebound("obituary", "1").output


@pytest.mark.parametrize(
    ("words", "cause"),
    [("play --daily --seed 0", "leave out --seed"), ("obituary", "no finished run"),
     ("play envoy --difficulty grim", "no difficulty settings"), ("obituary 0", "range")],
)  # fmt: skip
def test_a_bad_request_is_explained(words, cause):
    result = dicebound(*words.split())
    assert result.exit_code
    assert cause in result.stderr
