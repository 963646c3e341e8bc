"""`look`, at the surroundings or at one thing."""

from collections.abc import Callable, Iterator
from functools import partial

from game.authoring.phrases import spot
from game.content.mistakes import Mistake
from game.run.seeing.sights import Belonging, Figure, Thing
from game.run.seeing.view import View
from game.ui.plain import ground, reports
from game.ui.plain.naming import Names
from game.ui.plain.speech import MOST_LISTED, headed, sentence, where
from game.world.grid import Cell, distance

Sight = tuple[str, Callable[[], Iterator[str]]]


def placed(view: View, names: Names, one: Figure) -> str:
    return ", ".join(filter(None, (names.of(one), where(view.here, one.cell), one.state)))


def landmarks(view: View) -> list[tuple[str, Cell]]:
    """Things and features in sight, nearest first."""
    found = [(it.name, it.cell) for it in view.things_in_sight] + ground.features(view)
    return sorted(found, key=lambda it: distance(view.here, it[1]))


def located(view: View, found: list[tuple[str, Cell]]) -> list[str]:
    """Many of one name are told by the nearest."""
    cells: dict[str, list[Cell]] = {}
    for name, cell in found:
        cells.setdefault(name, []).append(cell)
    return [
        f"{name}, {', and '.join(where(view.here, it) for it in its)}"
        if len(its) < 4
        else f"{name} in {len(its)} places, the nearest {where(view.here, its[0])}"
        for name, its in cells.items()
    ]


def around(view: View, names: Names) -> Iterator[str]:
    yield sentence(view.place, "in the dark" * view.in_the_dark)
    folk = [it for it in view.company if it.side != "fixture"]
    yield from headed("Foes", (placed(view, names, it) for it in folk if it.side == "foe"))
    yield from headed("Others", (placed(view, names, it) for it in folk if it.side != "foe"))
    marks = landmarks(view)
    yield from headed("You see", located(view, marks))
    told = {"floor", "wall", *(name for name, _ in marks)}
    rest = [it for it in ground.scenery(view) if it[0] not in told]
    yield from headed("Ground", located(view, rest), MOST_LISTED)
    yield from ground.ways(view)


def at(view: View, names: Names, words: str) -> list[Sight]:
    """Whatever the words may mean, each with its telling."""
    if words in ("me", "self", "myself"):
        return [("you", partial(_creature, view, names, view.hero))]
    if cell := view.here if words == "here" else spot(view.here, words):
        return [(words, partial(_tile, view, names, cell))]
    named: list[tuple[str, Sight]] = [
        (names.of(it), (placed(view, names, it), partial(_creature, view, names, it)))
        for it in (*view.company, view.hero)
    ]
    things: list[Belonging | Thing] = [*view.pack]
    things += sorted(view.things_in_sight, key=lambda it: distance(view.here, it.cell))
    taken = {it.name for it in view.company}
    for thing in things:
        if thing.kind.name not in taken:
            taken.add(thing.kind.name)
            named.append((thing.name, (thing.name, partial(_thing, view, thing))))
    named += [
        (name, (name, partial(_tile, view, names, it)))
        for name, it in ground.scenery(view)
        if name not in taken
    ]
    powers = {view.power(it).name: view.power(it).about for it in view.options("cast")}
    named += [(it, (it, partial(_power, it, about))) for it, about in powers.items()]
    if found := names.matching(words, named):
        return found
    known = ", ".join(dict.fromkeys(name for name, _ in named))
    raise Mistake(f"You see no {words}. Look at a spot, such as 2 east, or at: {known}.")


def _creature(view: View, names: Names, one: Figure) -> Iterator[str]:
    yield sentence(one.name if one is view.hero else placed(view, names, one))
    yield one.kind.about
    yield sentence(*reports.condition(one))
    yield from headed("Using", one.gear)
    if one in view.foes:
        yield from reports.odds_both_ways(view, one)
    yield from map(sentence, view.nature(one))


def _thing(view: View, thing: Belonging | Thing) -> Iterator[str]:
    place = where(view.here, thing.cell) if isinstance(thing, Thing) else "carried"
    weight = f"{thing.weight:.3g} {view.load.unit}" * bool(thing.weight)
    yield sentence(thing.name, place, "needed" * thing.needed, thing.figures, weight)
    yield thing.kind.about


def _power(name: str, about: str) -> Iterator[str]:
    yield f"{name}. {about}"


def _tile(view: View, names: Names, cell: Cell) -> Iterator[str]:
    kind = ground.remembered(view, cell)
    standing = [it for it in view.company if it.cell == cell]
    for one in standing:
        yield from _creature(view, names, one)
    if kind is None:
        yield "You have not seen that spot."
        return
    for thing in view.things_at(cell):
        if all(it.id != thing.id for it in standing):
            yield from _thing(view, thing)
    yield sentence(kind.name, where(view.here, cell), "out of sight" * (not view.sight.at(cell)))
    yield kind.about
