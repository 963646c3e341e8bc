"""Closing and resuming a real save after every command, beside a twin that never stops.

`python -m tests.benchmarks.reloads N [SEED]` gives N commands. Each save is then replayed in
processes with other values of PYTHONHASHSEED.
"""

import os
import random
import subprocess
import sys
from contextlib import closing
from tempfile import TemporaryDirectory

from game.run.run import Run
from game.run.saves import saving
from game.run.saves.tally import ABOUT
from tests.benchmarks.random_play import any_game
from tests.proofs.dabbler import any_command

LONGEST_GAME = 100
VERIFY_ALL = """
from game.run.saves.replay import Replay
from game.run.saves.shelf import saved_runs
for run in saved_runs():
    (replay := Replay(run.path)).seek(run.commands)
    print(replay.difference or replay.position)
    replay.close()
"""


def reload_after_each(setup, dice, most):
    """Gives the number of commands."""
    saved, rows = saving.begin(setup), {}
    with closing(Run(setup)) as twin:
        for count in range(most + 1):
            saved.close()
            saved = saving.resume(saved.file.path)
            rows = {key: it for key, it in (rows | twin.take_changes()).items() if it is not None}
            stored = {key: it for key, it in saved.tally.rows.items() if key[0] != ABOUT}
            assert stored == rows | {(-1, "setup"): stored[-1, "setup"]}
            assert (saved.log, saved.last_shot) == (twin.log, twin.last_shot)
            if twin.view.ending or count == most:
                break
            command = any_command(twin, dice)
            assert twin.submit(command) == saved.submit(command) == ""
    saved.close()
    return count


def verified_under(hash_seed):
    """How many commands of all the saves replay alike."""
    env = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    said = subprocess.check_output([sys.executable, "-c", VERIFY_ALL], env=env, text=True)
    return sum(map(int, said.splitlines()))


def main(commands, seed=0):
    dice, given, games = random.Random(seed), 0, 0
    with TemporaryDirectory() as home:
        os.environ["DICEBOUND_HOME"] = home
        while given < commands:
            given += reload_after_each(any_game(dice)[1], dice, min(LONGEST_GAME, commands - given))
            games += 1
        print(f"{given:,} commands in {games} games: no reload changed anything")
        for hash_seed in (0, 1, 2):
            assert verified_under(hash_seed) == given
            print(f"All replay alike under PYTHONHASHSEED={hash_seed}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:] or ["5000"]))
