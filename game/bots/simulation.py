"""Many runs, each played by the bot."""

import math
import multiprocessing
import signal
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.bots.player import Bot
from game.bots.sightings import Sighting, sightings
from game.run.run import Run
from game.run.setup import Setup
from game.run.view import View

# A run is stuck after this many commands in which the hero has stood nowhere new.
PATIENCE = 3000
Z_95 = 1.959964

Result = Literal["win", "death", "stuck", "crash"]


class Fall(Struct, frozen=True):
    """Where a run died or stuck. The numbers count from 1."""

    seed: int
    result: Result
    level: int
    row: int
    column: int


class Played(NamedTuple):
    seed: int
    result: Result
    commands: int
    detail: str
    fall: Fall | None = None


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
    rules: str
    interval: tuple[float, float]  # of the win rate
    causes: dict[str, int]  # the endings that are deaths
    falls: list[Fall]


def simulate(
    setup: Setup,
    runs: int,
    jobs: int = 1,
    after_each: Callable[[set[Sighting]], None] = lambda seen: None,
) -> Report:
    """Run number n, from 0, is the game that `play --seed` gives for the seed plus n."""
    start, played = time.perf_counter(), []
    for one, seen in _play_all(setup, range(setup.seed, setup.seed + runs), min(jobs, runs)):
        played.append(one)
        after_each(seen)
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
        rules=setup.rules,
        interval=wilson(results["win"], runs),
        causes=dict(Counter(one.detail for one in played if one.result == "death").most_common()),
        falls=[one.fall for one in played if one.fall],
    )


def wilson(wins: int, runs: int) -> tuple[float, float]:
    """The 95% interval. Unlike the usual one, it has some width at no wins and at all wins."""
    middle = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (runs - wins) / runs + Z_95**2 / 4)
    low, high = (round(abs(it) / (runs + Z_95**2), 4) for it in (middle - spread, middle + spread))
    return low, high


def play_out(setup: Setup, seed: int) -> tuple[Played, set[Sighting]]:
    commands, seen = 0, set[Sighting]()
    try:
        with closing(Run(replace(setup, seed=seed))) as run:
            bot, trodden, idle = Bot(), set(), 0
            while not (view := run.view).ending:
                spot = view.depth, view.hero.cell
                idle = idle + 1 if spot in trodden else 0
                trodden.add(spot)
                seen.update(sightings(view))
                command = bot.choose(view)
                if command is None or idle > PATIENCE:
                    fall = _fall(view, seed, "stuck")
                    return Played(seed, "stuck", commands, _plight(view), fall), seen
                run.submit(command)
                commands += 1
            seen.update(sightings(view))
            if view.ending.won:
                return Played(seed, "win", commands, view.ending.headline), seen
            fall = _fall(view, seed, "death")
            return Played(seed, "death", commands, view.ending.headline, fall), seen
    except Exception:  # a crash is a result to report, and the other runs go on
        return Played(seed, "crash", commands, traceback.format_exc()), seen


def _play_all(setup: Setup, seeds: range, jobs: int) -> Iterator[tuple[Played, set[Sighting]]]:
    """In the order of their seeds, so that the number of processes changes nothing."""
    play = partial(play_out, setup)
    if jobs == 1:
        yield from map(play, seeds)
        return
    # The workers leave Ctrl-C to this process, which ends them.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, seeds)


def _fall(view: View, seed: int, result: Result) -> Fall:
    column, row = view.hero.cell
    return Fall(seed, result, view.depth + 1, row, column)


def _plight(view: View) -> str:
    column, row = view.hero.cell
    task = view.undone or "find the way out"
    return f"stuck in {view.place} at row {row}, column {column}; it has yet to {task}"
