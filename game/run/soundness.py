"""A checksum says only that a save is as it was written. A stranger's may still be absurd."""

from collections.abc import Mapping

from msgspec.json import decode

from game.content.drawing import size
from game.content.plans import MOST_TILES_A_SIDE, Layout
from game.engine.table import Table
from game.run.savefile import Key
from game.run.setup import Setup
from game.world.world import LAYOUT


def check_setup(setup: Setup) -> None:
    shelves = setup.catalogue
    for drawing in (*setup.adventure.levels, *shelves.vaults.values()):
        _check_map(drawing.map)


def check_rows(setup: Setup, rows: Mapping[Key, bytes]) -> None:
    for (_, name), row in rows.items():
        if name == LAYOUT:
            _check_map(decode(row, type=Layout).map)


def check_table(table: Table) -> None:
    pass


def _check_map(drawing: str) -> None:
    if max(size(drawing)) > MOST_TILES_A_SIDE:
        raise ValueError(f"a map is over {MOST_TILES_A_SIDE} tiles a side")
