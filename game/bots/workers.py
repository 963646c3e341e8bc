"""Numbered jobs, shared out among processes."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")

_work: Callable[[int], Any]  # a worker's own, since it is too large to send with each number


def in_order(work: Callable[[int], T], count: int, jobs: int) -> Iterator[T]:
    """So that the number of processes changes nothing."""
    if min(jobs, count) == 1:
        yield from map(work, range(count))
        return
    with multiprocessing.Pool(min(jobs, count), _take_on, (work,)) as pool:
        yield from pool.imap(_do, range(count))


def _take_on(work: Callable[[int], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends them all


def _do(number: int) -> Any:
    return _work(number)
