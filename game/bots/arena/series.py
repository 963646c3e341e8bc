"""A series of bouts on one card."""

import time
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial

from game.bots.arena.results import Fought, Results, Score, fought
from game.bots.workers import in_order
from game.run.arena.bout import Bout
from game.run.arena.card import Card
from game.run.arena.contenders import MOST_RUNS

BATCH = 20  # bouts that a process is handed at once


def bout(card: Card, seed: int, number: int) -> Bout:
    """The sides swap at each number. No two seeds share a bout."""
    return Bout(card, seed * MOST_RUNS + number, swapped=number % 2 == 1)


def hold(
    card: Card,
    runs: int,
    seed: int = 0,
    jobs: int = 1,
    after: Callable[[int], None] = lambda bouts: None,
) -> Results:
    start, score = time.perf_counter(), Score(card, seed)
    batches = [range(runs)[first : first + BATCH] for first in range(0, runs, BATCH)]
    for batch in in_order(partial(_fight, card, seed, batches), len(batches), jobs):
        for one in batch:
            score.add(one)
        after(len(batch))
    return score.results(time.perf_counter() - start)


def by_degrees(card: Card, score: Score, runs: int) -> Generator[None, None, None]:
    """The same series a command at a time, for a screen that has keys to answer meanwhile."""
    for number in range(runs):
        with closing(bout(card, score.seed, number)) as one:
            while not one.verdict:
                yield
                one.play(1)
            score.add(fought(one))


def _fight(card: Card, seed: int, batches: list[range], batch: int) -> list[Fought]:
    done = []
    for number in batches[batch]:
        with closing(bout(card, seed, number)) as one:
            one.play()
            done.append(fought(one))
    return done
