"""Every way to end a game but a kill, in a pty: each must save, and restore the terminal.

`python -m tests.benchmarks.exits` tries them all, on the full screen and in plain text.
"""

import os
import signal
import sys
import time
from contextlib import closing
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from game.run.saves.replay import Replay
from game.run.saves.shelf import saved_runs
from tests.terminal import PATIENCE, Terminal

CORRIDOR = "#" * 400 + "\n#@" + "." * 396 + ">#\n" + "#" * 400
RESTORING = (b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1003l")  # the screen, the cursor, the mouse
WAYS = {
    "Ctrl+C": lambda terminal: terminal.press("\x03"),
    "closed": Terminal.hang_up,
    "closed with no signal": Terminal.hang_up,
} | {
    it.name: lambda terminal, it=it: os.kill(terminal.pid, it)
    for it in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)
}
DEAF_SHELL = ["/bin/sh", "-c", 'trap "" HUP; "$@"; exit $?', "sh"]


def leave(folder, way, plain, busy):
    """If `busy`, it comes in the middle of a long walk."""
    (folder / "long.txt").write_text(CORRIDOR)
    game = [sys.executable, "-m", "game", "play", folder / "long.txt", *["--plain"] * plain]
    with Terminal([*DEAF_SHELL * ("no signal" in way), *game]) as terminal:
        terminal.expect("help")
        terminal.press("east\n" if plain else "l")
        _await(terminal, 1)
        if busy:
            terminal.press("explore\n" if plain else "o" + "hl" * 40)
            _await(terminal, 2)
        WAYS[way](terminal)
        assert terminal.end() == 0, terminal.text
        if not way.startswith("closed"):
            assert terminal.cooked and b"Traceback" not in terminal.raw
            assert ("Saved" in terminal.text) if plain else all(map(terminal.raw.count, RESTORING))
    (run,) = saved_runs(checked=True)
    assert list(run.path.parent.iterdir()) == [run.path], "the save is not one whole file"
    with closing(Replay(run.path)) as replay:
        replay.seek(run.commands)
    assert replay.position == run.commands >= 1 + busy


def _await(terminal, commands):
    deadline = time.monotonic() + PATIENCE
    while saved_runs()[0].commands < commands:
        assert time.monotonic() < deadline, terminal.text
        terminal.read(0.002)


def main():
    for case in product(WAYS, (False, True), (False, True)):
        with TemporaryDirectory() as home:
            os.environ["DICEBOUND_HOME"] = home
            leave(Path(home), *case)
        print(case[0], "plain" * case[1], "busy" * case[2], flush=True)


if __name__ == "__main__":
    main()
