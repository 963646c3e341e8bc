"""Every check of a scenario, in one pass."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.authoring.checking.seeds import Measure, survey
from game.authoring.checking.story import story_problems
from game.authoring.walkthrough import Walk
from game.content.drawing import size
from game.content.mistakes import Mistake
from game.content.places import trace
from game.content.problems import Finding, Problem, Severity
from game.content.scenarios import Reading, Scenario, build, read_scenario
from game.run.setup import allowed_rulebooks, rulebook_problems
from game.world.grid import Cell

Mark = tuple[int, Cell, Severity]  # a level, and a column and row of its map as drawn, from 1


class Checked(NamedTuple):
    scenario: Scenario | None
    findings: list[Finding]
    marks: list[Mark]
    levels: Sequence[Measure] = ()


def check(path: Path, seeds: Sequence[int] = (0, 1, 2, 3, 4), walk: bool = True) -> Checked:
    reading, seeds = read_scenario(path), seeds or (0,)
    if (scenario := reading.scenario) is None:
        return Checked(None, reading.findings, [])
    allowed = allowed_rulebooks(scenario.adventure)
    plain = [it for it in allowed if it not in scenario.adventure.overrides]
    # Where every rulebook has overrides it is never played as it stands, and is only measured.
    checked, loads = _check_under(reading, "", plain, seeds if plain else seeds[:1])
    variants = {
        rules: _check_under(build(scenario.source, rules), rules, [rules], seeds)
        for rules in allowed
        if rules not in plain
    }
    played = [checked] if plain else [it for it, _ in variants.values()]
    shared = set(played[0].findings).intersection(*(it.findings for it in played))
    usual = shared.union(checked.findings)
    findings, marks = {*shared, *reading.findings}, [mark for it in played for mark in it.marks]
    for rules, (variant, sound) in variants.items():
        loads &= sound
        for it in variant.findings:
            findings.add(it if it in usual else it._replace(message=f"under {rules}: {it.message}"))
    if walk and loads:
        findings.update(trace(scenario.source, _failed_walks(scenario)))
    return Checked(scenario, sorted(findings), sorted(set(marks)), checked.levels)


def _check_under(
    reading: Reading, overrides: str, rulebooks: list[str], seeds: Sequence[int]
) -> tuple[Checked, bool]:
    """Also says whether it can be played."""
    if (scenario := reading.scenario) is None:
        return Checked(None, reading.findings, []), False
    adventure, shelves, source = scenario
    problems = [it for book in rulebooks for it in rulebook_problems(adventure, shelves, book)]
    faulty = bool(reading.findings)
    loads = not (faulty or problems)
    surveyed, levels = survey(scenario, seeds, faulty)
    marks = list(_marks_of(scenario, reading.findings))
    for problem, seed in surveyed:
        generated = problem.keys[-1] == "generate"
        if problem.at and (seed == seeds[0] or not generated):
            marks.append((int(problem.keys[1]), problem.at, problem.severity))
        problems.append(problem._replace(at=None) if generated else problem)
    problems += story_problems(scenario, faulty)
    findings = reading.findings + trace(source, problems, overrides)
    return Checked(scenario, findings, marks, levels), loads


def _marks_of(scenario: Scenario, findings: list[Finding]) -> Iterator[Mark]:
    """Those of the loader's findings that lie within a map, by where its first tile is."""
    levels = scenario.adventure.levels if findings else ()
    corners = [
        Problem(("levels", at, "map"), str(at), at=(1, 1)) for at, it in enumerate(levels) if it.map
    ]
    for corner in trace(scenario.source, corners):
        depth = int(corner.message)
        width, height = size(levels[depth].map)
        for it in (it for it in findings if it.file == corner.file):
            x, y = it.column - corner.column + 1, it.line - corner.line + 1
            if 0 < x <= width and 0 < y <= height:
                yield depth, (x, y), it.severity


def _failed_walks(scenario: Scenario) -> Iterator[Problem]:
    for number, walkthrough in enumerate(scenario.adventure.walkthroughs):
        walk, keys = None, ("walkthroughs", number, "script")
        try:
            walk = Walk(scenario, walkthrough)
            walk.play()
        except Mistake as mistake:
            title = repr(walkthrough.title) if walkthrough.title else number + 1
            at = None
            if walk and walk.line:
                line = walkthrough.script.split("\n")[walk.line - 1]
                at = len(line) - len(line.lstrip()) + 1, walk.line
            yield Problem(keys, f"walkthrough {title} fails: {mistake}", at=at)
