"""Whether a hero's figures are legal."""

from collections.abc import Mapping

from game.content.kinds import PowerKind
from game.engine.ruleset import Ruleset


def fault(
    rules: Ruleset, rank: int, figures: dict[str, int], powers: Mapping[str, PowerKind]
) -> str:
    budget = rules.growth.budget(rank, powers)
    for it in budget.purchases:
        if not it.least <= figures.get(it.id, it.least) <= it.most:
            return f"{it.label} goes from {it.least} to {it.most} at Rank {rank}."
    for pool, left in budget.left(figures).items():
        if left < 0:
            return f"That takes {-left} more {pool} than you have."
    return rules.growth.fault(figures, sum(figures.get(name, 0) for name in powers))
