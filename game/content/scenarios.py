"""Reading a scenario into an adventure that is ready to play, or a list of its problems."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import NODEFAULT
from msgspec.structs import replace

from game.content import catalogue
from game.content.adventure import Adventure
from game.content.kinds import Catalogue
from game.content.levels import finish_drawing, finish_level
from game.content.library import locate_scenario
from game.content.locks import with_locks
from game.content.mistakes import Mistake, choose
from game.content.places import trace
from game.content.plot import check_plot, without_idle_scenes
from game.content.problems import Finding, Problems, Swamped
from game.content.references import resolved
from game.content.shapes import fitted
from game.content.sources import Source, Unreadable

MOST_TERRAINS = 250


class Scenario(NamedTuple):
    adventure: Adventure
    catalogue: Catalogue
    source: Source

    def under(self, rules: str) -> "Scenario":
        """With that rulebook's overrides."""
        return build(self.source, rules).sound() if rules in self.adventure.overrides else self


class Reading(NamedTuple):
    """Where there are problems, the scenario is what is left without the faulty parts."""

    scenario: Scenario | None
    findings: list[Finding]

    def sound(self) -> Scenario:
        if self.scenario and not self.findings:
            return self.scenario
        more = len(self.findings) - 1
        raise Mistake(
            f"{self.findings[0]}" + f"\n`dicebound check` lists {more} more." * (more > 0)
        )


def find_scenario(name_or_path: str, rules: str = "") -> Scenario:
    """Given a rulebook, it is good for that one alone."""
    return read_scenario(locate_scenario(name_or_path), rules).sound()


def read_scenario(path: Path, rules: str = "") -> Reading:
    source = Source(path)
    try:
        source.read()
    except Unreadable as error:
        return Reading(None, [error.finding])
    except Swamped:
        return Reading(None, trace(source, source.problems))
    written = source.data.get("overrides")
    overridden = isinstance(written, dict) and isinstance(written.get(rules), dict)
    return build(source, rules if overridden else "")


def build(source: Source, rules: str = "") -> Reading:
    problems, scenario = Problems(source.problems), None
    with suppress(Swamped):
        scenario = _assemble(source, _overridden(source.data, rules, problems), problems)
    return Reading(scenario, trace(source, problems, rules))


def _overridden(data: dict[str, Any], rules: str, problems: Problems) -> dict[str, Any]:
    """Overrides name the levels that they change, since a list cannot be changed in part."""
    if not rules:
        return data
    levels = fitted(data.get("levels"), list[dict[str, Any]], ("levels",), Problems())
    if levels is NODEFAULT:
        return data  # and that is reported with the rest
    changes = dict(data["overrides"][rules])
    keys = ("overrides", rules, "levels")
    numbers = {
        str(it.get("name", f"level {at + 1}")).casefold(): at for at, it in enumerate(levels)
    }
    by_name = fitted(changes.pop("levels", {}), dict[str, dict[str, Any]], keys, problems)
    for name, change in ({} if by_name is NODEFAULT else by_name).items():
        with problems.noting((*keys, name)):
            number = choose("level", name, numbers)
            levels[number] = catalogue.merged(levels[number], change)
    others = {book: it for book, it in data["overrides"].items() if book != rules}
    return catalogue.merged(data | {"levels": levels, "overrides": others}, changes)


def _assemble(source: Source, data: dict[str, Any], problems: Problems) -> Scenario | None:
    added = catalogue.additions(data, problems)
    for key in (it for it in data if it not in (*added, *Adventure.__struct_fields__)):
        with problems.noting((key,)):
            choose("key", key, dict.fromkeys((*Adventure.__struct_fields__, *added)))
            raise Mistake(f"write {key!r} with no spaces")
    own = {key: value for key, value in data.items() if key in Adventure.__struct_fields__}
    written: Adventure = fitted(own, Adventure, (), problems)
    levels = tuple(
        replace(plan, name=plan.name.strip() or f"Level {number}")
        for number, plan in enumerate(written.levels, 1)
    )
    written = replace(written, title=written.title.strip() or source.name, levels=levels)
    names = catalogue.names(catalogue.extended(added), written)
    added, written = resolved(added, names, problems), resolved(written, names, problems)
    shelves = catalogue.extended(added)
    usual = catalogue.usual_legend(shelves)
    used = (name for it in written.levels for name in it.possible_vaults(shelves.vaults))
    vaults = {
        name: finish_drawing(shelves.vaults[name], shelves, usual, ("vaults", name), problems)
        for name in dict.fromkeys((*added["vaults"], *used))
    }
    shelves = replace(shelves, vaults=vaults)
    levels = tuple(
        finish_level(it, at, shelves, usual, problems) for at, it in enumerate(written.levels)
    )
    adventure, shelves = replace(written, levels=levels), replace(shelves, tables={})
    shelves = with_locks(shelves, (it for plan in levels for it in plan.possibilities(vaults)))
    shelves = without_idle_scenes(adventure, shelves, added["scenes"])
    check_plot(adventure, shelves, problems)
    if len(shelves.terrain) > MOST_TERRAINS:
        problems.add(("terrain",), f"the limit is {MOST_TERRAINS} terrains and kinds of lock")
        return None
    return Scenario(adventure, shelves, source) if levels else None
