"""SIGKILL at random moments of real play in a pty, and what each leaves to resume.

`python -m tests.benchmarks.kills N [SEED]` makes N kills. A twin, which saves nothing, is given the
same keys. It says what each frame should be, and what the state is after each command.
"""

import os
import random
import signal
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from game.run.player.settings import change_settings
from game.run.run import Run
from game.run.saves.loading import loading, read_lines
from game.run.saves.replay import Replay
from game.run.saves.shelf import saved_runs
from game.ui.keymap import MOVES
from game.ui.pages import REPEAT_GAP, Pages
from game.ui.play.screen import Play
from game.world.grid import heading
from tests.tabletop import RULESETS
from tests.terminal import Terminal

ADVENTURES = ("barrow", "envoy", "standoff", "stair")
HEROES = ("arthur", "wren", "hild", "nimue", "taliesin")
SIZE = 80, 24
MOST_KEYS = 12  # between two kills
SITTINGS = 15  # of one run, unless it ends sooner
MOMENTS = {"in a key": 8, "between keys": 1, "starting": 1, "leaving": 1}
TYPED = {"tab": "\t", "enter": "\r"}
STEPS = {MOVES[it]: it for it in "hjklyubn"}


class Twin(Run):
    """Its `checks` are the checksums of its state, by the number of the command."""

    def __init__(self, saved):
        super().__init__(saved.setup, saved.tally.rows, saved.log)
        self.logged = len(read_lines(saved.latest.lines))
        self.tally, self.checks = saved.tally, {saved.latest.number: saved.tally.checksum}

    def submit(self, command):
        if not (refusal := super().submit(command)):
            self.tally.enter(self.take_changes())
            self.checks[self.view.commands] = self.tally.checksum
        return refusal


class Sitting:
    """From starting the game to killing it."""

    def __init__(self, terminal, dice):
        self.terminal, self.dice = terminal, dice
        terminal.until(lambda text: "help" in text or "go on" in text, "the map")
        with loading(saved_runs()[0].path) as (saved, _):
            self.twin, self.pages = Twin(saved), Pages()
        self.pages.open(Play(self.twin))
        self.pages.drop_keys = lambda: setattr(self, "_deaf", True)
        self._deaf, self.frame = False, ""
        self._await_frame()

    def play(self, keys):
        for _ in range(keys):
            if not self.twin.view.ending:
                self._press(self._think())
                self._await_frame()

    def kill_in_a_key(self):
        """Between the key and a while after the time that the twin takes over it."""
        key, began = self._think(), time.perf_counter()
        self.pages.press(key)
        taken = time.perf_counter() - began
        self.terminal.press(TYPED.get(key, key))
        time.sleep(self.dice.uniform(0, 2 * taken + 0.008))
        self.terminal.end(signal.SIGKILL)
        if self.terminal.text != self.frame:  # even a part of the answer counts as all of it
            self.shown = self.twin.view.commands

    def _think(self):
        if self._deaf:
            time.sleep(REPEAT_GAP + 0.05)
        self._deaf, view = False, self.twin.view
        if len(self.pages.stack) > 1:
            return "enter"
        if view.question:
            return str(self.dice.randint(1, 4)) if view.question.title else "enter"
        if view.foes and view.round:
            at_it = STEPS[heading(view.here, view.foes[0].cell)]
            return self.dice.choice([at_it, at_it, "tab", "tab", "F", ".", *"hjkl"])
        return self.dice.choice([*"oooooo>>g", "tab", *STEPS.values()])

    def _press(self, key):
        self.pages.press(key)
        self.terminal.press(TYPED.get(key, key))

    def _await_frame(self):
        frame = "\n".join("".join(it.text for it in row) for row in self.pages.draw(*SIZE))
        if frame != self.frame:
            self.terminal.until(frame.__eq__, f"frame like this:\n{frame}\n")
            self.frame, self.shown = frame, self.twin.view.commands


