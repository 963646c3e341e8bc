"""Trying on a hero's figures: what they come to, read off a small game that is never played."""

from contextlib import closing

from msgspec.structs import replace

from game.content.adventure import Adventure
from game.content.catalogue import stock
from game.content.kinds import Catalogue, CreatureKind
from game.content.plans import LevelPlan, Marking
from game.content.terms import SKILLS, Skill
from game.dice.odds import percent
from game.engine import building
from game.engine.asks import Budget, Force, Task
from game.engine.state import HERO
from game.engine.table import Table
from game.engine.verbs.fighting import blow, usual_attack
from game.run.rulebooks import RULEBOOKS
from game.run.run import Run
from game.run.setup import Setup
from game.world.components import Load

SPARRING = "goblin"
THREATS: dict[Skill, str] = {"agility": "a trap", "endurance": "venom", "courage": "a charm"}
YARD = LevelPlan(
    "@#g",
    legend={"@": Marking(), "#": Marking("wall"), "g": Marking(creature=SPARRING, alert=True)},
)


class Fitting:
    def __init__(self, rules: str, catalogue: Catalogue, rank: int) -> None:
        self._name, self._rules = rules, RULEBOOKS[rules].ruleset()
        self._catalogue, self._rank = catalogue, rank
        self.budget: Budget = self._rules.growth.budget(rank, catalogue.powers)

    def fault(self, figures: dict[str, int]) -> str:
        return building.fault(self._rules, self._rank, figures, self._catalogue.powers)

    def advised(self, kind: CreatureKind, figures: dict[str, int]) -> dict[str, int]:
        """With every point spent that can be."""
        began = kind.figures.get(self._name, figures)
        while True:
            names = building.advice(self.budget, self._catalogue.powers, began, figures)
            raised = (self.budget.raised(figures, it) for it in names)
            if (better := next((it for it in raised if not self.fault(it)), None)) is None:
                return figures
            figures = better

    def dressed(self, kind: CreatureKind, figures: dict[str, int]) -> CreatureKind:
        """The hero with these figures, powers among them."""
        known = self._catalogue.powers
        bought = {name: value for name, value in figures.items() if name not in known}
        learnt = tuple(name for name, value in figures.items() if value and name in known)
        return replace(kind, rank=self._rank, powers=learnt, figures={self._name: bought})

    def prospects(self, kind: CreatureKind, figures: dict[str, int]) -> dict[str, str]:
        least = {it.id: it.least for it in self.budget.purchases}
        shelves = replace(
            self._catalogue,
            heroes={"hero": self.dressed(kind, least | figures)},
            creatures=self._catalogue.creatures | {SPARRING: stock().creatures[SPARRING]},
            terrain=stock().terrain,
        )
        with closing(Run(Setup(Adventure((YARD,)), shelves, self._name, "hero", 0))) as run:
            return _in_a_fight(run.table) | _otherwise(run.table)


def _in_a_fight(table: Table) -> dict[str, str]:
    rules, (foe,) = table.rules, table.state.active
    ours = rules.attacks.foresee_strike(table, usual_attack(table, HERO, foe))
    theirs = rules.attacks.foresee_strike(table, blow(table, foe, HERO))
    gauge, load = rules.sheets.portrait(table, HERO).gauge, table.world.get(HERO, Load)
    return {
        gauge.label: gauge.text.partition("/")[2],
        **{f"you {name} a goblin": percent(share) for name, share in ours.odds.items()},
        **{f"it {name}s you": percent(theirs.of(name)) for name in ("harm", "down")},
        "move": f"{rules.turn.pace(table, HERO) * rules.tile[0]} {rules.tile[1]}",
        "load": f"{load.carried:g} of {load.limit:g} {load.unit}",
    }


def _otherwise(table: Table) -> dict[str, str]:
    tasks, station = table.rules.tasks, table.rules.tasks.station(table, HERO)
    found = {
        "standing": station.standing,
        "languages": str(station.languages),
        "potency of powers": str(table.rules.magic.potency(table, HERO, False)),
    }
    for skill in SKILLS:
        routine, hard = (
            tasks.attempt(table, HERO, Task("", skill, it)).chance() for it in ("routine", "hard")
        )
        found |= {f"{skill}, routine": percent(routine), f"{skill}, hard": percent(hard)}
    for skill, threat in THREATS.items():
        found[f"save against {threat}"] = percent(
            tasks.resist(table, HERO, Force("", 1, skill)).chance()
        )
    return found
