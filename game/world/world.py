"""The entities of one run. Every write comes through here, so a save stores only what changed."""

from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from itertools import count
from operator import or_
from types import GenericAlias
from typing import Any, NamedTuple, TypeVar

import esper
import msgspec
import numpy as np

from game.content.kinds import Terrain
from game.content.plans import Layout, LevelPlan
from game.world.components import Component, Creature, Down, Id, Place
from game.world.grid import Cell
from game.world.level import Level
from game.world.patch import Grid, Patch, Window, cells

C = TypeVar("C", bound=Component)
# A row's key is its level and a name: `e7` for an entity, `c2,3` for a chunk of ground.
Key = tuple[int, str]

LAYOUT = "layout"

_worlds = count()


def list_decoder(types: Iterable[type]) -> "msgspec.json.Decoder[Any]":
    """Reads a list of tagged structs, of the given types only."""
    return msgspec.json.Decoder(GenericAlias(list, reduce(or_, types)))


class Shown(NamedTuple):
    """What lay in a field of view, until something moves."""

    sight: Patch
    moves: int
    things: list[Id]
    creatures: list[Id]


def as_stored(value: object, decoder: "msgspec.json.Decoder[Any]") -> bytes:
    """As it would be written after a load, which makes a 0 into 0.0. So a checksum is the same
    either way, and what could not be read back is an error now, rather than a spoilt save."""
    return msgspec.json.encode(decoder.decode(msgspec.json.encode(value)))


