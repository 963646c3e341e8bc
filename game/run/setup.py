"""What a run is started from."""

import secrets

from msgspec import Struct
from msgspec.structs import replace

from game.content.adventure import Adventure, Walkthrough
from game.content.kinds import Catalogue, CreatureKind, ItemKind
from game.content.mistakes import Mistake, choose, within
from game.content.scenarios import Scenario, find_scenario
from game.run.heroes import read_heroes
from game.run.rulebooks import DEFAULT_RULES, RULEBOOKS

DEFAULT_HERO = "arthur"
STAND_IN = "stand-in"


class Setup(Struct, frozen=True):
    """It holds its own copy of all content, so that a save outlives the files it came from."""

    adventure: Adventure
    catalogue: Catalogue
    rules: str
    hero: str
    seed: int


def set_up(
    adventure: str, rules: str | None = None, hero: str | None = None, seed: int | None = None
) -> Setup:
    """A rulebook or a hero that is left out is that of the first walkthrough, if there is one."""
    scenario = find_scenario(adventure)
    usual = next(iter(scenario.adventure.walkthroughs), Walkthrough(""))
    book = _rulebook(usual.rules or DEFAULT_RULES if rules is None else rules)
    if hero is not None:
        own = scenario.catalogue.heroes
        heroes = read_heroes()[0] | own
        hero = choose("hero", hero, {it: it for it in heroes})
        if hero not in own and book not in heroes[hero].figures:
            raise Mistake(f"{hero} was made for --rules {' or '.join(heroes[hero].figures)}")
        scenario = Scenario(scenario.adventure, replace(scenario.catalogue, heroes=heroes))
    elif usual.figures and book != (usual.rules or DEFAULT_RULES):
        hero = DEFAULT_HERO
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    with within(adventure):
        return as_walked(
            scenario, replace(usual, rules=book, hero=hero or usual.hero, level=1, seed=seed)
        )


def as_walked(scenario: Scenario, walk: Walkthrough) -> Setup:
    adventure, shelves = scenario
    rules = _rulebook(walk.rules or DEFAULT_RULES)
    hero = walk.hero or (STAND_IN if walk.figures else DEFAULT_HERO)
    kind = shelves.heroes.get(hero) or CreatureKind(
        "Robin",
        "@",
        "#ffffff",
        gear=walk.gear,
        powers=walk.powers,
        figures={rules: walk.figures},
        languages=("common", "goblin", "old"),
    )
    shelves = replace(shelves, heroes={hero: kind})
    _check_figures(shelves, rules)
    levels = adventure.levels[min(walk.level, len(adventure.levels)) - 1 :]
    return Setup(
        replace(adventure, levels=levels, walkthroughs=()), shelves, rules, hero, walk.seed
    )


def _rulebook(name: str) -> str:
    return choose("rulebook", name, {it: it for it in RULEBOOKS})


def _check_figures(shelves: Catalogue, rules: str) -> None:
    known = {it: it for it in RULEBOOKS[rules].ruleset().growth.figure_names()}
    kinds: tuple[tuple[str, CreatureKind | ItemKind], ...] = (
        *shelves.heroes.items(),
        *shelves.creatures.items(),
        *shelves.fixtures.items(),
        *shelves.items.items(),
    )
    for name, kind in kinds:
        with within(f"{name}: figures"):
            for book in kind.figures:
                _rulebook(book)
            for figure in kind.figures.get(rules, ()):
                if choose("figure", figure, known) != figure:
                    raise Mistake(f"write {figure!r} as {choose('figure', figure, known)!r}")
