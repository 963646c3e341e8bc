"""Items in this rulebook's figures. Encumbrance points are printed; the bonuses are house."""

from game.content.kinds import ItemKind
from game.engine.gear import FISTS

WEAPON_EP = {"light": 0.5, "medium": 1.0, "heavy": 2.0}
ARMOUR_EP = {"light": 1.0, "medium": 2.0, "heavy": 3.0}
POUNDS_AN_EP = 4  # house, for whatever the table leaves out
ARROWS_AN_EP = 20
BODY_EP = {"tiny": 1, "small": 3, "medium": 5, "large": 15}

WEAPON_BONUS = {"light": 0, "medium": 1, "heavy": 3}
LAUNCHER_STRENGTH = {
    "bow": 1,
    "crossbow": 3,
    "musket": 7,
    "revolver": 6,
    "shotgun": 8,
    "beam": 7,
    "rifle": 7,
    "automatic": 6,
    "cannon": 12,
}
BOMB_STRENGTH = 8
ARMOUR = {"light": 2, "medium": 3, "heavy": 4}
SHIELD = COVER = 2
POTION = (2, 2)  # dice, sides


def own_strength(item: ItemKind) -> int:
    """In place of its user's, or 0."""
    it = item.weapon or FISTS
    usual = BOMB_STRENGTH if it.explosive else LAUNCHER_STRENGTH.get(it.mechanism or "", 0)
    return _figure(item, "strength", usual)


def armour(item: ItemKind | None) -> int:
    return _figure(item, "armour", ARMOUR[item.armour]) if item and item.armour else 0


def _figure(item: ItemKind, name: str, usual: int) -> int:
    return int(item.figures.get("warlocks", {}).get(name, usual))


def encumbrance(item: ItemKind) -> float:
    if (given := item.figures.get("warlocks", {}).get("ep")) is not None:
        return max(0, given)
    if item.natural:
        return 0
    if item.weapon:
        return WEAPON_EP[item.weapon.heft]
    if item.armour:
        return ARMOUR_EP[item.armour]
    if item.shield:
        return 1
    if item.relieves:
        return 0.5
    if item.bundle > 1:
        return 1 / ARROWS_AN_EP
    return max(0.5, round(2 * item.pounds / POUNDS_AN_EP) / 2)
