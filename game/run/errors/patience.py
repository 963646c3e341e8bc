"""A limit on the work that one key or one command may take, so that a hang is an error."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

SECONDS = 10  # of CPU, so that neither a slow disk nor a laptop's sleep counts


@contextmanager
def patience() -> Iterator[None]:
    """One inside another starts the count again. Windows has no such timer, and no limit."""
    if sys.platform == "win32":
        yield
        return
    outer, _ = signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    if not outer:
        signal.signal(signal.SIGVTALRM, _run_out)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS if outer else 0)


def _run_out(*_: object) -> None:
    raise RuntimeError(f"no answer after {SECONDS} seconds of work")
