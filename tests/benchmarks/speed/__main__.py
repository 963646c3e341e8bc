"""The table of speeds in docs/figures.md. It fails if a figure is off its target."""

import sys
import tempfile
from statistics import median, quantiles
from typing import NamedTuple

from game.run.rulebooks import RULEBOOKS
from tests.benchmarks.speed.installed import Installed
from tests.benchmarks.speed.trials import Trials

LAPS = 3
CRAWLS_DUELS = 24  # a second, in `crawl -arena`


class Row(NamedTuple):
    what: str
    reading: str
    target: float
    unit: str
    per: str = ""  # the reading that it is a multiple of
    average: object = median

    def figure(self, readings):
        return self.average(readings[self.reading]) / median(readings[self.per] or [1])

    def met(self, figure):
        return figure >= self.target if self.unit == "or more" else figure <= self.target


def p95(readings):
    return quantiles(readings, n=20)[-1]


ROWS = [
    Row("a step in the campaign", "step", 2.2, "keys", "key"),
    Row("the same, 95th percentile", "step", 4, "keys", "key", p95),
    Row("a round against 20 foes", "round", 7, "keys", "key"),
    *(Row(f"moving the {it} cursor", it, 2.2, "keys", "key") for it in ("look", "target")),
    *(Row(f"opening the {it}", it, 25, "keys", "key") for it in ("sheet", "pack", "log")),
    *(Row(f"opening the {it}", it, 25, "keys", "key") for it in ("rulebook", "lab")),
    Row("stairs to a generated level", "stairs", 40, "keys", "key"),
    Row("the title screen", "title", 1.3, "launches", "launch"),
    Row("`--help`", "help", 0.4, "launches", "launch"),
    Row("a new campaign's map", "new", 2.3, "launches", "launch"),
    Row("resuming at its end", "resumed", 2.3, "launches", "launch"),
    Row("a step on 1000x1000, with 10,000 creatures", "large", 1.5, "steps", "small"),
    Row("a step after 50,000 commands", "worn", 1.5, "steps", "small"),
    Row("a bot's command in the campaign", "bot", 0.2, "keys", "key"),
    Row("a command in `arena arthur goblin:3`", "arena", 0.2, "keys", "key"),
    Row("duels a second in `arena goblin goblin`", "duels", 4 * CRAWLS_DUELS, "or more"),
    Row("`check stair`", "check", 10, "launches", "launch"),
    Row("memory at the campaign's end", "megabytes", 120, "MB"),
    Row("CPU when idle", "idle", 1, "%", average=lambda shares: 100 * max(shares)),
]


def main(books):
    with tempfile.TemporaryDirectory() as folder:
        game = Installed(folder)
        columns = [Trials(game, rules) for rules in books]
        for trials in columns * LAPS:
            trials.lap()
        for trials in columns:
            trials.unseen()
    print(f"| | target | {' | '.join(books)} |\n|{'---|' * (2 + len(books))}")
    for what, name in (("key", "key"), ("launch", "launch"), ("step on a fresh 80x50", "small")):
        figures = (f"{1000 * median(it.readings[name]):.3g}" for it in columns)
        print(f"| one {what}, ms | | {' | '.join(figures)} |")
    missed = 0
    for row in ROWS:
        figures = [row.figure(it.readings) for it in columns]
        cells = (f"{it:.3g}" if row.met(it) else f"**{it:#.3g}**" for it in figures)
        print(f"| {row.what} | {row.target} {row.unit} | {' | '.join(cells)} |")
        missed += not all(map(row.met, figures))
    sys.exit(f"{missed} rows are off target" if missed else 0)


if __name__ == "__main__":
    main(sys.argv[1:] or list(RULEBOOKS))
