"""How a creature looks on the sidebar and on its sheet."""

from game.content.kinds import ItemKind
from game.engine.portrait import Gauge, Portrait, Section, Tag
from game.engine.table import Table
from game.engine.words import counted
from game.rules.warlocks.character import STATS, Character, boons, hindrances
from game.rules.warlocks.equipment import ARMOUR, POTION, SHIELD, WEAPON_BONUS, own_strength
from game.rules.warlocks.growth import TRAINED
from game.rules.warlocks.magic import mastery, points_left
from game.rules.warlocks.turn import TURN_SECONDS
from game.world.components import Id


def portrait(table: Table, who: Id) -> Portrait:
    it = table.world.get(who, Character)
    # Whatever else a rest would lift counts as half a wound, so that one is offered.
    weary = any((it.hurting, it.stressed, it.demoralized, it.spent))
    filled = max(0.0, 1 - (it.wounds or weary / 2) / it.limit)
    tags = [
        Tag(name.lower() + f" x{count}" * (count > 1), True)
        for name, count in hindrances(table, who).items()
    ]
    if it.dies_at is not None:
        turns = (it.dies_at - table.state.clock) // TURN_SECONDS + 1
        tags.insert(0, Tag(f"dying: {counted(turns, 'turn')}", True))
    if mastery(it):
        tags.append(Tag(counted(points_left(it), "power point")))
    if it.wounds >= it.limit:
        tags.append(Tag("at the wound limit", True))
    gauge = Gauge("Health", filled, f"{it.limit - it.wounds}/{it.limit}")
    return Portrait(gauge, tuple(tags), dying=it.dies_at is not None)


def sheet(table: Table, who: Id) -> list[Section]:
    character = table.world.get(who, Character)
    standing = (
        ("Rank", str(table.rank(who))),
        ("Wounds", f"{character.wounds} of {character.limit}"),
        ("Weapon skill", f"{character.skill:+}"),
        *((name, f"{count:+}") for name, count in boons(table, who).items()),
        *((name, f"{-count:+}") for name, count in hindrances(table, who).items()),
    )
    stats = tuple((name.title(), f"{character.stat(name):+}") for name in STATS)
    skills = tuple((it.title(), f"{character.stat(it):+}") for it in TRAINED if character.stat(it))
    return [Section("Standing", standing), Section("Stats", stats), Section("Skills", skills)]


def describe(item: ItemKind) -> str:
    if weapon := item.weapon:
        text = f"damage +{WEAPON_BONUS[weapon.heft]}"
        if strength := own_strength(weapon):
            text += f", with its own Strength +{strength}"
        return f"{text}; relic +{weapon.relic} on both rolls" if weapon.relic else text
    if item.armour:
        return f"-{ARMOUR[item.armour]} on damage rolls against you"
    if item.shield:
        return f"-{SHIELD} to hit you, with a one-handed weapon"
    return {
        "healing": "heals {}d{} wounds, all bleeding and an injury".format(*POTION),
        "courage": "2 boons",
    }.get(item.potion or "", "")
