"""The lab, and the ways into it from the log."""

import json
import random
from fractions import Fraction

import msgspec
import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.dice.record import Roll, Source, add
from game.engine.words import Line
from game.run.lab.experiment import Experiment
from game.run.lab.resolving import rules_of
from game.run.run import Run
from game.run.saves.saving import resume
from game.ui.lab import open_lab, plot
from game.ui.lab.bench import Bench
from game.ui.plain.game import PlainGame
from tests.proofs.brawls import brawl, fight_out, setups
from tests.proofs.frames import assert_sound
from tests.proofs.previews import everything
from tests.tabletop import write_scenario

KEYS = "up down left right right tab s s v r d enter enter escape u 1 9 9 - . , x space backspace"


@pytest.fixture
def bench(player):
    def bench(asked):
        rules, name, *pairs = asked.split()
        player.pages.open(Bench(Experiment.asked(rules, name, dict(it.split("=") for it in pairs))))
        return player

    return bench


@pytest.fixture
def fought(player, tmp_path):
    """At the log of a fight, with only the hero's blows listed."""
    legend = {"X": 'creature = "troll", alert = true'}
    player.play(write_scenario(tmp_path / "den.toml", ["@X>"], legend), "warlocks", seed=1)
    player.run = player.pages.stack[-1].run
    player.press("l m A g i l i t y space y o u space t r o l l home")
    return player


def click(player, text):
    rows = player.pages.draw(80, 24)
    lines = ["".join(it.text for it in row).replace("\N{NO-BREAK SPACE}", " ") for row in rows]
    y = next(y for y, it in enumerate(lines) if text in it)
    player.pages.click(lines[y].index(text), y)
    return player.press("")


def lab(line):
    return CliRunner().invoke(main, ["lab", *line.split()])


def test_changing_an_input_changes_the_chart_and_shows_what_it_was(player):
    open_lab(player.pages)
    assert "false" in player.press("enter tab") and "50.0%" in player.press("")
    assert "66.7%   50.0%      2/3" in player.press("right")
    assert "16.7%   50.0%      1/6" in player.press("0 enter")
    assert "was" not in player.press("u")


def test_the_mouse_picks_a_rulebook_an_input_and_an_output(player):
    open_lab(player.pages)
    click(player, "Otherworldly"), click(player, "What becomes"), click(player, "limit   ")
    assert "◂ 5 ▸" in click(player, "▸│")
    assert "The rolls made" in click(player, "rolls")


def test_a_sweep_gives_the_odds_at_each_value(bench):
    player = bench("warlocks check stat=0")
    assert "55.0% with stat 0" in player.press("down s")
    while player.pages.stack[-1].pulse:
        player.pages.stack[-1].tick()
    table = [it.split() for it in player.press("t").split("\n")[2:23]]
    assert {int(it[0]): Fraction(it[2]) for it in table} == {
        stat: min(1, Fraction(11 + stat, 20)) for stat in range(-10, 11)
    }


def test_a_slow_sweep_comes_a_point_at_a_time_and_then_stops_ticking(bench, monkeypatch):
    monkeypatch.setattr(plot, "SLICE", -1)
    player = bench("warlocks death")
    player.press("s")
    page, ticks = player.pages.stack[-1], 0
    while page.pulse:
        ticks += page.tick()
        player.press("")
    assert ticks == 20


def test_real_dice_are_asked_for_in_turn_and_stay_when_an_input_changes(bench):
    player = bench("warlocks attack agility=1")
    assert "A d20 shows 1 to 20, not 21" in player.press("d 2 1")
    assert "needs another d20" in player.press("backspace backspace 9 enter")
    assert "wounds 2 · hit true" in player.press("1 6 enter")
    assert "wounds 0 · hit false" in player.press("left")


def test_rolling_shows_the_working(bench):
    assert "A07   task d6" in bench("aptitude task").press("r")


@pytest.mark.parametrize(
    ("asked", "keys", "told"),
    [
        ("warlocks death", "1 0 1 enter", "taken takes a whole number from 0 to 100, not '101'"),
        ("aptitude harm", "9 9 9 9 enter", "from 0 to 1,000"),
        ("timelords throw", "down 0 enter", "kg takes a number above 0"),
        ("timelords throw", "down enter n a n enter", "kg takes a number above 0"),
        ("warlocks check", "enter x enter", "Choose from: simple, easy, medium"),
        ("warlocks check", "d x enter", "dice are whole numbers"),
    ],
)
def test_a_wrong_entry_is_refused_with_what_would_do(bench, asked, keys, told):
    player = bench(asked)
    assert told in player.press(keys)
    experiment = player.pages.stack[-1].experiment
    assert experiment.now == experiment.first


def test_every_bench_survives_any_keys_at_any_size(player, rules):
    dice = random.Random(0)
    for rule in rules_of(rules).values():
        player.pages.open(page := Bench(Experiment(rule)))
        for key in dice.choices(KEYS.split(), k=20):
            if key != "escape" or page._entry:
                page.press(key)
            size = dice.choice([(60, 20), (80, 24), (120, 40)])
            assert_sound(page.draw(*size), *size)


