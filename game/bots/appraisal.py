"""What the bot thinks that things are worth, and which of them it can afford to carry."""

from game.content.kinds import ItemKind
from game.engine.prospects import COIN
from game.run.seeing.sights import Belonging, Thing
from game.run.seeing.view import View

HEFTS = {None: 0, "light": 1, "medium": 3, "heavy": 4}
ESSENTIAL = 100.0
QUIVER = 30
LEAST_DENSITY = 20  # the worth of a whole load, below which a thing is not worth stooping for
# For the first of each, the second, and so on.
STOCKS = {
    "healing": (20, 16, 12, 9, 6, 4),
    "cure": (9, 3),
    "courage": (2,),
    "luck": (4,),
    "food": (10, 8, 5, 3, 1),
    "water": (7, 3, 1),
    "bomb": (5, 4, 2),
}
SLOW_LOADERS = ("musket", "crossbow", "cannon")


def slot(kind: ItemKind) -> str:
    if kind.weapon and not kind.thrown_only:
        return "launcher" if kind.weapon.mechanism else "blade"
    return "armour" if kind.armour else "shield" * kind.shield


def ammunition(view: View, kind: ItemKind) -> int:
    ammo = kind.weapon.ammo if kind.weapon else ""
    return sum(it.count for it in view.pack if ammo and ammo in (it.sort, it.kind.fits))


def worth(view: View, kind: ItemKind) -> float:
    """How good it is beside others for its slot. Nothing, for a launcher with no ammunition."""
    if not (weapon := kind.weapon):
        better = max((it.get("armour", 0) for it in kind.figures.values()), default=0)
        return HEFTS[kind.armour] + kind.shield + better / 6
    if weapon.mechanism and not ammunition(view, kind):
        return 0
    edge = 2 * weapon.relic + bool(weapon.power) + bool(weapon.bane or weapon.venom) / 2
    awkward = (weapon.two_handed and not weapon.mechanism) + 2 * (weapon.mechanism in SLOW_LOADERS)
    return HEFTS[weapon.heft] + edge - awkward - kind.pounds / 20 + weapon.focus * _caster(view)


def best(view: View, place: str) -> Belonging | None:
    if place in ("shield", "launcher") and _caster(view):
        return None
    suits = (it for it in view.pack if slot(it.kind) == place and worth(view, it.kind) > 0)
    return max(suits, key=lambda it: (worth(view, it.kind), it.in_use), default=None)


def value(view: View, sort: str, kind: ItemKind, held: int) -> float:
    """Of one more, with so many held already. What has no plain use may well be a key."""
    if kind.revives or kind.preserves:
        return ESSENTIAL
    if place := slot(kind):
        return _as_gear(view, kind, place, held)
    if stock := STOCKS.get(_stock(kind)):
        return stock[held] * kind.doses if held < len(stock) and not kind.taint else 0
    if sort == COIN or kind.treasure:
        return 50 if sort == COIN else kind.treasure / 15
    if kind.battery:
        return (30 if kind.refills else 4) * _caster(view)
    if any(it.kind.weapon and it.kind.weapon.ammo in (sort, kind.fits or sort) for it in view.pack):
        return 8 * (held < QUIVER)
    if held or kind.bundle > 1 or kind.fits or kind.spell:
        return 0
    if kind.light and not any(it.kind.light > kind.light - (it.sort != sort) for it in view.pack):
        return 14
    if kind.power:
        return 5 * (kind.charges != 1) or 2
    return 3 if kind.grants else 2 if kind.protects or kind.aids or kind.light else 6


def spares(view: View) -> list[tuple[float, Belonging]]:
    """What could be left behind, the least for its weight first."""
    found = []
    for it in (it for it in view.pack if it.weight and not (it.needed or it.in_use)):
        held = _held(view, it.sort, it.kind) - it.count // _units(it)
        found.append((value(view, it.sort, it.kind, held) * _units(it) / it.weight, it))
    return sorted(found, key=lambda it: it[0])


def desirable(view: View, thing: Thing) -> bool:
    """Whether it is worth more than whatever would have to go to make room for it."""
    kind = thing.kind
    assert isinstance(kind, ItemKind)
    if not (merit := value(view, thing.sort, kind, _held(view, thing.sort, kind))):
        return False
    if thing.weight and merit / thing.weight < LEAST_DENSITY / view.load.limit:
        return False
    load, rival = view.load, best(view, slot(kind)) if slot(kind) else None
    room = load.limit - load.carried + (rival.weight if rival else 0)
    for density, it in spares(view) if thing.weight >= room else ():
        room += (
            it.weight
            / _units(it)
            * (it is not rival and 1.5 * density < merit / max(thing.weight, 0.01))
        )
    return not thing.weight or thing.weight < room


def _as_gear(view: View, kind: ItemKind, place: str, held: int) -> float:
    rival = best(view, place)
    if place in ("shield", "launcher") and _caster(view):
        return 0
    if rival is None:
        light_gun = kind.weapon and kind.weapon.firearm and not held and kind.pounds < 5
        return 20 if worth(view, kind) > 0 else 2 * bool(light_gun)
    better = (rival.kind is kind and not held) or worth(view, kind) > worth(view, rival.kind)
    return (8 if place == "launcher" else 40) * better


def _stock(kind: ItemKind) -> str:
    return "bomb" if kind.thrown_only else kind.potion or kind.relieves or ""


def _held(view: View, sort: str, kind: ItemKind) -> int:
    stock = _stock(kind)
    return sum(it.count for it in view.pack if it.sort == sort or stock == _stock(it.kind) != "")


def _units(it: Belonging) -> int:
    return 1 if it.kind.bundle > 1 else it.count


def _caster(view: View) -> int:
    """Enough to keep a staff in hand, which some rulebooks ask of one."""
    return 10 * bool(view.hero_kind.powers)
