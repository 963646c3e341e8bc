"""What is marked over the ground: the hero's move, and the overlays that one key cycles."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.run.run import Run
from game.run.seeing import menaces, surroundings
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.ui.ink import Row, ink
from game.ui.palette import BAD, BRIGHT, CAN_ACT, GOLD, GOOD, PANEL, RUN_ONLY, STORY, TEXT, blend
from game.ui.play.shading import Layer, Mark
from game.world.patch import FAR, Patch, grown, merged

CROSS = "\N{MULTIPLICATION SIGN}"
SKY = blend(CAN_ACT, BRIGHT, 0.4)
WITHIN = Mark("", CAN_ACT, 0.07)
LAST_TO_ACT, LAST_TO_RUN = Mark("•", SKY, 0.1, False), Mark("°", RUN_ONLY, 0.06, False)
BLOW, SHOT = Mark(CROSS, BAD, 0.12), Mark("-", GOLD, 0.07)
BARE, COVERED = Mark(CROSS, BAD, 0.1), Mark("•", GOOD, 0.16)
LIT, DARK = Mark("*", GOLD, 0.12), Mark("-", SKY, 0.06)
CLASH, GUNSHOT, WATCHED = Mark("•", STORY, 0.16), Mark("°", STORY, 0.05), Mark(CROSS, BAD, 0.14)


class Overlay(NamedTuple):
    name: str
    about: str
    key: dict[Mark, str]
    layers: Callable[[Run, View, Figure | None], list[Layer]]

    @property
    def legend(self) -> Row:
        row = [ink(f" {self.name} ", BRIGHT, PANEL, True)]
        for mark, meaning in self.key.items():
            row += [
                ink(f" {mark.glyph}", mark.colour, PANEL, True),
                ink(f" {meaning} ", TEXT, PANEL),
            ]
        return row


def move(view: View) -> list[Layer]:
    """The rim of what is left of the hero's move, on the ground in sight."""
    if not (reach := view.reach):
        return []
    area, steps = reach.steps.window, reach.steps.values
    seen = merged(reach.steps, [view.sight]).values
    acts, runs = steps <= reach.to_act, steps <= reach.to_run
    passable = steps < FAR
    masks = (
        (LAST_TO_RUN, runs & (grown(passable & ~runs) | (steps == reach.to_run))),
        (WITHIN, acts),
        (LAST_TO_ACT, acts & grown(passable & ~acts)),
    )
    return [(mark, Patch(area, mask & seen, 0)) for mark, mask in masks]


def reach_of(run: Run, foes: Iterable[Figure]) -> list[Layer]:
    ids = [it.id for it in foes]
    shots = (menaces.shots(run, it) for it in ids)
    return [*((SHOT, it) for it in shots if it), *((BLOW, menaces.blows(run, it)) for it in ids)]


def _reach(run: Run, view: View, target: Figure | None) -> list[Layer]:
    return reach_of(run, view.foes)


def _cover(run: Run, view: View, target: Figure | None) -> list[Layer]:
    shooters = [it for it in view.foes if menaces.menace(run, it.id).shoots]
    fields = [surroundings.exposure(run, it) for it in shooters or filter(None, [target])]
    return [*((COVERED, lines) for lines, _ in fields), *((BARE, bare) for _, bare in fields)]


def _light(run: Run, view: View, target: Figure | None) -> list[Layer]:
    return list(zip((LIT, DARK), surroundings.light(run), strict=True))


def _noise(run: Run, view: View, target: Figure | None) -> list[Layer]:
    clash, gunshot = surroundings.earshot(run)
    watches = (surroundings.watched(run, it) for it in view.foes)
    return [(GUNSHOT, gunshot), (CLASH, clash), *((WATCHED, it) for it in watches if it)]


OVERLAYS = (
    Overlay(
        "Reach",
        "where the foes in sight could strike next turn",
        {BLOW: "a blow", SHOT: "a shot or a power"},
        _reach,
    ),
    Overlay(
        "Cover",
        "from the shooters in sight, or else from your target",
        {BARE: "in the open", COVERED: "behind cover"},
        _cover,
    ),
    Overlay(
        "Light",
        "in the dark, most foes see you only within 2 tiles",
        {LIT: "lit", DARK: "dark"},
        _light,
    ),
    Overlay(
        "Noise",
        "how far it carries from here, and where the unaware may notice you",
        {CLASH: "a fight", GUNSHOT: "a gunshot", WATCHED: "may be noticed"},
        _noise,
    ),
)
