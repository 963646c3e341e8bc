"""Looking after the hero: healing, and using the best of the pack."""

from collections.abc import Iterator

from game.content.kinds import ItemKind
from game.engine.commands import Command
from game.run.view import View

HEFTS = {None: 0, "light": 1, "medium": 2, "heavy": 3}
DRINKS_BELOW, RESTS_BELOW = 0.35, 0.8


def upkeep(view: View) -> Iterator[Command]:
    portrait = view.hero.portrait
    if portrait.dying or (view.round and portrait.gauge.filled < DRINKS_BELOW):
        yield from _potions(view, "healing" if portrait.gauge.filled < 1 else "cure")
    if portrait.dying or not (view.round or view.foes):
        for offer in view.offers_for("mend"):
            yield from offer.commands
    if view.round:
        if any(foe.kind.rank > 1 and foe.alertness == "hunting" for foe in view.foes):
            yield from _potions(view, "courage")
        return
    if portrait.gauge.filled < RESTS_BELOW:
        yield Command("rest")
    yield from _equip(view)
    if view.load.burdened:
        spare = (it for it in view.pack if it.kind.armour and not it.in_use)
        yield from (Command("drop", item=it.id) for it in spare)


def worth(view: View, kind: ItemKind) -> int:
    """How good a weapon or a piece of armour is. Nothing, for a launcher with no ammunition."""
    if not kind.weapon:
        return HEFTS[kind.armour] + kind.shield
    if kind.weapon.mechanism:
        ammo = any(it.sort == kind.weapon.ammo for it in view.pack)
        return 10 * ammo * (view.hero.kind.gear[0] == kind.weapon.mechanism)
    return 2 * min(2, HEFTS[kind.weapon.heft]) + kind.weapon.relic - kind.weapon.two_handed


def improves(view: View, kind: ItemKind) -> bool:
    """Whether it is better than anything of its sort in the pack."""
    rivals = [it.kind for it in view.pack if _slot(it.kind) == _slot(kind)]
    return worth(view, kind) > max((worth(view, rival) for rival in rivals), default=0)


def _slot(kind: ItemKind) -> tuple[bool, bool, bool]:
    launcher = bool(kind.weapon and kind.weapon.mechanism)
    return bool(kind.weapon) and not launcher, bool(kind.armour), kind.shield


def _potions(view: View, effect: str) -> Iterator[Command]:
    return (Command("drink", item=it.id) for it in view.pack if it.kind.potion == effect)


def _equip(view: View) -> Iterator[Command]:
    for verb, suits in (
        ("wield", [it for it in view.pack if it.kind.weapon]),
        ("wear", [it for it in view.pack if it.kind.armour]),
        ("wear", [it for it in view.pack if it.kind.shield]),
    ):
        if suits:
            best = max(suits, key=lambda it: (worth(view, it.kind), it.in_use))
            if not best.in_use:
                yield Command(verb, item=best.id)
