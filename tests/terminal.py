"""The real game in a pseudo-terminal, read through a terminal emulator."""

import os
import pty
import select
import signal
import termios
import time

import pyte

PATIENCE = 30  # seconds; only a failing test waits this long


class Terminal:
    def __init__(self, command, env=None, size=(80, 24), cwd=None):
        self.screen = pyte.Screen(*size)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        env = inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | (env or {})
        self.pid, self._fd = pty.fork()
        if self.pid == 0:
            try:
                termios.tcsetwinsize(0, size[::-1])
                os.chdir(cwd or ".")
                os.execve(command[0], [str(part) for part in command], env)
            finally:
                os._exit(127)
        self.status = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.status is None:
            self.end(signal.SIGKILL)
        self.hang_up()

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def press(self, keys):
        os.write(self._fd, keys.encode(errors="surrogateescape"))

    @property
    def cooked(self):
        """Whether it echoes and takes whole lines, as a shell would want it left."""
        wanted = termios.ECHO | termios.ICANON
        return termios.tcgetattr(self._fd)[3] & wanted == wanted

    def hang_up(self):
        """As when its window is closed."""
        if self._fd is not None:
            os.close(self._fd)
        self._fd = None

    def until(self, holds, wanted):
        deadline = time.monotonic() + PATIENCE
        while not holds(self.text):
            assert time.monotonic() < deadline, f"no {wanted} on the screen:\n{self.text}"
            self.read(0.1)

    def expect(self, text):
        self.until(lambda shown: text in shown, repr(text))
        while self.read(0.1):
            pass
        return self.text

    def end(self, by_signal=None):
        """Wait for the program to finish, and give its exit status."""
        if by_signal:
            os.kill(self.pid, by_signal)
        deadline = time.monotonic() + PATIENCE
        while not (ended := os.waitpid(self.pid, os.WNOHANG))[0]:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
            self.read(0.05)
        while self.read(0):
            pass
        self.status = os.waitstatus_to_exitcode(ended[1])
        return self.status

    def read(self, seconds):
        if not select.select([self._fd] * (self._fd is not None), [], [], seconds)[0]:
            return False
        try:
            data = os.read(self._fd, 1 << 16)
        except OSError:  # the program has closed its end
            return False
        self.raw += data
        self._stream.feed(data)
        return bool(data)