def kill(words, moment, dice, counts):
    """Gives whether the run can go on."""
    with Terminal([sys.executable, "-m", "game", *words], size=SIZE) as terminal:
        if moment == "starting":
            return _kill_starting(terminal, dice)
        sitting = Sitting(terminal, dice)
        with closing(sitting.twin) as twin:
            sitting.play(dice.randrange(MOST_KEYS))
            if moment == "in a key" and not twin.view.ending:
                sitting.kill_in_a_key()
            else:
                terminal.press("\x03" * (moment == "leaving"))
                time.sleep(dice.uniform(0, 0.3 if moment == "leaving" else 0.7))
                terminal.end(signal.SIGKILL)
            with loading(saved_runs()[0].path) as (saved, _):
                number = saved.latest.number
            assert number >= sitting.shown, f"{sitting.shown} commands shown, {number} kept"
            assert saved.tally.checksum == twin.checks[number], f"command {number} has changed"
            counts["stored but not yet shown"] += number > sitting.shown
            counts["part of the way through a chore"] += sitting.shown < number < max(twin.checks)
    with closing(Run(saved.setup, saved.tally.rows)) as kept:
        view = kept.view
        counts["in a round"] += bool(view.round)
        counts["in a scene"] += bool(view.question and view.question.title)
        counts["at another choice"] += bool(view.question and not view.question.title)
        return not view.ending


def _kill_starting(terminal, dice):
    """Within a few milliseconds of its first touching the folder, as it makes or opens a save."""
    before, stood = _files(), [it.commands for it in saved_runs()]
    while _files() == before and not terminal.raw:
        terminal.read(0.0005)
    time.sleep(dice.uniform(0, 0.02))
    terminal.end(signal.SIGKILL)
    now = [it.commands if it.summary else it.trouble for it in saved_runs(checked=True)]
    assert now in (stood, stood or [0]), now
    return True


def _files():
    found = Path(os.environ["DICEBOUND_HOME"], "saves").iterdir()
    return {(it.name, it.name.endswith("-shm") and _changed(it)) for it in found}


def _changed(path):
    return path.exists() and path.stat().st_mtime_ns


def one_run(choices, moments, dice, counts):
    """Killed at each of those moments in turn, until it ends; then replayed."""
    change_settings(effects=False)  # which go by the clock, so that no twin could draw them
    adventure, rules, hero, seed = choices
    first = ["play", adventure, "--rules", rules, "--hero", hero, "--seed", str(seed)]
    for moment in moments:
        counts["kills"] += 1
        counts[moment] += 1
        if not kill(["resume"] if saved_runs() else first, moment, dice, counts):
            break
    for run in saved_runs():
        with Terminal([sys.executable, "-m", "game", "resume", run.path], size=SIZE) as terminal:
            Sitting(terminal, dice).twin.close()
        with closing(Replay(run.path)) as replay:
            replay.seek(run.commands)
        assert (replay.position, replay.difference) == (run.commands, "")
        counts.update({"runs": 1, "commands": run.commands})


def main(kills, seed=0):
    dice, counts, failures = random.Random(seed), Counter(), 0
    games = cycle((it, rules) for it in ADVENTURES for rules in RULESETS)
    while (left := kills - counts["kills"]) > 0:
        choices = *next(games), dice.choice(HEROES), dice.randrange(10**6)
        moments = dice.choices([*MOMENTS], [*MOMENTS.values()], k=min(left, SITTINGS))
        with TemporaryDirectory() as home:
            os.environ["DICEBOUND_HOME"] = home
            try:
                one_run(choices, moments, dice, counts)
            except Exception as error:
                failures += 1
                print(f"{choices}: {error!r}".replace("\\n", "\n"), flush=True)
    print("\n".join(f"{count:7,} {name}" for name, count in counts.items()))
    print(f"{failures:7,} failures")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:] or ["500"])))
