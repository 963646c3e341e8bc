"""All that a player or a bot may know: what the hero sees, has seen and carries."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.content.kinds import CreatureKind, PowerKind, Terrain
from game.content.plans import END
from game.engine import building, charges, deeds, gear, sight, spells, tactics, wanderers
from game.engine.asks import Peril
from game.engine.commands import Command, Forecast, Offer
from game.engine.portrait import Section
from game.engine.state import HERO, Ending, Luck
from game.engine.steps import Ask, Strike
from game.engine.table import Table, named
from game.engine.verb import offer, vet
from game.engine.verbs.fighting import shot
from game.engine.verbs.moving import known_danger
from game.engine.words import Line
from game.run.seeing import danger
from game.run.seeing.glosses import nature
from game.run.seeing.sights import (
    Belonging,
    Figure,
    Matchup,
    Thing,
    belonging,
    matchup,
    standing,
    thing,
)
from game.world.components import Career, Creature, Down, Id, Item, Load, Pack, Seen, Stride
from game.world.grid import Cell, distance, offset
from game.world.patch import Grid, Patch, Window, distances, window


class Reach(NamedTuple):
    """The rest of the hero's move in this round."""

    steps: Patch  # the cost of walking to each cell
    to_act: int  # tiles left that keep the action; negative once it is gone
    to_run: int


class Weight(NamedTuple):
    carried: float
    limit: float  # where the first penalty begins
    unit: str
    burdened: bool


class Health(NamedTuple):
    filled: float
    dying: bool


