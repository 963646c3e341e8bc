"""The game as lines of plain text."""

from collections.abc import Iterable, Iterator

from game.engine.steps import Ask
from game.engine.words import Line, duration
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.world.grid import Cell, offset


def told(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield line.text + f"  [{' '.join(line.rules)}]" * bool(line.rules)
        yield from (f"    {roll}" for roll in line.rolls)


def asked(question: Ask, news: Iterable[Line]) -> Iterator[str]:
    if all(line.text != question.question for line in news):
        yield question.question
    for option in question.options:
        yield f"  {'x' if option.barred else '-'} {option.label}" + f": {option.detail}" * bool(
            option.detail
        )


def surroundings(view: View) -> Iterator[str]:
    load, (spent, to_act, _) = view.load, view.move
    move = f"; {view.round_name} {view.round}, {to_act - spent} tiles to move" if view.round else ""
    yield f"{view.place}, after {duration(view.clock)}{move}."
    yield f"{_figure(view, view.hero)}; load {load.carried:g} of {load.limit:g} {load.unit}."
    pack = (f"{it.name} ({it.weight:.3g})" for it in view.pack)
    yield f"Pack: {', '.join(pack) or 'empty'}."
    yield from (f"{_figure(view, it)}." for it in view.company)
    if things := view.things_in_sight:
        yield f"Nearby: {', '.join(dict.fromkeys(it.name for it in things))}."


def sheet(view: View, of: Figure) -> Iterator[str]:
    for section in view.sheet(of):
        rows = (" ".join(row).strip() for row in section.rows)
        yield f"{section.title}: {', '.join(rows)}"


def bearing(start: Cell, end: Cell) -> str:
    """Such as `3 east 1 north`, which is also how a spot is typed."""
    east, south = offset(start, end)
    ways = ((east, "east"), (-east, "west"), (south, "south"), (-south, "north"))
    return " ".join(f"{tiles} {way}" for tiles, way in ways if tiles > 0)


def _figure(view: View, one: Figure) -> str:
    gauge, where = one.portrait.gauge, bearing(view.here, one.cell)
    facts = (
        where,
        one.state if where else "",
        f"{gauge.label} {gauge.text}",
        *(it.text for it in one.portrait.tags),
    )
    return f"{one.name}: {', '.join(filter(None, facts))}"
