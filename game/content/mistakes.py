"""Bad input, told in words that its author can act on."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

FEW, MANY = 8, 40  # options worth listing, with a likely one to suggest and without

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Mistake(Exception):
    """Something that a user wrote or asked for cannot be used. The message says why."""


def choose(kind: str, name: str, options: Mapping[str, T], few: int = FEW) -> T:
    """Look up a name as a person would type it: in any case, with stray spaces."""
    key = name.strip().casefold()
    for spelling in (key, key.replace(" ", "-")):
        if spelling in options:
            return options[spelling]
    close = get_close_matches(key[:60], options, n=1)
    hint = f" Did you mean '{close[0]}'?" if close else ""
    if options and not (close and len(options) > few):
        hint += f" Choose from: {', '.join(islice(options, MANY))}{', …' * (len(options) > MANY)}."
    raise Mistake(f"unknown {kind} {name[:60]!r}.{hint}")


def printable(text: str) -> str:
    """Text from a stranger's file, with nothing left in it that a terminal would obey."""
    return _CONTROLS.sub(" ", text)


@contextmanager
def within(place: str) -> Iterator[None]:
    """Says where any mistake inside it was made."""
    try:
        yield
    except Mistake as mistake:
        raise Mistake(f"{place}: {mistake}") from mistake
