"""Sets each turn's range, spends it tile by tile, and carries creatures between levels."""

from game.engine import gear, powers, sides, stairs, tactics
from game.engine.spawning import free_cell_near, populate
from game.engine.state import HERO
from game.engine.steps import Alter, Arrive, BeginTurn, Depart, EndTurn, Land, Move, Step, Travel
from game.systems.system import System
from game.world.components import Creature, Down, Id, Pack, Stride
from game.world.grid import Cell, shifted


class Movement(System):
    heeds = (BeginTurn, Move, Alter, Land, Travel)

    def process(self, step: Step) -> None:
        match step:
            case BeginTurn(who):
                self._set_range(who)
            case Move():
                self._move(step)
            case Alter(who, cell, terrain):
                self.world.level.alter(cell, terrain)
                if self.state.turn == who:
                    self._spend(who, 1)
            case Land(missile) if self.table.item(missile).thrown_only:
                self.world.delete(missile)
            case Land(missile, cell):
                gear.put_down(self.table, missile, cell)
            case Travel(_, depth, cell):
                self._travel(depth, cell)

    def _set_range(self, who: Id) -> None:
        pace = tactics.pace(self.table, who)
        if self.state.round:
            stride = Stride(pace, 2 * pace)
        else:
            # A companion may take a step more than the hero, so as to catch up.
            tiles = min(
                pace, 1 if who == HERO else self.state.round_seconds + self.table.in_party(who)
            )
            stride = Stride(tiles, tiles)
        if who == HERO and self.state.round == 1:
            length, unit = self.rules.tile
            self.table.cite("speed")
            self.table.say(
                f"You can move {pace * length} {unit} and act, or run twice as far.", "quiet"
            )
        stride.start = self.world.cell(who)
        self.world.put(who, stride)

    def _move(self, move: Move) -> None:
        who = move.who
        cell = shifted(self.world.cell(who), move.direction)
        other = self.world.creature_at(cell)
        if move.forced and self.table.has(who, "rooted"):
            return
        if move.forced and not other and self._goes_over(who, cell):
            return
        if (
            self.world.find(who, Down)
            or not tactics.step_cost(self.table, who, cell)
            or (other and move.forced)
        ):
            return  # knocked back into something
        if other:
            self.world.place(
                other, tactics.gives_way(self.table, who, other) or self.world.cell(who)
            )
        leaving = tactics.engaged_with(self.table, who) if self.state.round else []
        self.world.place(who, cell)
        self.table.then(Arrive(who))
        if not move.forced:
            brushed = self.world.edit(who, Stride).brushed
            brushed += [foe for foe in leaving if foe not in brushed]
            self._spend(who, tactics.step_cost(self.table, who, cell))

    def _goes_over(self, who: Id, cell: Cell) -> bool:
        """A foe forced over a brink is lost. The hero's side, and a chief, catch the edge."""
        table, gap = self.table, self.world.level.terrain(cell)
        if not (gap.air and gap.clear) or tactics.step_cost(table, who, cell):
            return False
        spared = table.in_party(who) or table.has(who, "chief") or table.is_fixture(who)
        if spared or self.world.find(who, Down):
            return False
        table.say_harm(f"{table.noun(who)} is lost in the {gap.name}.", who)
        sides.count_beaten(table, who)
        gear.spill(table, who)
        table.then(Depart(who))
        return True

    def _spend(self, who: Id, tiles: int) -> None:
        stride = self.world.edit(who, Stride)
        if (
            who == HERO
            and self.state.round
            and stride.spent <= stride.to_act < stride.spent + tiles
        ):
            self.table.cite("run")
            self.table.say("You break into a run, and give up your action.", "quiet")
        stride.spent += tiles
        if stride.spent >= stride.to_run:
            self.table.then(EndTurn(who))

    def _travel(self, depth: int, cell: Cell | None) -> None:
        table, world, state = self.table, self.world, self.state
        came_from, party = state.depth, [HERO, *(self._depart() if state.visited else ())]
        world.go_to(depth, [*party, *(item for who in party for item in gear.carried(table, who))])
        state.depth, state.active = depth, []
        table.forget()
        if depth not in state.visited:
            populate(table)
        else:
            left_here = (it for it in world.within(world.level.whole) if world.find(it, Creature))
            for who in filter(table.in_party, left_here):
                sides.rouse(table, who, "hunting")
        landing = cell or stairs.landing(table.adventure, world.level, depth, came_from)
        for who in party:
            if who != world.get(HERO, Pack).passenger:
                self._set_foot(who, landing)
        table.then(Arrive(HERO))

    def _depart(self) -> list[Id]:
        """Let the level settle, and say who comes along."""
        table = self.table
        powers.let_go(table, HERO)
        for conjured in list(self.state.conjured):
            powers.dispel(table, conjured)
        followers = [
            *sides.escort(table),
            *(it for it in tactics.engaged_with(table, HERO) if sides.roams(table, it)),
        ]
        for who in list(self.state.active):
            powers.let_go(table, who)
            powers.release(table, who)
            sides.rouse(table, who, "idle")
        return followers

    def _set_foot(self, who: Id, landing: Cell) -> None:
        """With no room at all, a follower is lost on the stairs, and the hero squeezes in."""
        cell = free_cell_near(self.table, landing)
        self.world.put(who, Stride())
        self.world.place(who, cell or landing)
        if cell or who == HERO:
            sides.rouse(self.table, who, "hunting")
        else:
            self.table.then(Depart(who))
