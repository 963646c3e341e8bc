"""Hazards that run on the clock: climates, afflictions and needs."""

from game.content.kinds import Fading, HazardKind
from game.engine import gear
from game.engine.asks import Force, Peril
from game.engine.state import HERO
from game.engine.table import Table
from game.engine.words import duration
from game.world.components import Hazard, Id, Pack, Scorched, Timer, Timers
from game.world.grid import Cell

BREATH = 3  # seconds between a cloud's harms, if a round is shorter
DAY = 86_400
BREATHED = ("climate", "cloud", "affliction", "need")  # by the living alone


def timers(table: Table, who: Id) -> list[Timer]:
    found = table.world.find(who, Timers)
    return found.running if found else []


def start(table: Table, who: Id, timer: Timer) -> None:
    """In place of any other for the same hazard."""
    others = [it for it in timers(table, who) if it.hazard != timer.hazard]
    table.world.put(who, Timers([*others, timer]))


def stop(table: Table, who: Id, hazard: str) -> None:
    table.world.put(who, Timers([it for it in timers(table, who) if it.hazard != hazard]))


def proof_against(table: Table, who: Id, hazard: str) -> bool:
    kind = table.catalogue.hazards[hazard]
    if kind.harmless:
        return True
    if (nature := kind.nature) in BREATHED and not table.living(who):
        return True
    if hazard == table.creature(who).trail:
        return True
    if nature in ("trap", "pool") and table.has(who, "flying"):
        return True
    return any(hazard in kind.protects for kind in gear.kinds(table, who))


def befall(table: Table, who: Id, hazard: str, by: Id | None = None) -> None:
    kind = table.catalogue.hazards[hazard]
    if proof_against(table, who, hazard):
        return
    table.cite(kind.topic)
    if kind.poison and table.rules.poison:
        table.rules.poison(table, who, kind)
    elif kind.nature == "affliction":
        _afflict(table, who, hazard, kind)
    else:
        table.rules.perils.expose(table, who, Peril.of(kind, by))


def cure(table: Table, who: Id) -> str:
    """End every affliction, and name them."""
    kinds = {it.hazard: table.catalogue.hazards[it.hazard] for it in timers(table, who)}
    cured = [hazard for hazard, kind in kinds.items() if kind.nature == "affliction"]
    for hazard in cured:
        stop(table, who, hazard)
    purged = table.rules.purge(table, who) if table.rules.purge else ""
    return " and ".join(filter(None, (*(kinds[hazard].name for hazard in cured), purged)))


def searing(table: Table, who: Id, cell: Cell) -> str:
    """Whatever lies on a tile that would harm this creature round after round."""
    for hazard in table.world.at(cell, Hazard):
        kind = table.world.get(hazard, Hazard).kind
        if table.catalogue.hazards[kind].sears and not proof_against(table, who, kind):
            return kind
    return ""


def scorched(table: Table, who: Id, kind: HazardKind) -> bool:
    """Whether it was seared too lately for this to sear it again."""
    last = table.world.find(who, Scorched)
    pause = max(table.rules.round_seconds, BREATH * (kind.nature == "cloud"))
    return last is not None and table.state.clock < last.at + pause


def climates(table: Table, who: Id) -> list[str]:
    """Those that a creature is in, and has no protection from."""
    world, cell = table.world, table.world.cell(who)
    found = [world.level.plan.climate, world.level.terrain(cell).climate]
    if patches := world.at(cell, Hazard):
        found[:0] = (world.get(it, Hazard).kind for it in patches)
    if not any(found):
        return []
    felt = [it for it in found if it and table.catalogue.hazards[it].nature == "climate"]
    return [it for it in felt if not proof_against(table, who, it)]


def sate(table: Table, need: str) -> None:
    now = table.state.clock
    start(table, HERO, Timer(need, now, now + max(1, table.catalogue.hazards[need].onset)))


