"""How a creature looks on the sidebar and on its sheet."""

from collections.abc import Iterator

from game.content.kinds import ItemKind
from game.dice.odds import percent
from game.engine.portrait import Gauge, Portrait, Section, Tag
from game.engine.state import HERO
from game.engine.table import Table
from game.engine.words import counted, duration
from game.rules.warlocks.character import STATS, Character
from game.rules.warlocks.conditions import BOONS, WEARINESS, boons, current, hindrances
from game.rules.warlocks.equipment import POTION, SHIELD, WEAPON_BONUS, armour, own_strength
from game.rules.warlocks.growth import TRAINED
from game.rules.warlocks.healing import dressing
from game.rules.warlocks.magic import mastery, points_left
from game.rules.warlocks.turn import TURN_SECONDS
from game.world.components import Id


def portrait(table: Table, who: Id) -> Portrait:
    it = table.world.get(who, Character)
    # Whatever else a rest would lift counts as half a wound, so that one is offered.
    weary = bool(it.count(*WEARINESS) or it.spent)
    filled = max(0.0, 1 - (it.wounds or weary / 2) / it.limit)
    tags = [*_dooms(table, who, it), *_conditions(table, who)]
    if mastery(it):
        tags.append(Tag(counted(points_left(it), "power point")))
    if it.wounds >= it.limit:
        tags.append(Tag("at the wound limit", True))
    gauge = Gauge("Health", filled, f"{it.limit - it.wounds}/{it.limit}")
    return Portrait(gauge, tuple(tags), dying=bool(it.mortal or it.poison))


def _dooms(table: Table, who: Id, it: Character) -> Iterator[Tag]:
    """Each countdown, and for the hero what would stop it."""
    if it.mortal:
        yield Tag(
            f"dying: {counted((it.mortal.at - table.state.clock) // TURN_SECONDS + 1, 'turn')}",
            True,
        )
        if who == HERO:
            aid = "" if it.aid_failed else f"first aid {percent(dressing(table).chance())}, "
            yield Tag(f"needs {aid}potion", True)
    if it.poison:
        yield Tag(f"poisoned: {duration(max(0, it.poison.at - table.state.clock))}", True)
        yield from [Tag("needs an antidote", True)] * (who == HERO)


def _conditions(table: Table, who: Id) -> Iterator[Tag]:
    """With the time until the first of each name wears off."""
    statuses, now = current(table, who), table.state.clock
    for name, count in (boons(table, who) | hindrances(table, who)).items():
        soonest = min((it.until for it in statuses if it.name == name and it.until), default=None)
        timer = f": {duration(soonest - now)}" if soonest else ""
        yield Tag(f"{name} {count if name in BOONS else -count:+}{timer}", name not in BOONS)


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
    skills = tuple(
        (it.title(), f"{character.stat(it):+}") for it in ("porter", *TRAINED) if character.stat(it)
    )
    return [Section("Standing", standing), Section("Stats", stats), Section("Skills", skills)]


def describe(item: ItemKind) -> str:
    if weapon := item.weapon:
        text = f"damage +{WEAPON_BONUS[weapon.heft]}"
        if strength := own_strength(item):
            text += f", with its own Strength +{strength}"
        return f"{text}; relic +{weapon.relic} on both rolls" if weapon.relic else text
    if item.armour:
        return f"-{armour(item)} on damage rolls against you"
    if item.shield:
        return f"-{SHIELD} to hit you, with a one-handed weapon"
    return {
        "healing": "heals {}d{} wounds, all bleeding and an injury".format(*POTION),
        "courage": "Good Morale +1 for d6 hours",
        "luck": "Luck +4 for d10 hours, or until you roll a 1 or a 20",
    }.get(item.potion or "", "")
