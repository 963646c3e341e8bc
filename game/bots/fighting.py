"""What the bot does with a foe in sight."""

from collections.abc import Iterator

from game.bots.upkeep import worth
from game.engine.commands import Command
from game.run.sights import Figure
from game.run.view import View
from game.run.wayfinding import any_of, route
from game.world.grid import distance, offset

FLASK_RANGE = range(3, 7)
MARGIN = 0.3
POOR = 0.4  # a plain attack worth less than this sets the bot looking for better


def fight(view: View) -> Iterator[Command]:
    here = view.hero.cell
    # A sleeping giant is left to lie, unless it is in the way.
    foes = [
        foe
        for foe in view.foes
        if foe.alertness == "hunting" or foe.kind.rank == 1 or distance(here, foe.cell) == 1
    ]
    if not foes:
        return
    readying = [command for offer in view.offers_for("ready") for command in offer.commands]
    yield from (it for it in readying if view.forecast(it).gain > 1)
    yield from _throw_flask(view, foes)
    yield from _arm(view, distance(here, foes[0].cell))
    matchups = [matchup for matchup in map(view.matchup, foes) if matchup.attack]
    for matchup in sorted(matchups, key=lambda it: (-it.ours.of("down"), -it.ours.of("harm"))):
        assert matchup.attack
        if matchup.ours.worth < POOR:
            yield from _manoeuvres(view, matchup.attack)
        yield matchup.attack
    yield from readying
    yield from _close_in(view, foes[0])


def outmatched(view: View) -> bool:
    """Whether some great foe is harder to hurt than the hero, so that running on is wiser."""
    great = (foe for foe in view.foes if foe.alertness == "hunting" and foe.kind.rank > 1)
    return any(
        it.theirs.of("harm") > it.ours.of("harm") + MARGIN for it in map(view.matchup, great)
    )


def _manoeuvres(view: View, plain: Command) -> Iterator[Command]:
    """Any change of standing orders that gains something, and then the best use of the turn."""
    offers = [*view.offers_for("tactic"), *view.offers_for("attack")]
    commands = [
        it for offer in offers for it in offer.commands if it.target in (None, plain.target)
    ]
    worths = {
        it: view.forecast(it).worth / max(1, view.seconds(it) // view.seconds(plain))
        for it in commands
        if not view.aimed(it)
    }
    free = {offer.verb for offer in offers if offer.cost == "free"}
    yield from (it for it, worth in worths.items() if worth and it.verb in free)
    yield max(worths, key=worths.__getitem__)


def _throw_flask(view: View, foes: list[Figure]) -> Iterator[Command]:
    for flask in (it for it in view.pack if it.kind.bursts):
        for foe in foes:
            caught = sum(other.kind.rank for other in foes if distance(foe.cell, other.cell) <= 1)
            if caught > 1 and distance(view.hero.cell, foe.cell) in FLASK_RANGE:
                yield Command("throw", item=flask.id, cell=foe.cell)


def _arm(view: View, tiles: int) -> Iterator[Command]:
    """Put away a launcher that is empty, or that would have to be loaded under a foe's nose."""
    held = next((it.kind for it in view.pack if it.in_use and it.kind.weapon), None)
    if not (held and held.weapon and held.weapon.mechanism):
        return
    unloaded = any(offer.commands for offer in view.offers_for("ready"))
    if not worth(view, held) or (unloaded and tiles == 1):
        blades = [it for it in view.pack if it.kind.weapon and not it.kind.weapon.mechanism]
        for blade in sorted(blades, key=lambda it: -worth(view, it.kind)):
            yield Command("wield", item=blade.id)


def _close_in(view: View, foe: Figure) -> Iterator[Command]:
    path = route(view, any_of([foe.cell]))
    if len(path) < 2:
        return
    coming = foe.alertness == "hunting" and not view.matchup(foe).shoots
    if coming and view.reach and len(path) - 1 > view.reach.to_act:
        return  # let it come, and keep the first blow
    yield Command("step", direction=offset(view.hero.cell, path[0]))
