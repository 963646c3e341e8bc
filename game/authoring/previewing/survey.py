"""A scenario as it now is on disk, for one seed and one rulebook."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.authoring.checking.report import Checked, check
from game.authoring.previewing.chart import Chart
from game.content.mistakes import Mistake
from game.content.problems import Finding
from game.content.scenarios import read_scenario
from game.run.rulebooks import DEFAULT_RULES, RULEBOOKS
from game.run.setup import Setup, allowed_rulebooks, set_up
from game.world.grid import Cell


class Survey:
    def __init__(self, path: Path, seed: int, rules: str = "") -> None:
        """A rulebook that the scenario does not allow gives way to one that it does."""
        self.path, self.seed = path, seed
        checked = _checked(path, seed)
        self.findings = sorted(checked.findings, key=lambda it: it.severity != "error")
        self._marks = sorted(checked.marks, key=lambda it: it[2] == "error")  # the last is shown
        self._charts: dict[int, Chart] = {}
        self.scenario = scenario = checked.scenario
        self.rulebooks = allowed_rulebooks(scenario.adventure) if scenario else [*RULEBOOKS]
        usual = [it.rules for it in scenario.adventure.walkthroughs[:1]] if scenario else []
        liked = (rules, *usual, DEFAULT_RULES, *self.rulebooks)
        self.rules = next(it for it in liked if it in self.rulebooks)
        # Overrides are laid on the data as written, which has to be sound for that.
        with suppress(Mistake, AttributeError, TypeError, ValueError):
            self.scenario = scenario and scenario.under(self.rules)
        self.title = self.scenario.adventure.title if self.scenario else path.name
        self.levels = len(self.scenario.adventure.levels) if self.scenario else 0

    def chart(self, depth: int) -> Chart:
        assert self.scenario
        if depth not in self._charts:
            marks = {cell: severity for level, cell, severity in self._marks if level == depth}
            self._charts[depth] = Chart(self.scenario, depth, self.seed, marks)
        return self._charts[depth]

    def setup(self, depth: int, cell: Cell) -> Setup:
        """A game on the very level that is charted."""
        usual = set_up(str(self.path.absolute()), self.rules, None, self.seed)
        return replace(usual, depth=depth, cell=cell)

    @property
    def verdict(self) -> str:
        errors = sum(it.severity == "error" for it in self.findings)
        counts = {"error": errors, "warning": len(self.findings) - errors}
        told = [f"{count} {name}{'s' * (count > 1)}" for name, count in counts.items() if count]
        return ", ".join(told) or "No problems"

    def in_text(self) -> Iterator[str]:
        yield f"{self.title} (--rules {self.rules} --seed {self.seed})"
        for depth in range(self.levels):
            chart = self.chart(depth)
            yield f"\n{depth + 1}. {chart.plan.name}, {chart.width}x{chart.height}"
            yield from _drawn(chart)
        yield ""
        yield from map(str, self.findings)
        yield f"{self.verdict}."


def _checked(path: Path, seed: int) -> Checked:
    """A half-typed file is the usual case here, so a check that trips on one ends no preview."""
    try:
        return check(path, seeds=(seed,), walk=False)
    except (AttributeError, LookupError, TypeError, ValueError) as fault:
        scenario, findings = read_scenario(path)
        stopped = Finding(str(path), 1, 1, "error", f"the checks stopped short: {fault!r}")
        return Checked(scenario, [*findings, stopped], [])


def _drawn(chart: Chart) -> Iterator[str]:
    glyphs = {ord(glyph): look.glyph for glyph, look in chart.looks.items()}
    rows = [row.translate(glyphs) for row in chart.rows]
    for x, y in chart.marks:
        rows[y - 1] = rows[y - 1][: x - 1] + chart.look((x, y)).glyph + rows[y - 1][x:]
    yield from (row.rstrip() for row in rows if chart.width)
    key = {f"{it.glyph} {it.name}" for it in chart.looks.values() if it.glyph != " "}
    yield from filter(None, ["   ".join(sorted(key)), chart.trouble])
