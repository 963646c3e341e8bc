"""Getting about: steps, doors and stairs."""

from collections.abc import Iterable

from game.content.kinds import HazardKind
from game.engine import deeds, exposure, gear, scenes, sides, stairs, tactics
from game.engine.asks import Peril
from game.engine.commands import Command, Option
from game.engine.state import HERO
from game.engine.steps import Alter, Ask, EndTurn, Finish, Move, Travel
from game.engine.table import Table
from game.engine.verb import Verb, obstacle, vet
from game.engine.words import duration, odds_text
from game.world.components import Hazard, Id, Stride
from game.world.grid import DIRECTIONS, Cell, shifted

_STEPS = tuple(Command("step", direction=direction) for direction in DIRECTIONS)


def _ahead(table: Table, who: Id, command: Command) -> Cell:
    assert command.direction
    return shifted(table.world.cell(who), command.direction)


def _pinned(table: Table, who: Id) -> str:
    return "" if table.world.get(who, Stride).to_run else "You cannot move as you are."


def known_danger(table: Table, cell: Cell) -> HazardKind | None:
    """A known hazard that the hero would meet there, and is not proof against."""
    hazard = tactics.known_hazard(table, cell)
    name = (
        table.world.get(hazard, Hazard).kind if hazard else table.world.level.terrain(cell).climate
    )
    return (
        table.catalogue.hazards[name]
        if name and not exposure.proof_against(table, HERO, name)
        else None
    )


class Walk(Verb):
    id, label, params, cost = "step", "Step", ("direction",), "move"

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return _STEPS

    def meaning(self, table: Table, who: Id, command: Command) -> Command:
        cell = _ahead(table, who, command)
        other = table.world.creature_at(cell)
        if other is None and table.world.level.terrain(cell).opens_to:
            return Command("open", direction=command.direction)
        if who != HERO or (other and table.in_party(other)):
            return command
        foe = other and sides.hostile(table, who, other)
        barred = other or not tactics.step_cost(table, who, cell)
        if barred and not foe and scenes.scene_at(table, cell):
            return Command("use", direction=command.direction)
        if (
            other
            and table.is_fixture(other)
            and (table.creature(other).bursts or table.creature(other).light)
        ):
            return Command(Bump.id, target=other)
        if other is None or not (foe or table.is_fixture(other)):
            return command
        shot = Command("shoot", target=other)
        armed = (
            gear.ammunition(table, who) and not gear.weapon(table, gear.held(table, who)).explosive
        )
        return shot if armed and not vet(table, who, shot)[1] else Command("attack", target=other)

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        cell = _ahead(table, who, command)
        other = table.world.creature_at(cell)
        if not tactics.step_cost(table, who, cell) or (
            other and not tactics.gives_way(table, who, other)
        ):
            return "The way is blocked."
        return _pinned(table, who)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.direction
        kind = known_danger(table, _ahead(table, who, command)) if who == HERO else None
        if kind is None or known_danger(table, table.world.cell(who)):
            table.then(Move(who, command.direction))
            return
        harm = table.catalogue.hazards.get(kind.bursts, kind)
        odds = odds_text(table.rules.perils.foresee_peril(table, who, Peril.of(harm)))
        if kind.nature == "climate":
            odds += f", every {duration(kind.every)}"
        go = Option(f"Go on: {odds}", Command(Brave.id, direction=command.direction))
        table.then(Ask(who, f"Step into the {kind.name}?", (go, Option("Stay where you are"))))


class Bump(Verb):
    """A slip of the finger must not set off a keg, or put out a lamp."""

    id, cost = "bump", "free"

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        blow, kind = Command("attack", target=command.target), table.creature(command.target)
        if refusal := obstacle(table, who, blow):
            table.say(refusal)
            return
        burst = table.catalogue.hazards.get(kind.bursts)
        strike = Option(f"Do, and be caught in the {burst.name}" if burst else "Do", blow)
        table.then(Ask(who, f"Strike {table.noun(command.target)}?", (strike, Option("Let it be"))))


class Brave(Verb):
    id, cost = "brave", "move"

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.direction
        table.then(Move(who, command.direction))


class Open(Verb):
    id, label, params = "open", "Open a door", ("direction",)
    lacking = "There is no shut door beside you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        commands = (Command(self.id, direction=direction) for direction in DIRECTIONS)
        return (command for command in commands if self.becomes(table, who, command))

    def becomes(self, table: Table, who: Id, command: Command) -> str:
        return table.world.level.terrain(_ahead(table, who, command)).opens_to

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return "Paws cannot work a latch." if table.has(who, "beast") else ""

    def perform(self, table: Table, who: Id, command: Command) -> None:
        cell = _ahead(table, who, command)
        door = table.world.level.terrain(cell).name.removeprefix("shut ").removeprefix("open ")
        if table.sees(who):
            table.say(f"{table.noun(who).does(self.id)} the {door}.")
        elif table.sees_cell(cell):
            table.say(f"The {door} {self.id}s.", about=HERO)
        table.then(Alter(who, cell, self.becomes(table, who, command)))


class Shut(Open):
    id, label, cost = "shut", "Shut a door", "move"
    lacking = "There is no open door beside you."

    def becomes(self, table: Table, who: Id, command: Command) -> str:
        return table.world.level.terrain(_ahead(table, who, command)).shuts_to

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        blocked = table.world.at(_ahead(table, who, command))
        return "Something is in the doorway." if blocked else super().refusal(table, who, command)


class Stairs(Verb):
    id, label = "stairs", "Take the stairs"
    lacking = "There are no stairs here."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if who == HERO and self._way(table) else ()

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        depth = self._depth(table)
        if depth < 0:
            return "There is no turning back now."
        goal = table.adventure.goal
        if depth == len(table.adventure.levels) and (task := deeds.undone(table, goal)):
            return f"You cannot leave yet: first {task}."
        return _pinned(table, who)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        depth = self._depth(table)
        table.then(Finish(who) if depth == len(table.adventure.levels) else Travel(who, depth))

    def _depth(self, table: Table) -> int:
        world = table.world
        return stairs.leads_to(table.adventure, world.level, table.state.depth, world.cell(HERO))

    def _way(self, table: Table) -> int:
        return table.world.level.terrain(table.world.cell(HERO)).stairs


class Wait(Verb):
    id, label, cost = "wait", "End the turn", "free"

    def perform(self, table: Table, who: Id, command: Command) -> None:
        table.then(EndTurn(who))
