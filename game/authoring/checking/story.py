"""Faults in flags, scenes and triggers, which show without a map."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter

from game.authoring.checking.effects import results
from game.authoring.checking.slips import slips
from game.content.adventure import Trigger
from game.content.plot import PRISONER, gotos, outcomes, spread
from game.content.problems import MOST_PROBLEMS, Keys, Problem, Severity
from game.content.scenarios import Scenario
from game.content.scenes import Condition, Scene
from game.systems.damage import BLOODSHED

MOST_LOOPS = 20


def story_problems(scenario: Scenario, faulty: bool) -> Iterator[Problem]:
    yield from _unset_flags(scenario)
    yield from _dead_ends(scenario)
    yield from _loops(scenario.adventure.triggers)
    if not faulty:  # or else what opens a scene may only be misspelt
        yield from _unopened(scenario)
        yield from slips(scenario)


def _unset_flags(scenario: Scenario) -> Iterator[Problem]:
    effects = outcomes(scenario.adventure, scenario.catalogue)
    known = {BLOODSHED, *(flag for _, it in effects for flag in it.set)}
    unset = [it for it in _tested_flags(scenario) if it[1] not in known]
    for keys, flag in unset[:MOST_PROBLEMS]:
        close = get_close_matches(flag[:60], known, n=1)
        hint = f" Did you mean {close[0]!r}?" if close else ""
        yield Problem(keys, f"the flag {flag[:60]!r} is never set.{hint}")


def _tested_flags(scenario: Scenario) -> Iterator[tuple[Keys, str]]:
    adventure = scenario.adventure
    conditions: list[tuple[Keys, Condition]] = [(("goal",), adventure.goal)]
    for key in ("endings", "milestones"):
        conditions += (((key, at), it) for at, it in enumerate(getattr(adventure, key)))
    for name, scene in scenario.catalogue.scenes.items():
        for at, choice in enumerate(scene.choices):
            conditions.append((("scenes", name, "choices", at, "when"), choice.when))
    for at, trigger in enumerate(adventure.triggers):
        conditions.append((("triggers", at, "when"), trigger.when))
        if trigger.flag:
            yield ("triggers", at, "flag"), trigger.flag
    for keys, condition in conditions:
        for key in ("flags", "unless"):
            yield from (((*keys, key, at), it) for at, it in enumerate(getattr(condition, key)))


def _dead_ends(scenario: Scenario) -> Iterator[Problem]:
    scenes, written = scenario.catalogue.scenes, _written(scenario)
    comes_from = defaultdict(list)
    for name, further in gotos(scenes).items():
        for onward in further:
            comes_from[onward].append(name)
    free = spread((name for name, it in scenes.items() if _lets_out(it)), comes_from)
    for name in (it for it in written if it in scenes and it not in free):
        raw = written[name]
        if scenes[name].choices:
            cause = "every choice goes round again, and there is no way to leave"
        elif isinstance(raw, dict) and raw.get("choices"):
            continue  # the loader has said what is wrong with them
        else:
            cause = "it has no choices, and no way to leave"
        yield Problem(("scenes", name, "leave"), f"the scene {name!r} is a dead end: {cause}")


def _lets_out(scene: Scene) -> bool:
    """The game offers a way out once no choice is left."""
    effects = (it for choice in scene.choices for _, it in results(choice))
    runs_out = scene.choices and all(
        it.once or it.pay or it.success.take or it.when != Condition() for it in scene.choices
    )
    return bool(scene.leave or runs_out) or any(it.win or it.lose or not it.goto for it in effects)


def _unopened(scenario: Scenario) -> Iterator[Problem]:
    adventure, shelves = scenario.adventure, scenario.catalogue
    kinds = (shelves.terrain, shelves.creatures, shelves.fixtures, shelves.hazards)
    first = {PRISONER, *(it.scene for shelf in kinds for it in shelf.values())}
    first.update(it.scene for plan in adventure.levels for it in plan.possibilities(shelves.vaults))
    first.update(it.then.goto for it in adventure.triggers)
    opened = spread(first, gotos(shelves.scenes))
    for name in (it for it in _written(scenario) if it in shelves.scenes and it not in opened):
        yield Problem(("scenes", name), f"nothing opens the scene {name!r}", "warning")


def _loops(triggers: tuple[Trigger, ...]) -> Iterator[Problem]:
    """A loop that holds a trigger which fires only once comes to an end, so it is a warning."""
    left = dict(enumerate(triggers))
    severities: tuple[Severity, ...] = ("error", "warning")
    for severity in severities:
        for _ in range(MOST_LOOPS):
            among = {at: it for at, it in left.items() if it.repeat or severity == "warning"}
            if not (loop := _a_loop(among)):
                break
            numbers = sorted(it for it in loop if isinstance(it, int))
            through = ", ".join(it for it in loop if isinstance(it, str))
            who = "this trigger sets itself off"
            if len(numbers) > 1:
                who = f"triggers {', '.join(str(it + 1) for it in numbers)} set each other off"
            keys = ("triggers", numbers[0], left[numbers[0]].events[0])
            yield Problem(keys, f"a trigger loop: {who}, through {through}", severity)
            left = {at: it for at, it in left.items() if at not in numbers}


def _a_loop(triggers: Mapping[int, Trigger]) -> list[int | str]:
    """Its triggers, and the events between them."""
    causes = TopologicalSorter[int | str]()
    for number, trigger in triggers.items():
        causes.add(number, *_events([trigger.flag], [trigger.take]))
        for event in _events(trigger.then.set, trigger.then.give):
            causes.add(event, number)
    try:
        causes.prepare()
    except CycleError as error:
        return list(error.args[1][1:])
    return []


def _events(flags: Iterable[str], items: Iterable[str]) -> list[str]:
    return [f"the flag {it!r}" for it in flags if it] + [f"the item {it!r}" for it in items if it]


def _written(scenario: Scenario) -> dict[str, object]:
    scenes = scenario.source.data.get("scenes")
    return scenes if isinstance(scenes, dict) else {}