class World:
    """Only the current level lives in esper. The others wait as stored rows."""

    def __init__(
        self,
        plans: Sequence[LevelPlan],
        lay_out: Callable[[int], Layout],
        terrain: Mapping[str, Terrain],
        components: Sequence[type[Component]],
        rows: Mapping[Key, bytes],
        depth: int,
    ) -> None:
        self._name, self._before = f"run {next(_worlds)}", esper.current_world
        self._plans, self._lay_out, self._terrain = plans, lay_out, terrain
        self._decoder = list_decoder(components)
        self._stored: dict[int, dict[str, bytes]] = defaultdict(dict)
        for (level, name), row in rows.items():
            self._stored[level][name] = row
        self._touched: set[Id] = set()
        self._writes: dict[type[Component], int] = dict.fromkeys(components, 0)
        self._shown: dict[bool, Shown] = {}
        self._unsaved: dict[Key, bytes | None] = {}
        self.switch_to()
        self._load(depth)

    def switch_to(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def close(self) -> None:
        """Whichever world was in use before this one is so again."""
        esper.switch_world(self._before if self._before in esper.list_worlds() else "default")
        esper.delete_world(self._name)

    def __contains__(self, thing: Id | None) -> bool:
        return thing in self._entities

    def get(self, thing: Id, kind: type[C]) -> C:
        """For reading only: a change made to it would not be saved. See `edit`."""
        return esper.component_for_entity(self._entities[thing], kind)

    def find(self, thing: Id, kind: type[C]) -> C | None:
        if thing not in self._with[kind]:
            return None
        return esper.component_for_entity(self._entities[thing], kind)

    def cell(self, thing: Id) -> Cell:
        return self._cells[thing]

    def at(self, cell: Cell, kind: type[Component] = Place) -> list[Id]:
        return self.having(self._at[cell], kind) if cell in self._at else []

    def having(self, things: Iterable[Id], kind: type[Component]) -> list[Id]:
        return list(filter(self._with[kind].__contains__, things))

    def creature_at(self, cell: Cell) -> Id | None:
        """The one that is standing there."""
        for one in self._at.get(cell, ()):
            if one in self._with[Creature] and one not in self._with[Down]:
                return one
        return None

    def within(self, area: Window, mask: Grid | None = None) -> list[Id]:
        found = cells(area, self._occupied[area] if mask is None else self._occupied[area] & mask)
        return sorted([thing for cell in found for thing in self._at[cell]])

    def creatures_in(self, sight: Patch) -> list[Id]:
        return self._shown_by(sight).creatures

    def in_sight(self) -> list[Id]:
        return self._shown_by(self.level.sight).things

    def _shown_by(self, sight: Patch) -> Shown:
        """Kept for both the hero's sight and the lines of sight, which differ in the dark."""
        which, moves = sight is self.level.lines, self._writes[Place]
        shown = self._shown.get(which)
        if shown is None or shown.sight is not sight or shown.moves != moves:
            things = self.within(sight.window, sight.values)
            shown = self._shown[which] = Shown(sight, moves, things, self.having(things, Creature))
        return shown

    def stamp(self, *kinds: type[Component]) -> int:
        """A number that changes whenever a component of one of these kinds does."""
        total = 0
        for kind in kinds:
            total += self._writes[kind]
        return total

    def create(self, thing: Id, *components: Component) -> Id:
        self._add(thing, components)
        self._touched.add(thing)
        return thing

    def delete(self, thing: Id) -> None:
        self.lift(thing)
        parts: tuple[Component, ...] = esper.components_for_entity(self._entities[thing])
        for component in parts:
            self._writes[type(component)] += 1
            self._with[type(component)].remove(thing)
        esper.delete_entity(self._entities.pop(thing), immediate=True)
        self._touched.add(thing)

    def edit(self, thing: Id, kind: type[C]) -> C:
        self._touched.add(thing)
        self._writes[kind] += 1
        return self.get(thing, kind)

    def put(self, thing: Id, component: Component) -> None:
        self._touched.add(thing)
        self._writes[type(component)] += 1
        self._with[type(component)].add(thing)
        esper.add_component(self._entities[thing], component)

    def remove(self, thing: Id, kind: type[Component]) -> None:
        if esper.try_remove_component(self._entities[thing], kind) is not None:
            self._with[kind].remove(thing)
            self._touched.add(thing)
            self._writes[kind] += 1

    def place(self, thing: Id, cell: Cell) -> None:
        self._unindex(thing)
        self.put(thing, Place(cell))
        self._index(thing, cell)

    def lift(self, thing: Id) -> None:
        self._unindex(thing)
        self.remove(thing, Place)

    def _unindex(self, thing: Id) -> None:
        if cell := self._cells.pop(thing, None):
            x, y = cell
            self._at[cell].remove(thing)
            if not self._at[cell]:
                del self._at[cell]
                self._occupied[y, x] = False

    def go_to(self, depth: int, travellers: Sequence[Id]) -> None:
        """Change level, taking these entities along. They arrive without a place."""
        luggage: dict[Id, tuple[Component, ...]] = {}
        for thing in travellers:
            self.lift(thing)
            luggage[thing] = esper.components_for_entity(self._entities[thing])
            self.delete(thing)
        self._store()
        self._load(depth)
        for thing, components in luggage.items():
            self.create(thing, *components)

    def take_changes(self) -> dict[Key, bytes | None]:
        """The rows written since the last call; None for those that are gone."""
        self._store()
        changes, self._unsaved = self._unsaved, {}
        return changes

    def encode(self, thing: Id) -> bytes:
        components: tuple[Component, ...] = esper.components_for_entity(self._entities[thing])
        # Sorted, because esper's order depends on history.
        return as_stored(sorted(components, key=lambda part: type(part).__name__), self._decoder)

    def restore(self, thing: Id, row: bytes) -> None:
        """Put it back as it was when it was encoded."""
        self.delete(thing)
        self.create(thing, *self._decoder.decode(row))

    def _store(self) -> None:
        rows = {f"e{one}": self.encode(one) if one in self else None for one in self._touched}
        rows |= {f"c{x},{y}": row for (x, y), row in self.level.take_changes().items()}
        self._touched.clear()
        stored = self._stored[self.depth]
        for name, row in rows.items():
            if stored.get(name) == row:
                continue
            self._unsaved[self.depth, name] = row
            if row is None:
                del stored[name]
            else:
                stored[name] = row

    def _load(self, depth: int) -> None:
        esper.clear_database()
        self.depth = depth
        self.level = Level(self._plans[depth], self._layout(depth), self._terrain)
        self._entities: dict[Id, int] = {}
        # Indexes, since most questions are only where a thing is, or whether it has some part.
        self._with: dict[type[Component], set[Id]] = defaultdict(set)
        self._cells: dict[Id, Cell] = {}
        self._at: dict[Cell, list[Id]] = {}
        self._occupied = np.zeros(self.level.ground.shape, bool)
        for name, row in self._stored[depth].items():
            if name.startswith("e"):
                self._add(int(name[1:]), self._decoder.decode(row))
            elif name != LAYOUT:
                x, y = name[1:].split(",")
                self.level.restore((int(x), int(y)), row)

    def _layout(self, depth: int) -> Layout:
        """It is stored, so that no later release can change a saved level."""
        if row := self._stored[depth].get(LAYOUT):
            return msgspec.json.decode(row, type=Layout)
        layout = self._lay_out(depth)
        self._unsaved[depth, LAYOUT] = self._stored[depth][LAYOUT] = msgspec.json.encode(layout)
        return layout

    def _add(self, thing: Id, components: Sequence[Component]) -> None:
        for component in components:
            self._writes[type(component)] += 1
            self._with[type(component)].add(thing)
        self._entities[thing] = esper.create_entity(*components)
        if place := self.find(thing, Place):
            self._index(thing, place.cell)

    def _index(self, thing: Id, cell: Cell) -> None:
        self._cells[thing] = cell
        insort(self._at.setdefault(cell, []), thing)
        self._occupied[cell[1], cell[0]] = True
