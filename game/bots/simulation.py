"""Many runs, each played by the bot."""

import math
import time
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from itertools import zip_longest
from statistics import median
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.bots.player import Bot, Style
from game.bots.sightings import Sighting, sightings
from game.bots.workers import in_order
from game.content.adventure import Adventure
from game.run.run import Run
from game.run.seeing.view import View
from game.run.setup import Setup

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
    hero: str
    result: Result
    commands: int
    detail: str
    fall: Fall | None
    cause: str
    rests: dict[int, int]  # for each level that it reached


class Tally(Struct):
    runs: int
    wins: int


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
    style: Style
    heroes: dict[str, Tally]
    ages: dict[str, Tally]  # the runs that entered each, and those that passed it
    killers: dict[str, int]
    deprivation: int  # deaths
    rests: float  # the median, for a level


class Plan(NamedTuple):
    """Run number n, from 0, is the game that `play` gives for the seed plus n."""

    setups: Sequence[Setup]  # a hero each, taken in turn
    style: Style = "careful"
    until: int | None = None  # the level whose reaching counts as a win


def simulate(
    plan: Plan | Setup,
    runs: int,
    jobs: int = 1,
    after_each: Callable[[set[Sighting]], None] = lambda seen: None,
) -> Report:
    plan = Plan([plan]) if isinstance(plan, Setup) else plan
    start, played = time.perf_counter(), []
    for one, seen in in_order(partial(play_out, plan), runs, jobs):
        played.append(one)
        after_each(seen)
    return _report(plan, played, time.perf_counter() - start)


def _report(plan: Plan, played: list[Played], seconds: float) -> Report:
    setup, results = plan.setups[0], Counter(one.result for one in played)
    endings = Counter(one.detail for one in played if one.result in ("win", "death"))
    deaths = [one for one in played if one.result == "death"]
    wants = {it.name for it in setup.catalogue.hazards.values() if it.nature == "need"}
    stays = [
        rests
        for one in played
        for depth, rests in one.rests.items()
        if not setup.adventure.levels[depth].refuge
    ]
    return Report(
        runs=len(played),
        wins=results["win"],
        deaths=results["death"],
        stuck=results["stuck"],
        crashes=results["crash"],
        commands=sum(one.commands for one in played),
        seconds=round(seconds, 3),
        endings=dict(endings.most_common()),
        troubles={one.seed: one.detail for one in played if one.result in ("stuck", "crash")},
        rules=setup.rules,
        interval=wilson(results["win"], len(played)),
        causes=dict(Counter(one.detail for one in deaths).most_common()),
        falls=[one.fall for one in played if one.fall],
        style=plan.style,
        heroes={
            it.hero: _tally([one for one in played if one.hero == it.hero])
            for it in plan.setups[: len(played)]
        },
        ages=_ages(setup.adventure, played),
        killers=dict(Counter(one.cause for one in deaths).most_common()),
        deprivation=sum(one.cause in wants for one in deaths),
        rests=median(stays or [0]),
    )


def _tally(played: list[Played]) -> Tally:
    return Tally(len(played), sum(one.result == "win" for one in played))


def _ages(adventure: Adventure, played: list[Played]) -> dict[str, Tally]:
    openings, ages = adventure.openings() if adventure.ages else [], {}
    for first, beyond in zip_longest(openings, openings[1:]):
        if came := [one for one in played if first in one.rests]:
            passed = sum(one.result == "win" or beyond in one.rests for one in came)
            ages[adventure.age(first).name] = Tally(len(came), passed)
    return ages


def wilson(wins: int, runs: int) -> tuple[float, float]:
    """The 95% interval. Unlike the usual one, it has some width at no wins and at all wins."""
    middle = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (runs - wins) / runs + Z_95**2 / 4)
    low, high = (round(abs(it) / (runs + Z_95**2), 4) for it in (middle - spread, middle + spread))
    return low, high


def play_out(plan: Plan, number: int) -> tuple[Played, set[Sighting]]:
    setup = plan.setups[number % len(plan.setups)]
    seed, commands, seen, rests = setup.seed + number, 0, set[Sighting](), dict[int, int]()

    def ended(
        result: Result, detail: str, view: View | None = None
    ) -> tuple[Played, set[Sighting]]:
        fall = _fall(view, seed, result) if view else None
        cause = view and view.ending and view.ending.cause
        return Played(seed, setup.hero, result, commands, detail, fall, cause or "", rests), seen

    try:
        with closing(Run(replace(setup, seed=seed))) as run:
            bot, trodden, idle, finds = Bot(plan.style), set(), 0, None
            while True:
                view = run.view
                seen.update(sightings(view, finds != view.finds))
                if view.ending and not view.ending.won:
                    return ended("death", view.ending.headline, view)
                if view.ending or view.depth == plan.until:
                    return ended(
                        "win", view.ending.headline if view.ending else f"Reached {view.place}."
                    )
                spot, finds = (view.depth, view.here), view.finds
                idle = idle + 1 if spot in trodden else 0
                trodden.add(spot)
                command = bot.choose(view)
                if command is None or idle > PATIENCE:
                    return ended("stuck", _plight(view), view)
                rests[view.depth] = rests.get(view.depth, 0) + (command.verb == "rest")
                run.submit(command)
                commands += 1
    except Exception:  # a crash is a result to report, and the other runs go on
        return ended("crash", traceback.format_exc())


def _fall(view: View, seed: int, result: Result) -> Fall:
    column, row = view.here
    return Fall(seed, result, view.depth + 1, row, column)


def _plight(view: View) -> str:
    column, row = view.here
    task = view.undone or "find the way out"
    return f"stuck in {view.place} at row {row}, column {column}; it has yet to {task}"
