"""Lines in and lines out, whether at a terminal or through pipes."""

import codecs
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress

from game.content.mistakes import printable
from game.run.errors.witness import witness
from game.run.saves.saving import SavedRun
from game.ui.plain.game import PlainGame
from game.ui.plain.stopping import Stopping

LONGEST_LINE = 200
BOM = "\N{ZERO WIDTH NO-BREAK SPACE}"


def play(open_run: Callable[[], SavedRun]) -> int:
    """Gives the exit status, which is 1 if some moves could not be saved."""
    run = open_run()
    try:
        with Stopping() as stopping, closing(run):
            game = PlainGame(run)
            with suppress(KeyboardInterrupt):
                _converse(game, stopping)
            parting = [""] * stopping.asked + game.parting()
        _say(parting)
    except _Unheard:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    finally:
        if run.loss:
            with suppress(OSError):
                print(printable(run.loss), file=sys.stderr)
    return int(bool(run.loss))


def _converse(game: PlainGame, stopping: Stopping) -> None:
    at_terminal = bool(sys.stdin and sys.stdin.isatty())
    lines = _prompted() if at_terminal else _piped()
    said = game.opening()
    while True:
        with stopping.at_once():
            _say(said)
            if game.over or stopping.asked or (line := next(lines, None)) is None:
                return
        said = []
        if line := " ".join(printable(line.replace(BOM, "")).split())[:LONGEST_LINE]:
            with witness.taking("type", line):
                said = game.reply(line)
            said = said if at_terminal else [f"> {game.retell(line)}", *said]


def _prompted() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    with suppress(OSError):  # the terminal has been closed
        while _write("> ") and (line := sys.stdin.readline()):
            yield line
    _say([""])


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
    if not _write("".join(f"{printable(it).rstrip()}\n" for it in lines)):
        raise _Unheard


def _write(text: str) -> bool:
    try:
        print(text, end="", flush=True)
    except OSError:
        return False
    return True


class _Unheard(Exception):
    """The pipe or the terminal has been closed."""
