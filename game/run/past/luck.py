"""How lucky a run was, beside others that faced the same odds."""

from math import sqrt
from statistics import NormalDist

from game.engine.state import Luck
from game.engine.words import counted

LEAST_VARIANCE = 3  # about a dozen even rolls; with less, the bell curve is a poor guide
WORDS = ((5, "Cursed"), (25, "Unlucky"), (75, "Even"), (95, "Lucky"), (100, "Charmed"))


def percentile(luck: Luck) -> float | None:
    """The share of runs that go worse, with half of those that go just as well."""
    if luck.variance < LEAST_VARIANCE:
        return None
    return 100 * NormalDist(luck.expected, sqrt(luck.variance)).cdf(luck.won)


def word_for(luck: Luck) -> str:
    share = percentile(luck)
    return "" if share is None else next(word for most, word in WORDS if share <= most)


def told(luck: Luck) -> str:
    if not luck.rolls:
        return "No rolls were counted."
    tally = (
        f"Of {counted(luck.rolls, 'roll')}, {luck.won} went your way "
        f"where the odds gave {luck.expected:.1f}"
    )
    if (share := percentile(luck)) is None:
        return f"{tally}: too little left to chance to judge by."
    beaten = "under 1" if share < 1 else "over 99" if share > 99 else round(share)
    return f"{tally}: luckier than {beaten}% of runs."
