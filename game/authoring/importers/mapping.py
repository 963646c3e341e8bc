"""The author's word on what a map's layers, tiles or glyphs mean."""

from collections.abc import Iterable, Mapping

from game.authoring.importers.draft import DOOR, FLOOR, WALL, WATER, Spot
from game.content.mistakes import Mistake

MEANINGS = {"floor": FLOOR, "water": WATER, "wall": WALL, "door": DOOR}

Given = Mapping[str, Spot]  # by the name, id or glyph that was typed


def read_mapping(options: Mapping[str, Iterable[str]]) -> Given:
    given: dict[str, Spot] = {}
    for meaning, spot in MEANINGS.items():
        for typed in options.get(meaning, ()):
            if given.setdefault(typed, spot) != spot:
                raise Mistake(f"{typed!r} is given as both {given[typed].terrain} and {meaning}")
    return given
