"""Checking every name by which one piece of content refers to another."""

from collections.abc import Mapping
from functools import cache
from operator import itemgetter
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.content.adventure import (
    MONSTERS,
    Adventure,
    Age,
    Challenge,
    Chase,
    Faction,
    Trigger,
    Walkthrough,
)
from game.content.kinds import CreatureKind, HazardKind, ItemKind, PowerKind, Terrain, Weapon
from game.content.mistakes import choose
from game.content.plans import LevelPlan, Placing, Vault
from game.content.problems import Keys, Problems
from game.content.scenes import Condition, Outcome, Scene, Test

T = TypeVar("T")

FREE = ""  # flags and languages are whatever the author calls them
BURSTS = "bursting hazard"
SHELVES: dict[type, dict[str, str]] = {
    Adventure: {"kit": "item", "needs": "need", "tags": "theme", "rules": FREE}
    | {"difficulty": "difficulty"},
    Age: {"reskin": "terrain", "pursuer": "creature", "kit": "item"},
    Chase: {"pursuer": "creature"},
    Challenge: {"kit": "item"},
    Trigger: {"enter": "room or level", "take": "item", "kill": "creature", "use": "thing"}
    | {"flag": FREE},
    Faction: {"foes": "faction"},
    Walkthrough: {"hero": "hero", "gear": "gear", "powers": "power"},
    LevelPlan: {"wanderers": "creature", "climate": "climate", "vaults": "vault"}
    | {"deal": "deck", "age": "age", "reskin": "terrain", "journey": "need"},
    Vault: {"deck": FREE},
    Placing: {
        "secret": "terrain",
        "hazard": "placeable hazard",
        "leads_to": "level",
        "room": "room",
        "band": "creature",
        "table": "table",
        "scale": FREE,
    }
    | dict.fromkeys(("key", "items", "carries"), "item")
    | {it: it for it in ("terrain", "creature", "faction", "fixture", "item", "scene")},
    Terrain: {"climate": "climate", "scene": "scene"}
    | dict.fromkeys(("opens_to", "shuts_to", "burns_to", "breaks_to", "freezes_to"), "terrain"),
    Weapon: {"ammo": "item", "venom": "affliction", "power": "power"},
    ItemKind: {"taint": "affliction", "bursts": BURSTS, "protects": "hazard", "power": "power"}
    | {"fits": "item", "spell": "power"},
    HazardKind: {"scene": "scene", "bursts": BURSTS},
    PowerKind: {"hazard": BURSTS, "creature": "creature"},
    CreatureKind: {"gear": "gear", "powers": "power", "languages": FREE}
    | {"faction": "faction", "scene": "scene", "bursts": BURSTS, "leaves": "creature"}
    | {"trail": "lingering hazard"},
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
    | {"goto": "scene", "spawn": "creature", "bursts": BURSTS},
    Scene: {"language": FREE, "theme": "theme"},
}


Names = Mapping[str, Mapping[str, str]]


def resolved(content: T, names: Names, problems: Problems, keys: Keys = ()) -> T:
    """The same content, with each name spelt as its shelf spells it, and unknown ones left out."""
    found: Any = content
    if isinstance(content, tuple):
        found = tuple(resolved(it, names, problems, (*keys, at)) for at, it in enumerate(content))
    elif isinstance(content, dict):
        found = {key: resolved(it, names, problems, (*keys, key)) for key, it in content.items()}
    elif isinstance(content, Struct):
        found = replace(content, **_resolved_fields(content, names, problems, keys))
    result: T = found
    return result


def _resolved_fields(
    content: Struct, names: Names, problems: Problems, keys: Keys
) -> dict[str, Any]:
    shelves, changes = _shelves_of(type(content)), {}
    for field, value in filter(itemgetter(1), asdict(content).items()):
        where = (*keys, field)
        if field in shelves:
            spelt = _spelt(value, shelves[field], names, problems, where)
            changes[field] = spelt or {"terrain": "floor", "faction": MONSTERS}.get(field, spelt)
        elif isinstance(value, (tuple, dict, Struct)):
            changes[field] = resolved(value, names, problems, where)
    return changes


@cache
def _shelves_of(kind: type) -> dict[str, str]:
    return next((it for shape, it in SHELVES.items() if issubclass(kind, shape)), {})


def _spelt(value: Any, shelf: str, names: Names, problems: Problems, keys: Keys) -> Any:
    def spell(name: str, *further: str | int) -> str:
        with problems.noting((*keys, *further)):
            return choose(shelf, name, names[shelf]) if shelf else name.strip().casefold()
        return ""

    if isinstance(value, str):
        return spell(value)
    if isinstance(value, tuple):
        return tuple(it for at, name in enumerate(value) if (it := spell(name, at)))
    if all(isinstance(it, str) for it in value.values()):
        return {key: it for key, name in value.items() if (it := spell(name, key))}
    return {it: count for name, count in value.items() if (it := spell(name, name))}
