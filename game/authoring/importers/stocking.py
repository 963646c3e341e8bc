"""Stocking a map with creatures and loot."""

from random import Random

from game.authoring.importers.draft import FLOOR, Draft, Spot, cells_of
from game.content.adventure import MONSTERS
from game.content.catalogue import stock
from game.content.kinds import CreatureKind
from game.content.plans import MOST_THINGS
from game.world.patch import FAR, Grid

TILES_A_FOE, TILES_A_FIND = 90, 70
PEACE = 8  # steps from the start

# By the rank from which it is found. Listing one twice makes it twice as common.
LOOT = {
    1: ("healing-potion", "healing-potion", "coin", "mead", "fire-flask", "shield", "leather"),
    2: ("healing-potion", "silver-torc", "antidote", "mail", "axe", "luck-potion"),
    3: ("healing-potion", "gold-cup", "barrow-blade", "plate"),
}


def populate(draft: Draft, costs: Grid, rank: int, seed: int) -> None:
    draft.rank, dice = rank, Random(seed)
    bare = cells_of(draft.where(FLOOR) & (costs < FAR))
    dice.shuffle(bare)
    foes = {name: kind for name, kind in stock().creatures.items() if _suits(kind, rank)}
    loot = [name for first, names in LOOT.items() if first <= rank for name in names]
    room = max(0, MOST_THINGS - draft.things()) // 2
    afar = [cell for cell in bare if costs[cell[1], cell[0]] > PEACE] or bare[1:]
    lairs = afar[: min(room, 1 + len(bare) // TILES_A_FOE)]
    # The nearer a creature is to the rank, the more often it is met.
    weights = [kind.rank**2 for kind in foes.values()]
    for cell, name in zip(lairs, dice.choices(list(foes), weights, k=len(lairs)), strict=True):
        draft[cell] = Spot(creature=name)
    caches = [cell for cell in bare if draft[cell] == FLOOR]
    caches = caches[: min(room, 1 + len(bare) // TILES_A_FIND)]
    for cell in caches:
        draft[cell] = Spot(item=dice.choice(loot))
    draft.remark(f"added: creatures for rank {rank}", len(lairs))
    draft.remark(f"added: loot for rank {rank}", len(caches))


def _suits(kind: CreatureKind, rank: int) -> bool:
    """Guns, venom and chiefs are set pieces, too deadly to scatter at random."""
    weapons = [weapon for name in kind.gear if (weapon := stock().items[name].weapon)]
    deadly = "chief" in kind.traits or any(it.firearm or it.venom for it in weapons)
    return kind.faction == MONSTERS and kind.rank <= rank and not (kind.scene or deadly)
