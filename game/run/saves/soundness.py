"""A checksum says only that a save is as it was written. A stranger's may still be absurd.

These checks refuse only what no release could have written, so that none can spoil an old run.
"""

from collections import Counter
from collections.abc import Container, Mapping
from typing import Any

from msgspec.json import decode
from msgspec.structs import astuple

from game.content.drawing import size
from game.content.kinds import Catalogue, Kind
from game.content.mistakes import printable
from game.content.plans import MOST_THINGS, MOST_TILES_A_SIDE, Drawing, Layout
from game.engine.state import HERO
from game.run.run import STACK, Run
from game.run.saves.savefile import Key
from game.run.setup import Setup
from game.world.components import Pack
from game.world.world import LAYOUT

FAR_TOO_MANY = 10 * MOST_THINGS
HIGHEST_RANK = MOST_ROUNDS = 1000
LARGEST_FIGURE = 1_000_000


def check_content(setup: Setup, rows: Mapping[Key, bytes]) -> None:
    shelves = setup.catalogue
    layouts = [decode(row, type=Layout) for (_, name), row in rows.items() if name == LAYOUT]
    drawings: list[Drawing | Layout] = [*setup.adventure.levels, *shelves.vaults.values(), *layouts]
    for drawing in drawings:
        if max(size(drawing.map)) > MOST_TILES_A_SIDE:
            raise ValueError(f"a map is over {MOST_TILES_A_SIDE} tiles a side")
        crowded = ((glyph, it.things) for glyph, it in drawing.legend.items() if it.things)
        counts = Counter(drawing.map)
        if sum(counts[glyph] * things for glyph, things in crowded) > FAR_TOO_MANY:
            raise ValueError("a map holds too many things")
    for kind in (it for shelf in astuple(shelves) for it in shelf.values()):
        if isinstance(kind, Kind) and (kind.glyph == "\n" or printable(kind.glyph) != kind.glyph):
            raise ValueError(f"the glyph {kind.glyph!r} cannot be shown")
    if any(step.get("rounds", 1) > MOST_ROUNDS for step in decode(rows[STACK])):
        raise ValueError("an attack has too many rounds")
    for (level, name), row in rows.items():
        if level >= 0 and name.startswith("c") and max(row) > len(shelves.terrain):
            raise ValueError("it has ground of no known kind")
        if level >= 0 and name.startswith("e"):
            _check_entity(shelves, {it["is"]: it for it in decode(row)})


def check_run(run: Run) -> None:
    """What the first screen or round asks for. A wrong id fails here, rather than in play."""
    view, table = run.view, run.table
    if view.rank > HIGHEST_RANK + view.commands:
        raise ValueError(f"its hero is of Rank {view.rank}")
    for who in (HERO, *table.state.active):
        pack = table.world.get(who, Pack)
        _ = [table.item(it) for it in (*pack.items, pack.weapon, pack.armour, pack.shield) if it]
    _ = view.pack, view.order, view.things_in_sight, view.peril
    _ = [it.portrait for it in (view.hero, *view.company)]


def _check_entity(shelves: Catalogue, parts: dict[str, Any]) -> None:
    known: dict[str, tuple[Container[str], ...]] = {
        "creature": (shelves.creatures, shelves.fixtures, shelves.heroes),
        "item": (shelves.items,),
        "hazard": (shelves.hazards,),
    }
    for tag in known.keys() & parts.keys():
        if not any(parts[tag]["kind"] in it for it in known[tag]):
            raise ValueError(f"it has an unknown {tag}, {parts[tag]['kind']!r}")
    # Tables of numbers alone, as anything else might hold a time.
    tables = (it.values() for part in parts.values() for it in part.values() if type(it) is dict)
    for figures in (it for it in tables if {*map(type, it)} == {int}):
        if max(map(abs, figures)) > LARGEST_FIGURE:
            raise ValueError("a creature has an impossible figure")
