"""Lines in and lines out, whether at a terminal or through pipes."""

import codecs
import io
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress

from game.content.mistakes import printable
from game.run.saving import SavedRun
from game.ui.plain.game import PlainGame

LONGEST_LINE = 200
BOM = "\N{ZERO WIDTH NO-BREAK SPACE}"


def play(open_run: Callable[[], SavedRun]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        with closing(open_run()) as run:
            _converse(PlainGame(run))
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _converse(game: PlainGame) -> None:
    at_terminal = bool(sys.stdin and sys.stdin.isatty())
    lines = _prompted() if at_terminal else _piped()
    try:
        _say(game.opening())
        while not game.over and (line := next(lines, None)) is not None:
            if line := " ".join(printable(line.replace(BOM, "")).split())[:LONGEST_LINE]:
                with _unbroken():
                    reply = game.reply(line)
                _say(reply if at_terminal else [f"> {game.retell(line)}", *reply])
    except KeyboardInterrupt:
        _say([""])
    _say(game.parting())


def _prompted() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    while True:
        print("> ", end="", flush=True)
        if not (line := sys.stdin.readline()):
            _say([""])
            return
        yield line


def _piped() -> Iterator[str]:
    if sys.stdin is None:
        return
    source = sys.stdin.buffer
    wide = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)  # as Windows saves "Unicode"
    with suppress(OSError):  # input that cannot be read has ended
        first = source.peek(2)[:2] if isinstance(source, io.BufferedReader) else b""
        if isinstance(sys.stdin, io.TextIOWrapper):
            encoding = "utf-16" if first in wide else "utf-8"
            sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
        yield from iter(sys.stdin.readline, "")


def _say(lines: Iterable[str]) -> None:
    print("".join(f"{printable(it).rstrip()}\n" for it in lines), end="", flush=True)


@contextmanager
def _unbroken() -> Iterator[None]:
    """Ctrl+C waits for the command to end, so that half of one is never saved."""
    pressed: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt
