"""The game as typed commands, through pipes."""

import random
import re
import signal
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from game.authoring.phrases import legs
from game.bots.player import Bot
from game.cli.main import main
from game.engine.commands import ANSWER
from game.engine.state import HERO
from game.run.past.records import past_runs
from game.run.player.settings import change_settings, settings
from game.run.saves.shelf import saved_runs
from game.run.starting import chosen_start
from game.ui.plain import deeds
from game.ui.plain.game import PlainGame
from game.ui.plain.naming import Names
from game.ui.plain.words import HELP, SYNONYMS
from game.world.components import Career
from tests.tabletop import write_scenario

HALL = "##########\n#@.!....>#\n##########"
DEN = "#########\n#..g....#\n#@......#\n#..g...>#\n#########"
LEGEND = {"g": 'creature = "goblin"', "!": 'item = "healing-potion"'}


@pytest.fixture
def drawn(tmp_path):
    return lambda *maps: write_scenario(tmp_path / "drawn.toml", maps, LEGEND)


def piped(lines, *arguments):
    typed = lines if isinstance(lines, bytes) else "\n".join(lines)
    result = CliRunner().invoke(main, [*arguments, "--plain"], typed, catch_exceptions=False)
    assert (result.exit_code, result.stderr, "\x1b" in result.stdout) == (0, "", False)
    return result.stdout


def played(lines, adventure="barrow", rules="aptitude", hero="arthur", seed=1):
    return piped(lines, "play", adventure, "--rules", rules, "--hero", hero, "--seed", str(seed))


def reply_to(line, output):
    return output.split(f"> {line}\n")[-1].split("\n> ")[0]


def dictated(adventure, rules, hero, seed):
    """The bot's game as typed lines, and whether it won."""
    with closing(chosen_start(adventure, rules, hero, seed, None).begin()) as run:
        game, bot, names, lines = PlainGame(run), Bot(), Names(str), []
        game.opening()
        while not game.over and len(lines) < 3000:
            view = run.view
            names.meet(view)
            if (command := bot.choose(view)) is None:
                break
            answering = command.verb == ANSWER
            lines.append(
                str(int(command.choice) + 1) if answering else deeds.phrase(view, names, command)
            )
            reply = game.reply(lines[-1])
            assert run.view.commands > view.commands, (lines[-1], reply)
        return lines, bool(run.record and run.record.won)


def test_the_barrow_is_won_through_a_pipe(rules):
    games = ((seed, *dictated("barrow", rules, "arthur", seed)) for seed in range(10))
    seed, lines = next((seed, lines) for seed, lines, won in games if won)
    before = len(past_runs()[0])
    output = played([*lines, "look"], rules=rules, seed=seed)
    records = past_runs()[0]
    assert len(records) == before + 1
    assert records[-1].won
    assert records[-1].headline in output
    assert f"--seed {seed}" in output
    assert "> look" not in output


def test_the_quick_words_win_a_small_adventure(rules, drawn):
    lines = ["explore", "get potion", "stairs", "stairs", *["fight on anyway", "no"] * 30]
    output = played([*lines, *["stairs"] * 6], drawn(HALL, DEN), rules, seed=2)
    assert "You pick up a healing potion." in output
    assert past_runs()[0][-1].won, output


def test_a_run_is_saved_and_taken_up_where_it_was_left(drawn):
    assert "resume --plain" in played(["east", "quit", "east"], drawn(HALL))
    assert "healing potion, beside you to the east" in piped([], "resume")
    assert len(saved_runs()) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_case_spaces_and_line_endings_make_no_difference(drawn, encoding):
    tidy = played(["east 2", "pick up potion", "look"], drawn(HALL))
    messy = played("EAST   2 \r\n\r\n \t\r\n Pick-Up  POTION\rLook".encode(encoding), drawn(HALL))
    replies = [[it for it in text.split("\n") if it[:1] != ">"] for text in (tidy, messy)]
    assert replies[0] == replies[1]


def test_a_step_tells_only_what_is_new(drawn):
    output = played(["e"], drawn(HALL))
    assert "stairs onward, 7 east" in output
    assert reply_to("e", output).startswith("You go 1 east.\nSaved.")


def test_foes_of_one_name_have_letters_and_a_doubt_is_put_to_the_player(drawn):
    lines = ["look goblin", "look goblin b", "cast blast at goblin", "9", "2", "roll"]
    output = played(lines, drawn(DEN), hero="morgan")
    assert re.match(r"Which\?\n1\. Goblin A, .*\n2\. Goblin B, ", reply_to(lines[0], output))
    assert re.search(r"you attack: hit \d+%.*\nIts blow: hit \d+%", reply_to(lines[1], output))
    assert "2. Cast Blast at goblin B: " in reply_to(lines[2], output)
    assert reply_to("9", output) == "Pick a number from 1 to 2."
    assert "You use Blast." in reply_to("2", output)
    assert re.search(r"d\d+ \d", reply_to("roll", output))


def test_a_scene_is_answered_by_number_or_word():
    lines = ["explore", "talk to well", "east", "look", "fill", "use", "2", "pack"]
    output = played(lines, "envoy", "warlocks", "taliesin", 3)
    assert "1. Fill a skin." in reply_to("talk to well", output)
    assert reply_to("east", output).startswith("Answer first")
    assert "2. Leave." in reply_to("look", output)
    assert "You get a skin of water." in reply_to("fill", output)
    assert "skin of water" in reply_to("pack", output)


