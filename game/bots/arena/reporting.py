"""The results under each rulebook, side by side."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import get_args

from game.bots.arena.results import BOTH, Results
from game.dice.odds import percent
from game.engine.words import counted
from game.run.arena.bout import How
from game.run.arena.card import SIDES, Card
from game.run.rulebooks import RULEBOOKS

LABELS, COLUMN = 18, 14
NAMES = list(SIDES)
HEADINGS = (
    *(f"{side} wins" for side in NAMES),
    *("draws", "length", "game time"),
    *(f"{side}'s harm" for side in NAMES),
)
LEGEND = "In brackets, the 95% interval. Harm is health lost."


def short_title(rules: str) -> str:
    return RULEBOOKS[rules].title.split()[-1]


def column(it: Results) -> list[str]:
    """A cell for each of the headings."""
    intervals = (f"({100 * low:.0f}-{100 * high:.0f})" for low, high in it.intervals)
    return [
        *(f"{_share(wins, it)} {span}" for wins, span in zip(it.wins, intervals, strict=True)),
        _share(it.draws, it),
        f"{it.rounds:.1f} {it.round_name}s",
        f"{it.game_seconds:.0f} s",
        *(f"{harm:.0%}" for harm in it.harm),
    ]


def tell(card: Card, series: Sequence[Results]) -> Iterator[str]:
    """The lines hold a stranger's text, and are not yet printable."""
    first = series[0]
    yield from (f"{NAMES[side].title()}: {card.billing[side]}" for side in BOTH)
    yield f"{counted(first.runs, 'fight')} a rulebook, from seed {first.seed}. {LEGEND}"
    yield ""
    rows = [("", *(short_title(it.rules) for it in series))]
    rows += zip(HEADINGS, *map(column, series), strict=True)
    rows += [(f"{NAMES[at]}'s fallen", *(f"{it.fallen[at]:.1f}" for it in series)) for at in BOTH]
    rows += [("",), ("how it ended",)]
    for how in (how for how in get_args(How) if any(how in it.endings for it in series)):
        rows.append((f"  {how}", *(_share(it.endings.get(how, 0), it) for it in series)))
    for label, *cells in rows:
        yield (f"{label:<{LABELS}}" + "".join(f"{it:>{COLUMN + 2}}" for it in cells)).rstrip()


def _share(count: int, of: Results) -> str:
    return percent(Fraction(count, of.runs))
