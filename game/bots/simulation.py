"""Many runs, each played by the bot."""

import time
import traceback
from collections import Counter
from contextlib import closing
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.bots.player import Bot
from game.run.run import Run
from game.run.setup import Setup

# A run is stuck after this many commands in which the hero has stood nowhere new.
PATIENCE = 3000

Result = Literal["win", "death", "stuck", "crash"]


class Played(NamedTuple):
    seed: int
    result: Result
    commands: int
    detail: str


class Report(Struct):
    runs: int
    wins: int
    deaths: int
    stuck: int
    crashes: int
    commands: int
    seconds: float
    endings: dict[str, int]
    troubles: dict[int, str]  # by seed


def simulate(setup: Setup, runs: int) -> Report:
    """Run number n, from 0, is the game that `play --seed` gives for the seed plus n."""
    start = time.perf_counter()
    played = [play_out(replace(setup, seed=setup.seed + number)) for number in range(runs)]
    results = Counter(one.result for one in played)
    endings = Counter(one.detail for one in played if one.result in ("win", "death"))
    return Report(
        runs=runs,
        wins=results["win"],
        deaths=results["death"],
        stuck=results["stuck"],
        crashes=results["crash"],
        commands=sum(one.commands for one in played),
        seconds=round(time.perf_counter() - start, 3),
        endings=dict(endings.most_common()),
        troubles={one.seed: one.detail for one in played if one.result in ("stuck", "crash")},
    )


def play_out(setup: Setup) -> Played:
    commands = 0
    try:
        with closing(Run(setup)) as run:
            bot, trodden, idle = Bot(), set(), 0
            while not (view := run.view).ending:
                spot = view.depth, view.hero.cell
                idle = idle + 1 if spot in trodden else 0
                trodden.add(spot)
                command = bot.choose(view)
                if command is None or idle > PATIENCE:
                    x, y = view.hero.cell
                    where = f"stuck in {view.place} at row {y}, column {x}"
                    return Played(setup.seed, "stuck", commands, where)
                run.submit(command)
                commands += 1
            result: Result = "win" if view.ending.won else "death"
            return Played(setup.seed, result, commands, view.ending.headline)
    except Exception:  # a crash is a result to report, and the other runs go on
        return Played(setup.seed, "crash", commands, traceback.format_exc())
