"""Items in this rulebook's figures. Encumbrance points are printed; the bonuses are house."""

from game.content.kinds import Heft, ItemKind

WEAPON_EP = {"light": 0.5, "medium": 1.0, "heavy": 2.0}
ARMOUR_EP = {"light": 1.0, "medium": 2.0, "heavy": 3.0}
POUNDS_AN_EP = 4  # house, for whatever the table leaves out
ARROWS_AN_EP = 20

WEAPON_BONUS = {"light": 0, "medium": 1, "heavy": 3}
LAUNCHER_STRENGTH = {"bow": 1, "crossbow": 3, "revolver": 6}  # in place of the shooter's
ARMOUR: dict[Heft | None, int] = {None: 0, "light": 2, "medium": 3, "heavy": 4}
SHIELD = COVER = 2
POTION = (2, 2)  # dice, sides


def encumbrance(item: ItemKind) -> float:
    if item.natural:
        return 0
    if item.weapon:
        return WEAPON_EP[item.weapon.heft]
    if item.armour:
        return ARMOUR_EP[item.armour]
    if item.shield:
        return 1
    if item.bundle > 1:
        return 1 / ARROWS_AN_EP
    return max(0.5, round(2 * item.pounds / POUNDS_AN_EP) / 2)


def describe(item: ItemKind) -> str:
    if weapon := item.weapon:
        text = f"damage +{WEAPON_BONUS[weapon.heft]}"
        if weapon.mechanism:
            text += f", with its own Strength +{LAUNCHER_STRENGTH[weapon.mechanism]}"
        return f"{text}; relic +{weapon.relic} on both rolls" if weapon.relic else text
    if item.armour:
        return f"-{ARMOUR[item.armour]} on damage rolls against you"
    if item.shield:
        return f"-{SHIELD} to hit you, with a one-handed weapon"
    return {
        "healing": "heals {}d{} wounds, all bleeding and an injury".format(*POTION),
        "courage": "2 boons",
    }.get(item.potion or "", "")
