"""Tidying and checking a map drawn in text."""

import unicodedata
from collections import Counter
from collections.abc import Mapping

from game.content.plans import MOST_TILES_A_SIDE, Marking
from game.content.problems import Keys, Problems


def margins(drawing: str) -> tuple[int, int]:
    """The blank rows above a map, and its indent."""
    rows = [row.rstrip() for row in drawing.split("\n")]
    indent = min((len(row) - len(row.lstrip(" ")) for row in rows if row), default=0)
    return next((number for number, row in enumerate(rows) if row), 0), indent


def tidy(drawing: str) -> str:
    """The same map whatever its indent, its trailing spaces and the blank rows around it."""
    indent = margins(drawing)[1]
    return "\n".join(row.rstrip()[indent:] for row in drawing.split("\n")).strip("\n")


def size(drawing: str) -> tuple[int, int]:
    rows = drawing.split("\n")
    return max(map(len, rows)), len(rows)


def count_glyphs(
    drawing: str, legend: Mapping[str, Marking], keys: Keys, problems: Problems
) -> Counter[str]:
    """How often each glyph is drawn in a tidy map. None are, in one that is past the limits."""
    width, height = size(drawing)
    if width == 0:
        problems.add(keys, "the map is empty")
    if max(width, height) > (side := MOST_TILES_A_SIDE):
        problems.add(keys, f"the map is {width}x{height} tiles; the limit is {side}x{side}")
        return Counter()
    glyphs = Counter(drawing.replace("\n", ""))
    for glyph, count in glyphs.items():
        if fault := _fault(glyph, legend):
            more = f" (it is drawn {count} times)" * (count > 1)
            problems.add(keys, fault + more, locate(drawing, glyph))
    return glyphs


def locate(drawing: str, glyph: str, nth: int = 1) -> tuple[int, int]:
    """The column and row at which a glyph is drawn."""
    rows = glyph.join(drawing.split(glyph, nth)[:nth]).split("\n")
    return len(rows[-1]) + 1, len(rows)


def is_narrow(glyph: str) -> bool:
    wide = unicodedata.east_asian_width(glyph) in ("W", "F")
    return glyph.isprintable() and not wide and not unicodedata.category(glyph).startswith("M")


def _fault(glyph: str, legend: Mapping[str, Marking]) -> str:
    if glyph == "\t":
        return "a tab has no fixed width; use spaces"
    if unicodedata.east_asian_width(glyph) in ("W", "F"):
        return f"{glyph!r} is a wide character, which takes two columns; use a narrow one"
    return "" if glyph in legend else f"the glyph {glyph!r} is not in the legend"
