"""REXPaint's `.xp` images."""

import gzip
import io
import struct
import sys
import zlib

import numpy as np
from tcod.tileset import CHARMAP_CP437

from game.authoring.importers.draft import ARRIVAL, FLOOR, WALL, WATER, Draft, Spot, check_size
from game.authoring.importers.mapping import Given
from game.content.catalogue import stock, usual_legend
from game.content.drawing import is_narrow
from game.content.mistakes import Mistake
from game.content.plans import START
from game.world.patch import Grid

MOST_LAYERS = 16
MOST_GLYPHS = 4096
TILE = np.dtype([("code", "<u4"), ("ink", "u1", 3), ("paper", "u1", 3)])
TRANSPARENT = (255, 0, 255)
COMMON = {" ": FLOOR, "\0": FLOOR, "\xa0": FLOOR, "·": FLOOR, "∙": FLOOR, "≈": WATER}


def read(packed: bytes, given: Given) -> Draft:
    try:
        codes = _flattened(gzip.GzipFile(fileobj=io.BytesIO(packed)))
    except (OSError, EOFError, zlib.error) as error:
        raise Mistake("the REXPaint file is cut short or damaged") from error
    given = {" " if name == "space" else name: spot for name, spot in given.items()}
    if long := next((name for name in given if len(name) != 1), None):
        raise Mistake(f"{long!r} is not a glyph; give one character, or `space`")
    draft = Draft(codes.shape[1], codes.shape[0])
    used, places, counts = np.unique(codes, return_inverse=True, return_counts=True)
    if len(used) > MOST_GLYPHS:
        raise Mistake(f"the image has {len(used):,} different glyphs; the limit is {MOST_GLYPHS:,}")
    glyphs = [_glyph(code) for code in used.tolist()]
    numbers = [
        draft.number(given.get(glyph) or _meaning(draft, glyph, count))
        for glyph, count in zip(glyphs, counts.tolist(), strict=True)
    ]
    draft.tiles[:] = np.array(numbers)[places.reshape(codes.shape)]
    if "." in glyphs and " " in glyphs and " " not in given:
        draft.remark("guessed: both dots and spaces are floor; `--wall space` says otherwise")
    return draft


def _flattened(stream: gzip.GzipFile) -> Grid:
    """The topmost opaque glyphs. Unpacks only as much as sizes within the limits call for."""

    def take(size: int) -> bytes:
        if len(data := stream.read(size)) < size:
            raise EOFError
        return data

    (layers,) = struct.unpack("<i", take(4))
    if layers < 0:  # a version number, which the oldest files lack
        (layers,) = struct.unpack("<i", take(4))
    if not 1 <= layers <= MOST_LAYERS:
        raise Mistake(f"not a REXPaint image with 1 to {MOST_LAYERS} layers")
    codes = None
    for _ in range(layers):
        width, height = struct.unpack("<ii", take(8))
        check_size(width, height)
        tiles = np.frombuffer(take(width * height * TILE.itemsize), TILE).reshape(width, height)
        if codes is not None and codes.shape != tiles.shape:
            raise Mistake("the image's layers differ in size")
        clear = (tiles["paper"] == TRANSPARENT).all(axis=-1)
        codes = np.where(clear, ord(" ") if codes is None else codes, tiles["code"])
    if stream.read(1):  # reaching the end is also what makes gzip test its checksum
        raise Mistake("the file holds more than its layers; it is not a REXPaint image")
    return np.transpose(np.asarray(codes))


def _glyph(code: int) -> str:
    if code < len(CHARMAP_CP437):
        return chr(CHARMAP_CP437[code]) if code else " "
    return chr(code) if code <= sys.maxunicode else "?"


def _meaning(draft: Draft, glyph: str, count: int) -> Spot:
    if glyph == START:
        return ARRIVAL
    if glyph in COMMON:
        return COMMON[glyph]
    if "─" <= glyph <= "▟":
        draft.remark("guessed: lines and blocks are wall", count)
        return WALL
    if known := usual_legend(stock()).get(glyph):
        spot = Spot(known.terrain, creature=known.creature, item=known.item, hazard=known.hazard)
        if thing := spot.creature or spot.item or spot.hazard:
            draft.remark(f"guessed: {glyph!r} is {thing}", count)
        elif glyph in '"%=':
            draft.remark(f"guessed: {glyph!r} is {spot.terrain}", count)
        return spot
    draft.remark(f"guessed: the unknown glyph {glyph!r} is floor", count)
    # It stays in the drawing, so that one line of the legend can give it a meaning.
    return Spot(glyph=glyph) if glyph in map(chr, CHARMAP_CP437) and is_narrow(glyph) else FLOOR
