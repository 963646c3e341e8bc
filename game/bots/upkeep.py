"""Looking after the hero between fights: healing, points, gear and load."""

from collections.abc import Iterator

from game.bots.appraisal import SLOW_LOADERS, best, slot, spares
from game.engine.commands import Command
from game.engine.verbs.handling import ONE
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.world.grid import Cell

RESTS_BELOW, RESTS_AT_LEISURE_BELOW, DRINKS_BELOW = 0.6, 0.8, 0.45
MARGIN = 700  # seconds of lead, below which there is no resting


def potions(view: View, effect: str) -> Iterator[Command]:
    """The strongest first for a grave hurt, and otherwise the weakest."""
    safe = [it for it in view.pack if it.kind.potion == effect and not it.kind.taint]
    safe.sort(key=lambda it: it.kind.doses, reverse=bool(view.round))
    return (Command("drink", item=it.id) for it in safe)


def first_aid(view: View) -> Iterator[Command]:
    if view.health.filled < 1:
        yield from (it for offer in view.offers_for("mend") for it in offer.commands)


def save_life(view: View) -> Iterator[Command]:
    if view.health.dying:
        tags = " ".join(it.text for it in view.hero.portrait.tags)
        yield from potions(view, "cure") if "antidote" in tags else ()
        yield from first_aid(view) if not view.round else ()
        yield from potions(view, "healing") if view.health.filled < 1 else ()
        yield from first_aid(view)


def spend_points(view: View) -> Iterator[Command]:
    if view.points_to_spend:
        yield from view.advice


class Upkeep:
    def __init__(self) -> None:
        self.shoots: bool | None = None  # whether a launcher has done better than a blade
        self.left_behind: set[tuple[int, Cell, str]] = set()
        self._fought = False
        self._settled: object = None  # how things stood when there was last nothing to do

    def tend(self, view: View) -> Iterator[Command]:
        """Whatever takes no walking."""
        standing = view.pack, view.health, view.rank, self.shoots
        if self._settled == standing and not self._fought:
            return
        yield from spend_points(view)
        if view.lead is None or view.lead > MARGIN or view.health.filled < RESTS_BELOW:
            yield from first_aid(view)
        if any(it.bad and "more" in it.text for it in view.hero.portrait.tags):
            yield from potions(view, "cure") if view.health.filled < RESTS_BELOW else ()
        yield from self._equip(view)
        yield from self._shed(view)
        self._settled, self._fought = standing, False

    def recover(self, view: View) -> Iterator[Command]:
        rest, filled = Command("rest"), view.health.filled
        below = RESTS_AT_LEISURE_BELOW if view.lead is None else RESTS_BELOW
        time_to_spare = view.lead is None or view.lead > MARGIN
        if filled < below and time_to_spare:
            yield rest
        if filled < DRINKS_BELOW:
            yield from potions(view, "healing")

    def unpin(self, view: View) -> Iterator[Command]:
        """For a hero who cannot move at all for the weight."""
        if view.load.burdened and not view.move[2]:
            for it in sorted(view.pack, key=lambda it: (it.needed, it.in_use, -it.weight)):
                self.left_behind.add((view.depth, view.here, it.sort))
                yield Command("take-off" if it.in_use else "drop", item=it.id)

    def compare_arms(self, view: View, foe: Figure) -> None:
        blade, launcher, self._fought = best(view, "blade"), best(view, "launcher"), True
        if blade and launcher:
            slow = launcher.kind.weapon and launcher.kind.weapon.mechanism in SLOW_LOADERS
            shot, blow = (view.with_weapon(it.id, foe).worth for it in (launcher, blade))
            self.shoots = shot * (0.5 if slow else 1.3) > blow

    def _equip(self, view: View) -> Iterator[Command]:
        launcher = best(view, "launcher")
        shoots = launcher and (launcher.in_use if self.shoots is None else self.shoots)
        weapon = launcher if shoots else best(view, "blade") or launcher
        for verb, it in (
            ("wield", weapon),
            ("wear", best(view, "armour")),
            ("wear", best(view, "shield")),
        ):
            if it and not it.in_use:
                yield Command(verb, item=it.id)
        for offer in view.offers_for("ready"):
            yield from (it for it in offer.commands if view.forecast(it).gain > 0)

    def _shed(self, view: View) -> Iterator[Command]:
        burdened = view.load.burdened and view.health.filled > DRINKS_BELOW
        for density, it in spares(view):
            if (burdened and not it.kind.revives) or (slot(it.kind) and not density):
                self.left_behind.add((view.depth, view.here, it.sort))
                yield Command("drop", item=it.id, choice=ONE)
                yield Command("drop", item=it.id)
