"""What lands, of a blow or a volley, and where if it was called."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.dice.figures import Figures, Score
from game.dice.rollers import Roller
from game.rules.timelords.procedures.blows import Melee, melee
from game.rules.timelords.procedures.chart import Check, margin
from game.rules.timelords.procedures.injuries import Mark
from game.rules.timelords.procedures.shots import Shot, shot

# House: where a called attack goes when it misses by 1, or by 2.
STRAYS: dict[Mark, tuple[Mark, ...]] = {
    "head": ("torso",),
    "torso": ("arm", "leg"),
    "arm": ("torso",),
    "leg": ("torso",),
}


class Landed(Figures, frozen=True):
    hits: int
    part: Mark | None = None
    fault: str = "none"


class Swing(Figures, frozen=True):
    blow: Melee = Melee()
    called: Mark | None = None


def swing(it: Swing, dice: Roller) -> Landed:
    swung = dice.stage(melee, it.blow)
    return _landed(swung.hit, swung.missed_by, it.called)


class CalledShot(Figures, frozen=True):
    sight: Check = Check("T14", "sight")
    shot: Shot = Shot()
    called: Mark = "head"


def called_shot(it: CalledShot, dice: Roller) -> Landed:
    fired = dice.stage(shot, replace(it.shot, sighting=max(0, -dice.stage(margin, it.sight))))
    return replace(_landed(fired.hit, fired.missed_by, it.called), fault=fired.fault)


class Volley(Figures, frozen=True):
    first: Shot = Shot()
    later: Annotated[tuple[Score, ...], Meta(max_length=19)] = ()  # the recoil on each of the rest
    pellets: bool = False  # they all come from one cartridge, and so only the first can misfire

    def rest(self) -> "Volley":
        firearm = self.first.firearm and not self.pellets
        second = replace(self.first, recoil=self.later[0], firearm=firearm)
        return Volley(second, self.later[1:], self.pellets)


def volley(it: Volley, dice: Roller) -> Landed:
    """A jam stops the rest."""
    first = dice.stage(_one, it.first)
    if first.fault == "jam" or not it.later:
        return first
    return _together(first, dice.stage(volley, it.rest()))


def fan(it: Volley, dice: Roller) -> Landed:
    """If the first misses, they all do."""
    first = dice.stage(_one, it.first)
    return _together(first, dice.stage(volley, it.rest())) if first.hits and it.later else first


def _one(it: Shot, dice: Roller) -> Landed:
    fired = dice.stage(shot, it)
    return Landed(int(fired.hit), None, fired.fault)


def _together(first: Landed, rest: Landed) -> Landed:
    return Landed(first.hits + rest.hits, None, first.fault if rest.fault == "none" else rest.fault)


def _landed(hit: bool, missed_by: int, part: Mark | None) -> Landed:
    if hit or part is None or not 0 < missed_by <= len(STRAYS[part]):
        return Landed(int(hit), part if hit else None)
    return Landed(1, STRAYS[part][missed_by - 1])
