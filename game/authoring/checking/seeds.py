"""Surveying an adventure for each of several seeds."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.authoring.checking.charts import Chart, unturned
from game.authoring.checking.reach import Survey
from game.authoring.checking.routes import Routes
from game.content.drawing import size
from game.content.mistakes import Mistake
from game.content.plans import LevelPlan
from game.content.plot import outcomes
from game.content.problems import Problem
from game.content.scenarios import Scenario


class Measure(NamedTuple):
    name: str
    width: int
    height: int
    open: int  # the tiles that are neither wall nor nothing


def survey(
    scenario: Scenario, seeds: Sequence[int], faulty: bool
) -> tuple[list[tuple[Problem, int]], list[Measure]]:
    """Each problem once, with the first seed that shows it; and the levels, for the first seed."""
    shelves, plans = scenario.catalogue, scenario.adventure.levels
    adventure = unturned(scenario.adventure)
    effects = (it for _, it in outcomes(adventure, shelves))
    changed = {glyph[:1] for it in effects for glyph in (*it.change, *it.spawn)}
    varying = [at for at, it in enumerate(adventure.levels) if it.varies]
    seeds = seeds if varying else seeds[:1]
    charts: dict[int, Chart] = {}
    measures: list[Measure] = []
    shown: dict[Hashable, list[tuple[Problem, int]]] = defaultdict(list)
    for seed in seeds:
        problems = []
        for depth in varying if measures else range(len(plans)):
            charts.pop(depth, None)
            try:
                if plans[depth].map or plans[depth].generate:
                    charts[depth] = Chart(adventure, shelves, depth, seed, changed)
            except Mistake as mistake:
                key = "generate" if plans[depth].generate else "place"
                problems.append(Problem(("levels", depth, key), str(mistake)))
            except (LookupError, ValueError):
                if not faulty:  # or else the loader has said why it cannot be laid out
                    raise
        measures = measures or [_measure(it, charts.get(at)) for at, it in enumerate(plans)]
        lenient = faulty or len(charts) < len(plans)
        routes = Routes(adventure, shelves, dict(sorted(charts.items())), lenient)
        for it in (*problems, *Survey(routes, lenient).problems()):
            shown[_identity(it)].append((it, seed))
    found = []
    for showings in shown.values():
        problem, seed = showings[0]
        always = {it for one, it in showings if one == problem} == set(seeds)
        if problem.keys[-1] == "generate" or not always:
            tile = "column {}, row {}, ".format(*problem.at) if problem.at else ""
            note = f" ({tile * (problem.keys[-1] == 'generate')}with seed {seed})"
            problem = problem._replace(message=problem.message + note)
        found.append((problem, seed))
    return found, measures


def _identity(problem: Problem) -> Hashable:
    """A fault that moves from seed to seed is still one fault."""
    if problem.severity == "error":
        return problem.keys, problem.message
    kind = problem.message.partition(":")[0]
    return problem.keys, kind, problem.keys[-1] == "map" and problem.at


def _measure(plan: LevelPlan, chart: Chart | None) -> Measure:
    sides = (plan.generate.width, plan.generate.height) if plan.generate else size(plan.map)
    width, height = sides if sides[0] else (0, 0)
    return Measure(plan.name, width, height, chart.open_tiles if chart else 0)
