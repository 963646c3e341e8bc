"""Creatures and things as the hero perceives them. None of these holds a component."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.content.kinds import ItemKind, Kind
from game.engine import (
    charges,
    deeds,
    eruptions,
    exposure,
    gear,
    powers,
    sides,
    sight,
    tactics,
    tasks,
    wanderers,
)
from game.engine.commands import Command, Forecast
from game.engine.portrait import Portrait, Section, Tag
from game.engine.state import HERO, Busy
from game.engine.table import Table
from game.engine.verb import vet
from game.engine.verbs.fighting import blow, usual_attack
from game.engine.words import brief, counted, duration
from game.run.seeing.glosses import describe
from game.world.components import (
    Charmed,
    Concentrating,
    Conjured,
    Creature,
    Down,
    Hazard,
    Held,
    Id,
    Item,
    Mind,
    Pack,
    Seen,
    Summoned,
    Timer,
)
from game.world.grid import Cell

Side = Literal["friend", "foe", "peaceful", "fixture"]


class Figure:
    """Its portrait and gear are drawn only if asked for, and so are good until the next command."""

    def __init__(self, table: Table, who: Id) -> None:
        world, self._table = table.world, table
        self.id, self.kind, self.cell = who, table.creature(who), world.cell(who)
        self.name, self.alertness, self.side = (
            self.kind.name,
            table.alertness(who),
            _side(table, who),
        )
        self.down = world.find(who, Down) is not None
        self.talks = bool(world.get(who, Creature).scene)

    @cached_property
    def portrait(self) -> Portrait:
        self._table.world.switch_to()
        portrait = self._table.rules.sheets.portrait(self._table, self.id)
        return replace(portrait, tags=(*portrait.tags, *_conditions(self._table, self.id)))

    @cached_property
    def gear(self) -> tuple[str, ...]:
        """Held and worn."""
        table = self._table
        table.world.switch_to()
        names = [table.item(item).name for item in gear.in_use(table, self.id)]
        if ammunition := gear.ammunition(table, self.id):
            names.insert(1, table.called(ammunition))
        return tuple(names)

    @property
    def state(self) -> str:
        """In a word, unless it is simply fighting."""
        if self.down:
            return "broken" if self.side == "fixture" else "down"
        if self.side == "foe":
            return {"hunting": "", "idle": "unaware"}.get(self.alertness, self.alertness)
        return {"fixture": "", "friend": "friend"}.get(
            self.side, "asleep" if self.alertness == "asleep" else "peaceful"
        )


class Thing(NamedTuple):
    id: Id
    name: str
    sort: str  # its kind's id
    kind: Kind  # an item, a hazard, a fixture or something conjured
    cell: Cell
    needed: bool = False  # for the adventure's goal
    figures: str = ""
    examined: bool = True
    blocks: bool = False
    weight: float = 0  # in the unit of a load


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
    weight: float  # in the unit of a load
    charges: int


class Matchup(NamedTuple):
    """The odds both ways between the hero and one foe, as things stand."""

    attack: Command | None  # the hero's, if one can be made from here
    ours: Forecast
    theirs: Forecast
    shoots: bool
    notices: Fraction | None  # at each look, for a foe that has not yet
    notices_within: int
    splashes: bool = False  # were it to fall, what bursts from it would catch the hero


def _side(table: Table, who: Id) -> Side:
    if table.in_party(who):
        return "friend"
    return (
        "fixture"
        if table.is_fixture(who)
        else "foe"
        if sides.hostile(table, who, HERO)
        else "peaceful"
    )


def _conditions(table: Table, who: Id) -> Iterator[Tag]:
    world, now = table.world, table.state.clock
    if seconds := table.heartened(who):
        yield Tag(f"heartened: {duration(seconds)}")
    if busy := world.find(who, Busy):
        yield Tag(f"busy: {table.verbs[busy.command.verb].label.lower() or 'at work'}")
    if charm := world.find(who, Charmed):
        yield Tag(f"charmed: {duration(charm.until - now)}")
    if hold := world.find(who, Held):
        yield Tag(f"held: {duration(hold.until - now)}", True)
    if (down := world.find(who, Down)) and (until := down.rises_at or down.lost_at):
        yield Tag(
            f"{'rises in' if down.rises_at else 'dead; a potion within'} {duration(until - now)}",
            True,
        )
    if called := world.find(who, Summoned):
        yield Tag(f"fades in {duration(max(0, called.until - now))}")
    if who == HERO:
        yield from _reserves(table)
    if world.find(who, Concentrating):
        yield Tag("concentrating")
    if passenger := world.get(who, Pack).passenger:
        yield Tag(f"carrying {table.creature(passenger).name}")
    if who != HERO and table.in_party(who) and (order := world.get(who, Mind).order) != "follow":
        yield Tag(f"will {order}")
    countdowns = (_countdown(table, timer) for timer in exposure.timers(table, who))
    yield from (tag for tag in countdowns if not (tag.routine and table.state.round))
    for one in table.state.conjured if who == HERO else ():
        conjured = world.get(one, Conjured)
        name = table.catalogue.powers[conjured.power].name.lower()
        yield Tag(f"{name}: {duration(conjured.until - now)}")


def _reserves(table: Table) -> Iterator[Tag]:
    """What stands between the hero and the worst."""
    if chase := wanderers.chased(table):
        lead = max(0, table.state.lead)
        yield Tag(f"lead: {brief(lead)}", lead <= chase.rest)
    for item, kind in zip(gear.carried(table, HERO), gear.kinds(table, HERO), strict=True):
        if kind.revives:
            yield Tag(table.called(item))
        elif kind.battery and kind.refills:
            yield Tag(f"{kind.name} {charges.left(table, item)}/{kind.charges}")


def _countdown(table: Table, timer: Timer) -> Tag:
    kind, now = table.catalogue.hazards[timer.hazard], table.state.clock
    if supply := exposure.supply(table, kind):
        days = exposure.days_of(table, supply)
        return Tag(f"{kind.relief}: {counted(days, 'day')}", routine=True)
    if timer.until is not None and now >= timer.since:
        return Tag(f"{kind.name}: {duration(timer.until - now)} more", True)
    pressing = kind.nature != "need" or timer.due - now <= kind.onset // 4
    return Tag(f"{kind.name} in {duration(timer.due - now)}", pressing, routine=not pressing)


def thing(table: Table, one: Id) -> Thing | None:
    """Of creatures that roam, only one who stays to talk is remembered."""
    world, cell = table.world, table.world.cell(one)
    if not ((seen := world.find(one, Seen)) or table.sees_cell(cell)):
        return None
    if world.find(one, Creature) and not table.is_fixture(one):
        kind, remembered = table.creature(one), not (table.sees_cell(cell) or world.find(one, Down))
        sort = world.get(one, Creature).kind
        return Thing(one, kind.name, sort, kind, cell, blocks=True) if remembered else None
    state = cell, seen, world.stamp(Item, Hazard, Down)
    return table.recall(one, state, lambda: _thing(table, one, cell, seen))


def _thing(table: Table, one: Id, cell: Cell, seen: Seen | None) -> Thing | None:
    world = table.world
    if item := world.find(one, Item):
        kind, needed, examined = table.item(one), deeds.needed(table, one), seen and seen.examined
        figures = describe(table, kind)
        name, weight = table.called(one), table.rules.turn.heft(kind) * item.count
        return Thing(
            one, name, item.kind, kind, cell, needed, figures, bool(examined), False, weight
        )
    if conjured := world.find(one, Conjured):
        power = table.catalogue.powers[conjured.power]
        return Thing(one, f"your {power.name.lower()}", conjured.power, power, cell)
    if fixture := world.find(one, Creature):
        whole, built = not world.find(one, Down), table.creature(one)
        return Thing(
            one, "broken " * (not whole) + built.name, fixture.kind, built, cell, blocks=whole
        )
    hazard = world.find(one, Hazard)
    if hazard and not hazard.hidden:
        return Thing(one, table.hazard(one).name, hazard.kind, table.hazard(one), cell)
    return None


def belonging(table: Table, item: Id) -> Belonging:
    state = gear.count(table, item), item in gear.in_use(table, HERO), charges.left(table, item)
    return table.recall(("belonging", item), state, lambda: _belonging(table, item, *state))


def _belonging(table: Table, item: Id, count: int, in_use: bool, left: int) -> Belonging:
    kind, name, sort = table.item(item), table.called(item), table.world.get(item, Item).kind
    if kind.charges and not kind.single_use:
        name += f" ({left} of {kind.charges})"
    needed, figures = deeds.needed(table, item), describe(table, kind)
    weight = table.rules.turn.heft(kind) * count
    return Belonging(item, name, sort, kind, count, in_use, needed, figures, weight, left)


def matchup(table: Table, foe: Id) -> Matchup:
    attacks = (Command(verb, target=foe) for verb in ("shoot", "attack"))
    attack = next((one for one in attacks if not vet(table, HERO, one)[1]), None)
    if attack:
        ours = table.verbs[attack.verb].forecast(table, HERO, attack)
    else:
        ours = table.rules.attacks.foresee_strike(table, blow(table, HERO, foe))
    threat = usual_attack(table, foe, HERO)
    theirs = table.rules.attacks.foresee_strike(table, threat)
    weapon, shelves = gear.weapon(table, threat.weapon), table.catalogue
    riders = shelves.hazards.get(weapon.venom), shelves.powers.get(weapon.power)
    if risks := " and ".join(it.name for it in riders if it):
        theirs = replace(theirs, note=f"any harm risks {risks}")
    near = False
    if burst := table.catalogue.hazards.get(table.creature(foe).bursts):
        near = HERO in eruptions.caught(table, table.world.cell(foe), burst)
        ours = replace(ours, note=f"bursts: {burst.name}" + ", and would catch you" * near)
    if table.aware(foe) or not sides.hostile(table, foe, HERO):
        return Matchup(attack, ours, theirs, threat.mode == "shot", None, 0, near)
    notices = (1 - tasks.sneak(table, HERO, foe).chance()) * sight.can_see(table, foe, HERO)
    return Matchup(attack, ours, theirs, False, notices, tactics.notice_range(table, foe), near)


def standing(table: Table, who: Id) -> list[Section]:
    """The parts of a sheet that every rulebook shares."""
    known = [table.catalogue.powers[name].name for name in powers.known(table, who)]
    sections = [Section("Powers", tuple((name, "") for name in known))] if known else []
    return [*sections, in_society(table, who)] if who == HERO else sections


def in_society(table: Table, who: Id) -> Section:
    station = table.rules.tasks.station(table, who)
    speaks = (("Speaks", it.title()) for it in table.creature(who).languages[: station.languages])
    rows = (("Standing", station.standing), ("Reading", station.reading), *speaks)
    return Section("In society", rows)
