"""The game table: the world, the rulebook, the dice and the log, for all who work on a turn."""

from collections.abc import Callable, Hashable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from game.content.adventure import PARTY, Adventure
from game.content.kinds import Catalogue, CreatureKind, HazardKind, ItemKind
from game.content.terms import Trait
from game.dice.rollers import Dice
from game.engine.ruleset import Ruleset
from game.engine.state import HERO, State
from game.engine.steps import Happen, Step
from game.engine.words import YOU, Line, Noun, Tone
from game.world.components import (
    Alertness,
    Career,
    Component,
    Creature,
    Hazard,
    Heartened,
    Id,
    Item,
    Mind,
    Pack,
    Place,
)
from game.world.grid import Cell
from game.world.world import World

if TYPE_CHECKING:
    from game.engine.verb import Verb


T = TypeVar("T")


class Table:
    def __init__(
        self,
        adventure: Adventure,
        catalogue: Catalogue,
        rules: Ruleset,
        verbs: Mapping[str, "Verb"],
        citations: Mapping[str, str],
        world: World,
        state: State,
    ) -> None:
        self.adventure, self.catalogue = adventure, catalogue
        self.rules, self.verbs, self._citations = rules, verbs, citations
        self.world, self.state = world, state
        self.dice = Dice(state.dice.roll)
        self.staged = False  # a bout: `HERO` only looks on, and the rounds are for other sides
        self.queued: list[Step] = []
        self.lines: list[Line] = []
        self.actors: tuple[Id, ...] = (HERO,)  # those whom the present step is about
        self._recalled: dict[Hashable, tuple[object, Any]] = {}
        self._traits: dict[Id, tuple[list[Id], frozenset[Trait]]] = {}
        # Nothing ever changes its kind, and no id is used twice.
        self._creatures: dict[Id, CreatureKind] = {}
        self._items: dict[Id, ItemKind] = {}

    def then(self, *steps: Step) -> None:
        """Queue steps to follow the current one, in order, ahead of any older work."""
        self.queued += steps

    def announce(self, event: str, name: str) -> None:
        """Tell the adventure's triggers, once it has begun."""
        if self.state.visited and (self.adventure.triggers or self.adventure.milestones):
            self.then(Happen(HERO, event, name))

    def cite(self, *topics: str) -> None:
        """Have the next line cite whatever this rulebook says on these topics."""
        self.dice.cited += [self._citations[it] for it in topics if it in self._citations]

    def say(self, text: str, tone: Tone = "plain", about: Id | None = None) -> None:
        """Log a line with the rolls made since the last, unless the hero cannot see its subject."""
        if not (text or self.dice.record or self.dice.cited):
            return
        rolls, cites = self.dice.take_record(), tuple(dict.fromkeys(self.dice.cited))
        self.dice.cited.clear()
        between_two = len(self.actors) > 1 and not self.staged
        if tone == "plain" and between_two and not any(map(self.in_party, self.actors)):
            tone = "quiet"  # a miss in someone else's fight
        if text and any(map(self.sees, self.actors if about is None else (about,))):
            self.lines.append(Line(text[:1].upper() + text[1:], tone, rolls, cites))

    def say_harm(self, text: str, victim: Id) -> None:
        self.say(text, "bad" if self.in_party(victim) or self.is_hero(victim) else "good", victim)

    def recall(self, key: Hashable, stamp: object, work_out: Callable[[], T]) -> T:
        """The same answer as last time, unless the stamp differs."""
        known = self._recalled.get(key)
        if known is None or known[0] != stamp:
            known = self._recalled[key] = stamp, work_out()
        answer: T = known[1]
        return answer

    def forget(self) -> None:
        """So that what was worked out on one level takes no room on the next."""
        self._recalled.clear()
        self._traits.clear()
        self._creatures.clear()
        self._items.clear()

    def create(self, *components: Component) -> Id:
        self.state.last_id += 1
        return self.world.create(self.state.last_id, *components)

    def creature(self, who: Id) -> CreatureKind:
        if who not in self._creatures:
            kind, shelves = self.world.get(who, Creature).kind, self.catalogue
            found = shelves.heroes if who == HERO else shelves.creatures
            self._creatures[who] = found.get(kind) or shelves.fixtures[kind]
        return self._creatures[who]

    def rank(self, who: Id) -> int:
        return self.world.get(who, Career).rank if who == HERO else self.creature(who).rank

    def item(self, item: Id) -> ItemKind:
        if item not in self._items:
            self._items[item] = self.catalogue.items[self.world.get(item, Item).kind]
        return self._items[item]

    def hazard(self, hazard: Id) -> HazardKind:
        return self.catalogue.hazards[self.world.get(hazard, Hazard).kind]

    def traits(self, who: Id) -> frozenset[Trait]:
        """Its own, and those of what it carries."""
        items, known = self.world.get(who, Pack).items, self._traits.get(who)
        if known is None or known[0] != items:
            granted = (trait for item in items for trait in self.item(item).grants)
            traits = frozenset((*self.creature(who).traits, *granted))
            known = self._traits[who] = list(items), traits
        return known[1]

    def has(self, who: Id, trait: Trait) -> bool:
        return trait in self.traits(who)

    def is_fixture(self, who: Id) -> bool:
        return self.creature(who).sturdiness is not None

    def living(self, who: Id) -> bool:
        return not (self.is_fixture(who) or self.has(who, "unliving"))

    def is_hero(self, who: Id) -> bool:
        """Whether the rules for heroes apply to it. In a bout they can to any number."""
        if not self.staged:
            return who == HERO
        return who in self.world and self.world.find(who, Career) is not None

    def in_party(self, who: Id | None) -> bool:
        return (
            who is not None and who in self.world and self.world.get(who, Creature).faction == PARTY
        )

    def alertness(self, who: Id) -> Alertness:
        return "hunting" if who == HERO else self.world.get(who, Mind).alertness

    def aware(self, who: Id, of: Id = HERO) -> bool:
        alertness = self.alertness(who)
        return alertness in ("hunting", "fleeing") or (
            alertness == "feuding" and not self.in_party(of)
        )

    def health(self, who: Id) -> tuple[float, bool]:
        """How full its gauge is, and whether it is dying. A whole portrait is slow to draw."""
        stamp, sheets = (
            self.world.stamp(*self.rules.vitals or self.rules.components),
            self.rules.sheets,
        )
        portrait = self.recall(("health", who), stamp, lambda: sheets.portrait(self, who))
        return portrait.gauge.filled, portrait.dying

    def heartened(self, who: Id) -> int:
        """The seconds of courage that a creature has left."""
        courage = self.world.find(who, Heartened)
        return max(0, courage.until - self.state.clock) if courage else 0

    def sees(self, thing: Id) -> bool:
        if thing == HERO or thing not in self.world:
            return thing == HERO
        place = self.world.find(thing, Place)
        return (
            self.sees_cell(place.cell) if place else thing == self.world.get(HERO, Pack).passenger
        )

    def sees_cell(self, cell: Cell) -> bool:
        return bool(self.world.level.sight.at(cell))

    def noun(self, who: Id) -> Noun:
        if who == HERO:
            return YOU
        return Noun(named(self.creature(who)) if self.sees(who) else "something")

    def called(self, item: Id) -> str:
        return self.item(item).called(self.world.get(item, Item).count)


def named(kind: CreatureKind) -> str:
    return kind.name if kind.proper else f"the {kind.name}"
