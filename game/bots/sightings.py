"""What runs came upon, and what of the scenario none of them did."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from game.bots.parley import is_scene
from game.content.kinds import Catalogue
from game.content.plans import Placing
from game.content.plot import gotos, spread
from game.run.seeing.view import View
from game.run.setup import Setup

# What it is, its level, and its name. A scene is the same on any level, and is given none.
Sighting = tuple[str, int | None, str]


class Drawn(NamedTuple):
    name: str
    rows: list[str]
    placings: list[Placing]


class Unreached(Struct):
    levels: list[str]
    creatures: list[str]
    items: list[str]
    scenes: list[str]


def as_drawn(setup: Setup, depth: int) -> Drawn:
    """All that a report reads of a level, as the setup's seed lays it out."""
    layout = setup.lay_out(depth)
    rows = layout.map.translate(str.maketrans(layout.drawn_as)).split("\n")
    return Drawn(setup.adventure.levels[depth].name, rows, list(layout.legend.values()))


def sightings(view: View, finds: bool) -> Iterator[Sighting]:
    yield "level", view.depth, ""
    yield from (("creature", view.depth, it.kind.name) for it in view.company)
    yield from (("item", view.depth, it.sort) for it in view.things_in_sight) if finds else ()
    if view.question and is_scene(view.question):
        # Only a choice carries its scene's id, so one without any is known by its words.
        choices = [it.command.choice or "" for it in view.question.options if it.command]
        yield from (("scene", None, it.partition(" ")[2]) for it in choices)
        if not choices:
            yield "words", None, view.question.question


def unreached(setup: Setup, seen: set[Sighting]) -> Unreached:
    """A level never reached stands for all that is on it."""
    shelves, missed = setup.catalogue, Unreached([], [], [], [])
    placed: list[Placing] = []
    for depth in range(len(setup.adventure.levels)):
        level = as_drawn(setup, depth)
        if ("level", depth, "") not in seen:
            missed.levels.append(level.name)
            continue
        placed += level.placings
        for name in sorted(
            {shelves.creatures[it.creature].name for it in level.placings if it.creature}
        ):
            if ("creature", depth, name) not in seen:
                missed.creatures.append(f"{name} ({level.name})")
        for sort in sorted(
            {sort for it in level.placings for sort in (it.item, *it.items) if sort}
        ):
            if ("item", depth, sort) not in seen:
                missed.items.append(f"{shelves.items[sort].name} ({level.name})")
    for name in sorted(_scenes(shelves, placed)):
        scene = shelves.scenes[name]
        signs = {("scene", None, name), ("words", None, scene.text), ("words", None, scene.pidgin)}
        if not signs & seen:
            missed.scenes.append(name)
    return missed


def _scenes(shelves: Catalogue, placings: list[Placing]) -> set[str]:
    """Those that are placed, and all that they lead to."""
    first = []
    for it in placings:
        someone = shelves.creatures.get(it.creature) or shelves.fixtures.get(it.fixture)
        first += [
            shelves.terrain[it.terrain].scene,
            it.scene or (someone.scene if someone else ""),
        ]
    return spread(first, gotos(shelves.scenes)) - {""}
