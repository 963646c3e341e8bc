"""Textual's terminal driver for Linux and macOS, made to outlast its terminal."""

import io
import os
import select
import signal
import sys
from contextlib import suppress
from threading import Thread
from typing import Any

from textual.drivers.linux_driver import LinuxDriver


class Hardy(LinuxDriver):
    def __init__(self, *args: Any, **named: Any) -> None:
        super().__init__(*args, **named)
        # Textual's own draws on stderr, which may be a file.
        screen = io.BufferedWriter(_Forgiving(sys.stdout.fileno(), "w", closefd=False))
        self._file = io.TextIOWrapper(screen, sys.stdout.encoding, "replace")
        Thread(target=self._await_hang_up, daemon=True).start()

    def run_input_thread(self) -> None:
        """Textual's own ends the game at a byte that is not UTF-8."""
        while not self.exit_event.is_set():
            try:
                super().run_input_thread()
            except UnicodeDecodeError:
                continue
            except OSError:
                _hang_up()
            return

    def _await_hang_up(self) -> None:
        """Under a shell that outlives the terminal no signal comes, and Textual would spin."""
        watch = select.poll()
        watch.register(self.fileno, 0)
        if any(events & select.POLLHUP for _, events in watch.poll()):
            _hang_up()


class _Forgiving(io.FileIO):
    """A failed write would end Textual's writing thread, and the game would wait on it for ever."""

    def write(self, data: Any) -> int:
        with suppress(OSError):
            return super().write(data)
        return len(data)


def _hang_up() -> None:
    os.kill(os.getpid(), signal.SIGHUP)
