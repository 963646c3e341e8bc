"""Tidying and checking a map drawn in text."""

import unicodedata
from collections import Counter
from collections.abc import Mapping

from game.content.adventure import MOST_THINGS, MOST_TILES_A_SIDE, Placing
from game.content.mistakes import Mistake


def tidy(drawing: str) -> str:
    """The same map whatever its indent, its trailing spaces and the blank rows around it."""
    rows = [row.rstrip() for row in unicodedata.normalize("NFC", drawing).split("\n")]
    indent = min((len(row) - len(row.lstrip(" ")) for row in rows if row), default=0)
    return "\n".join(row[indent:] for row in rows).strip("\n")


def count_glyphs(drawing: str, legend: Mapping[str, Placing]) -> Counter[str]:
    """How often each glyph is drawn, in a tidy map that is within the limits."""
    rows = drawing.split("\n")
    width = max(map(len, rows))
    if width == 0:
        raise Mistake("the map is empty")
    if max(width, len(rows)) > MOST_TILES_A_SIDE:
        side = MOST_TILES_A_SIDE
        raise Mistake(f"the map is {width}x{len(rows)} tiles; the limit is {side}x{side}")
    glyphs = Counter("".join(rows))
    for glyph in glyphs:
        if glyph == "\t":
            raise Mistake(f"{locate(drawing, glyph)}: a tab has no fixed width; use spaces")
        if glyph not in legend:
            raise Mistake(f"{locate(drawing, glyph)}: the glyph {glyph!r} is not in the legend")
    things = sum(count * legend[glyph].things for glyph, count in glyphs.items())
    if things > MOST_THINGS:
        raise Mistake(f"the map holds {things:,} things; the limit is {MOST_THINGS:,}")
    return glyphs


def locate(drawing: str, glyph: str) -> str:
    """Where a glyph is first drawn."""
    rows = drawing[: drawing.index(glyph)].split("\n")
    return f"map row {len(rows)}, column {len(rows[-1]) + 1}"


def is_narrow(glyph: str) -> bool:
    wide = unicodedata.east_asian_width(glyph) in "WF"
    return glyph.isprintable() and not wide and not unicodedata.category(glyph).startswith("M")
