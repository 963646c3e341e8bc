"""A run that is checked after every step, and again whenever it is the player's move."""

from collections import Counter

from game.engine.state import HERO
from game.engine.steps import Land
from game.run.run import Run
from game.world.components import Creature, Down, Item, Pack, Place
from tests.proofs.ledger import Ledger, entities

MOST_STEPS = 200_000  # for one command; past this it is taken for a hang


class AuditedRun(Run):
    ledger = _step = None
    _clock = _commands = _steps = _waiting = 0

    def _advance(self):
        self.ledger = self.ledger or Ledger(self.table)
        self._steps = 0
        super()._advance()
        self._close_step()
        self.inspect()

    def _next_step(self):
        self._close_step()
        self._step = super()._next_step()
        self._waiting = len(self._stack)
        self._steps += 1
        assert self._steps < MOST_STEPS, f"the player's move never comes: {self._step}"
        return self._step

    def _close_step(self):
        state = self.table.state
        assert state.clock >= self._clock, f"time ran backwards at {self._step}"
        self._clock = state.clock
        if self._step:
            self.ledger.balance(self._step, self._stack[self._waiting :])
            self._step = None

    def inspect(self):
        """The whole level, and not just what the hero sees."""
        self._close_step()
        self.ledger.balance(None, ())
        world, everything = self.table.world, list(entities(self.table))
        creatures = world.having(everything, Creature)
        self._inspect_creatures(creatures)
        self._inspect_items(world.having(everything, Item), creatures)

    def _inspect_creatures(self, creatures):
        table, world, standing = self.table, self.table.world, set()
        for who in creatures:
            if not (place := world.find(who, Place)):
                assert who == world.get(HERO, Pack).passenger, f"{self._name(who)} is nowhere"
                continue
            ground = world.level.terrain(place.cell)
            held_up = (ground.air and table.has(who, "flying")) or (
                ground.wet and table.has(who, "swimmer")
            )
            assert ground.cost or held_up or table.is_fixture(who), (
                f"{self._name(who)} is in {ground.name}"
            )
            if not world.find(who, Down):
                assert place.cell not in standing, f"{self._name(who)} shares a tile"
                standing.add(place.cell)

    def _inspect_items(self, items, creatures):
        world = self.table.world
        homes = Counter(it.who for it in self._stack if isinstance(it, Land))
        homes.update(world.having(items, Place))
        for who in creatures:
            pack = world.get(who, Pack)
            homes.update(pack.items)
            in_use = {pack.weapon, pack.armour, pack.shield} - {None}
            assert in_use <= set(pack.items), f"{self._name(who)} uses what it does not carry"
        for item in items:
            places = homes.pop(item, 0)
            assert places == 1, f"{world.get(item, Item)} is in {places} places"
        assert not homes, f"carried, but gone: {list(homes)}"

    def _name(self, who):
        return self.table.creature(who).name
