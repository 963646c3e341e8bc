"""Power points. A casting costs one, as printed; how many a caster has is house."""

from game.content.terms import SOURCES
from game.dice.trial import Trial
from game.engine import gear
from game.engine.asks import Force
from game.engine.table import Table
from game.rules.warlocks.character import Character
from game.rules.warlocks.harm import Hurt
from game.rules.warlocks.tasks import resist
from game.world.components import Id


def mastery(character: Character) -> int:
    return max(0, *map(character.training, SOURCES))


def points_left(character: Character) -> int:
    return 2 * mastery(character) - character.spent


def potency(table: Table, who: Id) -> int:
    character = table.world.get(who, Character)
    return mastery(character) if points_left(character) > 0 or gear.battery(table, who) else 0


def price(table: Table, who: Id) -> str:
    left, battery = points_left(table.world.get(who, Character)), gear.battery(table, who)
    return (
        f"costs {table.item(battery).called(1)}"
        if battery and not left
        else f"costs 1 of {left} power points"
    )


def pay(table: Table, who: Id) -> None:
    character, battery = table.world.edit(who, Character), gear.battery(table, who)
    if battery and not points_left(character):
        table.say(f"{table.noun(who).does('pay')} with {table.item(battery).called(1)}.", about=who)
        gear.use_up(table, who, battery)
    else:
        character.spent += 1


def keep_focus(table: Table, hurt: Hurt) -> Trial | None:
    wounds = hurt.blow.wounds
    return resist(table, hurt.who, Force("wounds", wounds, "courage")) if wounds else None
