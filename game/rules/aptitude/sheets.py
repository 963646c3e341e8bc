"""How creatures and items look on the sidebar and on a sheet."""

from game.content.kinds import ItemKind
from game.engine.portrait import Gauge, Portrait, Section, Tag
from game.engine.table import Table
from game.rules.aptitude.attacks import RANGE_FEET
from game.rules.aptitude.character import GROUPS, Character
from game.rules.aptitude.harm import points_left
from game.rules.aptitude.healing import POTION
from game.rules.aptitude.procedures.attacks import ARMOR_SOAK, WEAPON_DAMAGE
from game.world.components import Id

# From -1 to +6.
GRADES = ("inept", "plain", "trained", "good", "excellent", "expert", "master", "legend")


def portrait(table: Table, who: Id) -> Portrait:
    it = table.world.get(who, Character)
    # Drained points count against the gauge, so that a rest is offered until they are back.
    drained = sum(it.drained.values())
    gauge = Gauge("HP", it.hp / (it.most_hp + drained), f"{it.hp}/{it.most_hp}")
    tags = [Tag(f"{name[:3].title()} {it.score(name):+}", True) for name in it.drained]
    if len(tags) > 4:
        tags[3:] = [Tag(f"{len(tags) - 3} more drained", True)]
    if it.hp == 0 and not it.shorthand:
        tags.insert(0, Tag(f"{points_left(who, it)} from falling", True))
    return Portrait(gauge, tuple(tags))


def sheet(table: Table, who: Id) -> list[Section]:
    character = table.world.get(who, Character)
    summary = (
        ("Rank", str(table.rank(who))),
        ("Hit points", f"{character.hp} of {character.most_hp}"),
        ("Damage to fall", str(points_left(who, character))),
    )
    if table.is_fixture(who):
        return [Section("Standing", summary[1:2])]
    groups = (
        Section(group.title(), tuple((name.title(), _grade(character, name)) for name in names))
        for group, names in GROUPS.items()
    )
    return [Section("Standing", summary), *groups]


def describe(item: ItemKind) -> str:
    if item.weapon:
        weapon = item.weapon
        heft = "explosive" if weapon.explosive else weapon.heft
        reach = f", {RANGE_FEET[weapon.range]:,} ft" if weapon.mechanism else ""
        return f"{heft}: damage +{WEAPON_DAMAGE[heft] + weapon.relic}{reach}"
    if item.armour:
        return f"soaks {ARMOR_SOAK[item.armour]} from each hit; half weight when worn"
    if item.shield:
        return "+1 Difficulty to hit you, with a one-handed weapon"
    return {
        "healing": "restores {}d{} drained points or hit points".format(*POTION),
        "courage": "+1 on attacks and tasks",
        "luck": "+1 on attacks and tasks, for an hour",
    }.get(item.potion or "", "")


def _grade(character: Character, name: str) -> str:
    score = character.score(name)
    if name in character.drained:
        return f"{score:+} (of {character.unreduced(name):+})"
    return f"{score:+} {GRADES[max(-1, min(6, score)) + 1]}".strip()
