"""What there is for a scenario or a player to use."""

import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.content.catalogue import stock
from game.content.drawing import size, tidy
from game.content.kinds import ItemKind
from game.content.library import library
from game.content.mistakes import Mistake, printable
from game.content.scenarios import read_scenario
from game.run.player.heroes import read_heroes
from game.run.rulebooks import RULEBOOKS
from game.run.setup import allowed_rulebooks

Entry = dict[str, Any]

COLUMNS = {
    "creatures": ("glyph", "rank", "size", "role", "about"),
    "items": ("glyph", "name", "use", "pounds", "about"),
    "powers": ("effects", "tiles", "about"),
    "heroes": ("name", "rules", "about"),
    "vaults": ("name", "width", "height", "text"),
    "scenarios": ("title", "levels", "rules", "about"),
    "fixtures": ("glyph", "sturdiness", "scene", "about"),
    "terrain": ("glyph", "cost", "about"),
    "hazards": ("glyph", "nature", "damage", "about"),
    "scenes": ("title", "text"),
    "themes": ("name",),
}
WIDEST_COLUMN, NARROWEST_LAST = 40, 20


class Listing(NamedTuple):
    entries: list[Entry]
    troubles: Sequence[str] = ()  # with files that gave no entry


def listing(what: str) -> Listing:
    if what == "scenarios":
        return Listing([_scenario(name, path) for name, path in library().items()])
    if what == "heroes":
        made, troubles = read_heroes()
        heroes = [_entry(name, it) | {"rules": [*RULEBOOKS]} for name, it in stock().heroes.items()]
        own = [_entry(name, it) | {"rules": [*it.figures]} for name, it in made.items()]
        return Listing(heroes + own, troubles)
    return Listing([_entry(name, it) for name, it in getattr(stock(), what).items()])


def table(what: str, entries: Sequence[Entry], width: int | None = None) -> list[str]:
    """The last column is cut to fit a width, unless it tells of trouble."""
    *fixed, last = ("id", *COLUMNS[what])
    rows = [dict(zip((*fixed, last), map(str.upper, (*fixed, last)), strict=True)), *entries]
    widths = {key: min(WIDEST_COLUMN, max(_cells(_word(it, key)) for it in rows)) for key in fixed}
    room = width and max(NARROWEST_LAST, width - sum(widths.values()) - 2 * len(fixed))
    lines = []
    for row in rows:
        words = {key: _word(row, key) for key in fixed}
        start = "".join(
            it + " " * max(2, widths[key] + 2 - _cells(it)) for key, it in words.items()
        )
        end = _word(row, last)
        if row.get("trouble"):
            end = f"Broken: {_word(row, 'trouble')}"
        elif room and len(end) > room:
            end = f"{end[: room - 1]}…"
        lines.append((start + end).rstrip())
    return lines


def _entry(name: str, kind: Any) -> Entry:
    """With every field, which the content's own encoding leaves out where it is the default."""
    entry = {"id": name, **msgspec.to_builtins(msgspec.structs.asdict(kind))}
    if isinstance(kind, ItemKind):
        entry["use"] = _use(kind)
    if "map" in entry:
        entry["width"], entry["height"] = size(tidy(kind.map))
    return entry


def _use(item: ItemKind) -> str:
    uses = ("natural", "weapon", "armour", "shield", "potion", "spell", "light", "treasure")
    return next((it for it in uses if getattr(item, it)), "")


def _scenario(name: str, path: Path) -> Entry:
    entry = {"id": name, "path": str(path)}
    try:
        adventure = read_scenario(path).sound().adventure
    except Mistake as mistake:
        blank: Entry = {"title": "", "about": "", "levels": 0, "rules": [], "tags": []}
        return entry | blank | {"trouble": str(mistake)}
    return entry | {
        "title": adventure.title,
        "about": adventure.about,
        "levels": len(adventure.levels),
        "rules": allowed_rulebooks(adventure),
        "tags": adventure.tags,
        "trouble": "",
    }


def _word(entry: Mapping[str, Any], key: str) -> str:
    value = entry[key]
    if key == "rules" and value == [*RULEBOOKS]:
        return "any"
    if isinstance(value, list | tuple):
        value = ", ".join(value)
    text = f"{value:g}" if isinstance(value, float) else "" if value is None else str(value)
    return " ".join(printable(text).split())


def _cells(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(it) in ("W", "F") for it in text)
    return len(text) + wide - sum(bool(unicodedata.combining(it)) for it in text)
