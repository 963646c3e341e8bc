"""The game as a player has it: built, installed and compiled, in a folder of its own."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.speed.stopwatch import Session, to_the_end

PROJECT = Path(__file__).parents[3]


class Installed:
    def __init__(self, folder):
        self.folder = Path(folder)
        site = self.folder / "site"
        offline = ["--no-deps", "--no-index", "--no-build-isolation"]
        to_the_end([sys.executable, "-m", "pip", "install", *offline, "-t", site, PROJECT], None)
        self._script, self._env = site / "bin" / "dicebound", os.environ | {"PYTHONPATH": str(site)}

    def play(self, *words, ready="@"):
        return Session([self._script, *words], self._at_home(), ready)

    def resume(self, save):
        """A copy, so that the same moment can be timed again."""
        return self.play("resume", shutil.copy(save, tempfile.mkdtemp(dir=self.folder)))

    def run(self, *words, feed=None):
        return to_the_end([self._script, *words], self._at_home(), feed)

    def floor(self):
        return Session([sys.executable, Path(__file__).with_name("floor.py")], self._env, "@")

    def _at_home(self):
        return self._env | {"DICEBOUND_HOME": tempfile.mkdtemp(dir=self.folder)}
