"""Reading a scenario file into an adventure that is ready to play."""

import unicodedata
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content import catalogue as shelves
from game.content.adventure import START, Adventure, Deeds, LevelPlan, Placing
from game.content.drawing import count_glyphs, tidy
from game.content.files import ROOT, convert, convert_typed, parse_toml, read_text
from game.content.kinds import Catalogue
from game.content.mistakes import Mistake, choose, within
from game.content.references import resolved

GLYPH_TABLES = ("legend", "change")


class Scenario(NamedTuple):
    adventure: Adventure
    catalogue: Catalogue


def shipped(folder: str = "") -> dict[str, Path]:
    paths = sorted((ROOT / "scenarios" / folder).glob("*.toml"))
    return {path.stem.casefold(): path for path in paths}


def find_scenario(name_or_path: str) -> Scenario:
    path = Path(name_or_path)
    with within(name_or_path):
        if not (path.suffix or path.parent.name or path.is_file()):
            demo = shipped("demos").get(name_or_path.strip().casefold())
            path = demo or choose("adventure", name_or_path, shipped())
        return _read(path)


def _read(path: Path) -> Scenario:
    text = read_text(path)
    bare = {"levels": [{"map": text, "name": path.stem}]}
    data = bare if path.suffix.lower() == ".txt" else _fold_keys(parse_toml(text))
    added = shelves.additions(data)
    written = _convert({key: value for key, value in data.items() if key not in added})
    names = shelves.names(shelves.extended(added), written.factions)
    catalogue = shelves.extended(resolved(added, names))
    levels = []
    for number, plan in enumerate(written.levels, 1):
        with within(f"level {number}"):
            levels.append(_level(resolved(plan, names), number, catalogue))
    written = resolved(replace(written, levels=()), names)
    adventure = replace(written, title=written.title.strip() or path.stem, levels=tuple(levels))
    for place, deeds in (("goal", adventure.goal), *(("endings", it) for it in adventure.endings)):
        with within(place):
            _check_deeds(deeds, adventure, catalogue)
    return Scenario(adventure, catalogue)


def _convert(data: dict[str, Any]) -> Adventure:
    # Entry by entry first, because msgspec's own message would not name the glyph.
    levels = data.get("levels")
    for number, level in enumerate(levels if isinstance(levels, list) else (), 1):
        legend = level.get("legend") if isinstance(level, dict) else None
        for glyph, placing in legend.items() if isinstance(legend, dict) else ():
            with within(f"level {number}: legend {glyph!r}"):
                convert(placing, Placing)
    return convert_typed(data, Adventure)


def _fold_keys(data: Any, glyphs: bool = False) -> Any:
    """Keys may be typed in any case, except where they are glyphs."""
    if isinstance(data, list):
        return [_fold_keys(entry) for entry in data]
    if not isinstance(data, dict):
        return data
    folded = {}
    for written, value in data.items():
        key = unicodedata.normalize("NFC", written) if glyphs else written.casefold()
        if key in folded:
            raise Mistake(f"the key {key!r} is given twice")
        folded[key] = _fold_keys(value, key in GLYPH_TABLES)
    return folded


def _level(plan: LevelPlan, number: int, catalogue: Catalogue) -> LevelPlan:
    for glyph, placing in plan.legend.items():
        with within(f"legend {glyph!r}"):
            _check_placing(glyph, placing, catalogue)
    legend, drawing = shelves.stock_legend() | plan.legend, tidy(plan.map)
    glyphs = count_glyphs(drawing, legend)
    stairs = {catalogue.terrain[legend[glyph].terrain].stairs for glyph in glyphs}
    if glyphs[START] > 1:
        raise Mistake(f"the map has {glyphs[START]} starts ({START}); keep one")
    if not glyphs[START] and (number == 1 or -1 not in stairs):
        arrive = f"an {START}" if number == 1 else f"a < or an {START}"
        raise Mistake(f"the map has no start; draw {arrive} where the hero arrives")
    if 1 not in stairs:
        raise Mistake("the map has no way on; draw a > where the hero leaves")
    name = plan.name.strip() or f"Level {number}"
    return replace(plan, map=drawing, name=name, legend={it: legend[it] for it in glyphs})


def _check_placing(glyph: str, placing: Placing, catalogue: Catalogue) -> None:
    if len(glyph) != 1:
        raise Mistake("a glyph is one character")
    if glyph == START:
        raise Mistake("this glyph always marks the start")
    solid = not catalogue.terrain[placing.terrain].cost
    if solid and (placing.creature or placing.fixture or placing.item or placing.hazard):
        raise Mistake(f"nothing can be placed in {placing.terrain!r}")
    if placing.creature and placing.fixture:
        raise Mistake("a tile holds a creature or a fixture, not both")
    if placing.count and not placing.item:
        raise Mistake("`count` is for items; draw the glyph once for each creature")


def _check_deeds(deeds: Deeds, adventure: Adventure, catalogue: Catalogue) -> None:
    placed = [placing for level in adventure.levels for placing in level.legend.values()]
    creatures = {placing.creature for placing in placed if placing.creature}
    choices = [choice for scene in catalogue.scenes.values() for choice in scene.choices]
    items = {placing.item for placing in placed} | set(adventure.kit)
    items.update(item for name in creatures for item in catalogue.creatures[name].gear)
    items.update(item for it in choices for item in (*it.success.give, *it.failure.give))
    for name, found in (
        (deeds.carrying, items),
        (deeds.slain, creatures),
        (deeds.alongside, creatures),
    ):
        if name and name not in found:
            raise Mistake(f"no level holds {name!r}")
