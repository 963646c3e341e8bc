"""What the hero sees, remembers and finds."""

from game.content.scenes import Test
from game.engine import secrets, sides, sight, tactics, tasks
from game.engine.asks import Peril
from game.engine.state import HERO
from game.engine.steps import Alter, Arrive, BeginTurn, Elapse, Erupt, Kindle, Perform, Step, Travel
from game.systems.system import System
from game.world.components import Creature, Hazard, Id, Item, Patrol, Seen

SECRET_DOOR = 2  # as hard to spot as a trap of this rank


class Senses(System):
    heeds = (Arrive, Travel, Alter, Kindle, Erupt, Perform, Elapse, BeginTurn)

    def process(self, step: Step) -> None:
        dark = self.world.level.plan.dark
        match step:
            case Arrive(who) if who == HERO:
                self._look()
                self._spot_secrets()
            case Travel() | Alter() | Kindle() | Erupt():
                self._look()
            case Arrive(who) if dark and sight.glow(self.table, who):
                self._look()
            case Perform(who, command) if dark and who == HERO and command.verb != "step":
                self._look()
            case Elapse() if self.state.fires or self.state.clouds or self.world.level.haze:
                self._look()
            case BeginTurn(who) if who == HERO:
                self._remember()
            case BeginTurn(who) if self.table.is_hero(who):
                for foe in (it for it in self.state.active if self.table.has(it, "horror")):
                    self._behold(foe, who)

    def _look(self) -> None:
        sight.look(self.table)
        if self.state.round and not self.table.staged:
            self._remember()

    def _remember(self) -> None:
        table, world = self.table, self.world
        for thing in (it for it in world.in_sight() if it != HERO and not world.find(it, Seen)):
            roams = world.find(thing, Creature) and not table.is_fixture(thing)
            if roams and table.has(thing, "horror"):
                self._behold(thing, HERO)
            elif not roams or self._stays_to_talk(thing):
                world.put(thing, Seen())
        folk = world.having(world.creatures_in(world.level.sight), Seen)
        beside = (it for it in folk if tactics.apart(table, HERO, it) == 1)
        for thing in (*world.at(world.cell(HERO), Item), *beside):
            if not world.get(thing, Seen).examined:
                world.put(thing, Seen(examined=True))

    def _stays_to_talk(self, who: Id) -> bool:
        world = self.world
        still = who not in self.state.active and not world.find(who, Patrol)
        return (
            still
            and bool(world.get(who, Creature).scene)
            and not sides.hostile(self.table, who, HERO)
        )

    def _behold(self, horror: Id, who: Id) -> None:
        table, kind = self.table, self.table.creature(horror)
        flag = f"BEHELD {self.world.get(horror, Creature).kind}" + f" BY {who}" * (who != HERO)
        if flag not in self.state.flags:
            self.state.flags[flag] = None
            table.cite("horror")
            shock = Peril(f"the sight of {table.noun(horror)}", "shakes", kind.rank, "mind")
            self.rules.perils.expose(table, who, shock)

    def _spot_secrets(self) -> None:
        """One roll for each, in passing. Searching gives more."""
        table = self.table
        for thing in secrets.within(table, secrets.NEAR):
            hidden = secrets.concealment(table, thing)
            if hidden is None or hidden.missed:
                continue
            rank = table.hazard(thing).rank if isinstance(hidden, Hazard) else SECRET_DOOR
            spot = tasks.reflex(
                table, HERO, "spot", Test("perception", "routine"), {"well hidden": -rank}
            )
            if spot.roll(table.dice):
                secrets.uncover(table, thing)
            else:
                self.world.edit(thing, type(hidden)).missed = True
                table.say("")  # showing the failed roll would give it away
