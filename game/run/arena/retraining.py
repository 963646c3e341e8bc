"""A hero at another Rank, or under a rulebook that they were not made for."""

from msgspec.structs import replace

from game.content.kinds import Catalogue, CreatureKind
from game.engine import building
from game.engine.asks import POWERS
from game.run.fitting import Fitting


def retrained(kind: CreatureKind, rules: str, shelves: Catalogue, rank: int) -> CreatureKind:
    """Points are spent, or taken back, in the order that the game would advise a player."""
    if rank == kind.rank and (rules in kind.figures or not kind.figures):
        return kind
    fitting = Fitting(rules, shelves, rank)
    figures = kind.figures.get(rules, {}) | dict.fromkeys(kind.powers, 1)
    if rank < kind.rank:
        figures = _within_budget(fitting, shelves, figures)
    figures = _lawful(fitting, figures)
    return replace(fitting.dressed(kind, fitting.advised(kind, figures)), topic="")


def _within_budget(fitting: Fitting, shelves: Catalogue, began: dict[str, int]) -> dict[str, int]:
    budget = fitting.budget
    limits = {it.id: it for it in budget.purchases if it.group != POWERS}
    figures = began | {it: min(began[it], limits[it].most) for it in began if it in limits}
    while overspent := {pool for pool, left in budget.left(figures).items() if left < 0}:
        advice = building.advice(budget, shelves.powers, began, figures)
        bought = (limits[it] for it in reversed(advice) if it in limits and it in figures)
        spare = (it for it in bought if it.pool in overspent and figures[it.id] > it.least)
        if (least_missed := next(spare, None)) is None:
            break
        figures = budget.raised(figures, least_missed.id, -1)
    return figures


def _lawful(fitting: Fitting, figures: dict[str, int]) -> dict[str, int]:
    """With what a rulebook insists on: something to stay alive by, and a source for any power."""
    budget = fitting.budget
    learnt = any(it.group == POWERS and figures.get(it.id) for it in budget.purchases)
    sources = [it for it in budget.purchases if it.source and learnt]
    needs = [max(budget.purchases, key=lambda it: it.keeps_alive)]
    needs += sorted(sources, key=lambda it: -figures.get(it.id, 0))[:1]
    for need in needs * 2:
        if fitting.fault(figures):
            figures = budget.raised(figures, need.id)
    return figures
