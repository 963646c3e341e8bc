"""What the hero sees, and what notices the hero."""

from game.engine import tactics
from game.engine.state import HERO, Busy
from game.engine.steps import (
    Alter,
    Arrive,
    BeginTurn,
    Elapse,
    EndTurn,
    Harm,
    Kindle,
    Noise,
    Step,
    Strike,
    Travel,
)
from game.systems.system import System
from game.world.components import Creature, Hazard, Id, Item, Mind, Seen, Sign, Stride

SPOTTING_TILES = 2
LOOKS_EVERY = {"asleep": 6, "idle": 3}  # seconds
LOSES_TRAIL_AFTER = 30
CLASH, SHOUT = 5, 5  # how many tiles they carry


class Senses(System):
    def process(self, step: Step) -> None:
        match step:
            case Travel():
                self._look()
            case Arrive(who) if who == HERO:
                self._look()
                self._spot_traps()
                self._be_watched()
            case Alter() | Kindle():
                self._look()
                self._be_watched()
            case Elapse():
                if self.state.fires:
                    self._look()
                self._follow_trail()
                self._be_watched()
            case BeginTurn(who) if who == HERO:
                self._remember()
            case EndTurn(who) if who != HERO and self.state.round:
                self._tire(who)
            case Strike() if step.target in self.world:
                # Queued behind the harm, so that a foe slain in one blow makes no sound.
                self.table.then(Noise(step.target, CLASH))
                self._alert(step.target)
            case Harm(who):
                self._alert(who)
            case Noise(who, radius):
                self._hear(who, radius)

    def _look(self) -> None:
        self.world.level.look_from(self.world.cell(HERO))
        if self.state.round:
            self._remember()

    def _remember(self) -> None:
        world = self.world
        for thing in world.in_sight():
            if not (
                world.find(thing, Creature) or world.find(thing, Seen) or world.find(thing, Sign)
            ):
                world.put(thing, Seen())
        for item in world.at(world.cell(HERO), Item):
            world.put(item, Seen(examined=True))

    def _spot_traps(self) -> None:
        table = self.table
        for trap in self.world.in_sight():
            hazard = self.world.find(trap, Hazard)
            if not hazard or not hazard.hidden or hazard.missed:
                continue
            if tactics.apart(table, HERO, trap) > SPOTTING_TILES:
                continue
            if self.rules.spot(table, HERO, table.hazard(trap)).roll(table.dice):
                self.world.edit(trap, Hazard).hidden = False
                table.say(f"You spot a {table.hazard(trap).name}.", "good")
            else:
                self.world.edit(trap, Hazard).missed = True
                table.dice.take_record()  # showing the failed roll would give the trap away

    def _be_watched(self) -> None:
        table, clock = self.table, self.state.clock
        for watcher in tactics.foes_in_sight(table, HERO):
            mind = self.world.edit(watcher, Mind)
            if mind.alertness == "hunting":
                mind.last_saw = clock
            elif clock >= mind.next_look and self._near_enough(watcher):
                mind.next_look = clock + LOOKS_EVERY[mind.alertness]
                self._roll_to_sneak(watcher, asleep=mind.alertness == "asleep")

    def _near_enough(self, watcher: Id) -> bool:
        return tactics.apart(self.table, HERO, watcher) <= tactics.notice_range(self.table, watcher)

    def _roll_to_sneak(self, watcher: Id, asleep: bool) -> None:
        table, noun = self.table, self.table.noun(watcher)
        if self.rules.sneak(table, HERO, watcher).roll(table.dice):
            table.say(f"{noun} sleeps on." if asleep else f"{noun} does not notice you.")
            return
        table.say(f"{noun} wakes!" if asleep else f"{noun} notices you!", "bad")
        self._alert(watcher)
        if not table.has(watcher, "mindless"):
            table.then(Noise(watcher, SHOUT))

    def _hear(self, source: Id, radius: int) -> None:
        table = self.table
        carries = self.world.level.walk_from(self.world.cell(source), radius, opens_doors=False)
        for hearer in self.world.within(carries.window, carries.values <= radius):
            mind = self.world.find(hearer, Mind)
            if mind and mind.alertness == "asleep":
                self.world.edit(hearer, Mind).alertness = "idle"
                table.say(f"The noise wakes {table.noun(hearer)}.", "bad", hearer)
            elif mind and mind.alertness == "idle":
                self._alert(hearer)
                table.say(f"{table.noun(hearer)} turns at the noise.", "bad", hearer)

    def _alert(self, who: Id) -> None:
        if who == HERO:
            return
        mind = self.world.edit(who, Mind)
        mind.alertness, mind.last_saw = "hunting", self.state.clock
        if who not in self.state.hunters:
            self.state.hunters.append(who)

    def _follow_trail(self) -> None:
        for hunter in list(self.state.hunters):
            lost = self.state.clock - self.world.get(hunter, Mind).last_saw > LOSES_TRAIL_AFTER
            if lost and not self.table.sees(hunter):
                self.world.put(hunter, Mind("idle"))
                self.world.remove(hunter, Busy)
                self.state.hunters.remove(hunter)

    def _tire(self, who: Id) -> None:
        stride, mind = self.world.get(who, Stride), self.world.edit(who, Mind)
        ran = stride.spent > stride.to_act and not self.table.has(who, "mindless")
        mind.chased = mind.chased + self.rules.round_seconds if ran else 0
