"""What lands, of a blow or a volley, and where if it was called."""

from msgspec.structs import replace

from game.dice.figures import Figures
from game.dice.rollers import Roller
from game.rules.timelords.procedures.blows import Melee, melee
from game.rules.timelords.procedures.chart import Check, margin
from game.rules.timelords.procedures.injuries import Part
from game.rules.timelords.procedures.shots import Shot, shot

# House: where a called attack goes when it misses by 1, or by 2.
STRAYS: dict[Part, tuple[Part, ...]] = {
    "head": ("torso",),
    "torso": ("arm", "leg"),
    "arm": ("torso",),
    "leg": ("torso",),
}


class Landed(Figures, frozen=True):
    hits: int
    part: Part | None = None
    fault: str = "none"


def swing(it: tuple[Melee, Part | None], dice: Roller) -> Landed:
    swung = dice.stage(melee, it[0])
    return _landed(swung.hit, swung.missed_by, it[1])


def called_shot(it: tuple[Check, Shot, Part], dice: Roller) -> Landed:
    sighting, aimed, part = it
    fired = dice.stage(shot, replace(aimed, sighting=max(0, -dice.stage(margin, sighting))))
    return replace(_landed(fired.hit, fired.missed_by, part), fault=fired.fault)


def volley(shots: tuple[Shot, ...], dice: Roller) -> Landed:
    """A jam stops the rest."""
    first = dice.stage(_one, shots[0])
    if first.fault == "jam" or len(shots) == 1:
        return first
    return _together(first, dice.stage(volley, shots[1:]))


def fan(shots: tuple[Shot, ...], dice: Roller) -> Landed:
    """If the first misses, they all do."""
    first = dice.stage(_one, shots[0])
    return _together(first, dice.stage(volley, shots[1:])) if first.hits else first


def _one(it: Shot, dice: Roller) -> Landed:
    fired = dice.stage(shot, it)
    return Landed(int(fired.hit), None, fired.fault)


def _together(first: Landed, rest: Landed) -> Landed:
    return Landed(first.hits + rest.hits, None, first.fault if rest.fault == "none" else rest.fault)


def _landed(hit: bool, missed_by: int, part: Part | None) -> Landed:
    if hit or part is None or not 0 < missed_by <= len(STRAYS[part]):
        return Landed(int(hit), part if hit else None)
    return Landed(1, STRAYS[part][missed_by - 1])
