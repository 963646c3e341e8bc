"""A door with a key of its own is a terrain and a scene, made from the stock locked door."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.content.kinds import Catalogue
from game.content.plans import Placing
from game.content.scenes import Choice, Condition, Outcome

LOCKED = "locked-door"


def terrain_of(placing: Placing) -> str:
    """In capitals, which an author's names never are."""
    return f"LOCK {placing.key}{' ONLY' * placing.key_only}" if placing.key else placing.terrain


def with_locks(shelves: Catalogue, placings: Iterable[Placing]) -> Catalogue:
    terrain, scenes = dict(shelves.terrain), dict(shelves.scenes)
    for door in (it for it in placings if it.key):
        name, key = terrain_of(door), shelves.items[door.key].name
        unlock = Choice(
            f"Unlock it with the {key}",
            Condition(carrying=door.key),
            seconds=2,
            success=Outcome(becomes="open-door"),
        )
        otherwise = (it for it in scenes[LOCKED].choices if it.test and not door.key_only)
        breaks_to = "" if door.key_only else terrain[LOCKED].breaks_to
        terrain[name] = replace(terrain[LOCKED], scene=name, breaks_to=breaks_to)
        scenes[name] = replace(scenes[LOCKED], choices=(unlock, *otherwise))
    return replace(shelves, terrain=terrain, scenes=scenes)
