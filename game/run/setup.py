"""What a run is started from."""

import secrets
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from game.content.adventure import Adventure, Walkthrough
from game.content.catalogue import stock
from game.content.kinds import Catalogue, CreatureKind, ItemKind
from game.content.library import shipped
from game.content.mistakes import Mistake, choose
from game.content.places import trace
from game.content.plans import Layout
from game.content.problems import Keys, Problems, Swamped
from game.content.scenarios import Scenario, find_scenario
from game.engine.words import counted
from game.mapgen.layout import lay_out
from game.run.player.heroes import read_heroes
from game.run.rulebooks import DEFAULT_RULES, RULEBOOKS, rulebook_id
from game.world.grid import Cell
from game.world.level import Level

DEFAULT_HERO = "arthur"
STAND_IN = "stand-in"


class Setup(Struct, frozen=True):
    """It holds its own copy of all content, so that a save outlives the files it came from."""

    adventure: Adventure
    catalogue: Catalogue
    rules: str
    hero: str
    seed: int
    depth: int = 0
    cell: Cell | None = None  # where the hero begins, if not at the start

    def lay_out(self, depth: int) -> Layout:
        return lay_out(self.adventure, self.catalogue, depth, self.seed)

    def from_age(self, number: int) -> "Setup":
        adventure, openings = self.adventure, self.adventure.openings()
        if not 0 < number <= len(openings):
            raise Mistake(f"{adventure.title} has {counted(len(openings), 'age')}")
        age = adventure.age(depth := openings[number - 1])
        kit = dict(Counter(adventure.kit) + Counter(age.kit))
        adventure = replace(adventure, kit=kit, rank=max(adventure.rank, age.rank))
        return replace(self, adventure=adventure, depth=depth) if number > 1 else self

    def level(self, depth: int) -> Level:
        """As it is before anything has happened in it."""
        return Level(self.adventure.levels[depth], self.lay_out(depth), self.catalogue.terrain)


def set_up(
    adventure: str,
    rules: str | None = None,
    hero: str | None = None,
    seed: int | None = None,
    difficulty: str | None = None,
) -> Setup:
    """A rulebook or a hero that is left out is that of the first walkthrough, if there is one."""
    setup = _set_up(scenario := _find(adventure, rules), rules, hero, seed, difficulty)
    _try_levels(scenario, setup)
    return setup


def set_up_each_hero(
    adventure: str, rules: str | None, seed: int, difficulty: str | None
) -> list[Setup]:
    """Every Rank 1 hero; or the scenario's own, if it has any or its walkthrough describes one."""
    scenario = _find(adventure, rules)
    usual = _set_up(scenario, rules, None, seed, difficulty)
    _try_levels(scenario, usual)
    if usual.hero == STAND_IN:
        return [usual]
    heroes = scenario.under(usual.rules).catalogue.heroes
    own = [it for it in heroes if it not in stock().heroes]
    names = own or [name for name, it in heroes.items() if it.rank == 1]
    return [
        replace(usual, hero=it, catalogue=replace(usual.catalogue, heroes={it: heroes[it]}))
        for it in names
    ]


def _find(adventure: str, rules: str | None) -> Scenario:
    """Read under the rulebook that it will be played by, since each reading takes a while."""
    scenario = find_scenario(adventure, DEFAULT_RULES if rules is None else rulebook_id(rules))
    guessed = rules is not None or _usual_rulebook(scenario, _usual(scenario)) == DEFAULT_RULES
    return scenario if guessed else find_scenario(adventure)


def _usual(scenario: Scenario) -> Walkthrough:
    return next(iter(scenario.adventure.walkthroughs), Walkthrough(""))


def _try_levels(scenario: Scenario, setup: Setup) -> None:
    """So that one which cannot be laid out ends no run half way. The tests vouch for our own."""
    if scenario.source.path in shipped().values():
        return
    for depth, plan in enumerate(setup.adventure.levels):
        if plan.vaults or plan.place:
            setup.lay_out(depth)


