"""A rule's demo: a scenario whose walkthroughs must bring that rule into play."""

from collections.abc import Iterator

from game.authoring.performance import Performance
from game.authoring.walkthrough import Walk
from game.content.files import ROOT
from game.content.library import locate_scenario
from game.content.mistakes import Mistake, within
from game.content.scenarios import Scenario, find_scenario
from game.run.handbook import all_rules, numbers, rule_number

TOUR = ROOT / "assets" / "tour.toml"


def staged(name: str = "") -> Performance:
    """A rule's demo or a scenario's walkthroughs, to watch. With no name, the tour."""
    scenario, number = _find(name)
    return Performance(scenario, number and f"{number} {all_rules()[number][1].title}")


def demonstrate(name: str) -> Iterator[str]:
    """The log of each of a scenario's walkthroughs, up to the first that fails."""
    scenario, number = _find(name)
    rule = all_rules().get(number)
    if rule:
        yield from (f"{number} {rule[1].title} ({rule[1].kind})", rule[1].text)
    if not scenario.adventure.walkthroughs:
        raise Mistake(f"{name} has no walkthrough")
    cited: set[str] = set()
    for count, walkthrough in enumerate(scenario.adventure.walkthroughs, 1):
        title = walkthrough.title or f"Walkthrough {count}"
        yield from ("", f"== {title}")
        with within(f"{name or scenario.adventure.title}: {title}"):
            walk = Walk(scenario, walkthrough)
            try:
                walk.play()
            finally:
                yield from walk.printed
        cited |= walk.cited
    if rule and number not in cited:
        raise Mistake(f"{number} never came into play")


def _find(name: str) -> tuple[Scenario, str]:
    """The scenario, and the number of the rule that it shows, if any."""
    number = rule_number(name)
    try:
        locate_scenario(name := number or name or str(TOUR))
    except Mistake as mistake:
        raise Mistake(f"{mistake} The rules are {numbers()}.") from mistake
    return find_scenario(name), number
