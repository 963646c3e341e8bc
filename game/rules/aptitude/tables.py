"""The rulebook's tables, drawn from the figures and procedures that play uses."""

from game.content.rulebook import RuleTable, bands, signed, tabulate
from game.dice.rollers import Dice, given
from game.rules.aptitude.attacks import RANGE_FEET
from game.rules.aptitude.character import GROUPS
from game.rules.aptitude.growth import OBJECT_HP
from game.rules.aptitude.procedures.attacks import ARMOR_SOAK, WEAPON_DAMAGE, Attack, attack
from game.rules.aptitude.procedures.carrying import CARRY, TILE_FEET, WEAKEST, Load, load
from game.rules.aptitude.procedures.tasks import DEGREES, grade
from game.rules.aptitude.sheets import GRADES
from game.rules.aptitude.tasks import DIFFICULTIES, OBJECT_RESISTANCE, STANDINGS

NO_DICE = Dice(given(()))


def aptitudes() -> RuleTable:
    rows = ((group.title(), ", ".join(names).title()) for group, names in GROUPS.items())
    return tabulate("The five groups", "printed", ("group", "aptitudes"), rows)


def grades() -> RuleTable:
    rows = ((signed(score), name) for score, name in enumerate(GRADES, -1))
    return tabulate("Grades", "printed", ("score", "grade"), rows)


def difficulties() -> RuleTable:
    title = "Difficulties, with fair and severe added by a house rule"
    return tabulate(title, "printed", ("task", "needs"), DIFFICULTIES.items())


def degrees() -> RuleTable:
    least = sorted(margin for margin, _ in DEGREES)
    rows = zip(bands(least), map(grade, (least[0] - 1, *least)), strict=True)
    return tabulate("Grades of success", "printed", ("margin", "result"), rows)


def speeds() -> RuleTable:
    feet = {score: load(Load(movement=score), NO_DICE).feet for score in range(-1, 7)}
    rows = ((signed(score), it, it // TILE_FEET) for score, it in feet.items())
    return tabulate("A move", "printed", ("Movement", "feet", "tiles"), rows)


def ranges() -> RuleTable:
    def difficulty(feet: int) -> int:
        return attack(Attack(feet=feet, die=1), NO_DICE).difficulty

    rows = ((name.replace("-", " "), it, difficulty(it)) for name, it in RANGE_FEET.items())
    return tabulate("Ranges", "ruling", ("range", "feet", "Difficulty"), rows)


def weapons() -> RuleTable:
    rows = ((name, signed(it)) for name, it in WEAPON_DAMAGE.items())
    return tabulate("Weapons", "printed", ("class", "damage"), rows)


def armour() -> RuleTable:
    return tabulate("Armour", "printed", ("class", "takes off"), ARMOR_SOAK.items())


def objects() -> RuleTable:
    rows = ((name, it, signed(OBJECT_RESISTANCE[name])) for name, it in OBJECT_HP.items())
    return tabulate("Objects", "printed", ("build", "hit points", "to resist"), rows)


def standings() -> RuleTable:
    rows = ((signed(least), name) for name, least in reversed(STANDINGS.items()))
    return tabulate("Standing", "printed", ("Privilege from", "standing"), rows)


def strength() -> RuleTable:
    scores = range(WEAKEST, WEAKEST + len(CARRY))
    limits = {score: load(Load(strength=score), NO_DICE) for score in scores}
    rows = ((signed(score), it.carry, it.lift) for score, it in limits.items())
    return tabulate("Strength, in pounds", "printed", ("Strength", "carry", "lift"), rows)