def _set_up(
    scenario: Scenario,
    rules: str | None,
    hero: str | None,
    seed: int | None,
    difficulty: str | None,
) -> Setup:
    usual = _usual(scenario)
    usual_book = _usual_rulebook(scenario, usual)
    book = usual_book if rules is None else rulebook_id(rules)
    made = {}
    if hero is not None:
        own, made = scenario.under(book).catalogue.heroes, read_heroes()[0]
        hero = choose("hero", hero, {it: it for it in made | own})
        if hero not in own and book not in made[hero].figures:
            raise Mistake(f"{hero} was made for --rules {' or '.join(made[hero].figures)}")
    elif usual.figures and book != usual_book:
        hero = DEFAULT_HERO
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    walk = replace(usual, rules=book, hero=hero or usual.hero, level=1, seed=seed)
    return as_walked(scenario, walk, made, difficulty)


def as_walked(
    scenario: Scenario,
    walk: Walkthrough,
    made: Mapping[str, CreatureKind] | None = None,
    difficulty: str | None = None,
) -> Setup:
    rules = _usual_rulebook(scenario, walk)
    if rules not in (allowed := allowed_rulebooks(scenario.adventure)):
        raise Mistake(f"{scenario.adventure.title} is for --rules {' or '.join(allowed)}")
    adventure, shelves, source = scenario.under(rules)
    hero = walk.hero or (STAND_IN if walk.figures else DEFAULT_HERO)
    kind = {**(made or {}), **shelves.heroes}.get(hero) or CreatureKind(
        "Robin",
        "@",
        "#ffffff",
        gear=walk.gear,
        powers=walk.powers,
        figures={rules: walk.figures},
        languages=("common", "goblin", "old"),
    )
    shelves = replace(shelves, heroes={hero: kind})
    if problems := rulebook_problems(adventure, shelves, rules):
        raise Mistake(str(trace(source, problems, rules)[0]))
    depth = min(walk.level, len(adventure.levels)) - 1
    played = _at_difficulty(replace(adventure, walkthroughs=(), overrides={}), difficulty)
    return Setup(played, shelves, rules, hero, walk.seed, depth)


def _at_difficulty(adventure: Adventure, name: str | None) -> Adventure:
    known = {it: it for it in adventure.difficulties}
    if not known:
        if name is not None:
            raise Mistake(f"{adventure.title} has no difficulty settings")
        return adventure
    name = adventure.difficulty or next(iter(known)) if name is None else name
    challenge = adventure.difficulties[name := choose("difficulty", name, known)]
    scales = {k: adventure.scales.get(k, 100) * it // 100 for k, it in challenge.scales.items()}
    kit = dict(Counter(adventure.kit) + Counter(challenge.kit))
    return replace(adventure, scales=adventure.scales | scales, kit=kit, difficulty=name)


def allowed_rulebooks(adventure: Adventure) -> list[str]:
    return [it for it in RULEBOOKS if it in adventure.rules] or list(RULEBOOKS)


def rulebook_problems(adventure: Adventure, shelves: Catalogue, rules: str) -> Problems:
    """The names that only a rulebook can vouch for."""
    known = {it: it for it in RULEBOOKS[rules].ruleset().growth.figure_names()}
    problems = Problems()
    with suppress(Swamped):
        for key in ("rules", "overrides"):
            for book in getattr(adventure, key):
                with problems.noting((key, book)):
                    rulebook_id(book)
        for shelf in ("heroes", "creatures", "fixtures", "items"):
            for name, kind in getattr(shelves, shelf).items():
                _check_figures(kind, rules, known, (shelf, name, "figures"), problems)
    return problems


def _check_figures(
    kind: CreatureKind | ItemKind, rules: str, known: dict[str, str], keys: Keys, problems: Problems
) -> None:
    for book in kind.figures:
        with problems.noting((*keys, book)):
            rulebook_id(book)
    for figure in kind.figures.get(rules, ()):
        with problems.noting((*keys, rules, figure)):
            if (spelt := choose("figure", figure, known)) != figure:
                raise Mistake(f"{kind.name}: write {figure!r} as {spelt!r}")


def _usual_rulebook(scenario: Scenario, walk: Walkthrough) -> str:
    allowed = allowed_rulebooks(scenario.adventure)
    return rulebook_id(walk.rules or (DEFAULT_RULES if DEFAULT_RULES in allowed else allowed[0]))
