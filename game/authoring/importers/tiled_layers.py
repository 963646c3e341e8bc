"""Unpacking Tiled's tile layers onto one grid."""

import base64
import zlib
from typing import NamedTuple

import numpy as np
import zstandard

from game.authoring.importers.draft import check_size
from game.authoring.importers.tiled_files import Chunk, Layer, Map, flattened
from game.content.mistakes import Mistake, within
from game.world.grid import Cell
from game.world.patch import Grid

ID_BITS = 0x0FFF_FFFF  # the rest say how the tile is flipped
MOST_TILES = 32_000_000  # over all layers
MOST_LAYERS = 1000
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Sheet(NamedTuple):
    lineage: tuple[Layer, ...]  # the layer, then its groups
    ids: Grid


def unpack(drawn: Map) -> tuple[list[Sheet], Cell]:
    """The tile layers from the bottom up, and where in the map their top left corner is."""
    if not drawn.infinite:
        check_size(drawn.width, drawn.height)
    lineages = list(flattened(drawn.layers))
    if len(lineages) > MOST_LAYERS:
        raise Mistake(f"the map has {len(lineages):,} layers; the limit is {MOST_LAYERS:,}")
    chunked = [(it, chunks) for it in lineages if (chunks := _chunks(it[0], drawn))]
    if not chunked:
        raise Mistake("the map has no tile layer with anything on it")
    for _, chunks in chunked:
        for chunk in chunks:
            check_size(chunk.width, chunk.height)
    check_total(sum(it.width * it.height for _, chunks in chunked for it in chunks))
    painted = []
    for lineage, chunks in chunked:
        with within(f"layer {lineage[0].name[:60]!r}"):
            painted.append([part for it in chunks if (part := _painted(it, lineage[0]))])
    boxes = [(x, y, x + ids.shape[1], y + ids.shape[0]) for it in painted for x, y, ids in it]
    if not drawn.infinite:
        boxes.append((0, 0, drawn.width, drawn.height))
    lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 0, 0)], strict=True)
    left, top = min(lefts), min(tops)
    width, height = max(rights) - left, max(bottoms) - top
    check_size(width, height)
    check_total(width * height * len(painted))
    sheets = []
    for (lineage, _), parts in zip(chunked, painted, strict=True):
        grid = np.zeros((height, width), np.uint32)
        for x, y, ids in parts:
            grid[y - top : y - top + ids.shape[0], x - left : x - left + ids.shape[1]] = ids
        sheets.append(Sheet(lineage, grid))
    return sheets, (left, top)


def check_total(tiles: int) -> None:
    if tiles > MOST_TILES:
        raise Mistake(f"the layers hold {tiles:,} tiles in all; the limit is {MOST_TILES:,}")


def _chunks(layer: Layer, drawn: Map) -> list[Chunk]:
    if layer.data is None or (drawn.infinite and not str(layer.data).strip(" \r\n\t[]")):
        return layer.chunks
    return [Chunk(0, 0, layer.width or drawn.width, layer.height or drawn.height, layer.data)]


def _painted(chunk: Chunk, layer: Layer) -> tuple[int, int, Grid] | None:
    """The part of a chunk that has tiles on it, and where that is."""
    size = chunk.width * chunk.height
    try:
        ids = _decoded(chunk.data, layer, size)
    except (ValueError, OverflowError, zlib.error, zstandard.ZstdError) as error:
        raise Mistake("its tile data is cut short or damaged") from error
    if ids.size != size:
        raise Mistake(f"its tile data does not fit its size, {chunk.width}x{chunk.height}")
    ids = ids.reshape(chunk.height, chunk.width) & ID_BITS
    rows, columns = np.flatnonzero(ids.any(axis=1)), np.flatnonzero(ids.any(axis=0))
    if not rows.size:
        return None
    top, left = int(rows[0]), int(columns[0])
    return chunk.x + left, chunk.y + top, ids[top : rows[-1] + 1, left : columns[-1] + 1]


def _decoded(data: str | list[int], layer: Layer, size: int) -> Grid:
    if isinstance(data, list):
        return np.array(data, np.uint32)
    if layer.encoding != "base64":
        return np.array([int(it) for it in data.replace(",", " ").split()], np.uint32)
    # One tile too many is enough to know that the data is too long.
    packed, most = base64.b64decode(data), 4 * (size + 1)
    if layer.compression in ("zlib", "gzip"):
        packed = zlib.decompressobj(ZLIB_OR_GZIP).decompress(packed, most)
    elif layer.compression == "zstd":
        packed = zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    elif layer.compression:
        raise Mistake(
            f"{layer.compression[:20]!r} compression cannot be read; in Tiled's map properties, "
            "set the tile layer format to CSV or zlib, and save again"
        )
    return np.frombuffer(packed, "<u4")
