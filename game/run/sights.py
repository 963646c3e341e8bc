"""Creatures and things as the hero perceives them. None of these holds a component."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.content.kinds import CreatureKind, HazardKind, ItemKind
from game.engine import deeds, gear, tactics
from game.engine.commands import Command, Forecast
from game.engine.portrait import Portrait, Tag
from game.engine.state import HERO, Busy
from game.engine.table import Table
from game.engine.verb import vet
from game.engine.verbs.fighting import blow, usual_attack
from game.engine.words import duration
from game.world.components import Alertness, Hazard, Id, Item, Seen
from game.world.grid import Cell


class Figure(NamedTuple):
    id: Id
    name: str
    kind: CreatureKind
    cell: Cell
    alertness: Alertness
    portrait: Portrait
    gear: tuple[str, ...]  # held and worn


class Thing(NamedTuple):
    id: Id
    name: str
    sort: str  # its kind's id
    kind: ItemKind | HazardKind
    cell: Cell
    needed: bool = False  # for the adventure's goal
    figures: str = ""
    examined: bool = True


@dataclass(frozen=True, slots=True)
class Belonging:
    id: Id
    name: str
    sort: str
    kind: ItemKind
    count: int
    in_use: bool
    needed: bool
    figures: str


class Matchup(NamedTuple):
    """The odds both ways between the hero and one foe, as things stand."""

    attack: Command | None  # the hero's, if one can be made from here
    ours: Forecast
    theirs: Forecast
    shoots: bool
    notices: Fraction | None  # at each look, for a foe that has not yet
    notices_within: int


def figure(table: Table, who: Id) -> Figure:
    kind, portrait = table.creature(who), table.rules.portrait(table, who)
    tags = []
    if seconds := table.heartened(who):
        tags.append(Tag(f"heartened: {duration(seconds)}"))
    if busy := table.world.find(who, Busy):
        tags.append(Tag(f"busy: {table.verbs[busy.command.verb].label.lower()}"))
    if tags:
        portrait = replace(portrait, tags=(*portrait.tags, *tags))
    in_use = tuple(table.item(item).name for item in gear.in_use(table, who))
    if ammunition := gear.ammunition(table, who):
        in_use = (in_use[0], table.called(ammunition), *in_use[1:])
    return Figure(
        who, kind.name, kind, table.world.cell(who), table.alertness(who), portrait, in_use
    )


def thing(table: Table, one: Id) -> Thing | None:
    world, cell = table.world, table.world.cell(one)
    seen = world.find(one, Seen)
    if not (seen or table.sees_cell(cell)):
        return None
    if item := world.find(one, Item):
        kind, needed, examined = table.item(one), deeds.needed(table, one), seen and seen.examined
        figures = table.rules.describe(kind)
        return Thing(one, table.called(one), item.kind, kind, cell, needed, figures, bool(examined))
    hazard = world.find(one, Hazard)
    if hazard and not hazard.hidden:
        return Thing(one, table.hazard(one).name, hazard.kind, table.hazard(one), cell)
    return None


def belonging(table: Table, item: Id) -> Belonging:
    kind, in_use = table.item(item), item in gear.in_use(table, HERO)
    name, sort = table.called(item), table.world.get(item, Item).kind
    needed, figures = deeds.needed(table, item), table.rules.describe(kind)
    return Belonging(item, name, sort, kind, gear.count(table, item), in_use, needed, figures)


def matchup(table: Table, foe: Id) -> Matchup:
    attacks = (Command(verb, target=foe) for verb in ("shoot", "attack"))
    attack = next((one for one in attacks if not vet(table, HERO, one)[1]), None)
    if attack:
        ours = table.verbs[attack.verb].forecast(table, HERO, attack)
    else:
        ours = table.rules.foresee_strike(table, blow(table, HERO, foe))
    threat = usual_attack(table, foe, HERO)
    theirs = table.rules.foresee_strike(table, threat)
    if table.aware(foe):
        return Matchup(attack, ours, theirs, threat.mode == "shot", None, 0)
    notices = 1 - table.rules.sneak(table, HERO, foe).chance()
    return Matchup(attack, ours, theirs, False, notices, tactics.notice_range(table, foe))
