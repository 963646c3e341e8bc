"""The wheel, installed outside the checkout and driven through a pseudo-terminal."""

import signal
import site
import subprocess
import sys
from pathlib import Path

import pytest

from tests.benchmarks.install import UNSET, listing, play_and_resume
from tests.terminal import Terminal

PROJECT = Path(__file__).parents[2]
LEAVE_FULL_SCREEN = b"\x1b[?1049l"


@pytest.fixture(scope="module")
def dicebound(tmp_path_factory):
    """In an environment of its own that borrows this one's libraries, so nothing is fetched."""
    venv = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    install = ["install", "-q", "--no-deps", "--no-index", "--no-build-isolation", "-I", PROJECT]
    subprocess.run([venv / "bin/python", "-m", "pip", *install], check=True)
    assert (packages / "game/scenarios/barrow.toml").exists()
    return venv / "bin/dicebound"


def test_a_game_is_played_killed_resumed_and_won(dicebound, tmp_path):
    before = listing(dicebound.parents[1])
    play_and_resume([dicebound], tmp_path)
    assert listing(dicebound.parents[1]) == before


def test_installed_it_saves_in_the_users_data_folder(dicebound, tmp_path):
    env = dict.fromkeys(UNSET, "") | {"HOME": str(tmp_path)}
    with Terminal([dicebound], env, cwd=tmp_path) as terminal:
        terminal.expect("New game")
        terminal.press("\r\r")
        terminal.expect("The Wood Under the Hill")
        assert terminal.end(signal.SIGTERM) == 0
        assert LEAVE_FULL_SCREEN in terminal.raw
    assert len(list(tmp_path.glob("**/dicebound/saves/*.dicebound"))) == 1


def test_no_color_is_honoured(dicebound):
    with Terminal([dicebound, "play"], {"NO_COLOR": "1"}) as terminal:
        terminal.expect("The Wood Under the Hill")
        inks = {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()}
    assert all(ink == "default" or ink[:2] == ink[2:4] == ink[4:] for ink in inks)
