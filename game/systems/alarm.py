"""What notices the hero, what hears a noise, and what loses interest."""

from game.content.adventure import BYSTANDERS, PARTY
from game.engine import luck, sides, sight, tactics, tasks
from game.engine.state import HERO
from game.engine.steps import Alter, Arrive, Elapse, EndTurn, Harm, Kindle, Noise, Step, Strike
from game.engine.words import Tone
from game.systems.system import System
from game.world.components import Creature, Down, Id, Mind, Stride
from game.world.grid import Cell

LOOKS_EVERY = {"asleep": 6, "idle": 3, "feuding": 6}  # seconds
LOSES_TRAIL_AFTER = 30
CLASH, SHOUT, SHRIEK = 5, 5, 14  # how many tiles they carry


class Alarm(System):
    heeds = (Arrive, Alter, Kindle, Elapse, EndTurn, Strike, Harm, Noise)

    def process(self, step: Step) -> None:
        table = self.table
        match step:
            case Arrive(who) if who == HERO:
                self._be_watched()
            case Alter() | Kindle():
                self._be_watched()
            case Elapse():
                self._follow_trail()
                self._be_watched()
            case EndTurn(who) if who != HERO and self.state.round:
                self._tire(who)
            case Strike(who, target) if target in self.world:
                if table.in_party(who) or table.in_party(target):
                    # Queued behind the harm, so that a foe felled in one blow makes no sound.
                    table.then(Noise(target, CLASH))
                sides.provoke(table, target, who)
            case Harm(who, _, by) if by is not None and by in self.world:
                sides.provoke(table, who, by)
            case Harm(who) if sides.hostile(table, who, HERO) and not table.aware(who):
                sides.rouse(table, who, "hunting")
            case Noise(who, radius, cell) if table.is_fixture(who) or not self.world.find(
                who, Down
            ):
                self._hear(cell or self.world.cell(who), radius)

    def _be_watched(self) -> None:
        table, world, clock = self.table, self.world, self.state.clock
        lines = world.level.lines
        near = world.creatures_in(lines)
        near = [it for it in near if it != HERO and world.get(it, Creature).faction != BYSTANDERS]
        if not near:
            return
        foes = [it for it in near if sides.hostile(table, it, HERO)]
        for watcher in sorted(foes, key=lambda it: tactics.apart(table, HERO, it)):
            mind = world.get(watcher, Mind)
            if mind.alertness == "hunting" and sight.can_see(table, watcher, HERO):
                world.edit(watcher, Mind).last_saw = clock
            elif (
                mind.alertness in LOOKS_EVERY
                and clock >= mind.next_look
                and self._near_enough(watcher)
                and sight.can_see(table, watcher, HERO)
            ):
                tone: Tone = "quiet" if mind.next_look else "plain"  # once is enough on screen
                world.edit(watcher, Mind).next_look = clock + LOOKS_EVERY[mind.alertness]
                self._roll_to_sneak(watcher, mind.alertness == "asleep", tone)
        sides_here = {world.get(it, Creature).faction for it in near} - {PARTY}
        if len(sides_here) > 1:
            self._start_feuds([it for it in near if not table.in_party(it)])

    def _near_enough(self, watcher: Id) -> bool:
        return tactics.apart(self.table, HERO, watcher) <= tactics.notice_range(self.table, watcher)

    def _roll_to_sneak(self, watcher: Id, asleep: bool, tone: Tone) -> None:
        table, noun = self.table, self.table.noun(watcher)
        if luck.roll(table, tasks.sneak(table, HERO, watcher)):
            table.say(
                f"{noun} sleeps on." if asleep else f"{noun} does not notice you.", tone, watcher
            )
            return
        table.say(f"{noun} wakes!" if asleep else f"{noun} notices you!", "bad", watcher)
        sides.rouse(table, watcher, "hunting")
        if table.has(watcher, "shrieks"):
            table.say(f"{noun} raises the alarm!", "bad", watcher)
            table.then(Noise(watcher, SHRIEK), Noise(watcher, SHRIEK))  # to wake, and to rouse
        elif not table.has(watcher, "mindless"):
            table.then(Noise(watcher, SHOUT))

    def _start_feuds(self, creatures: list[Id]) -> None:
        """Enemies fall out only where the hero is there to see it."""
        table = self.table
        for one in (it for it in creatures if table.alertness(it) == "idle"):
            foe = next(
                (
                    it
                    for it in creatures
                    if sides.hostile(table, one, it) and sight.can_see(table, one, it)
                ),
                None,
            )
            if foe is not None:
                table.say(f"{table.noun(one)} goes for {table.noun(foe)}.", about=one)
                sides.rouse(table, one, "feuding")
                sides.provoke(table, foe, one)

    def _hear(self, cell: Cell, radius: int) -> None:
        table, soon = self.table, self.state.clock + max(LOOKS_EVERY.values())
        carries = self.world.level.walk_from(cell, radius, "sound")
        for hearer in self.world.within(carries.window, carries.values <= radius):
            unroused = hearer not in self.state.active and self.world.find(hearer, Creature)
            if not (unroused and sides.hostile(table, hearer, HERO)):
                continue
            if table.has(hearer, "lurks") or self.world.get(hearer, Mind).next_look > soon:
                continue  # it lies in wait, or has been lulled
            if table.alertness(hearer) == "asleep":
                sides.rouse(table, hearer, "idle")
                table.say(f"The noise wakes {table.noun(hearer)}.", "bad", hearer)
            elif table.alertness(hearer) == "idle":
                sides.rouse(table, hearer, "hunting")
                table.say(f"{table.noun(hearer)} turns at the noise.", "bad", hearer)

    def _follow_trail(self) -> None:
        table = self.table
        for who in list(self.state.active):
            mind = self.world.get(who, Mind)
            stale = self.state.clock - mind.last_saw > LOSES_TRAIL_AFTER
            searching = mind.alertness in ("hunting", "feuding") and not table.in_party(who)
            if stale and searching and not tactics.foes_in_sight(table, who):
                sides.rouse(table, who, "idle")

    def _tire(self, who: Id) -> None:
        stride, mind = self.world.get(who, Stride), self.world.edit(who, Mind)
        ran = stride.spent > stride.to_act and not self.table.has(who, "mindless")
        mind.chased = mind.chased + self.rules.round_seconds if ran else 0
