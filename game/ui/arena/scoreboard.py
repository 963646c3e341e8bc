"""The results under each rulebook, which fill in as the bouts are fought."""

from time import monotonic

from game.bots.arena import reporting
from game.bots.arena.results import Score
from game.bots.arena.series import by_degrees
from game.run.arena.card import SIDES, Card
from game.ui.ink import Row, ink
from game.ui.palette import BRIGHT, DIM, TEXT

SLICE = 0.004  # seconds of fighting, between one look at the keys and the next
LABELS, LEAST_COLUMN, WIDEST_COLUMN = 13, 15, 20
ROWS = 2 + len(reporting.HEADINGS)


class Scoreboard:
    def __init__(self, cards: list[Card], runs: int, seed: int) -> None:
        self._runs = runs
        self.scores = {it.setup.rules: Score(it, seed) for it in cards}
        self._series = {
            it.setup.rules: by_degrees(it, self.scores[it.setup.rules], runs) for it in cards
        }

    @property
    def busy(self) -> bool:
        return bool(self._series)

    def fight_a_while(self) -> None:
        """Under each rulebook in turn."""
        until, rules = monotonic() + SLICE, next(iter(self._series))
        series = self._series.pop(rules)
        if any(monotonic() > until for _ in series):
            self._series[rules] = series

    def close(self) -> None:
        while self._series:
            self._series.popitem()[1].close()

    def rows(self, width: int) -> list[Row]:
        wide = max(LEAST_COLUMN, min(WIDEST_COLUMN, (width - LABELS - 2) // len(self.scores)))
        labels = ("", "fights", *reporting.HEADINGS)
        rows = [[ink(f" {it:<{LABELS}}", _colour(it, DIM))] for it in labels]
        for rules, score in self.scores.items():
            done = f"{score.runs} of {self._runs}" if rules in self._series else str(score.runs)
            figures = reporting.column(score.results()) if score.runs else []
            rows[0].append(ink(f"{reporting.short_title(rules):>{wide}}", BRIGHT, bold=True))
            for row, label, cell in zip(rows[1:], labels[1:], (done, *figures), strict=False):
                row.append(ink(f"{cell:>{wide}}", _colour(label, TEXT)))
            for row in rows[2 + len(figures) :]:
                row.append(ink(" " * wide))
        return rows


def _colour(label: str, otherwise: str) -> str:
    return SIDES.get(label.removesuffix(" wins"), otherwise)
