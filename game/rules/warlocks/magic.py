"""Power points and the needs of a casting. How many points a caster has is house."""

from game.content.terms import SOURCES
from game.dice.trial import Trial
from game.engine import charges
from game.engine.asks import Force
from game.engine.table import Table
from game.engine.words import counted
from game.rules.warlocks.character import Character
from game.rules.warlocks.harm import Hurt
from game.rules.warlocks.tasks import resist
from game.rules.warlocks.turn import TURN_SECONDS
from game.world.components import Id


def mastery(character: Character) -> int:
    return max(0, *map(character.training, SOURCES))


def points_left(character: Character) -> int:
    return 2 * mastery(character) - character.spent


def potency(table: Table, who: Id, read: bool) -> int:
    character = table.world.get(who, Character)
    return mastery(character) if points_left(character) > read or charges.battery(table, who) else 0


def price(table: Table, who: Id, read: bool) -> str:
    left, battery = points_left(table.world.get(who, Character)), _battery(table, who, read)
    cost = charges.price(table, battery) if battery else f"{1 + read} of {left} power points"
    return f"costs {cost}{', and takes d6 turns' * read}"


def pay(table: Table, who: Id, read: bool) -> None:
    character, battery = table.world.edit(who, Character), _battery(table, who, read)
    pays = table.noun(who).does("pay")
    if battery:
        table.say(f"{pays} with {charges.price(table, battery)}.", about=who)
        charges.spend(table, who, battery)
    else:
        character.spent += 1 + read
        table.say(f"{pays} {counted(1 + read, 'power point')}.", "quiet", who)


def study(table: Table) -> int:
    return TURN_SECONDS * table.dice.pool("W27", "turns", 1, 6)


def keep_focus(table: Table, hurt: Hurt) -> Trial | None:
    wounds = hurt.blow.wounds
    return resist(table, hurt.who, Force("wounds", wounds, "courage")) if wounds else None


def _battery(table: Table, who: Id, read: bool) -> Id | None:
    """One that refills is drawn on before the caster's own points, and any other after."""
    battery = charges.battery(table, who)
    short = points_left(table.world.get(who, Character)) <= read
    return battery if battery and (short or table.item(battery).refills) else None
