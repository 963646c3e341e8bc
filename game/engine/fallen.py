"""Those who are down but alive."""

from game.engine import sides
from game.engine.footing import alight
from game.engine.spawning import free_cell_near
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import Down, Hazard, Id, Pack
from game.world.patch import window


def near(table: Table, tiles: int) -> list[Id]:
    world = table.world
    found = world.within(window(world.cell(HERO), tiles))
    return [
        it for it in found if world.find(it, Down) and table.sees(it) and not table.is_fixture(it)
    ]


def set_down(table: Table) -> None:
    if passenger := table.world.get(HERO, Pack).passenger:
        table.world.edit(HERO, Pack).passenger = None
        table.world.place(passenger, table.world.cell(HERO))
        table.say(f"You set {table.noun(passenger)} down.")
        alight(table, passenger)


def revive(table: Table, who: Id) -> None:
    cell = free_cell_near(table, table.world.cell(who))
    if cell is None:
        table.say(f"{table.noun(who)} has no room to stand.")
        return
    table.say(f"{table.noun(who)} comes round.", "good" if table.in_party(who) else "bad", who)
    table.rules.healing.come_round(table, who)
    table.say("")  # how long it would have lain does not matter now
    table.world.place(who, cell)
    table.world.remove(who, Down)
    stop_the_clock(table, who)
    sides.rouse(table, who, "hunting" if table.in_party(who) or table.sees(who) else "idle")


def dead(table: Table, who: Id) -> bool:
    return table.world.get(who, Down).lost_at is not None


def stop_the_clock(table: Table, who: Id) -> None:
    if who in table.state.lying:
        table.state.lying.remove(who)


def seared(table: Table, who: Id) -> bool:
    hazards = table.world.at(table.world.cell(who), Hazard)
    return any(table.hazard(it).nature in ("fire", "pool") for it in hazards)
