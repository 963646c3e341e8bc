"""Whether things come about as often as their odds said, by kind and by band of chance."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import sqrt

# The threshold: a count may stray by so many standard deviations, and a little more, since the
# normal curve fits rare events badly. A true forecast breaks it less than once in 10,000 times.
SIGMAS, SLACK = 4, 2
BANDS = 10
NEVER, ALWAYS, ALL = "0%", "100%", "all"
CEILING = "risk"  # this kind supposes the worst, so it may come about less often but not more


@dataclass
class Count:
    shown: int = 0
    expected: float = 0
    variance: float = 0
    happened: int = 0
    example: str = ""  # of a certainty that was broken

    @property
    def sigmas(self):
        return (self.happened - self.expected) / sqrt(self.variance) if self.variance else 0

    @property
    def fits(self):
        """What was shown as sure, or as impossible, gets no allowance at all."""
        allowed = SIGMAS * sqrt(self.variance) + SLACK if self.variance else 0
        return abs(self.happened - self.expected) <= allowed

    def add(self, other):
        self.shown += other.shown
        self.expected += other.expected
        self.variance += other.variance
        self.happened += other.happened
        self.example = self.example or other.example


class Tally:
    def __init__(self):
        self.counts = defaultdict(Count)  # by kind, outcome and band
        self.rolls = Counter()  # by kind; only those with something in doubt

    def note(self, kind, claims, example=""):
        """One roll. Each claim is an outcome's name, the chance shown, and whether it came."""
        self.rolls[kind] += any(0 < chance < 1 for _, chance, _ in claims)
        for outcome, chance, came in claims:
            share, broken = float(chance), chance == (not came)
            count = Count(1, share, share * (1 - share), int(came), example * broken)
            self.counts[kind, outcome, band(chance)].add(count)
            if 0 < chance < 1:
                self.counts[kind, outcome, ALL].add(count)
            if 0 < chance < 1 and kind != CEILING:
                self.counts[ALL, outcome, band(chance)].add(count)

    def faults(self):
        return [
            f"{kind}, {outcome}, {where}: {it.happened} of {it.shown},"
            f" against {it.expected:.1f} expected {it.example}"
            for (kind, outcome, where), it in sorted(self.counts.items())
            if not (it.fits or (kind == CEILING and it.happened < it.expected))
        ]


def band(chance):
    if chance in (0, 1):
        return ALWAYS if chance else NEVER
    low = int(chance * BANDS) * 100 // BANDS
    return f"{low}% to {low + 100 // BANDS}%"
