"""One fight between two sides, in which the engine's hero only looks on.

So neither side is the player's, and both are treated alike. Any fighter can be a hero to the rules.
"""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.ai.bouts import quarry
from game.content.adventure import BYSTANDERS
from game.content.plans import Placing
from game.engine import sides, sight
from game.engine.commands import Command, Forecast
from game.engine.spawning import create_creature, create_hero
from game.engine.state import HERO
from game.engine.steps import NextTurn, Step
from game.engine.verbs.fighting import usual_attack
from game.run.arena.card import SIDES, Card
from game.run.arena.ring import SEAT
from game.run.run import Run
from game.run.seeing.sights import Figure
from game.world.components import Career, Charmed, Creature, Down, Id, Summoned

LONGEST = 200  # rounds

# Why the losers lost, or why nobody did.
How = Literal["felled", "routed", "surrendered", "charmed", "both out", "stalemate"]


class Verdict(NamedTuple):
    winner: int | None  # the side's place on the card
    how: How


class Bout(Run):
    def __init__(self, card: Card, seed: int = 0, swapped: bool = False) -> None:
        """The first side stands in the west and has the first move, unless they are swapped."""
        self._card, self._swapped = card, swapped
        self._allowed: int | None = 0  # commands
        self.fighters: list[list[Id]] = [[] for _ in card.sides]
        self.verdict: Verdict | None = None
        super().__init__(replace(card.setup, seed=seed))

    @property
    def mover(self) -> Id | None:
        return self.table.state.turn

    def play(self, commands: int | None = None) -> None:
        """So many of the fighters' commands, or all to the end."""
        self.table.world.switch_to()
        self._allowed = commands
        self._advance()

    def submit(self, command: Command) -> str:
        return "You are only looking on."

    def figures(self, side: int) -> list[Figure]:
        """Those of a side who are still there."""
        self.table.world.switch_to()
        return [Figure(self.table, it) for it in self._present(side)]

    def prospect(self, side: int) -> tuple[Figure, Figure, Forecast] | None:
        """One of a side, the mover if it can be; whom it is after; and the odds of its attack."""
        table = self.table
        table.world.switch_to()
        able = (it for it in self._present(side) if it in table.state.active)
        who = min(able, key=lambda it: it != self.mover, default=None)
        if self.verdict or not who or not (foe := quarry(table, who)):
            return None
        odds = table.rules.attacks.foresee_strike(table, usual_attack(table, who, foe))
        return Figure(table, who), Figure(table, foe), odds

    def harm(self, side: int) -> float:
        """The share of its health that a side has lost. The fallen have lost it all."""
        table = self.table
        standing = (it for it in self._present(side) if not table.world.find(it, Down))
        left = sum(table.health(it)[0] for it in standing)
        return 1 - left / len(self.fighters[side])

    def fallen(self, side: int) -> int:
        return len(self.fighters[side]) - sum(not it.down for it in self.figures(side))

    def _open(self) -> None:
        table, card = self.table, self._card
        table.staged = True
        self._stack.clear()
        create_hero(table, card.setup.hero, {})
        sides.enlist(table, HERO, BYSTANDERS)
        table.world.place(HERO, SEAT)
        sight.look(table)
        order = list(enumerate(card.sides))[:: -1 if self._swapped else 1]
        for (side, entrants), cells in zip(order, (card.ring.west, card.ring.east), strict=False):
            for (creature, hero), cell in zip(entrants, cells, strict=False):
                placing = Placing(creature=creature, alert=True, faction=list(SIDES)[side])
                career = [Career(table.catalogue.creatures[creature].rank, {}, {})] * hero
                self.fighters[side].append(create_creature(table, placing, cell, *career))

    def _next_move(self) -> Step | None:
        state = self.table.state
        if state.turn is None or state.turn not in self.table.world:
            self.verdict = self._judge()
            return None if self.verdict else NextTurn(HERO)
        if self._allowed == 0:
            return None
        if self._allowed:
            self._allowed -= 1
        state.commands += 1
        return super()._next_move()

    def _judge(self) -> Verdict | None:
        table, world = self.table, self.table.world
        fighting = {
            world.get(it, Creature).faction for it in table.state.active if self._counts(it)
        }
        if len(fighting) < len(SIDES):  # the lulled and the dazed take no turns, but are not beaten
            standing = (it for it in world.creatures_in(world.level.sight) if self._counts(it))
            fighting = {world.get(it, Creature).faction for it in standing}
        left = [at for at, side in enumerate(SIDES) if side in fighting]
        if len(left) == 1:
            return Verdict(left[0], self._undoing(1 - left[0]))
        if not left:
            return Verdict(None, "both out")
        timed_out = table.state.round >= LONGEST and not table.state.waiting
        return Verdict(None, "stalemate") if timed_out else None

    def _counts(self, who: Id) -> bool:
        find = self.table.world.find
        out = find(who, Down) or find(who, Charmed) or find(who, Summoned)
        return not out and self.table.alertness(who) != "fleeing"

    def _undoing(self, side: int) -> How:
        """By what became of those who were not cut down."""
        world = self.table.world
        spared = [it for it in self._present(side) if not world.find(it, Down)]
        if any(self.table.alertness(it) == "fleeing" for it in spared):
            return "routed"
        if any(world.find(it, Charmed) for it in spared):
            return "charmed"
        return "surrendered" if spared else "felled"

    def _present(self, side: int) -> list[Id]:
        return [it for it in self.fighters[side] if it in self.table.world]