class View:
    def __init__(self, table: Table, question: Ask | None, news: list[Line]) -> None:
        self._table, self._world = table, table.world
        level, state = table.world.level, table.state
        self.question = question
        self.news = news  # what the latest command added to the log
        self.ending: Ending | None = state.ending
        self.title, self.place, self.depth = table.adventure.title, level.plan.name, state.depth
        self.round, self.round_name = state.round, table.rules.round_name
        self.refuge = level.plan.refuge
        self.luck: Luck = state.luck
        self.lead = state.lead if wanderers.chased(table) else None  # seconds
        self.clock, self.commands = state.clock, state.commands
        self.tile = table.rules.tile
        self.terrains: tuple[Terrain, ...] = level.kinds
        self.memory: Grid = level.memory  # of terrain numbers; 0 where never seen
        self.sight: Patch = level.sight
        self.sight_tiles = level.plan.sight
        self.here = table.world.cell(HERO)
        self._matchups: dict[Id, Matchup] = {}
        self.surveys: dict[Hashable, Grid] = {}  # walking distances, once they are worked out

    @property
    def age(self) -> str:
        return self._table.adventure.age(self.depth).name

    @property
    def last_level(self) -> bool:
        """Whether the adventure is left from here."""
        adventure, depth = self._table.adventure, self.depth
        ways = (it for it in self._world.level.layout.legend.values() if it.leads_to)
        return depth == len(adventure.levels) - 1 or any(it.leads_to == END for it in ways)

    @cached_property
    def hero(self) -> Figure:
        return Figure(self._table, HERO)

    @cached_property
    def company(self) -> list[Figure]:
        """Every other creature in sight, nearest first."""
        world, table = self._world, self._table
        seen = [Figure(table, it) for it in world.creatures_in(self.sight) if it != HERO]
        return sorted(seen, key=lambda it: distance(self.here, it.cell))

    @cached_property
    def foes(self) -> list[Figure]:
        return [one for one in self.company if one.side == "foe"]

    @cached_property
    def peril(self) -> Fraction:
        """The chance of being down before the next turn."""
        return Fraction(0) if self.ending else danger.peril(self._table)

    def hazard_at(self, cell: Cell) -> tuple[str, Fraction] | None:
        """One that is known and would be felt, with the chance that it puts the hero down."""
        table = self._table
        if not (kind := self.memory[cell[1], cell[0]] and known_danger(table, cell)):
            return None
        harm = Peril.of(table.catalogue.hazards.get(kind.bursts, kind))
        return kind.name, table.rules.perils.foresee_peril(table, HERO, harm).of("down")

    @cached_property
    def order(self) -> list[tuple[Figure, int | None]]:
        """Those in sight who have a turn in this round, with their initiative."""
        seen = {one.id: one for one in (self.hero, *self.company)}
        slots = self._table.state.order if self.round else []
        return [(seen[slot.who], slot.score) for slot in slots if slot.who in seen]

    @cached_property
    def pack(self) -> list[Belonging]:
        table = self._table
        left = [charges.left(table, it) for it in charges.held(table, HERO)]
        return table.recall("pack", (table.world.stamp(Pack, Item), left), self._unpack)

    def _unpack(self) -> list[Belonging]:
        """The very same list as before, if it was someone else's pack that changed."""
        table = self._table
        items = [belonging(table, item) for item in gear.carried(table, HERO)]
        return table.recall("belongings", items, lambda: items)

    @property
    def finds(self) -> int:
        """It changes when the hero comes upon something new."""
        return self._world.stamp(Seen)

    @cached_property
    def health(self) -> Health:
        return Health(*self._table.health(HERO))

    @property
    def load(self) -> Weight:
        load = self._world.get(HERO, Load)
        return Weight(load.carried, load.limit, load.unit, load.burden > 0)

    @property
    def move(self) -> tuple[int, int, int]:
        """Tiles spent this turn, allowed with an action, and allowed without."""
        stride = self._world.get(HERO, Stride)
        return stride.spent, stride.to_act, stride.to_run

    @property
    def may_act(self) -> bool:
        """False once the hero has run too far in this round."""
        spent, to_act, _ = self.move
        return not self.round or spent <= to_act

    @cached_property
    def reach(self) -> Reach | None:
        if not self.round or self._table.state.turn != HERO or self.ending:
            return None
        spent, to_act, to_run = self.move
        area = window(self.here, max(0, to_run - spent))
        costs = self.step_costs[self.memory[area]]
        left, top = area[1].start, area[0].start
        for x, y in (it.cell for it in self.company if it.side != "friend" and not it.down):
            if 0 <= x - left < costs.shape[1] and 0 <= y - top < costs.shape[0]:
                costs[y - top, x - left] = 0
        return Reach(distances(area, costs, self.here), to_act - spent, to_run - spent)

    @property
    def step_costs(self) -> Grid:
        """By terrain number: the tiles of move that the hero needs to enter, or 0."""
        return self.tolls(0, None)

    def tolls(self, door: int, climate: int | None) -> Grid:
        """As `step_costs`, but with this price on a shut door, and any on a harsh climate."""
        gait = tactics.gait(self._table, HERO)

        def work_out() -> Grid:
            costs: Grid = self._world.level.step_costs(gait) + door * self.doors
            if climate is not None:
                costs[self.climates & (costs > 0)] = climate
            return costs.astype(np.int32)

        return self._table.recall(("tolls", gait, door, climate), None, work_out)

    @property
    def clear(self) -> Grid:
        """By terrain number: whether it can be seen through."""
        return self._world.level.clear

    @property
    def stairs(self) -> Grid:
        """By terrain number: the way that it leads."""
        return self._by_terrain("stairs", lambda it: it.stairs)

    @property
    def doors(self) -> Grid:
        return self._by_terrain("doors", lambda it: bool(it.opens_to))

    @property
    def climates(self) -> Grid:
        return self._by_terrain("climates", lambda it: bool(it.climate))

    def _by_terrain(self, name: str, read: Callable[[Terrain], int]) -> Grid:
        return self._table.recall(name, None, lambda: np.array(list(map(read, self.terrains))))

    def strangers(self, area: Window) -> dict[Cell, str]:
        """Whoever and whatever there has a scene, and has been seen but never stood beside."""
        world, table = self._world, self._table
        known = world.having(world.having(world.within(area), Seen), Creature)
        new = (it for it in known if not (world.get(it, Seen).examined or world.find(it, Down)))
        return {
            world.cell(it): named(table.creature(it)) for it in new if world.get(it, Creature).scene
        }

    def obstacles(self, area: Window) -> list[Thing]:
        """Those of the things there that are not items."""
        known = self._world.within(area, self.memory[area] > 0)
        items = set(self._world.having(known, Item))
        found = (thing(self._table, it) for it in known if it not in items)
        return [one for one in found if one]

    @property
    def career(self) -> tuple[int, dict[str, int]]:
        """Rank, and the figures as bought."""
        career = self._world.get(HERO, Career)
        return career.rank, dict(career.figures)

    @property
    def points_to_spend(self) -> bool:
        """Earned in this adventure. Any that the hero began with are no news."""
        table = self._table
        earned = table.rank(HERO) > table.creature(HERO).rank
        return earned and table.recall(
            "points", table.world.stamp(Career), lambda: bool(self.options("raise"))
        )

    @property
    def advice(self) -> list[Command]:
        """Ways to spend a point, best first."""
        table, (rank, figures) = self._table, self.career
        shelf = table.catalogue.powers
        budget = table.rules.growth.budget(rank, shelf)
        names = building.advice(budget, shelf, self._world.get(HERO, Career).began, figures)
        return [Command("raise", choice=it) for it in names]

    @property
    def rank(self) -> int:
        return self._table.rank(HERO)

    @property
    def hero_kind(self) -> CreatureKind:
        return self._table.creature(HERO)

    @property
    def in_the_dark(self) -> bool:
        return sight.in_the_dark(self._table, self.here)

    @property
    def goal(self) -> str:
        return deeds.goal(self._table)

    @property
    def undone(self) -> str:
        """What must still be done before the last stairs will let the hero out."""
        return deeds.undone(self._table, self._table.adventure.goal)

    @property
    def quarry(self) -> CreatureKind | None:
        """Whom the goal says to defeat, until that is done."""
        name = self._table.adventure.goal.slain
        beaten = name in self._table.state.slain
        return None if beaten else self._table.catalogue.creatures.get(name)

    @property
    def ward(self) -> CreatureKind | None:
        """Whom the goal says to bring out."""
        return self._table.catalogue.creatures.get(self._table.adventure.goal.alongside)

    @property
    def slain(self) -> dict[str, int]:
        kinds = self._table.catalogue.creatures
        return {kinds[kind].name: count for kind, count in self._table.state.slain.items()}

    def terrain(self, cell: Cell) -> Terrain:
        return self._world.level.remembered(cell)

    def things(self, area: Window) -> list[Thing]:
        """The things that the hero sees or remembers there."""
        found = (thing(self._table, one) for one in self._world.within(area, self.memory[area] > 0))
        return [one for one in found if one]

    @cached_property
    def things_in_sight(self) -> list[Thing]:
        found = (thing(self._table, one) for one in self._world.in_sight())
        return [one for one in found if one]

    @property
    def terrains_in_sight(self) -> list[Terrain]:
        return [
            self.terrains[it] for it in np.unique(self.memory[self.sight.window][self.sight.values])
        ]

    @property
    def terrains_known(self) -> list[Terrain]:
        return [self.terrains[it] for it in np.flatnonzero(np.bincount(self.memory.ravel()))]

    def things_at(self, cell: Cell) -> list[Thing]:
        there = self._world.at(cell)
        if there in ([], [HERO]) or not self.memory[cell[1], cell[0]]:
            return []
        return [it for one in there if one != HERO and (it := thing(self._table, one))]

    def matchup(self, foe: Figure) -> Matchup:
        if foe.id not in self._matchups:
            self._matchups[foe.id] = matchup(self._table, foe.id)
        return self._matchups[foe.id]

    def notice_range(self, foe: Figure) -> int:
        """How near an unaware foe gets a roll to notice the hero."""
        return 0 if self._table.aware(foe.id) else tactics.notice_range(self._table, foe.id)

    def with_weapon(self, item: Id, foe: Figure) -> Forecast:
        """The odds against a foe, if this were in hand."""
        table = self._table
        launcher = gear.weapon(table, item).mechanism
        strike = shot(table, HERO, foe.id, item) if launcher else Strike(HERO, foe.id, weapon=item)
        return table.rules.attacks.foresee_strike(table, strike)

    def ware(self, sort: str) -> Thing:
        """One that is offered in a trade."""
        kind = self._table.catalogue.items[sort]
        return Thing(0, kind.name, sort, kind, self.here, weight=self._table.rules.turn.heft(kind))

    def power(self, command: Command) -> PowerKind:
        return spells.named(self._table, command)[1]

    def spell(self, command: Command) -> str:
        """A casting's name, with its effect if there is a choice of them."""
        _, power, effect = spells.named(self._table, command)
        return power.name + f": {effect}" * (len(power.effects) > 1)

    def sheet(self, of: Figure) -> list[Section]:
        return self._table.rules.sheets.sheet(self._table, of.id) + standing(self._table, of.id)

    def nature(self, of: Figure) -> list[str]:
        return nature(self._table, of.id)

    def offers(self) -> list[Offer]:
        return [self.offer(verb.id) for verb in self._table.verbs.values() if verb.label]

    def offer(self, verb: str) -> Offer:
        return offer(self._table, HERO, self._table.verbs[verb])

    def offers_for(self, purpose: str) -> list[Offer]:
        verbs = self._table.verbs.values()
        return [self.offer(verb.id) for verb in verbs if verb.purpose == purpose]

    def options(self, verb: str) -> list[Command]:
        """The well-formed commands, whether or not they can be done now."""
        return list(self._table.verbs[verb].options(self._table, HERO))

    @property
    def usable(self) -> list[Command]:
        """The scenes at hand: those of strangers if there are any, and never a companion's."""
        sides = {offset(self.here, it.cell): it.side for it in self.company if not it.down}
        found = [it for it in self.options("use") if sides.get(it.direction or (0, 0)) != "friend"]
        return [it for it in found if it.direction in sides] or found

    def seconds(self, command: Command) -> int:
        return self._table.verbs[command.verb].seconds(self._table, HERO, command)

    def aimed(self, command: Command) -> bool:
        return self._table.verbs[command.verb].aimed(self._table, command)

    def refusal(self, command: Command) -> str:
        return vet(self._table, HERO, command)[1]

    def forecast(self, command: Command) -> Forecast:
        """The odds of a command that is on offer."""
        return self._table.verbs[command.verb].forecast(self._table, HERO, command)

    def item(self, item: Id) -> Belonging | Thing:
        """One that is carried, or underfoot."""
        known: list[Belonging | Thing] = [*self.pack, *self.things_at(self.here)]
        return next(it for it in known if it.id == item)