def test_points_are_spent_by_number_by_name_or_for_the_player(rules):
    with closing(chosen_start("barrow", rules, "arthur", 1, None).begin()) as run:
        run.table.world.edit(HERO, Career).rank += 4
        game = PlainGame(run)
        game.opening()
        assert game.reply("spend")[1] == "1. Spend them all for me."
        assert "costs" in game.reply("2")[0]
        assert game.reply("1")[0].startswith("You raise")
        assert game.reply("spend stren")[0].startswith("You raise Strength")
        game.reply("spend for me")
        assert not run.view.offer("raise").commands


def test_a_step_in_a_round_is_taken_back_and_danger_can_be_overruled(drawn):
    change_settings(danger=0)
    lines = ["n", "undo", "wait", "fight", "fight anyway"]
    output = played(lines, drawn(DEN), hero="morgan")
    assert reply_to("undo", output).startswith("You go 1 south.")
    assert "fight anyway" in reply_to("fight", output)
    assert "in danger" not in reply_to("fight anyway", output)


def test_unknown_words_are_told_what_would_do(drawn):
    output = played(["explroe", "st", "drop moon", "look moon", "3"], drawn(HALL))
    assert "Did you mean explore" in reply_to("explroe", output)
    assert "status or stairs" in reply_to("st", output)
    assert "Try: drop " in reply_to("drop moon", output)
    assert "healing potion" in reply_to("look moon", output)
    assert "no list" in reply_to("3", output)


def test_spots_are_read_either_way_round():
    east, north_west = (1, 0), (-1, -1)
    for words in ("3 east 1 north west", "3e 1nw", "east 3 northwest"):
        assert legs(words) == [(east, 3), (north_west, 1)]
    assert legs("east wing") == legs("nest") == legs("3") == []


def test_the_map_is_ascii_with_a_legend(drawn):
    chart = reply_to("map", played(["map"], drawn(HALL)))
    assert chart.isascii()
    assert "#@.!....>#" in chart
    assert "> stairs onward" in chart


def test_a_veiled_theme_is_never_named_and_its_other_name_can_be_typed(tmp_path):
    path = write_scenario(tmp_path / "web.toml", [DEN], {"g": 'creature = "spider"'})
    with closing(chosen_start(path, "aptitude", "arthur", 1, None).begin()) as run:
        game = PlainGame(run)
        assert "spider" in "".join(game.opening())
        game.reply("veil")
        other = game.retell(run.view.foes[0].name)
        assert "Its blow" in "".join(game.reply(f"look {other} a"))
    assert settings().veiled
    output = played(["look", "map", "danger", "actions", *["wait"] * 60], path)
    assert other in output
    assert "spider" not in output.casefold()


@pytest.mark.parametrize(("adventure", "hero"), [("barrow", "morgan"), ("envoy", "taliesin")])
def test_random_words_crash_nothing(rules, adventure, hero):
    chance = random.Random(f"{rules} {adventure}")
    with closing(chosen_start(adventure, rules, hero, 1, None).begin()) as run:
        verbs = [it.verb for it in run.view.offers()]
    helped = re.findall(r"[\w-]+", " ".join(it for lines in HELP.values() for it in lines))
    usual = ["explore", "fight on anyway", "actions", "1", "2", "look", "map", "travel", "stairs"]
    odd = ["0", "-1", "²", "9" * 5000, "9999 north", "at", "me", "\x1b[2J", "\0", ":", "é", "3 w"]
    first = [it for it in (*verbs, *SYNONYMS, *helped, *odd) if it not in ("quit", "exit")]
    lines = [
        chance.choice(usual)
        if chance.random() < 0.5
        else " ".join([chance.choice(first), *chance.sample(first + odd * 30, chance.randrange(3))])
        for _ in range(300)
    ]
    assert played(lines, adventure, rules, hero).count("\n> ") > 30


def started(path, *python):
    return subprocess.Popen(
        [sys.executable, *python, "-m", "game", "play", path, "--plain"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def test_no_screen_is_imported_and_utf_16_is_read(drawn):
    game = started(drawn(HALL), "-X", "importtime")
    output, imports = game.communicate("east\r\n".encode("utf-16"), timeout=60)
    assert b"You go 1 east." in output
    assert b"game.ui.plain" in imports
    assert not re.search(rb"\| +(textual|rich)\b", imports)


def test_ctrl_c_saves_and_leaves(drawn):
    with started(drawn(HALL)) as game:
        game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert game.wait(60) == 0
        assert (b"Saved." in game.stdout.read(), game.stderr.read()) == (True, b"")


def test_a_closed_pipe_saves_and_leaves(drawn):
    with started(drawn(HALL)) as game:
        game.stdout.readline()
        game.stdout.close()
        game.stdin.write(b"east\n")
        game.stdin.close()
        assert (game.wait(60), game.stderr.read()) == (0, b"")
    assert "healing potion, beside you" in piped([], "resume")


@pytest.mark.parametrize("arguments", [[], ["play", "barrow"]])
def test_the_full_screen_needs_a_terminal(home, arguments):
    result = CliRunner().invoke(main, arguments)
    assert (result.exit_code, "--plain" in result.stderr, home.exists()) == (1, True, False)


def test_supplies_are_not_reported_lost_when_a_fight_begins(tmp_path):
    legend = {"g": 'creature = "goblin", alert = true'}
    path = write_scenario(
        tmp_path / "den.toml",
        ["@...............g>"],
        legend,
        head='needs = ["hunger"]\nkit = { ration = 1 }',
    )
    said = piped(["status", "east 6", "wait"], "play", path, "--seed", "1")
    assert "food: 1 day" in said.lower()
    assert "round 1" in said.lower()
    assert "No longer" not in said
