"""The places on a level that are worth marking on a chart of it."""

from typing import Literal, NamedTuple

from game.content.kinds import CreatureKind, ItemKind
from game.run.run import Run
from game.run.seeing.sights import Thing
from game.run.wayfinding import whole
from game.world.grid import Cell, distance
from game.world.patch import cells

Sort = Literal["you", "stairs on", "stairs back", "foe", "person", "spring", "feature", "find"]


class Spot(NamedTuple):
    sort: Sort
    name: str
    cell: Cell


def spots(run: Run) -> list[Spot]:
    """Those that the hero sees or remembers, nearest first."""
    view = run.view
    area, ways = whole(view), view.stairs[view.memory]
    found = [Spot("you", view.hero.name, view.here)]
    found += [Spot("stairs on", view.terrain(it).name, it) for it in cells(area, ways > 0)]
    found += [Spot("stairs back", view.terrain(it).name, it) for it in cells(area, ways < 0)]
    for one in (it for it in view.company if not it.down and it.side != "fixture"):
        found.append(Spot("foe" if one.side == "foe" else "person", one.name, one.cell))
    found += [Spot(sort, it.name, it.cell) for it in view.things(area) if (sort := _sort(run, it))]
    return sorted(found, key=lambda it: distance(view.here, it.cell))


def _sort(run: Run, thing: Thing) -> Sort | None:
    kind = thing.kind
    if not (isinstance(kind, CreatureKind) and thing.blocks):
        return "find" if isinstance(kind, ItemKind) else None
    if kind.sturdiness is None:
        return "person"
    if not (scene := run.setup.catalogue.scenes.get(kind.scene)):
        return None
    return (
        "spring" if any(it.success.heal or it.success.renew for it in scene.choices) else "feature"
    )