def test_without_a_terminal_it_prints_what_resolve_would_say():
    assert "warlocks death: What becomes" in lab("").stdout
    text = lab("Warlocks ATTACK agility=1").stdout
    assert "agility=1: The attacker's Agility" in text
    assert "hit: false at 40.0%, true at 60.0%." in text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("chess", "Choose from: aptitude, warlocks, timelords"),
        ("timelords shoot", "Did you mean 'shot'? Choose from: melee, swing, shot"),
        ("warlocks attack agilty=1", "Choose from: skill, relic"),
        ("timelords shot aim=well", "Choose from: plain, hip"),
        ("aptitude harm damage=5000", "from 0 to 1,000"),
        ("aptitude pool count=50", "from 0 to 10"),
    ],
)
def test_a_wrong_argument_lists_the_valid_ones(line, told):
    result = lab(line)
    assert (result.exit_code, told in result.stderr) == (1, True), result.stderr


def test_every_roll_of_play_comes_out_the_same_in_the_lab(rules):
    def figures(roll):
        return roll.rule, roll.value.total, roll.against and roll.against.total

    rooms, procedures = setups(rules, 3, 6, ("wren", "veteran")), set()
    for seed in range(4):
        run = Run(brawl(rooms, seed))
        for _ in zip(fight_out(run, 0.5), range(15), strict=False):
            pass
        for line in run.log:
            logged = msgspec.json.decode(msgspec.json.encode(line), type=Line).rolls
            again = []
            for source in filter(None, (it.source for it in logged)):
                experiment = Experiment.rolled(rules, source)
                again += experiment.throw(experiment.faces).rolls
                procedures.add(source.procedure)
            rolled = [it for it in logged if it.name != "strain"]  # which is a sum, with no dice
            assert list(map(figures, again)) == list(map(figures, rolled)), line
    assert len(procedures) >= 3


def test_what_if_opens_a_roll_with_its_inputs_and_leaves_the_run_untouched(fought):
    run = fought.run
    blow = next(it for it in run.log if it.text.startswith("You") and it.rolls)
    before, log = everything(run), list(run.log)
    assert f"What if? {blow.text}" in fought.press("?")
    experiment, source = fought.pages.stack[-1].experiment, blow.rolls[0].source
    assert msgspec.to_builtins(experiment.now) == json.loads(bytes(source.inputs))
    assert experiment.faces[0] == blow.rolls[0].value.terms["d20"]
    fought.press("right 7 enter r r s tab d 2 0 space 2 0 enter escape escape escape")
    assert type(fought.pages.stack[-1]).__name__ == "Play"
    assert (everything(run), list(run.log)) == (before, log)


def test_a_roll_keeps_its_inputs_in_a_save(fought):
    path, log = fought.run.file.path, list(fought.run.log)
    fought.pages.close_all()
    run = resume(path)
    assert list(run.log) == log and any(it.source for line in log for it in line.rolls)
    run.close()


def test_a_click_opens_a_rolls_rule_or_its_what_if_and_so_does_a_key(fought):
    fought.press("enter")
    assert "Lab · Otherworldly Warlocks · attack" in click(fought, "what if?")
    fought.press("escape")
    click(fought, "W10")
    assert "An attack is a Medium check" in (rule := fought.press(""))
    page = fought.pages.stack[-1]
    fought.pages.close()
    assert "Which rule?" in fought.press("#")
    assert fought.press("enter") == rule and type(fought.pages.stack[-1]) is type(page)


@pytest.mark.parametrize(
    ("procedure", "inputs", "faces", "told"),
    [
        ("os.system", b"{}", (), "unknown procedure"),
        ("death", b'{"taken": 99999999}', (), "cannot take this roll"),
        ("attack", b'{"\\u001b[2J": 1}', (), "cannot take this roll"),
        ("attack", b"[" * 5000, (), "cannot take this roll"),
        ("pool", b'{"name": "\\u001b[31m[/b]"}', (3,), "[/b] d6 3"),
        ("attack", b"{}", (-7,), "A d20 shows 1 to 20, not -7"),
    ],
    ids=range(6),
)
def test_a_roll_from_a_strangers_save_is_not_trusted(fought, procedure, inputs, faces, told):
    roll = Roll("W10", "hit", add({"d20": 1}), source=Source(procedure, msgspec.Raw(inputs), faces))
    fought.run.log.append(Line("Odd.", rolls=(roll,)))
    fought.press("escape escape m ?")
    assert told in assert_sound(fought.pages.draw(80, 24), 80, 24)


def test_plain_text_has_words_for_both(fought):
    game, before = PlainGame(fought.run), everything(fought.run)
    assert "agility=-9" in " ".join(told := game.reply("What if? 1 agility = -9"))
    assert any("(was" in it for it in told)
    assert "Choose from: agility" in game.reply("what if luck=1")[0]
    assert game.reply("rule w10")[0].startswith("W10, Attacks")
    assert everything(fought.run) == before
