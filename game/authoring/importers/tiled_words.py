"""What the names and properties in a Tiled map say, where they say it clearly."""

import re

from game.authoring.importers import draft as spots
from game.authoring.importers.draft import Spot
from game.authoring.importers.tiled_files import Labelled

BLOCKING = (
    *("wall", "collision", "collide", "collider", "collidable", "solid", "obstacle"),
    *("blocking", "blocked", "blocker", "impassable", "unwalkable"),
)
PASSING = ("walkable", "passable")
DENIALS = {"non", "no", "not"}
# The first that fits is taken, so "water_collision" is wall and "locked door" is locked.
PHRASES = (
    ({"secret", "door"}, spots.SECRET),
    ({"locked", "door"}, spots.LOCKED),
    ({"door"}, spots.DOOR),
    ({"portcullis"}, spots.PORTCULLIS),
    *(({word}, spots.WALL) for word in BLOCKING),
    ({"stair", "up"}, spots.UP),
    ({"upstair"}, spots.UP),
    ({"entrance"}, spots.UP),
    *(({word}, spots.DOWN) for word in ("stair", "downstair", "exit")),
    ({"trap"}, spots.TRAP),
    ({"water"}, spots.WATER),
    *(({word}, spots.COLUMN) for word in ("column", "pillar")),
    *(({word}, spots.FLOOR) for word in ("floor", "ground", "bridge", *PASSING)),
)
# A layer of "wall decorations" or "wall shadows" is not itself wall.
TRIMMINGS = {"deco", "decor", "decoration", "decorative", "shadow", "detail"}


def words(name: str) -> set[str]:
    """Split at any change of case or punctuation, each word also without its plural's s."""
    found = {word.casefold() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", name[:200])}
    return found | {word.removesuffix("s") for word in found}


def named(name: str) -> Spot | None:
    said = words(name)
    if said & DENIALS:
        return spots.WALL if said.intersection(PASSING) else None
    if said & TRIMMINGS:
        return None
    return next((spot for phrase, spot in PHRASES if phrase <= said), None)


def meaning(labelled: Labelled) -> Spot | None:
    """Of a layer, a tile or an object."""
    facts = labelled.facts()
    flags = {name: str(value).casefold() for name, value in facts.items()}
    raised = " ".join(name for name, value in flags.items() if value in ("true", "1", "yes"))
    lowered = " ".join(name for name, value in flags.items() if value in ("false", "0", "no"))
    names = (labelled.kind, labelled.type, str(facts.get("type", "")), labelled.name)
    by_name = next(filter(None, map(named, names)), None)
    by_flag = spots.WALL if words(lowered).intersection(PASSING) else named(raised)
    # A shut door is often marked solid as well.
    if by_name in (spots.LOCKED, spots.SECRET, spots.PORTCULLIS):
        return by_name
    if spots.DOOR in (by_name, by_flag):
        return named(f"{raised} door") or spots.DOOR
    return (by_name or by_flag) if by_flag == spots.FLOOR else (by_flag or by_name)
