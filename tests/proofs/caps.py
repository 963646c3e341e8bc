"""Limits on the time and memory that one case may take."""

import signal
from contextlib import contextmanager


class Overrun(BaseException):
    """Not an `Exception`, so that no handler in the game can swallow it."""


@contextmanager
def cpu_cap(seconds):
    def stop(*_):
        raise Overrun(f"over {seconds} s of CPU")

    usual = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, usual)
