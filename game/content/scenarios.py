"""Reading a scenario file into an adventure that is ready to play."""

import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.adventure import START, Adventure, Deeds, LevelPlan, Placing
from game.content.catalogue import stock, stock_legend
from game.content.drawing import count_glyphs, tidy
from game.content.files import ROOT, convert, parse_toml, read_text
from game.content.mistakes import Mistake, choose


def shipped() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ROOT / "scenarios").glob("*.toml"))}


def find_adventure(name_or_path: str) -> Adventure:
    path = Path(name_or_path)
    with _within(name_or_path):
        if not (path.suffix or path.parent.name or path.is_file()):
            path = choose("adventure", name_or_path, shipped())
        return _read(path)


def _read(path: Path) -> Adventure:
    text = read_text(path)
    if path.suffix.lower() == ".txt":
        written = Adventure((LevelPlan(text, path.stem),))
    else:
        written = _convert(_fold_keys(parse_toml(text)))
    levels = []
    for number, plan in enumerate(written.levels, 1):
        with _within(f"level {number}"):
            levels.append(_level(plan, number))
    with _within("goal"):
        goal = _deeds(written.goal, levels)
    with _within("endings"):
        endings = tuple(_deeds(ending, levels) for ending in written.endings)
    title = written.title.strip() or path.stem
    return replace(written, title=title, levels=tuple(levels), goal=goal, endings=endings)


def _convert(data: dict[str, Any]) -> Adventure:
    # Entry by entry first, because msgspec's own message would not name the glyph.
    levels = data.get("levels")
    for number, level in enumerate(levels if isinstance(levels, list) else (), 1):
        legend = level.get("legend") if isinstance(level, dict) else None
        for glyph, placing in legend.items() if isinstance(legend, dict) else ():
            with _within(f"level {number}: legend {glyph!r}"):
                convert(placing, Placing)
    return convert(data, Adventure)


def _fold_keys(data: Any, glyphs: bool = False) -> Any:
    """Keys may be typed in any case, except in a legend, where they are glyphs."""
    if isinstance(data, list):
        return [_fold_keys(entry) for entry in data]
    if not isinstance(data, dict):
        return data
    folded = {}
    for written, value in data.items():
        key = unicodedata.normalize("NFC", written) if glyphs else written.casefold()
        if key in folded:
            raise Mistake(f"the key {key!r} is given twice")
        folded[key] = _fold_keys(value, key == "legend")
    return folded


def _level(plan: LevelPlan, number: int) -> LevelPlan:
    legend = dict(stock_legend())
    for glyph, placing in plan.legend.items():
        with _within(f"legend {glyph!r}"):
            legend[glyph] = _placing(glyph, placing)
    drawing = tidy(plan.map)
    glyphs = count_glyphs(drawing, legend)
    stairs = {stock().terrain[legend[glyph].terrain].stairs for glyph in glyphs}
    if glyphs[START] > 1:
        raise Mistake(f"the map has {glyphs[START]} starts ({START}); keep one")
    if not glyphs[START] and (number == 1 or -1 not in stairs):
        arrive = f"an {START}" if number == 1 else f"a < or an {START}"
        raise Mistake(f"the map has no start; draw {arrive} where the hero arrives")
    if 1 not in stairs:
        raise Mistake("the map has no way on; draw a > where the hero leaves")
    return replace(
        plan,
        map=drawing,
        name=plan.name.strip() or f"Level {number}",
        legend={glyph: legend[glyph] for glyph in glyphs},
        wanderers=tuple(_known("creature", name, stock().creatures) for name in plan.wanderers),
    )


def _placing(glyph: str, placing: Placing) -> Placing:
    if len(glyph) != 1:
        raise Mistake("a glyph is one character")
    if glyph == START:
        raise Mistake("this glyph always marks the start")
    placing = replace(
        placing,
        terrain=_known("terrain", placing.terrain, stock().terrain),
        creature=placing.creature and _known("creature", placing.creature, stock().creatures),
        item=placing.item and _known("item", placing.item, _portable()),
        hazard=placing.hazard and _known("hazard", placing.hazard, stock().hazards),
    )
    solid = not stock().terrain[placing.terrain].cost
    if solid and (placing.creature or placing.item or placing.hazard):
        raise Mistake(f"nothing can be placed in {placing.terrain!r}")
    if placing.count and not placing.item:
        raise Mistake("`count` is for items; draw the glyph once for each creature")
    return placing


def _deeds(deeds: Deeds, levels: list[LevelPlan]) -> Deeds:
    deeds = replace(
        deeds,
        carrying=deeds.carrying and _known("item", deeds.carrying, _portable()),
        slain=deeds.slain and _known("creature", deeds.slain, stock().creatures),
    )
    placed = [placing for level in levels for placing in level.legend.values()]
    creatures = {placing.creature for placing in placed if placing.creature}
    items = {placing.item for placing in placed}
    items.update(item for name in creatures for item in stock().creatures[name].gear)
    for name, found in ((deeds.carrying, items), (deeds.slain, creatures)):
        if name and name not in found:
            raise Mistake(f"no level holds {name!r}")
    return deeds


def _portable() -> dict[str, object]:
    return {name: kind for name, kind in stock().items.items() if not kind.natural}


def _known(kind: str, name: str, shelf: Mapping[str, object]) -> str:
    return choose(kind, name, {key: key for key in shelf})


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Mistake(f"{place}: {mistake}") from mistake
