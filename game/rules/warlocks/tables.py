"""The rulebook's tables, drawn from the figures and procedures that play uses."""

from game.content.rulebook import RuleTable, bands, signed, tabulate
from game.dice.rollers import Dice, given
from game.engine.words import duration
from game.rules.warlocks import equipment
from game.rules.warlocks.growth import LIMITS
from game.rules.warlocks.poison import SPEEDS
from game.rules.warlocks.procedures.attacks import DAMAGE_TABLE, Attack, damage
from game.rules.warlocks.procedures.carrying import Load, load
from game.rules.warlocks.procedures.checks import SAVED_BY, TARGETS
from game.rules.warlocks.procedures.death_table import FATES, LEAST_TOTALS
from game.rules.warlocks.tasks import DIFFICULTIES

CONDITIONS = ("stunned", "bleeding", "injured")


def difficulties() -> RuleTable:
    asked: dict[str, str] = {ours: neutral for neutral, ours in DIFFICULTIES.items()}
    rows = ((name.replace("-", " ").title(), it, asked[name]) for name, it in TARGETS.items())
    return tabulate("Difficulties", "printed", ("check", "needs", "in an adventure"), rows)


def saves() -> RuleTable:
    rows = ((stat.title(), ", ".join(threats)) for stat, threats in SAVED_BY.items())
    return tabulate("Saves", "printed", ("stat", "against"), rows)


def wounds() -> RuleTable:
    totals = (DAMAGE_TABLE[0] - 1, *DAMAGE_TABLE)
    blows = (damage(Attack(strength=total - 1), Dice(given([1]))) for total in totals)
    rows = (
        (band, it.wounds, ", ".join(name for name in CONDITIONS if getattr(it, name)))
        for band, it in zip(bands(DAMAGE_TABLE), blows, strict=True)
    )
    return tabulate("Damage", "ruling", ("total", "wounds", "and"), rows)


def arms() -> RuleTable:
    rows = (
        *((f"{name} weapon", signed(it)) for name, it in equipment.WEAPON_BONUS.items()),
        *((name, f"Strength {it}") for name, it in equipment.LAUNCHER_STRENGTH.items()),
        ("bomb", f"Strength {equipment.BOMB_STRENGTH}"),
        *((f"{name} armour", signed(-it)) for name, it in equipment.ARMOUR.items()),
    )
    return tabulate("Arms and armour", "house", ("gear", "on the damage roll"), rows)


def limits() -> RuleTable:
    return tabulate("A foe's limit at Rank 1", "house", ("size", "wounds"), LIMITS.items())


def death_table() -> RuleTable:
    rows = zip(bands(LEAST_TOTALS), FATES, strict=True)
    return tabulate("The death table", "ruling", ("total", "fate"), rows)


def overload() -> RuleTable:
    dice = Dice(given(()))
    limit = load(Load(), dice).limit
    laden = {share: load(Load(ep=limit * share / 100), dice) for share in (0, 50, 101, 151, 201)}
    rows = ((f"{share}%", it.hindrances, f"{it.move_percent}%") for share, it in laden.items())
    return tabulate("Overload", "ruling", ("of the limit, from", "hindrances", "move"), rows)


def weights() -> RuleTable:
    rows = ((name, it, equipment.ARMOUR_EP[name]) for name, it in equipment.WEAPON_EP.items())
    return tabulate("Points", "printed", ("class", "weapon", "armour"), rows)


def poisons() -> RuleTable:
    rows = (
        (name, f"{count}d{sides} x {duration(seconds)}")
        for name, (count, sides, seconds) in SPEEDS.items()
    )
    return tabulate("Poisons", "printed", ("strength", "kills in"), rows)
