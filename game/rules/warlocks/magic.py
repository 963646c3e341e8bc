"""Power points and the needs of a casting. How many points a caster has is house."""

from game.content.terms import SOURCES
from game.dice.trial import Trial
from game.engine import gear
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
    return mastery(character) if points_left(character) > read or gear.battery(table, who) else 0


def price(table: Table, who: Id, read: bool) -> str:
    left, battery = points_left(table.world.get(who, Character)), gear.battery(table, who)
    cost = (
        table.item(battery).called(1)
        if battery and left <= read
        else f"{1 + read} of {left} power points"
    )
    return f"costs {cost}{', and takes d6 turns' * read}"


def pay(table: Table, who: Id, read: bool) -> None:
    character, battery = table.world.edit(who, Character), gear.battery(table, who)
    pays = table.noun(who).does("pay")
    if battery and points_left(character) <= read:
        table.say(f"{pays} with {table.item(battery).called(1)}.", about=who)
        gear.use_up(table, who, battery)
    else:
        character.spent += 1 + read
        table.say(f"{pays} {counted(1 + read, 'power point')}.", "quiet", who)


def study(table: Table) -> int:
    return TURN_SECONDS * table.dice.pool("W27", "turns", 1, 6)


def keep_focus(table: Table, hurt: Hurt) -> Trial | None:
    wounds = hurt.blow.wounds
    return resist(table, hurt.who, Force("wounds", wounds, "courage")) if wounds else None
