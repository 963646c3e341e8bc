import json
import os
import subprocess
import sys

from game.bots.simulation import simulate
from game.run.setup import set_up
from tests.tabletop import write_scenario


def test_the_bot_both_wins_and_dies_in_the_barrow(rules):
    report = simulate(set_up("barrow", rules, "arthur", 0), 12)
    assert report.troubles == {}
    assert report.wins and report.deaths
    assert report.wins + report.deaths == report.runs == 12


def test_a_walled_off_exit_is_reported_as_stuck(tmp_path):
    path = write_scenario(tmp_path / "cell.toml", ["@.#>"])
    assert simulate(set_up(path, "aptitude", "arthur", 0), 1).stuck == 1


def test_any_process_gives_the_same_report(rules):
    def report(hash_seed):
        command = [
            sys.executable,
            "-m",
            "game",
            "simulate",
            "barrow",
            "--rules",
            rules,
            "--runs",
            "2",
            "--json",
        ]
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return json.loads(subprocess.check_output(command, env=env)) | {"seconds": 0}

    first = report("1")
    assert first == report("2")
    assert {"runs", "wins", "deaths", "stuck", "crashes", "commands", "seconds"} <= set(first)


def test_loot_is_kept_in_mind_when_the_way_to_it_leads_farther_off():
    assert simulate(set_up("barrow", "aptitude", "arthur", 18), 2).troubles == {}