def hasten(table: Table, need: str, seconds: int) -> None:
    """At worst its first harm falls due at once."""
    for timer in (it for it in timers(table, HERO) if it.hazard == need):
        due = max(table.state.clock, timer.due - seconds)
        start(table, HERO, Timer(need, timer.since - seconds, due))


def dose(table: Table, timer: Timer) -> Fading:
    """How hard and how often it strikes, by now."""
    kind = table.catalogue.hazards[timer.hazard]
    stages = (Fading(0, kind.damage, kind.every), *kind.fades)
    return [stage for stage in stages if stage.after <= max(0, timer.due - timer.since)][-1]


def next_event(table: Table, who: Id) -> int | None:
    """When the next of its timers strikes, or a meal falls due."""
    return min((falls_due(table, it) for it in timers(table, who)), default=None)


def falls_due(table: Table, timer: Timer) -> int:
    """When it next strikes; or with anything to hand, when the hero will eat or drink for it."""
    need = table.catalogue.hazards[timer.hazard]
    return timer.since + min(DAY, max(1, need.onset)) if supply(table, need) else timer.due


def fatal_to_lie_in(table: Table, who: Id, seconds: int) -> str:
    """What would go on harming the body of one who lay senseless so long, or the mind for ever."""
    world, kinds = table.world, table.catalogue.hazards
    underfoot = [world.get(it, Hazard) for it in world.at(world.cell(who), Hazard)]
    perils = [(it.kind, it.until) for it in underfoot if kinds[it.kind].sears]
    running = (it for it in timers(table, who) if it.due <= table.state.clock + seconds)
    perils += [(it.hazard, it.until) for it in running if not supply(table, kinds[it.hazard])]
    grave = (it for it, until in perils if kinds[it].realm == "body" or until is None)
    return next((Peril.of(kinds[it]).name for it in grave if not proof_against(table, who, it)), "")


def sleep(table: Table) -> None:
    for timer in timers(table, HERO):
        if table.catalogue.hazards[timer.hazard].relief == "sleep":
            sate(table, timer.hazard)


def sleepy(table: Table) -> bool:
    kinds = ((it, table.catalogue.hazards[it.hazard]) for it in timers(table, HERO))
    return any(
        kind.relief == "sleep" and table.state.clock >= it.since + kind.onset // 2
        for it, kind in kinds
    )


def wanting(table: Table, who: Id) -> HazardKind | None:
    """A want that has gone on long enough to stop all healing."""
    for timer in timers(table, who):
        kind = table.catalogue.hazards[timer.hazard]
        if (
            kind.wasting
            and table.state.clock >= timer.since + kind.onset
            and not supply(table, kind)
        ):
            return kind
    return None


def supply(table: Table, need: HazardKind) -> Id | None:
    def rummage() -> Id | None:
        carried = gear.carried(table, HERO)
        return next((it for it in carried if table.item(it).relieves == need.relief), None)

    return table.recall(need.relief, table.world.stamp(Pack), rummage) if need.relief else None


def days_of(table: Table, supply: Id) -> int:
    alike = (
        it
        for it in gear.carried(table, HERO)
        if table.item(it).relieves == table.item(supply).relieves
    )
    return sum(gear.count(table, it) for it in alike)


def _afflict(table: Table, who: Id, hazard: str, kind: HazardKind) -> None:
    noun = table.noun(who)
    if kind.save:
        save = table.rules.tasks.resist(table, who, Force(kind.name, kind.rank, kind.save))
        if save.roll(table.dice):
            table.say(f"{noun.does('shake')} off the {kind.name}.", about=who)
            return
    wait = DAY * table.dice.pool("house", "days", 1, kind.incubates) if kind.incubates else 0
    begins = table.state.clock + wait
    start(table, who, Timer(hazard, begins, begins + kind.every, begins + kind.lasts))
    when = f"in {duration(wait)}" if wait else f"for {duration(kind.lasts)}"
    table.say_harm(f"The {kind.name} is in {noun.own} body. It will be at work {when}.", who)
