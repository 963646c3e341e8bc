"""What came of one bout, and of many."""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from game.bots.simulation import wilson
from game.run.arena.bout import Bout, Verdict
from game.run.arena.card import Card
from game.run.arena.contenders import spelt
from game.run.rulebooks import RULEBOOKS

BOTH = (0, 1)


class Fought(NamedTuple):
    verdict: Verdict
    commands: int
    rounds: int
    harm: tuple[float, ...]
    fallen: tuple[int, ...]


class Results(Struct):
    """Each list has an entry for each side. From `rounds` on, the figures are means for a bout."""

    rules: str
    sides: list[str]
    seed: int
    runs: int
    wins: list[int]
    draws: int
    seconds: float
    commands: int
    intervals: list[tuple[float, float]]  # of the win rates
    endings: dict[str, int]
    round_name: str
    rounds: float
    game_seconds: float
    harm: list[float]  # the share of its health that it lost
    fallen: list[float]


def fought(bout: Bout) -> Fought:
    assert bout.verdict
    view, harm, fallen = bout.view, map(bout.harm, BOTH), map(bout.fallen, BOTH)
    return Fought(bout.verdict, view.commands, view.round, tuple(harm), tuple(fallen))


class Score:
    def __init__(self, card: Card, seed: int) -> None:
        self._card, self.seed = card, seed
        self.runs = self._commands = self._rounds = 0
        self._winners, self._endings = Counter[int | None](), Counter[str]()
        self._harm, self._fallen = [0.0, 0.0], [0, 0]

    def add(self, one: Fought) -> None:
        self.runs += 1
        self._commands += one.commands
        self._rounds += one.rounds
        self._winners[one.verdict.winner] += 1
        self._endings[one.verdict.how] += 1
        for side in BOTH:
            self._harm[side] += one.harm[side]
            self._fallen[side] += one.fallen[side]

    def results(self, seconds: float = 0) -> Results:
        """There must have been a bout."""
        runs, book = self.runs, self._card.setup.rules
        rules, wins = RULEBOOKS[book].ruleset(), [self._winners[side] for side in BOTH]
        return Results(
            rules=book,
            sides=list(map(spelt, self._card.teams)),
            seed=self.seed,
            runs=runs,
            wins=wins,
            draws=self._winners[None],
            seconds=round(seconds, 3),
            commands=self._commands,
            intervals=[wilson(it, runs) for it in wins],
            endings=dict(self._endings.most_common()),
            round_name=rules.round_name,
            rounds=round(self._rounds / runs, 2),
            game_seconds=round(self._rounds * rules.round_seconds / runs, 2),
            harm=[round(it / runs, 4) for it in self._harm],
            fallen=[round(it / runs, 2) for it in self._fallen],
        )
