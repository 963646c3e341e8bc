"""Simulations of one adventure, told for an author to read."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import compress
from textwrap import wrap

from msgspec.structs import replace

from game.bots.sightings import Drawn, Unreached, as_drawn
from game.bots.simulation import Fall, Report, Tally
from game.engine.words import counted
from game.run.rulebooks import RULEBOOKS
from game.run.setup import Setup

WIDTH, HEIGHT = 76, 24  # the most of a map that is shown
DEATH, STUCK = "×", "¿"  # noqa: RUF001 - marks that a map is unlikely to be drawn with
MOST_SEEDS = 8


def tell(setup: Setup, reports: list[Report], missed: Unreached) -> Iterator[str]:
    """The lines hold a stranger's text, and are not yet printable."""
    hero, runs = setup.catalogue.heroes[setup.hero].name, counted(reports[0].runs, "run")
    hero = "each hero in turn" if len(reports[0].heroes) > 1 else hero
    style = ", reckless" * (reports[0].style == "reckless")
    yield f"{setup.adventure.title}: {runs} a rulebook as {hero}{style}, from seed {setup.seed}"
    yield ""
    headings = f"{'wins':>8}{'deaths':>8}{'stuck':>8}{'crashes':>9}"
    yield f"{'':22}{'win rate':>9}{'95% interval':>14}{headings}"
    for it in reports:
        interval = f"{it.interval[0]:.0%} to {it.interval[1]:.0%}"
        counts = f"{it.wins:>8}{it.deaths:>8}{it.stuck:>8}{it.crashes:>9}"
        yield f"{RULEBOOKS[it.rules].title:22}{it.wins / it.runs:>9.0%}{interval:>14}{counts}"
    yield from _breakdown("Won by", reports, [it.heroes for it in reports])
    yield from _breakdown("Passed", reports, [it.ages for it in reports])
    for report in reports:
        yield from _losses(report)
    levels = defaultdict(list)
    for fall in (fall for report in reports for fall in report.falls):
        levels[fall.level].append(fall)
    for level in sorted(levels):
        yield from _chart(setup, levels[level]) if not setup.adventure.ages else ()
    yield from _never_reached(missed)


def _breakdown(heading: str, reports: list[Report], parts: list[dict[str, Tally]]) -> Iterator[str]:
    if len(names := dict.fromkeys(name for part in parts for name in part)) > 1:
        yield ""
        yield f"{heading:22}" + "".join(f"{it.rules:>14}" for it in reports)
        for name in names:
            tallies = (part.get(name, Tally(0, 0)) for part in parts)
            yield f"{name:22}" + "".join(f"{f'{it.wins} of {it.runs}':>14}" for it in tallies)


def _losses(report: Report) -> Iterator[str]:
    if report.wins < report.runs:
        yield ""
        yield f"Lost under {RULEBOOKS[report.rules].title}"
    # Over many levels, hardly two deaths are alike in both cause and place.
    for headline, count in (report.killers if report.ages else report.causes).items():
        yield f"{count:>5}  {headline}"
    alike = defaultdict(list)
    for seed, trouble in report.troubles.items():
        alike[trouble].append(str(seed))
    for trouble, seeds in alike.items():
        listed = ", ".join(seeds[:MOST_SEEDS] + ["..."] * (len(seeds) > MOST_SEEDS))
        yield f"{len(seeds):>5}  {'seeds' if seeds[1:] else 'seed'} {listed}: {trouble.rstrip()}"


def _chart(setup: Setup, falls: list[Fall]) -> Iterator[str]:
    """A level as its first fall found it, with the falls of all the runs that found it the same."""
    drawings = (as_drawn(replace(setup, seed=it.seed), it.level - 1) for it in falls)
    level = next(drawings)
    alike = [falls[0], *compress(falls[1:], (it.rows == level.rows for it in drawings))]
    stuck = sum(it.result == "stuck" for it in falls)
    yield ""
    yield f"{level.name}: {counted(len(falls) - stuck, 'death')} ({DEATH}), {stuck} stuck ({STUCK})"
    yield from _marked(level, alike)
    if unlike := len(falls) - len(alike):
        yield f"  This is the map of seed {falls[0].seed}. {unlike} more fell on other maps."


def _marked(level: Drawn, falls: list[Fall]) -> Iterator[str]:
    """A big map is cropped round the spot that had the most falls."""
    spots = Counter((it.row - 1, it.column - 1) for it in falls)
    stuck = [(it.row - 1, it.column - 1) for it in falls if it.result == "stuck"]
    height, width = len(level.rows), max(map(len, level.rows))
    worst = spots.most_common(1)[0][0]
    rows = _crop([row for row, _ in spots], worst[0], HEIGHT, height)
    columns = _crop([column for _, column in spots], worst[1], WIDTH, width)
    marks = dict.fromkeys(spots, DEATH) | dict.fromkeys(stuck, STUCK)
    for y in rows:
        row = level.rows[y].ljust(width)
        yield ("  " + "".join(marks.get((y, x), row[x]) for x in columns)).rstrip()
    if (len(rows), len(columns)) != (height, width):
        outside = sum(count for (y, x), count in spots.items() if y not in rows or x not in columns)
        shown = f"Rows {rows[0] + 1} to {rows.stop}, columns {columns[0] + 1} to {columns.stop}"
        yield f"  {shown}." + f" {outside} more fell outside these." * bool(outside)


def _crop(marked: list[int], worst: int, most: int, length: int) -> range:
    low, high = min(marked), max(marked)
    middle = (low + high + 1) // 2 if high - low < most else worst
    start = max(0, min(middle - most // 2, length - most))
    return range(start, min(length, start + most))


def _never_reached(missed: Unreached) -> Iterator[str]:
    lists = {
        "levels": missed.levels,
        "creatures": missed.creatures,
        "items": missed.items,
        "scenes": missed.scenes,
    }
    yield ""
    if not any(lists.values()):
        yield "Every level, creature, item and scene was reached in some run."
        return
    yield "Never reached in any run"
    for heading, names in lists.items():
        yield from wrap(
            ", ".join(names), WIDTH, initial_indent=f"  {heading:11}", subsequent_indent=" " * 13
        )
