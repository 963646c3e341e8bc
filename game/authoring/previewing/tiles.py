"""How a tile looks, and what is on it, with nothing hidden."""

from game.content.kinds import Catalogue, Kind, Terrain
from game.content.plans import Placing


def ground(tile: Placing, shelves: Catalogue) -> Terrain:
    """What it truly is."""
    return shelves.terrain[tile.secret or tile.terrain]


def topmost(tile: Placing, shelves: Catalogue) -> Kind:
    stack = [
        shelves.creatures.get(tile.creature),
        shelves.fixtures.get(tile.fixture),
        shelves.hazards.get(tile.hazard),
        *(shelves.items.get(it) for it in (tile.item, *tile.items)),
    ]
    return next(filter(None, stack), ground(tile, shelves))


def describe(tile: Placing, shelves: Catalogue) -> list[str]:
    def called(items: dict[str, int]) -> list[str]:
        return [
            shelves.items[it].called(count) for it, count in items.items() if it in shelves.items
        ]

    parts = []
    if someone := shelves.creatures.get(tile.creature) or shelves.fixtures.get(tile.fixture):
        notes = [it for it in ("asleep", "alert", "broken") if getattr(tile, it)]
        notes += [tile.faction, tile.patrol and f"patrols {tile.patrol}"]
        notes += [f"carries {it}" for it in called(tile.carries)]
        parts.append(_noted(someone.name, notes))
    if item := shelves.items.get(tile.item):
        parts.append(item.called(tile.count or item.bundle))
    parts += called(tile.items)
    if hazard := shelves.hazards.get(tile.hazard):
        parts.append(hazard.name)
    key = shelves.items.get(tile.key)
    notes = [
        tile.secret and f"secret; looks like {shelves.terrain[tile.terrain].name}",
        f"opens {'only ' * tile.key_only}to the {key.name}" if key else "",
        tile.leads_to and f"to {tile.leads_to}",
    ]
    parts.append(_noted(ground(tile, shelves).name, notes))
    return [
        *parts,
        *filter(None, [tile.scene and f"scene {tile.scene}", tile.text and f"“{tile.text}”"]),
    ]


def _noted(name: str, notes: list[str]) -> str:
    return f"{name} ({', '.join(filter(None, notes))})" if any(notes) else name
