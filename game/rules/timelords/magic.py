"""Powers, which the notes do not have. House: a casting marks bruises on the nerves."""

from game.content.terms import SOURCES
from game.dice.trial import Trial
from game.engine import charges
from game.engine.asks import Force
from game.engine.table import Table
from game.rules.timelords.body import NERVES, Body, Wounds
from game.rules.timelords.harm import Hurt, boxes_left
from game.rules.timelords.tasks import resist
from game.world.components import Id

STRAIN = 3  # boxes
READING = 4  # seconds


def potency(table: Table, who: Id, read: bool) -> int:
    training = table.world.get(who, Body).training
    able = boxes_left(table, who) > STRAIN or charges.battery(table, who)
    return max(0, *(training.get(source, 0) // 2 for source in SOURCES)) if able else 0


def price(table: Table, who: Id, read: bool) -> str:
    battery = charges.battery(table, who)
    return f"costs {charges.price(table, battery) if battery else f'{STRAIN} bruise boxes'}"


def study(table: Table) -> int:
    return READING


def pay(table: Table, who: Id, read: bool) -> None:
    if battery := charges.battery(table, who):
        table.say(f"{table.noun(who).does('pay')} with {charges.price(table, battery)}.", about=who)
        charges.spend(table, who, battery)
    else:
        bruises = table.world.edit(who, Wounds).bruise
        bruises[NERVES] = bruises.get(NERVES, 0) + STRAIN


def keep_focus(table: Table, hurt: Hurt) -> Trial | None:
    boxes = sum(it.lethal + it.bruise for it in hurt.injuries)
    return resist(table, hurt.who, Force("pain", boxes // 3, "courage")) if boxes else None
