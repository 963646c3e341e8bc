"""The stock content, and a scenario's own additions to it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec.structs import replace

from game.content.adventure import BYSTANDERS, MONSTERS, PARTY, Placing
from game.content.drawing import is_narrow
from game.content.files import convert, convert_typed, read_asset
from game.content.kinds import Catalogue, CreatureKind, ItemKind, Kind
from game.content.mistakes import Mistake, choose, within

SHELVES = Catalogue.__struct_fields__


@cache
def stock() -> Catalogue:
    return convert({name: read_asset(name, dict[str, Any]) for name in SHELVES}, Catalogue)


@cache
def stock_legend() -> dict[str, Placing]:
    """What each glyph means in a map that does not say. A creature stands for itself."""
    creatures = reversed(stock().creatures.items())  # so that the first to use a glyph keeps it
    legend = {kind.glyph: Placing(creature=name) for name, kind in creatures}
    return legend | read_asset("legend", dict[str, Placing])


def kit(hero: CreatureKind) -> str:
    """A hero's gear in words, if it is all from stock."""
    items = stock().items
    return ", ".join(
        items[name].called(items[name].bundle * count) for name, count in Counter(hero.gear).items()
    )


def additions(written: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """A scenario's own content, by shelf. An entry may extend one that comes before it."""
    added: dict[str, dict[str, Any]] = {}
    for shelf in SHELVES:
        shape = get_args(get_type_hints(Catalogue)[shelf])[1]
        with within(shelf):
            entries = convert(written.get(shelf, {}), dict[str, dict[str, Any]])
        known, added[shelf] = dict(getattr(stock(), shelf)), {}
        for name, entry in entries.items():
            with within(f"{shelf}.{name}"):
                known[name] = added[shelf][name] = _entry(name, entry, shape, known, shelf)
    return added


def extended(added: Mapping[str, Mapping[str, Any]]) -> Catalogue:
    shelves = {shelf: {**getattr(stock(), shelf), **added[shelf]} for shelf in SHELVES}
    if len(shelves["terrain"]) > 250:
        raise Mistake("terrain: the limit is 250 kinds")
    if both := shelves["creatures"].keys() & shelves["fixtures"].keys():
        raise Mistake(f"{min(both)!r} is the name of both a creature and a fixture")
    return Catalogue(**shelves)


def names(catalogue: Catalogue, factions: Iterable[str]) -> dict[str, dict[str, str]]:
    """What may be named for each purpose."""

    def hazards(*natures: str) -> list[str]:
        return [name for name, kind in catalogue.hazards.items() if kind.nature in natures]

    shelves: dict[str, Iterable[str]] = {
        "terrain": catalogue.terrain,
        "creature": catalogue.creatures,
        "hero": catalogue.heroes,
        "fixture": catalogue.fixtures,
        "gear": catalogue.items,
        "item": [name for name, kind in catalogue.items.items() if not kind.natural],
        "hazard": catalogue.hazards,
        "placeable hazard": hazards("trap", "fire", "pool", "climate"),
        "passing hazard": hazards("trap", "fire", "pool", "sudden", "affliction"),
        **{nature: hazards(nature) for nature in ("fire", "climate", "affliction", "need")},
        "power": catalogue.powers,
        "scene": catalogue.scenes,
        "theme": catalogue.themes,
        "faction": (PARTY, MONSTERS, BYSTANDERS, *factions),
    }
    return {shelf: {name: name for name in known} for shelf, known in shelves.items()}


def _entry(name: str, entry: dict[str, Any], shape: Any, known: dict[str, Any], shelf: str) -> Any:
    base = entry.pop("extends", None)
    if base is not None:
        entry = _merged(msgspec.to_builtins(choose("entry", str(base), known)), entry)
    if "name" in shape.__struct_fields__:
        entry.setdefault("name", name.replace("-", " "))
    kind = convert_typed(entry, shape)
    if isinstance(kind, Kind) and not is_narrow(kind.glyph):
        raise Mistake(f"the glyph {kind.glyph!r} is not one column wide")
    if (
        isinstance(kind, ItemKind)
        and kind.weapon
        and bool(kind.weapon.mechanism) != bool(kind.weapon.ammo)
    ):
        raise Mistake("a weapon needs both `mechanism` and `ammo`, or neither")
    if isinstance(kind, CreatureKind):
        return replace(
            kind, sturdiness=kind.sturdiness or "strong" if shelf == "fixtures" else None
        )
    return kind


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = base | changes
    for key, change in changes.items():
        if isinstance(change, dict) and isinstance(base.get(key), dict):
            merged[key] = _merged(base[key], change)
    return merged
