"""Runs each creature's timers: climates, afflictions, and the hero's needs."""

from msgspec.structs import replace

from game.engine import exposure, gear
from game.engine.asks import Peril
from game.engine.state import HERO
from game.engine.steps import Arrive, Elapse, Step, Tick, Travel
from game.engine.words import duration
from game.systems.system import System
from game.world import components
from game.world.components import Down, Id, Pack, Resting, Timer

MOST_DOSES = 5000  # made up for after a long wait; whoever lives through these is not harmed by it


class Timers(System):
    heeds = (Travel, Arrive, Elapse, Tick)

    def process(self, step: Step) -> None:
        match step:
            case Travel() if not self.state.visited:
                for need in self.table.adventure.needs:
                    exposure.sate(self.table, need)
            case Travel(_, depth) if depth not in self.state.visited:
                for need, seconds in self.world.level.plan.journey.items():
                    exposure.hasten(self.table, need, seconds)
            case Arrive(who) if who == HERO:
                self._feel_climate(who)
            case Elapse(_, seconds):
                for who in (HERO, *self.state.active):
                    self._feel_climate(who, seconds)
                    self._wind(who)
            case Tick(who) if not self.world.find(who, Down):
                self._tick(who)

    def _feel_climate(self, who: Id, ago: int = 0) -> None:
        table, now = self.table, self.state.clock - ago
        felt, hazards = exposure.climates(table, who), table.catalogue.hazards
        timers = exposure.timers(table, who)
        running = [it.hazard for it in timers if hazards[it.hazard].nature == "climate"]
        for hazard in running:
            if hazard not in felt:
                exposure.stop(table, who, hazard)
        for hazard in felt:
            if hazard not in running:
                kind = table.catalogue.hazards[hazard]
                # One that fades has been fading since the adventure began.
                timer = Timer(hazard, 0 if kind.fades else now, now)
                every = exposure.dose(table, timer).every
                exposure.start(table, who, replace(timer, due=now + every))
                if who == HERO:
                    table.cite(kind.topic)
                    table.say(
                        f"You are exposed to {kind.name}: harm every {duration(every)}.", "bad"
                    )

    def _wind(self, who: Id) -> None:
        stamp = self.world.stamp(components.Timers, Pack)
        due = self.table.recall(("due", who), stamp, lambda: exposure.next_event(self.table, who))
        if due is not None and due <= self.state.clock:
            self.table.then(Tick(who))

    def _tick(self, who: Id) -> None:
        table = self.table
        events = ((exposure.falls_due(table, it), it) for it in exposure.timers(table, who))
        due, timer = min(events, key=lambda event: event[0], default=(0, None))
        if timer is None or due > self.state.clock:
            return
        kind, dose = table.catalogue.hazards[timer.hazard], exposure.dose(table, timer)
        table.cite(kind.topic)
        if supply := exposure.supply(table, kind):
            table.say(
                f"You {'eat' if kind.relief == 'food' else 'drink'} {table.item(supply).called(1)}."
            )
            gear.use_up(table, who, supply)
            exposure.sate(table, timer.hazard)
        elif kind.relief == "sleep" and self.world.find(who, Resting):
            exposure.start(table, who, replace(timer, due=timer.due + dose.every))
            table.say("")
        else:
            self.rules.perils.expose(table, who, Peril.of(replace(kind, damage=dose.damage)))
            due = max(timer.due + dose.every, self.state.clock - MOST_DOSES * dose.every)
            self._wind_on(who, replace(timer, due=due))
        table.then(Tick(who))

    def _wind_on(self, who: Id, timer: Timer) -> None:
        if timer.until is None or timer.due <= timer.until:
            exposure.start(self.table, who, timer)
        else:
            exposure.stop(self.table, who, timer.hazard)
            self.table.say(
                f"The {self.table.catalogue.hazards[timer.hazard].name} has run its course.",
                about=who,
            )
