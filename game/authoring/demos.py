"""A rule's demo: a scenario whose walkthroughs must bring that rule into play."""

from collections.abc import Iterator

from game.authoring.walkthrough import Walk
from game.content.mistakes import Mistake, within
from game.content.rulebook import Entry, entries
from game.content.scenarios import find_scenario
from game.run.rulebooks import RULEBOOKS


def all_rules() -> dict[str, tuple[str, Entry]]:
    """By number, each with its rulebook."""
    return {number: (book, it) for book in RULEBOOKS for number, it in entries(book).items()}


def demonstrate(name: str) -> Iterator[str]:
    """The log of each of a scenario's walkthroughs, up to the first that fails."""
    scenario, number = find_scenario(name), name.strip().upper()
    rule = all_rules().get(number)
    if rule:
        yield from (f"{number} {rule[1].title} ({rule[1].kind})", rule[1].text)
    if not scenario.adventure.walkthroughs:
        raise Mistake(f"{name} has no walkthrough")
    cited: set[str] = set()
    for count, walkthrough in enumerate(scenario.adventure.walkthroughs, 1):
        title = walkthrough.title or f"Walkthrough {count}"
        yield from ("", f"== {title}")
        with within(f"{name}: {title}"):
            walk = Walk(scenario, walkthrough)
            try:
                walk.play()
            finally:
                yield from walk.printed
        cited |= walk.cited
    if rule and number not in cited:
        raise Mistake(f"{number} never came into play")
