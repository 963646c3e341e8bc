"""What the ground does to those on it: traps, searing tiles and currents."""

from game.engine import exposure, tactics
from game.engine.state import HERO
from game.engine.steps import Arrive, EndTurn, Erupt, Move, Sear, Step
from game.systems.system import System
from game.world.components import Down, Hazard, Id, Scorched

CARRIED = 2  # tiles in six seconds


class Hazards(System):
    heeds = (Arrive, EndTurn, Sear)

    def process(self, step: Step) -> None:
        match step:
            case Arrive(who):
                if self.world.at(self.world.cell(who), Hazard):
                    self._spring_traps(who)
                    self._sear(who)
            case EndTurn(who) if not self.world.find(who, Down):
                self._sear(who)
                if self.state.round:
                    self._carry_off(who)
            case Sear(who) if not self.world.find(who, Down):
                self._sear(who)

    def _spring_traps(self, who: Id) -> None:
        table, cell = self.table, self.world.cell(who)
        for trap in (it for it in self.world.at(cell, Hazard) if table.hazard(it).nature == "trap"):
            # Those who live here know where to tread.
            blunders = who == HERO or table.has(who, "beast") or table.has(who, "mindless")
            if not blunders or table.has(who, "flying"):
                continue
            if (kind := table.hazard(trap)).bursts:
                table.say_harm(f"{table.noun(who).does('set')} off the {kind.name}!", who)
                table.then(Erupt(HERO, cell, kind.bursts))
                self.world.delete(trap)
                continue
            if table.sees(trap):
                self.world.edit(trap, Hazard).hidden = False
            exposure.befall(table, who, self.world.get(trap, Hazard).kind)

    def _sear(self, who: Id) -> None:
        table, world = self.table, self.world
        if not (searing := exposure.searing(table, who, world.cell(who))):
            return
        if not exposure.scorched(table, who, table.catalogue.hazards[searing]):
            world.put(who, Scorched(self.state.clock))
            exposure.befall(table, who, searing)

    def _carry_off(self, who: Id) -> None:
        """Out of a fight one can take the time to keep one's feet."""
        table, flow = self.table, self.world.level.terrain(self.world.cell(who)).flow
        if any(flow) and tactics.gait(table, who) in ("feet", "paws"):
            table.say(f"The current carries {table.noun(who)} along.", about=who)
            tiles = max(1, CARRIED * self.rules.round_seconds // 6)
            table.then(*[Move(who, flow, forced=True)] * tiles)
