"""All who can be called to a bout or put on a sheet, and making one ready as it was asked for."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.content.catalogue import NO_ADVENTURE, stock
from game.content.kinds import Catalogue, CreatureKind
from game.content.library import shipped
from game.content.mistakes import Mistake, choose
from game.content.places import trace
from game.content.scenarios import Scenario, find_scenario
from game.engine.gear import slot_for
from game.run.adventures import DEFAULT_ADVENTURE
from game.run.arena.contenders import Contender
from game.run.arena.retraining import retrained
from game.run.player.heroes import read_heroes
from game.run.setup import rulebook_problems

T = TypeVar("T")


class Fighter(NamedTuple):
    kind: CreatureKind
    hero: bool


class Roster:
    """Stock content and the player's heroes, with a scenario's own; by default the campaign's."""

    def __init__(self, scenario: str | None = None) -> None:
        self._named = None if scenario is None else find_scenario(scenario)
        self._made = read_heroes()[0]
        self._shelves: dict[str, Catalogue] = {}

    def shelves(self, rules: str, *wanted: Contender) -> Catalogue:
        """The campaign only adds to the stock, and takes long to load, so it waits until needed."""
        usual = stock()
        known = usual.heroes.keys() | usual.creatures.keys()
        stocked = (it.name in known and usual.items.keys() >= set(it.more) for it in wanted)
        return usual if wanted and not self._named and all(stocked) else self._whole(rules)

    def _whole(self, rules: str) -> Catalogue:
        if rules not in self._shelves:
            adventure, own, source = self._named.under(rules) if self._named else _campaign()
            if problems := rulebook_problems(adventure, own, rules):
                raise Mistake(str(trace(source, problems, rules)[0]))
            self._shelves[rules] = replace(own, heroes=own.heroes | self._made | own.heroes)
        return self._shelves[rules]


@cache
def _campaign() -> Scenario:
    return find_scenario(str(shipped()[DEFAULT_ADVENTURE]))


def everyone(shelves: Catalogue) -> dict[str, Fighter]:
    """Heroes first. One who has a creature's name goes by `hero-NAME`."""
    creatures = {name.casefold(): Fighter(it, False) for name, it in shelves.creatures.items()}
    heroes = {name.casefold(): Fighter(it, True) for name, it in shelves.heroes.items()}
    return {f"{'hero-' * (name in creatures)}{name}": it for name, it in heroes.items()} | creatures


def call_up(shelves: Catalogue, rules: str, wanted: Contender) -> Fighter:
    kind, hero = _listed("hero or creature", wanted.name, everyone(shelves))
    kind = replace(kind, gear=outfit(shelves, kind, wanted))
    rank = wanted.rank or kind.rank
    if hero:
        alone = replace(shelves, heroes={"": kind}, creatures={}, fixtures={}, items={})
        if problems := rulebook_problems(NO_ADVENTURE, alone, rules):
            raise Mistake(f"{kind.name}: {problems[0].message}")
        kind = replace(retrained(kind, rules, shelves, rank), proper=True)
    elif rank != kind.rank:
        kind = replace(kind, rank=rank, figures={})  # which were set by hand, for its own Rank
    return Fighter(kind, hero)


def outfit(shelves: Catalogue, kind: CreatureKind, wanted: Contender) -> tuple[str, ...]:
    """What is added comes first, and so is in use. Only one armour or shield is kept."""
    items = shelves.items
    own = [it for it in kind.gear if items[it].natural or not wanted.bare]
    for name in wanted.less:
        gone = choose(f"item of {kind.name}'s", name, {it.casefold(): it for it in own})
        own = [it for it in own if it != gone]
    known = {it.casefold(): it for it in items} if wanted.more else {}
    more = [_listed("item", name, known) for name in wanted.more]
    taken = {slot_for(items[it]) for it in more if items[it].wearable}
    gear = [*more, *(it for it in own if slot_for(items[it]) not in taken)]
    for weapon in filter(None, (items[it].weapon for it in more)):
        if weapon.ammo and weapon.ammo not in gear:
            gear.append(weapon.ammo)
    return tuple(gear)


def _listed(what: str, name: str, known: Mapping[str, T]) -> T:
    """A wrong name gets the first of the right ones, and where to find the rest."""
    try:
        return choose(what, name, known, len(known))
    except Mistake as mistake:
        raise Mistake(f"{mistake} `dicebound list` has them all.") from mistake
