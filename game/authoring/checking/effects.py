"""Scenes and triggers, as links."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from game.authoring.checking.deduction import START, WON, Fact, Gamble, Link
from game.content.adventure import Trigger
from game.content.kinds import Catalogue
from game.content.scenes import Choice, Condition, Outcome
from game.world.grid import Cell

ANY_LEVEL = -1


class Subject(NamedTuple):
    """What a scene is opened on. A trigger's is in no level, and has only a number."""

    depth: int
    region: int
    cell: Cell = (0, 0)
    creature: str = ""  # or fixture
    leads_to: str = ""
    lock: str = ""
    alone: bool = True  # there is no other like it to try
    fleeting: bool = False  # its scene opens only once


def needs_of(condition: Condition) -> list[Fact]:
    """Standing, skills and `unless` are left out, since some hero or some order may meet them."""
    named = [(it, getattr(condition, it)) for it in ("carrying", "slain", "alongside")]
    return [*(it for it in named if it[1]), *(("flags", it) for it in condition.flags)]


def results(choice: Choice) -> Iterator[tuple[bool, Outcome]]:
    """Each outcome that it can have, and whether that is a success."""
    yield True, choice.success
    if choice.test:
        yield False, choice.failure
    if choice.test and choice.extra:
        yield True, choice.extra


class Effects:
    def __init__(self, shelves: Catalogue) -> None:
        self.shelves = shelves
        self.links: list[Link] = []
        self.stock: dict[str, dict[Fact, float]] = defaultdict(lambda: defaultdict(float))
        self.altered: list[tuple[Subject, str]] = []  # to a terrain that has no links yet
        self.gaps: dict[int, set[int]] = defaultdict(set)  # regions to cross, by level
        self.joiners: set[str] = set()
        self._staged: set[Fact] = set()

    def link(self, needs: tuple[Fact, ...], *gives: Fact) -> None:
        self.links.append(Link(needs, gives))

    def supply(self, where: Fact, item: str, count: float) -> None:
        if where not in self.stock[item]:
            self.link((where,), ("carrying", item))
        self.stock[item][where] += count

    def open(self, needs: tuple[Fact, ...], name: str, subject: Subject) -> None:
        self.link(needs, opened := ("scene", name, subject))
        self._stage(opened, name, subject)

    def trigger(self, number: int, trigger: Trigger) -> None:
        awaited = {
            ("enter", trigger.enter),
            ("carrying", trigger.take),
            ("slain", trigger.kill),
            ("used", trigger.use),
            ("flags", trigger.flag),
        }
        needs = (START, *(it for it in awaited if it[1]), *needs_of(trigger.when))
        if trigger.use in self.shelves.items:
            self.link((("carrying", trigger.use),), ("used", trigger.use))
        subject = Subject(ANY_LEVEL, number, fleeting=not trigger.repeat)
        self.link(needs, fired := ("fired", number), *self._gives(trigger.then, subject))
        for item, count in trigger.then.give.items():
            self.stock[item][fired] += inf if trigger.repeat else count
        self._stage(("scene", trigger.then.goto, subject), trigger.then.goto, subject)

    def _stage(self, opened: Fact, name: str, subject: Subject) -> None:
        """Link up a scene, and all that it goes on to."""
        waiting = [(opened, name)]
        for opened, name in waiting:
            if opened in self._staged or name not in self.shelves.scenes:
                continue
            self._staged.add(opened)
            for number, choice in enumerate(self.shelves.scenes[name].choices):
                self._choice(opened, name, number, subject)
                onward = (it.goto for _, it in results(choice) if it.goto)
                waiting += ((("scene", it, subject), it) for it in onward)

    def _choice(self, opened: Fact, name: str, number: int, subject: Subject) -> None:
        choice = self.shelves.scenes[name].choices[number]
        price = tuple(choice.success.take.items())
        needs = (opened, *needs_of(choice.when), *(("carrying", it) for it, _ in price))
        gamble = self._gamble(name, number, choice, subject)
        for success, outcome in results(choice):
            gives = self._gives(outcome, subject)
            for item, count in outcome.give.items():
                gives.append(gift := ("gift", name, number, success, subject))
                self.stock[item][gift] += count if choice.once and subject.alone else inf
            if gives:
                terms = (price, subject.lock, bool(choice.test), gamble) if success else ()
                self.links.append(Link(needs, tuple(gives), *terms))

    def _gamble(self, name: str, number: int, choice: Choice, subject: Subject) -> Gamble | None:
        if not (choice.test and subject.alone):
            return None
        failure, when = choice.failure, choice.when
        keys = ("scenes", name, "choices", number, "test")
        parted = not failure.goto and (
            subject.fleeting or failure.vanish or failure.becomes or failure.war
        )
        if failure.lose or parted:
            return Gamble(subject, keys, choice.label)
        lost = {*failure.take, choice.test.tool * failure.breaks_tool} - {""}
        spoilt = {*failure.set} & {*when.unless} or {*failure.clear} & {*when.flags}
        if choice.once or spoilt or lost & {when.carrying, *choice.success.take}:
            return Gamble((subject, name, number), keys, choice.label)
        return None

    def _gives(self, outcome: Outcome, subject: Subject) -> list[Fact]:
        gives: list[Fact] = [("flags", it) for it in outcome.set]
        gives += (("carrying", it) for it in outcome.give)
        for key, glyphs in (("change", outcome.change), ("spawn", outcome.spawn)):
            gives += ((key, subject.depth, glyph[:1], it) for glyph, it in glyphs.items())
        if outcome.becomes:
            gives.append(("terrain", *subject[:3], outcome.becomes))
            self.altered.append((subject, outcome.becomes))
        if outcome.cross:
            gives.append(("cross", subject.depth, subject.region))
            self.gaps[subject.depth].add(subject.region)
        if outcome.joins and subject.creature:
            gives.append(("alongside", subject.creature))
            self.joiners.add(subject.creature)
        if outcome.goto:
            gives.append(("scene", outcome.goto, subject))
        return gives + [WON] * outcome.win
