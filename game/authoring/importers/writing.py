"""Writing a draft as a scenario that an author will want to edit."""

import json
import sys
import textwrap
import unicodedata
from collections.abc import Iterator, Mapping

import msgspec
import numpy as np

from game.authoring.importers import draft as spots
from game.authoring.importers.draft import Draft, Spot, check_things, plain
from game.content.catalogue import stock, usual_legend
from game.content.drawing import is_narrow
from game.content.files import MOST_BYTES
from game.content.mistakes import Mistake
from game.content.plans import START

LONGEST_TITLE = 200
MOST_SPARE_KEYS = 1000

TERRAIN = {
    # A terrain of its own, so that it counts as part of the map and not of the rock.
    "secret-door": """
        [terrain.secret-door]
        extends = "wall"
        name = "wall"
    """,
    "cracked-wall": """
        [terrain.cracked-wall]
        extends = "wall"
        name = "cracked wall"
        colour = "#f0c070"
        about = "A secret door, badly shut. Walk into it to push it open."
        opens_to = "open-door"
    """,
    "portcullis": """
        [terrain.portcullis]
        extends = "door"
        name = "portcullis"
        glyph = "‡"
        about = "You can see and shoot through it. Walk into it to raise it."
        clear = true
        opens_to = "raised-portcullis"

        [terrain.raised-portcullis]
        extends = "open-door"
        name = "raised portcullis"
        about = "Drop it to stop a beast."
        shuts_to = "portcullis"
    """,
    "barred-door": """
        [terrain.barred-door]
        extends = "door"
        name = "barred door"
        about = "The bar is loose. Walk into it to open it."
    """,
    "column": """
        [terrain.column]
        extends = "rubble"
        name = "column"
        glyph = "○"
        about = "Cover against shots that cross it. There is room to pass."
        cost = 1
    """,
}
# An open door is not drawn as an apostrophe, since three in a row would end the map.
GLYPHS = {
    spots.LOCKED: "L",
    spots.SECRET: "S",
    spots.PORTCULLIS: "P",
    spots.BARRED: "X",
    spots.COLUMN: "I",
    spots.KEY: "(",
    Spot("open-door"): "/",
}


def scenario(draft: Draft) -> str:
    check_things(draft.things())
    if draft.spare_keys > MOST_SPARE_KEYS:
        raise Mistake(f"over {MOST_SPARE_KEYS:,} locked doors have no room for a key before them")
    glyphs, legend = _glyphs([draft.spots[number] for number in np.unique(draft.tiles)])
    codes = np.array([glyphs.get(spot, " ") for spot in draft.spots])[draft.tiles]
    title = _quoted(plain(draft.title, LONGEST_TITLE))
    lines = [f"title = {title}"]
    if about := plain(draft.about):
        lines.append(f"about = {_quoted(about)}")
    if draft.rank > 1:
        lines.append(f"rank = {draft.rank}")
    if draft.spare_keys:
        lines.append(f"kit = {{ key = {draft.spare_keys} }}")
    lines += ["", "[[levels]]", f"name = {title}", "map = '''"]
    lines += ["".join(row) for row in codes.tolist()]
    lines.append("'''")
    if legend:
        lines += ["", "[levels.legend]"]
        lines += [f"{_quoted(glyph)} = {_inline(_entry(spot))}" for glyph, spot in legend.items()]
    used = {spot.terrain for spot in glyphs}
    lines += [textwrap.dedent(table).rstrip() for name, table in TERRAIN.items() if name in used]
    if draft.asides:
        lines += ["", "# From the original, and not in play:"]
        lines += [f"# {plain(aside)}" for aside in draft.asides]
    text = "\n".join(lines) + "\n"
    if len(text.encode()) > MOST_BYTES:
        raise Mistake(f"the scenario would be over the limit of {MOST_BYTES:,} bytes")
    return text


def _glyphs(used: list[Spot]) -> tuple[dict[Spot, str], dict[str, Spot]]:
    """A glyph for each spot, and the legend for those that the stock one does not cover."""
    usual = usual_legend(stock())
    known = {
        _inline(msgspec.to_builtins(placing)): glyph
        for glyph, placing in usual.items()
        if glyph not in (START, "'", " ")
    }
    glyphs = {spot: spot.glyph for spot in used if spot.glyph}
    taken = {*usual, *glyphs.values()}
    fresh = (it for it in _alphabet() if it not in taken and it not in GLYPHS.values())
    for spot in used:
        liked = GLYPHS.get(spot) if GLYPHS.get(spot) not in taken else None
        glyph = spot.glyph or known.get(_inline(_entry(spot))) or liked or next(fresh, None)
        if not glyph:
            raise Mistake("the map has more different notes than there are glyphs to mark them")
        glyphs[spot] = glyph
    return glyphs, {glyph: spot for spot, glyph in glyphs.items() if glyph not in usual}


def _alphabet() -> Iterator[str]:
    """Digits, then every letter that is one column wide and reads from left to right."""
    yield from "123456789"
    for glyph in map(chr, range(ord("A"), sys.maxunicode)):
        letter = glyph.isalpha() and unicodedata.bidirectional(glyph) == "L" and is_narrow(glyph)
        # Loading composes characters, which must leave each glyph as it is.
        if letter and unicodedata.is_normalized("NFKC", glyph) and not "\u1100" <= glyph < "\u1200":
            yield glyph


def _entry(spot: Spot) -> dict[str, str]:
    blank = Spot(glyph=spot.glyph)._asdict()
    return {key: value for key, value in spot._asdict().items() if value != blank[key]}


def _inline(table: Mapping[str, object]) -> str:
    pairs = ", ".join(f"{key} = {_quoted(value)}" for key, value in table.items())
    return f"{{ {pairs} }}" if pairs else "{}"


def _quoted(value: object) -> str:
    """Without control characters, a JSON string is a TOML string."""
    return json.dumps(value, ensure_ascii=False)
