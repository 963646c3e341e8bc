"""From a file of any known kind to the text of a scenario."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.authoring.importers import donjon, rexpaint, tiled, watabou
from game.authoring.importers.draft import Draft, check_things, plain
from game.authoring.importers.mapping import Given
from game.authoring.importers.markup import parse
from game.authoring.importers.stocking import populate
from game.authoring.importers.ways import SOLID, make_winnable
from game.authoring.importers.writing import scenario
from game.content.files import MOST_BYTES
from game.content.mistakes import Mistake, within

GZIP = b"\x1f\x8b"
KNOWN = "One Page Dungeon JSON, donjon JSON, a REXPaint .xp, or a Tiled .tmx, .tmj or .json map"


class Imported(NamedTuple):
    text: str
    summary: str
    remarks: list[str]


def import_map(path: Path, given: Given, rank: int | None = None, seed: int = 0) -> Imported:
    with within(str(path)):
        try:
            tool, draft = _read(path, given)
        except RecursionError as error:
            raise Mistake("the file is nested too deeply") from error
        check_things(draft.things())
        draft.title = plain(draft.title) or path.stem
        costs = make_winnable(draft)
        if rank:
            populate(draft, costs, rank, seed)
        text = scenario(draft)
    open_tiles = int(draft.each(lambda spot: spot.terrain not in SOLID).sum())
    return Imported(
        text,
        f"{tool} map, {draft.width}x{draft.height}, {open_tiles:,} open tiles",
        [f"{words} ({count:,})" if count > 1 else words for words, count in draft.remarks.items()],
    )


def _read(path: Path, given: Given) -> tuple[str, Draft]:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Mistake(error.strerror or str(error)) from error
    if len(content) > MOST_BYTES:
        raise Mistake(f"the file is over the limit of {MOST_BYTES:,} bytes")
    if content.startswith(GZIP):
        return "REXPaint", rexpaint.read(content, given)
    try:
        data = parse(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Mistake(f"the file is neither UTF-8 text nor gzip; give {KNOWN}") from error
    match data:
        case Element(tag="map") | {"layers": _, "tilewidth": _} | {"layers": _, "type": "map"}:
            return "Tiled", tiled.read(data, path.parent, given)
        case Element(tag="tileset") | {"type": "tileset"}:
            raise Mistake("this is a Tiled tileset; give the map that uses it")
        case {"rects": _} | {"cells": _} if given:
            raise Mistake("this map says what its tiles are; a mapping is for Tiled and REXPaint")
        case {"rects": _}:
            return "One Page Dungeon", watabou.read(data)
        case {"cells": _}:
            return "donjon", donjon.read(data)
    raise Mistake(f"this is no map that can be imported; give {KNOWN}")
