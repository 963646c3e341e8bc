"""The game table: the world, the rulebook, the dice and the log, for all who work on a turn."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from game.content.adventure import Adventure
from game.content.kinds import Catalogue, CreatureKind, HazardKind, ItemKind, Trait
from game.dice.rollers import Dice
from game.engine.ruleset import Ruleset
from game.engine.state import HERO, State
from game.engine.steps import Step
from game.engine.words import YOU, Line, Noun, Tone
from game.world.components import (
    Alertness,
    Component,
    Creature,
    Hazard,
    Heartened,
    Id,
    Item,
    Mind,
)
from game.world.grid import Cell
from game.world.world import World

if TYPE_CHECKING:
    from game.engine.verb import Verb


class Table:
    def __init__(
        self,
        adventure: Adventure,
        catalogue: Catalogue,
        rules: Ruleset[Any],
        verbs: Mapping[str, "Verb"],
        world: World,
        state: State,
    ) -> None:
        self.adventure, self.catalogue = adventure, catalogue
        self.rules, self.verbs = rules, verbs
        self.world, self.state = world, state
        self.dice = Dice(state.dice.roll)
        self.queued: list[Step] = []
        self.lines: list[Line] = []

    def then(self, *steps: Step) -> None:
        """Queue steps to follow the current one, in order, ahead of any older work."""
        self.queued += steps

    def say(self, text: str, tone: Tone = "plain", about: Id = HERO) -> None:
        """Log a line with the rolls made since the last, unless the hero cannot see its subject."""
        rolls = self.dice.take_record()
        if self.sees(about):
            self.lines.append(Line(text[:1].upper() + text[1:], tone, rolls))

    def say_harm(self, text: str, victim: Id) -> None:
        self.say(text, "bad" if victim == HERO else "good", victim)

    def create(self, *components: Component) -> Id:
        self.state.last_id += 1
        return self.world.create(self.state.last_id, *components)

    def creature(self, who: Id) -> CreatureKind:
        shelf = self.catalogue.heroes if who == HERO else self.catalogue.creatures
        return shelf[self.world.get(who, Creature).kind]

    def item(self, item: Id) -> ItemKind:
        return self.catalogue.items[self.world.get(item, Item).kind]

    def hazard(self, hazard: Id) -> HazardKind:
        return self.catalogue.hazards[self.world.get(hazard, Hazard).kind]

    def has(self, who: Id, trait: Trait) -> bool:
        return trait in self.creature(who).traits

    def alertness(self, who: Id) -> Alertness:
        return "hunting" if who == HERO else self.world.get(who, Mind).alertness

    def aware(self, who: Id) -> bool:
        return self.alertness(who) == "hunting"

    def heartened(self, who: Id) -> int:
        """The seconds of courage that a creature has left."""
        courage = self.world.find(who, Heartened)
        return max(0, courage.until - self.state.clock) if courage else 0

    def sees(self, thing: Id) -> bool:
        return thing == HERO or self.sees_cell(self.world.cell(thing))

    def sees_cell(self, cell: Cell) -> bool:
        return bool(self.world.level.sight.at(cell))

    def noun(self, who: Id) -> Noun:
        if who == HERO:
            return YOU
        return Noun(f"the {self.creature(who).name}" if self.sees(who) else "something")

    def called(self, item: Id) -> str:
        return self.item(item).called(self.world.get(item, Item).count)
