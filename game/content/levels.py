"""Checking the plan of a level or a vault, and filling in what its author left out."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from game.content.drawing import count_glyphs, locate, size, tidy
from game.content.kinds import Catalogue, Terrain
from game.content.plans import MOST_THINGS, START, Drawing, LevelPlan, Marking, Placing
from game.content.problems import Keys, Problems

D = TypeVar("D", bound=Drawing)
M = TypeVar("M", bound=Marking)

# What generators draw with. The odd glyphs keep clear of those that patrols and outcomes name.
GENERATED = {
    "wall": "#",
    "floor": ".",
    "door": "+",
    "nothing": "░",
    "water": "∽",
    "deep-water": "≋",
    "chasm": "∷",
    "rubble": "∴",
    "table": "⊓",
    "tree": "♧",
    "bush": "⁂",
    "tall-grass": "ʬ",
    "ley-stone": "⊛",
    "pillar": "◍",
    "monument": "♜",
    "planks": "▤",
    "bridge": "▦",
    "current-north": "⇡",
    "current-south": "⇣",
}
OVERRIDABLE = "#.+<>" + START  # a generated level's legend may give these another meaning


def finish_drawing(
    drawing: D, shelves: Catalogue, usual: dict[str, Marking], keys: Keys, problems: Problems
) -> D:
    """With a tidy map, and a legend of just the glyphs that it uses."""
    drawing = replace(drawing, legend={k: _tabled(it, shelves) for k, it in drawing.legend.items()})
    for glyph, marking in drawing.legend.items():
        where = (*keys, "legend", glyph)
        if len(glyph) != 1:
            problems.add(where, "a glyph is one character")
        elif glyph == START:
            problems.add(where, "this glyph always marks the start")
        _check_marking(marking, Placing(), shelves, where, problems)
    legend, tidied = usual | drawing.legend, tidy(drawing.map)
    if isinstance(drawing, LevelPlan) and drawing.generate:
        if tidied:
            problems.add((*keys, "generate"), "give `map` or `generate`, not both")
        stock = {glyph: Marking(name) for name, glyph in GENERATED.items()}
        return replace(drawing, map="", legend=stock | {it: legend[it] for it in OVERRIDABLE})
    glyphs = count_glyphs(tidied, legend, (*keys, "map"), problems)
    used = {it: legend.get(it, Marking()) for it in glyphs}
    for glyph, marking in used.items():
        _check_patrol(marking, used, (*keys, "legend", glyph), problems)
    return replace(drawing, map=tidied * bool(glyphs), map_file="", legend=used)


def finish_level(
    plan: LevelPlan, number: int, shelves: Catalogue, usual: dict[str, Marking], problems: Problems
) -> LevelPlan:
    keys = ("levels", number)
    plan = finish_drawing(plan, shelves, usual, keys, problems)
    plan = replace(plan, place=tuple(_tabled(it, shelves) for it in plan.place))
    for key in ("vaults", "deal"):
        if getattr(plan, key) and not plan.generate:
            problems.add((*keys, key), "vaults are set into a level that has `generate`")
    if plan.map or plan.generate:
        _check_spots(plan, shelves, keys, problems)
        _check_rooms(plan, keys, problems)
        things = _things(plan) + sum(_things(shelves.vaults[it]) for it in plan.vaults)
        things += sum(_most(it) * (1 if it.at else it.number * it.patch) for it in plan.place)
        if things > MOST_THINGS:
            problems.add(keys, f"the level holds {things:,} things; the limit is {MOST_THINGS:,}")
            return replace(plan, map="", generate=None)
    if plan.map:
        _check_start(plan, number, shelves, problems)
    return plan


def _tabled(marking: M, shelves: Catalogue) -> M:
    table = shelves.tables.get(marking.table)
    return replace(marking, table="", one_of=marking.one_of + table.one_of) if table else marking


def _things(drawing: Drawing) -> int:
    counts = Counter(drawing.map)
    return sum(counts[glyph] * _most(marking) for glyph, marking in drawing.legend.items())


def _most(marking: Marking) -> int:
    return max(it.things for it in marking.possibilities)


def _check_start(plan: LevelPlan, number: int, shelves: Catalogue, problems: Problems) -> None:
    keys, starts = ("levels", number, "map"), plan.map.count(START)
    if starts > 1:
        second = locate(plan.map, START, 2)
        problems.add(keys, f"the map has {starts} starts ({START}); keep one", second)
    back = any(
        shelves.terrain[it.terrain or "floor"].stairs < 0
        for it in plan.possibilities(shelves.vaults)
    )
    if not starts and not (number and back):
        arrive = f"a < or an {START}" if number else f"an {START}"
        problems.add(keys, f"the map has no start; draw {arrive} where the hero arrives")


def _check_spots(plan: LevelPlan, shelves: Catalogue, keys: Keys, problems: Problems) -> None:
    rows = plan.map.split("\n")
    rooms = {it.name for it in plan.rooms} | {shelves.vaults[it].name for it in plan.vaults}
    for number, spot in enumerate(plan.place):
        where, tile = (*keys, "place", number), Placing()
        if spot.at and (plan.generate or spot.room or spot.number > 1):
            problems.add(
                where, "`at` is one tile of a drawn map, so it takes no `room` or `number`"
            )
        elif spot.at:
            x, y = spot.at
            glyph = "".join(rows[y - 1 : y])[x - 1 : x]
            if not glyph:
                problems.add((*where, "at"), f"column {x}, row {y} is off the map")
            elif glyph == START and any(it.creature or it.fixture for it in spot.possibilities):
                problems.add((*where, "at"), "the hero starts on that tile")
            tile = plan.legend.get(glyph, tile)
        elif spot.room and spot.room not in rooms:
            problems.add((*where, "room"), f"{spot.room!r} is not a room of this level")
        _check_marking(spot, tile, shelves, where, problems)
        _check_patrol(spot, plan.legend, where, problems)


def _check_rooms(plan: LevelPlan, keys: Keys, problems: Problems) -> None:
    width, height = size(plan.map)
    for number, room in enumerate(plan.rooms):
        where = (*keys, "rooms", number, "area")
        left, top, right, bottom = room.area or (1, 1, 1, 1)
        if plan.generate:
            problems.add(where, "a generated level's named rooms are its vaults")
        elif not (left <= right <= width and top <= bottom <= height):
            problems.add(where, f"`area` is [left, top, right, bottom], within {width}x{height}")


def _check_patrol(
    marking: Marking, drawn: Mapping[str, Marking], keys: Keys, problems: Problems
) -> None:
    for glyph in {it for placing in marking.possibilities for it in placing.patrol} - set(drawn):
        problems.add((*keys, "patrol"), f"the patrol visits {glyph!r}, which is not on this map")


def _check_marking(
    marking: Marking, tile: Placing, shelves: Catalogue, keys: Keys, problems: Problems
) -> None:
    for number, placing in enumerate(marking.possibilities):
        if fault := _fault(tile.under(placing), shelves):
            problems.add((*keys, "one_of", number), fault)


def _at_home(it: Placing, gap: Terrain, shelves: Catalogue) -> bool:
    """Whether it is only a creature, of a kind that can be in a chasm or deep water."""
    traits = shelves.creatures[it.creature].traits if it.creature and it.things == 1 else ()
    return "flying" in traits or (gap.wet and "swimmer" in traits)


def _fault(it: Placing, shelves: Catalogue) -> str:
    name = "locked-door" if it.key else it.terrain
    terrain, someone = shelves.terrain[name], it.creature or it.fixture
    faults = {
        f"nothing can be placed in {name!r}": not terrain.cost
        and (someone or it.band or it.item or it.items or it.hazard)
        and not (terrain.air and _at_home(it, terrain, shelves)),
        "a tile holds a creature or a fixture, not both": it.creature and it.fixture,
        "`count` is for items; draw each creature, or use `number` in `place`": it.count
        and not it.item,
        "`carries` is for a creature or a fixture": it.carries and not (someone or it.band),
        "`patrol` is for a creature": it.patrol and not it.creature,
        "`leads_to` is for stairs; give `terrain` too": it.leads_to
        and not (terrain.stairs or shelves.terrain[it.secret or name].stairs),
    }
    return next((fault for fault, found in faults.items() if found), "")
