"""What a weapon or a piece of armour would do to the hero's odds, load and move."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.content.adventure import Adventure
from game.content.plans import LevelPlan, Marking, Placing
from game.dice.rollers import Stream
from game.engine import gear, sides, tactics
from game.engine.commands import Command, Forecast
from game.engine.spawning import create_creature
from game.engine.state import HERO, State
from game.engine.steps import Perform
from game.engine.table import Table, named
from game.engine.verbs.fighting import blow, shot, usual_attack
from game.run.progress import STATE
from game.run.run import STACK, Run
from game.run.setup import Setup
from game.world.components import Id, Load, Pack, Place

TYPICAL = "soldier"
SHOT_TILES = 5  # how far off a typical foe is shot at
YARD = LevelPlan("@" + "." * SHOT_TILES, legend={"@": Marking(), ".": Marking()})


class Footing(NamedTuple):
    ours: Forecast
    theirs: Forecast
    load: float
    burdened: bool
    move: int  # tiles


class Comparison(NamedTuple):
    foe: str
    now: Footing
    then: Footing  # with the item; or without it, if it is in use
    lacks: str  # the ammunition that it needs, if the hero has none


def compare(run: Run, item: Id, target: Id | None) -> Comparison | None:
    """For an item that is carried or underfoot; None if it is neither wielded nor worn."""
    table = run.table
    table.world.switch_to()
    if not gear.slot_for(table.item(item)):
        return None
    if target is not None:
        return _compare(table, item, target, named(table.creature(target)))
    with closing(_yard(run, item)) as yard:
        foe = create_creature(yard.table, Placing(creature=TYPICAL), (1, 0))
        sides.rouse(yard.table, foe, "hunting")
        if react := yard.table.rules.react:  # where facing counts, those who wait square up
            for who in (HERO, foe):
                react(yard.table, Perform(who, Command("wait")))
        return _compare(yard.table, item, foe, f"a Rank {yard.table.rank(foe)} {TYPICAL}", True)


def _compare(table: Table, item: Id, foe: Id, name: str, staged: bool = False) -> Comparison:
    with _trying(table, None):
        now = _footing(table, foe, staged)
    with _trying(table, item):
        then = _footing(table, foe, staged)
    ammo = table.catalogue.items.get(gear.weapon(table, item).ammo)
    lacks = ammo.name if ammo and not gear.ammunition(table, HERO, item) else ""
    return Comparison(name, now, then, lacks)


@contextmanager
def _trying(table: Table, item: Id | None) -> Iterator[None]:
    """The odds against a real foe depend on the real ground, so the pack is lent, and put back."""
    world = table.world
    pack, load = world.get(HERO, Pack), world.get(HERO, Load)
    tried = replace(pack, items=list(dict.fromkeys(filter(None, [*pack.items, item]))))
    if item and (slot := gear.slot_for(table.item(item))):
        setattr(tried, slot, None if getattr(pack, slot) == item else item)
    try:
        world.put(HERO, tried)
        world.put(HERO, table.rules.turn.weigh(table, HERO, tried.items))
        yield
    finally:
        world.put(HERO, pack)
        world.put(HERO, load)


def _footing(table: Table, foe: Id, staged: bool) -> Footing:
    foresee, load = table.rules.attacks.foresee_strike, table.world.get(HERO, Load)
    shoots = gear.weapon(table, gear.held(table, HERO)).mechanism
    if staged:
        table.world.place(foe, (1, 0))
    theirs = foresee(table, usual_attack(table, foe, HERO))
    if staged and shoots:
        table.world.place(foe, (SHOT_TILES, 0))
    ours = foresee(table, (shot if shoots else blow)(table, HERO, foe))
    return Footing(ours, theirs, load.carried, load.burden > 0, tactics.pace(table, HERO))


def _yard(run: Run, item: Id) -> Run:
    """A small game that is never played, with a copy of the hero in it."""
    table, shelves = run.table, run.setup.catalogue
    typical = replace(shelves.creatures[TYPICAL], rank=table.rank(HERO), figures={}, scene="")
    shelves = replace(shelves, creatures=shelves.creatures | {TYPICAL: typical})
    passenger = table.world.get(HERO, Pack).passenger
    copied = filter(None, (item, passenger, *gear.carried(table, HERO)))
    parts = {it: msgspec.json.decode(table.world.encode(it)) for it in (HERO, *copied)}
    tag, field = Place.__struct_config__.tag, Place.__struct_config__.tag_field
    rows = {
        (0, f"e{it}"): msgspec.json.encode(
            [*(one for one in whole if one[field] != tag), *[Place((0, 0))] * (it == HERO)]
        )
        for it, whole in parts.items()
    }
    state = State(Stream("yard"), Stream("yard"), 0)
    state.clock, state.last_id = table.state.clock, table.state.last_id
    rows |= {STATE: msgspec.json.encode(state), STACK: b"[]"}
    return Run(Setup(Adventure((YARD,)), shelves, run.setup.rules, run.setup.hero, 0), rows)
