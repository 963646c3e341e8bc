"""What macOS and Windows do differently, as far as Linux can be made to do it too."""

import os
import subprocess
import sys

import pytest

from game.content.files import ROOT
from game.run.player.heroes import slug

SPAWNING = """\
import multiprocessing
from game.cli.main import main
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    main()
"""


def dicebound(*words, **env):
    """Any file that is opened in the system's own encoding is an error."""
    strict = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
    done = subprocess.run(
        [sys.executable, *strict, *words], env=os.environ | env, capture_output=True, input=b""
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_simulation_runs_in_processes_that_are_spawned_and_not_forked(tmp_path):
    (script := tmp_path / "spawning.py").write_text(SPAWNING)
    (lane := tmp_path / "lane.txt").write_text("@..>")
    words = "simulate", lane, "--runs", "2", "--jobs", "2", "--json"
    assert b'"wins": 2' in dicebound(script, *words, PYTHONPATH=str(ROOT))


def test_output_survives_a_pipe_that_is_not_utf_8():
    assert b"goblin" in dicebound("-m", "game", "list", "creatures", PYTHONIOENCODING="cp1252")


@pytest.mark.parametrize("name", ["Con", "nul.", " AUX", "com1", "prn"])
def test_no_hero_is_kept_under_the_name_of_a_device(name):
    assert slug(name) == f"{name.strip(' .').lower()}-hero"
