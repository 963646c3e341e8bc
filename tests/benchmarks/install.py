"""The game, installed with its libraries in clean environments, from a wheel and from a git URL.

`python -m tests.benchmarks.install [PYTHON]...` tries each interpreter, or else the one in use.
It installs what is committed, and needs a package index.
"""

import os
import signal
import subprocess
import sys
from itertools import product
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from tests.terminal import Terminal

ORIGIN = f"git+{Path(__file__).parents[2].as_uri()}"
UNSET = ("DICEBOUND_HOME", "XDG_DATA_HOME", "PYTHONPATH", "DISPLAY", "WAYLAND_DISPLAY")


def listing(folder):
    """Each file, with when it was last written."""
    return {it: it.lstat().st_mtime_ns for it in folder.rglob("*")}


def play_and_resume(dicebound, folder):
    """With no display, and an empty folder for a home."""
    env = dict.fromkeys(UNSET, "") | {"HOME": str(folder)}
    (folder / "lane.txt").write_text("#######\n#@.+.>#\n#######\n")
    with Terminal([*dicebound, "play", "lane.txt"], env, cwd=folder) as terminal:
        terminal.expect("#@·+")
        terminal.press("\x1b[Cl6")
        terminal.expect("#··@·>#")
        terminal.end(signal.SIGKILL)
    assert len(list(folder.glob("**/dicebound/saves/*.dicebound"))) == 1
    with Terminal([*dicebound, "resume"], env, cwd=folder) as terminal:
        assert "You open the door." in terminal.expect("#··@·>#")
        terminal.press("ll>\r")
        terminal.expect("Victory")
        terminal.press("\rq")
        assert terminal.end() == 0


def _run(*words, **more):
    subprocess.run(list(map(str, words)), check=True, **more)


def _try(python, source, folder):
    venv = folder / "venv"
    _run(python, "-m", "venv", venv)
    _run(venv / "bin/pip", "install", "-q", "--disable-pip-version-check", source)
    before, dicebound = listing(venv), venv / "bin/dicebound"
    (home := folder / "home").mkdir()
    play_and_resume([dicebound], home)
    for words in ("check stair --seeds 1", "demo A44 --text", "simulate barrow --runs 2 --jobs 2"):
        _run(dicebound, *words.split(), env={"HOME": home}, cwd=home, stdout=subprocess.DEVNULL)
    assert listing(venv) == before, "it wrote beside the installed code"

    # Root may write anywhere, unless it gives that up.
    humbly = [which("setpriv"), "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    _run("chmod", "-R", "a-w", venv)
    assert subprocess.run([*humbly, "touch", venv / "x"], capture_output=True).returncode
    (home := folder / "other home é").mkdir()
    play_and_resume([*humbly, dicebound], home)


def main(*pythons):
    for name in UNSET:
        os.environ.pop(name, None)
    with TemporaryDirectory() as built:
        _run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", built, ORIGIN)
        (wheel,) = Path(built).glob("*.whl")
        for python, source in product(pythons or [sys.executable], (wheel, ORIGIN)):
            with TemporaryDirectory() as folder:
                _try(python, source, Path(folder))
            version = subprocess.check_output([python, "--version"], text=True).strip()
            print(f"{version}, from {'the wheel' if source == wheel else 'git'}: good", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
