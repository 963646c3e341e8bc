"""Checking every name by which one piece of content refers to another."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.content.adventure import Adventure, Faction, LevelPlan, Placing, Walkthrough
from game.content.kinds import CreatureKind, HazardKind, ItemKind, Terrain, Weapon
from game.content.mistakes import choose, within
from game.content.scenes import Condition, Outcome, Scene, Test

T = TypeVar("T")

FREE = ""  # flags and languages are whatever the author calls them
SHELVES: dict[type, dict[str, str]] = {
    Adventure: {"kit": "item", "needs": "need"},
    Faction: {"foes": "faction"},
    Walkthrough: {"hero": "hero", "gear": "gear", "powers": "power"},
    LevelPlan: {"wanderers": "creature", "climate": "climate"},
    Placing: {"secret": "terrain", "hazard": "placeable hazard"}
    | {it: it for it in ("terrain", "creature", "faction", "fixture", "item", "scene")},
    Terrain: {"climate": "climate", "scene": "scene"}
    | dict.fromkeys(("opens_to", "shuts_to", "burns_to"), "terrain"),
    Weapon: {"ammo": "item", "venom": "affliction"},
    ItemKind: {"taint": "affliction", "bursts": "fire", "protects": "hazard", "power": "power"}
    | {"fits": "item", "spell": "power"},
    HazardKind: {"scene": "scene"},
    CreatureKind: {"gear": "gear", "powers": "power", "languages": FREE}
    | {"faction": "faction", "scene": "scene"},
    Condition: {"flags": FREE, "unless": FREE, "carrying": "item"}
    | {"slain": "creature", "alongside": "creature"},
    Test: {"tool": "item"},
    Outcome: {
        "set": FREE,
        "clear": FREE,
        "take": "item",
        "give": "item",
        "hazard": "passing hazard",
    }
    | {"becomes": "terrain", "change": "terrain", "peace": "faction", "war": "faction"}
    | {"goto": "scene"},
    Scene: {"language": FREE, "theme": "theme"},
}


def resolved(content: T, names: Mapping[str, Mapping[str, str]]) -> T:
    """The same content, with each name spelt as its shelf spells it."""
    found: Any = content
    if isinstance(content, tuple):
        found = tuple(resolved(part, names) for part in content)
    elif isinstance(content, dict):
        found = {}
        for key, part in content.items():
            with within(repr(key)):
                found[key] = resolved(part, names)
    elif isinstance(content, Struct):
        found = replace(content, **_resolved_fields(content, names))
    result: T = found
    return result


def _resolved_fields(content: Struct, names: Mapping[str, Mapping[str, str]]) -> dict[str, Any]:
    shelves = next((it for shape, it in SHELVES.items() if isinstance(content, shape)), {})
    changes = {}
    for field in content.__struct_fields__:
        value = getattr(content, field)
        if value and field in shelves:
            changes[field] = _spelt(value, shelves[field], names)
        elif value and isinstance(value, tuple | dict | Struct):
            with within(field):
                changes[field] = resolved(value, names)
    return changes


def _spelt(value: Any, shelf: str, names: Mapping[str, Mapping[str, str]]) -> Any:
    if isinstance(value, str):
        return choose(shelf, value, names[shelf]) if shelf else value.strip().casefold()
    if isinstance(value, tuple):
        return tuple(_spelt(name, shelf, names) for name in value)
    if all(isinstance(it, str) for it in value.values()):
        return {key: _spelt(name, shelf, names) for key, name in value.items()}
    return {_spelt(name, shelf, names): count for name, count in value.items()}
