"""The stock creatures, heroes, items, hazards and terrain."""

from functools import cache
from typing import Any

from game.content.adventure import Placing
from game.content.files import convert, read_asset
from game.content.kinds import Catalogue


@cache
def stock() -> Catalogue:
    shelves = {name: read_asset(name, dict[str, Any]) for name in Catalogue.__struct_fields__}
    return convert(shelves, Catalogue)


@cache
def stock_legend() -> dict[str, Placing]:
    """What each glyph means in a map that does not say. A creature stands for itself."""
    legend = {kind.glyph: Placing(creature=name) for name, kind in stock().creatures.items()}
    return legend | read_asset("legend", dict[str, Placing])
