"""The signals that end a game in plain text."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

STOPS = [it for it in signal.Signals if it.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class Stopping:
    """Ctrl+C and the other signals to stop wait for a command to end, and for the save to close."""

    def __enter__(self) -> "Stopping":
        self.asked = self._at_once = False
        self._usual = {it: signal.signal(it, self._ask) for it in STOPS}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._usual.items():
            signal.signal(number, handler)

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """For the time spent waiting on the player. A signal then raises KeyboardInterrupt."""
        self._at_once = True
        try:
            yield
        finally:
            self._at_once = False

    def _ask(self, *_: object) -> None:
        self.asked = True
        if self._at_once:
            self._at_once = False
            raise KeyboardInterrupt
