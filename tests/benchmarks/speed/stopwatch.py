"""Timing a program in a real pty: its launch, its keys, its memory and its idling. Linux only."""

import os
import pty
import random
import re
import select
import signal
import subprocess
import termios
from pathlib import Path
from time import perf_counter

SIZE = (120, 40)
ESCAPES = re.compile(rb"\x1b(\[[0-?]*[ -/]*[@-~]|[\]P_].*?(\x07|\x1b\\)|[ -/]*[0-~])", re.S)
QUIET = 0.04  # seconds of silence that end an answer
SETTLED = 0.3  # and that end a launch, or a key that is not timed
PATIENCE = 60


class Session:
    """A key is timed from its write to the last byte of its answer."""

    def __init__(self, command, env, ready):
        env = {k: v for k, v in env.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")}
        env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        start, seen = perf_counter(), b""
        self._pid, self._fd = pty.fork()
        if self._pid == 0:
            try:
                termios.tcsetwinsize(0, SIZE[::-1])
                os.execve(command[0], list(map(str, command)), env)
            finally:
                os._exit(127)
        while ready.encode() not in ESCAPES.sub(b"", seen):
            assert perf_counter() - start < PATIENCE, f"no {ready!r} in {seen[-500:]!r}"
            seen += self._read(0.1)
        self.launch = perf_counter() - start
        self.shown = ""  # in answer to the latest key
        self.press("")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.kill(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)
        os.close(self._fd)

    def time(self, key, quiet=QUIET):
        start = perf_counter()
        os.write(self._fd, key.encode())
        answer = self._read(5)
        last = perf_counter()
        assert answer, f"{key!r} had no answer"
        # The jitter keeps the keys from locking on to the program's frames.
        while more := self._read(quiet + random.uniform(0, 0.02)):
            answer, last = answer + more, perf_counter()
        self.shown = ESCAPES.sub(b"", answer).decode(errors="replace")
        return last - start

    def press(self, key):
        os.write(self._fd, key.encode())
        while self._read(SETTLED):
            pass

    @property
    def megabytes(self):
        """The most that it has held."""
        status = Path(f"/proc/{self._pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def idle_share(self, seconds=3):
        """Of one core, while no key is pressed."""
        before, end = self._cpu_seconds(), perf_counter() + seconds
        while (left := end - perf_counter()) > 0:
            self._read(left)
        return max(0, self._cpu_seconds() - before) / seconds

    def _cpu_seconds(self):
        threads = Path(f"/proc/{self._pid}/task").glob("*/schedstat")
        return sum(int(it.read_text().split()[0]) for it in threads) / 1e9

    def _read(self, seconds):
        return os.read(self._fd, 1 << 16) if select.select([self._fd], [], [], seconds)[0] else b""


def to_the_end(command, env, feed=None):
    """The seconds that a command takes, and what it prints."""
    start = perf_counter()
    done = subprocess.run(list(map(str, command)), env=env, input=feed, capture_output=True)
    assert done.returncode == 0, done.stdout[-500:] + done.stderr[-500:]
    return perf_counter() - start, done.stdout
