"""Whether a hero's figures are legal, and which of them to raise next."""

from collections.abc import Mapping

from game.content.kinds import PowerKind
from game.engine.asks import POWERS, Budget, Purchase
from game.engine.ruleset import Ruleset

VITAL = 4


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


def advice(
    budget: Budget, powers: Mapping[str, PowerKind], began: dict[str, int], figures: dict[str, int]
) -> list[str]:
    """Figures to raise, best first: what keeps a hero alive, and what this one began good at."""
    figured = [it for it in budget.purchases if it.group != POWERS]
    bent = {it.id: began.get(it.id, it.least) - it.least for it in figured}
    strongest = max(1, *(bent[it.id] for it in figured if it.keeps_alive < VITAL))
    known = [it for name, it in powers.items() if figures.get(name)]
    harming = [
        it.id for it in budget.purchases if it.group == POWERS and "harm" in powers[it.id].effects
    ]
    unarmed = bool(known) and not any("harm" in it.effects for it in known)

    def weight(it: Purchase) -> float:
        if bent[it.id] and it.source and known:
            return VITAL
        return it.keeps_alive + min(1, bent[it.id] / strongest) * (2 if it.keeps_alive else 1 / 2)

    def lag(it: Purchase) -> float:
        return (figures.get(it.id, it.least) - it.least + 1) / (weight(it) + 0.01)

    return harming[:unarmed] + [it.id for it in sorted(figured, key=lag)]
