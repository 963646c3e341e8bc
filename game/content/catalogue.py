"""The stock content, and a scenario's own additions to it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec import NODEFAULT
from msgspec.json import encode
from msgspec.structs import replace

from game.content.adventure import BYSTANDERS, MONSTERS, PARTY, Adventure
from game.content.drawing import is_narrow
from game.content.files import ROOT, convert, parse_toml, read_asset, read_text
from game.content.kinds import Catalogue, CreatureKind, ItemKind, Kind, PowerKind
from game.content.mistakes import choose
from game.content.plans import END, Marking
from game.content.problems import Problems
from game.content.shapes import fitted

SHELVES = Catalogue.__struct_fields__
NO_ADVENTURE = Adventure(())
_HINTS = get_type_hints(Catalogue)


@cache
def stock() -> Catalogue:
    """Each shelf is a file of the assets, and any file of that name in an age's folder."""
    shelves: dict[str, dict[str, Any]] = {name: {} for name in SHELVES}
    assets = ROOT / "assets"
    for path in (*assets.glob("*.toml"), *sorted(assets.glob("ages/*/*.toml"))):
        if (shelf := shelves.get(path.stem)) is not None:
            for name, entry in parse_toml(read_text(path)).items():
                assert name not in shelf, f"{name} is in two of the assets"
                base = entry.pop("extends", None)
                shelf[name] = merged(shelf[base], entry) if base else entry
    return convert(shelves, Catalogue)


@cache
def _stock_legend() -> dict[str, Marking]:
    return read_asset("legend", dict[str, Marking])


def usual_legend(shelves: Catalogue) -> dict[str, Marking]:
    """What each glyph means in a map that does not say. A new creature stands for itself."""
    creatures = reversed(shelves.creatures.items())  # so that the first to use a glyph keeps it
    new = ((name, kind) for name, kind in creatures if kind != stock().creatures.get(name))
    own = {kind.glyph: Marking(creature=name) for name, kind in new if kind.glyph != "?"}
    return own | _stock_legend()


def kit(hero: CreatureKind, shelves: Catalogue | None = None) -> str:
    """A hero's gear in words."""
    items = (shelves or stock()).items
    return ", ".join(
        items[name].called(items[name].bundle * count) for name, count in Counter(hero.gear).items()
    )


def additions(written: Mapping[str, Any], problems: Problems) -> dict[str, dict[str, Any]]:
    """A scenario's own content, by shelf. An entry may extend one that comes before it."""
    added: dict[str, dict[str, Any]] = {}
    for shelf in SHELVES:
        entries = fitted(written.get(shelf, {}), dict[str, dict[str, Any]], (shelf,), problems)
        known, added[shelf] = dict(getattr(stock(), shelf)), {}
        for name, entry in ({} if entries is NODEFAULT else entries).items():
            known[name] = added[shelf][name] = _entry(shelf, name, dict(entry), known, problems)
    for shelf, other in (("creatures", "fixtures"), ("fixtures", "creatures")):
        for name in added[shelf].keys() & {*getattr(stock(), other), *added[other]}:
            problems.add((shelf, name), f"{name!r} is the name of both a creature and a fixture")
    return added


def shape_of(shelf: str) -> Any:
    return get_args(_HINTS[shelf])[1]


def extended(added: Mapping[str, Mapping[str, Any]]) -> Catalogue:
    return Catalogue(**{shelf: {**getattr(stock(), shelf), **added[shelf]} for shelf in SHELVES})


def names(catalogue: Catalogue, adventure: Adventure = NO_ADVENTURE) -> dict[str, dict[str, str]]:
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
        "placeable hazard": hazards("trap", "fire", "pool", "cloud", "climate"),
        "lingering hazard": hazards("fire", "pool", "cloud"),
        "bursting hazard": hazards("fire", "pool", "cloud", "sudden"),
        "passing hazard": hazards("trap", "fire", "pool", "cloud", "sudden", "affliction"),
        **{nature: hazards(nature) for nature in ("climate", "affliction", "need")},
        "power": catalogue.powers,
        "scene": catalogue.scenes,
        "theme": catalogue.themes,
        "faction": (PARTY, MONSTERS, BYSTANDERS, *adventure.factions),
        "vault": catalogue.vaults,
        "deck": [it.deck.strip().casefold() for it in catalogue.vaults.values() if it.deck],
        "table": catalogue.tables,
        "age": adventure.ages,
        "difficulty": adventure.difficulties,
        "thing": (*catalogue.items, *catalogue.fixtures, *catalogue.creatures),
    }
    levels = [it.name for it in adventure.levels]
    rooms = [room.name for it in adventure.levels for room in it.rooms]
    rooms += [it.name for it in catalogue.vaults.values()]
    shelves |= {"level": (END, *levels), "room": rooms, "room or level": (*levels, *rooms)}
    return {shelf: {it.strip().casefold(): it for it in known} for shelf, known in shelves.items()}


def _entry(
    shelf: str, name: str, entry: dict[str, Any], known: dict[str, Any], problems: Problems
) -> Any:
    keys, shape = (shelf, name), shape_of(shelf)
    if (base := entry.pop("extends", None)) is not None:
        with problems.noting((*keys, "extends")):
            entry = merged(msgspec.json.decode(encode(choose("entry", str(base), known))), entry)
    if "name" in shape.__struct_fields__:
        entry.setdefault("name", name.replace("-", " ")[:200])
    kind = fitted(entry, shape, keys, problems)
    if isinstance(kind, Kind) and not is_narrow(kind.glyph):
        problems.add((*keys, "glyph"), f"the glyph {kind.glyph!r} is not one column wide")
    weapon = kind.weapon if isinstance(kind, ItemKind) else None
    if weapon and bool(weapon.mechanism) != bool(weapon.ammo):
        problems.add((*keys, "weapon"), "a weapon needs both `mechanism` and `ammo`, or neither")
    for effect, key in (("burst", "hazard"), ("summon", "creature")):
        if isinstance(kind, PowerKind) and effect in kind.effects and not getattr(kind, key):
            problems.add((*keys, "effects"), f"the effect {effect!r} needs `{key}`")
    if isinstance(kind, CreatureKind):
        return replace(
            kind, sturdiness=kind.sturdiness or "strong" if shelf == "fixtures" else None
        )
    return kind


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    result = base | changes
    for key, change in changes.items():
        if isinstance(change, dict) and isinstance(base.get(key), dict):
            result[key] = merged(base[key], change)
    return result
