"""Every check of a scenario, in one pass."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.content.problems import Finding, Severity
from game.content.scenarios import Scenario, read_scenario


class Checked(NamedTuple):
    scenario: Scenario | None
    findings: list[Finding]
    marks: list[tuple[int, tuple[int, int], Severity]]  # a level, and a column and row from 1


def check(path: Path, seeds: Sequence[int] = (0, 1, 2, 3, 4), walk: bool = True) -> Checked:
    return Checked(*read_scenario(path), [])
