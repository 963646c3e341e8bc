"""Checking that an adventure's goal, stairs and triggers make sense."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from game.content.adventure import EVENTS, Adventure, Deeds
from game.content.kinds import Catalogue
from game.content.plans import END, Placing
from game.content.problems import Keys, Problems
from game.content.scenes import Outcome, Scene

PRISONER = "prisoner"  # the scene of a foe that has surrendered


def outcomes(adventure: Adventure, shelves: Catalogue) -> Iterator[tuple[Keys, Outcome]]:
    """Every outcome of every scene and trigger."""
    for name, scene in shelves.scenes.items():
        for number, choice in enumerate(scene.choices):
            for key in ("success", "extra", "failure"):
                if outcome := getattr(choice, key):
                    yield ("scenes", name, "choices", number, key), outcome
    for number, trigger in enumerate(adventure.triggers):
        yield ("triggers", number, "then"), trigger.then


def spread(first: Iterable[str], onward: Mapping[str, list[str]]) -> set[str]:
    """These scenes, and all that they lead on to."""
    found = set(first)
    queue = list(found)
    for name in queue:
        fresh = set(onward.get(name, ())) - found
        found |= fresh
        queue += fresh
    return found


def gotos(scenes: Mapping[str, Scene]) -> dict[str, list[str]]:
    """The scenes that each one can lead on to."""
    return {
        name: [
            it.goto
            for one in scene.choices
            for it in (one.success, one.extra, one.failure)
            if it and it.goto
        ]
        for name, scene in scenes.items()
    }


def without_idle_scenes(adventure: Adventure, shelves: Catalogue, own: Iterable[str]) -> Catalogue:
    """The stock scenes that nothing here could open would be taken for part of the plot."""
    placed = [it for plan in adventure.levels for it in plan.possibilities(shelves.vaults)]
    fixtures = {it.fixture for it in placed} & shelves.fixtures.keys()
    kinds = (shelves.terrain, shelves.creatures, shelves.hazards)
    first = {PRISONER, *own, *(it.scene for shelf in kinds for it in shelf.values())}
    first.update(shelves.fixtures[it].scene for it in fixtures)
    first.update(it.scene for it in placed)
    first.update(it.then.goto for it in adventure.triggers)
    used = spread(first, gotos(shelves.scenes))
    return replace(
        shelves, scenes={name: it for name, it in shelves.scenes.items() if name in used}
    )


def destination(adventure: Adventure, depth: int, way: int, leads_to: str) -> int:
    """The level that stairs lead to. Past the last is the end, and before the first is nowhere."""
    if not leads_to:
        return depth + way
    return [*(it.name for it in adventure.levels), END].index(leads_to)


def check_plot(adventure: Adventure, shelves: Catalogue, problems: Problems) -> None:
    placed = [list(it.possibilities(shelves.vaults)) for it in adventure.levels]
    _check_ways_on(adventure, placed, shelves, problems)
    _check_deeds(adventure, [it for level in placed for it in level], shelves, problems)
    for number, trigger in enumerate(adventure.triggers):
        if len(trigger.events) > 1:
            problems.add(("triggers", number), f"a trigger waits for one of: {', '.join(EVENTS)}")
        elif trigger.repeat and not trigger.events:
            problems.add(("triggers", number, "repeat"), "only a trigger with an event can repeat")


def _check_ways_on(
    adventure: Adventure, placed: list[list[Placing]], shelves: Catalogue, problems: Problems
) -> None:
    """A level needs stairs onward, unless it is a side level or the story can end in it."""
    linked = [it.leads_to for level in placed for it in level]
    names = [it.name for it in adventure.levels]
    effects = [it for _, it in outcomes(adventure, shelves)]
    made = {name for it in effects for name in (it.becomes, *it.change.values()) if name}
    otherwise = any(it.win for it in effects) or any(shelves.terrain[it].stairs for it in made)
    for number, (plan, level) in enumerate(zip(adventure.levels, placed, strict=True)):
        ground = {name for it in level for name in (it.terrain, it.secret) if name}
        onward = any(shelves.terrain[name].stairs > 0 for name in ground)
        aside = number and (plan.name in linked or END in linked)
        if plan.map and not (onward or otherwise or aside):
            cause = "the map has no way on; draw a > where the hero leaves"
            problems.add(("levels", number, "map"), cause)
        if plan.name in linked and (names.index(plan.name) < number or plan.name == END):
            cause = f"stairs lead to {plan.name!r}, so that name can mean nothing else"
            problems.add(("levels", number, "name"), cause)


def _check_deeds(
    adventure: Adventure, placed: list[Placing], shelves: Catalogue, problems: Problems
) -> None:
    effects = [it for _, it in outcomes(adventure, shelves)]
    creatures = {name for it in placed for name in it.creatures}
    creatures.update(name for it in effects for name in it.spawn.values())
    creatures.update(name for it in adventure.levels for name in it.wanderers)
    holders = [shelves.creatures[it] for it in creatures]
    holders += [shelves.fixtures[it.fixture] for it in placed if it.fixture]
    items = {name for it in placed for name in (it.item, *it.items, *it.carries)}
    items.update(adventure.kit, *(it.gear for it in holders), *(it.give for it in effects))
    wanted: list[tuple[Keys, Deeds]] = [(("goal",), adventure.goal)]
    for key in ("endings", "milestones"):
        wanted += [((key, number), it) for number, it in enumerate(getattr(adventure, key))]
    for keys, deeds in wanted:
        for key, found in (("carrying", items), ("slain", creatures), ("alongside", creatures)):
            if (name := getattr(deeds, key)) and name not in found:
                problems.add((*keys, key), f"no level holds {name!r}")
