"""What the bot does with a foe in sight."""

from collections.abc import Callable, Iterator

from game.ai.assault import POOR
from game.bots.appraisal import SLOW_LOADERS, ammunition, best, slot
from game.engine.commands import Command
from game.run.seeing.sights import Figure, Matchup
from game.run.seeing.view import View
from game.run.wayfinding import any_of, route
from game.world.grid import distance, offset


def fight(
    view: View,
    foes: list[Figure] | None = None,
    weigh: Callable[[Figure], Matchup] | None = None,
) -> Iterator[Command]:
    """Left to itself it lets a sleeping giant lie, unless that is in the way."""
    here, weigh = view.here, weigh or view.matchup
    if foes is None:
        foes = [
            foe
            for foe in view.foes
            if foe.alertness == "hunting" or foe.kind.rank == 1 or distance(here, foe.cell) == 1
        ]
    if not foes:
        return
    readying = [command for offer in view.offers_for("ready") for command in offer.commands]
    yield from (it for it in readying if view.forecast(it).gain > 1)
    yield from _arm(view, distance(here, foes[0].cell), bool(readying))
    matchups = [matchup for matchup in map(weigh, foes) if matchup.attack]
    for matchup in sorted(
        matchups, key=lambda it: (it.splashes, -it.ours.of("down"), -it.ours.of("harm"))
    ):
        assert matchup.attack
        if matchup.ours.worth < POOR:
            yield from _manoeuvres(view, matchup.attack)
        yield matchup.attack
    yield from readying
    yield from _close_in(view, foes[0], weigh(foes[0]).shoots)


def _manoeuvres(view: View, plain: Command) -> Iterator[Command]:
    """Any change of standing orders that gains something, and then the best use of the turn."""
    offers = [*view.offers_for("tactic"), *view.offers_for("attack")]
    commands = [
        it for offer in offers for it in offer.commands if it.target in (None, plain.target)
    ]
    worths = {
        it: view.forecast(it).worth / max(1, view.seconds(it) // view.seconds(plain))
        for it in commands
        if not (view.aimed(it) or it.verb == "cast")
    }
    free = {offer.verb for offer in offers if offer.cost == "free"}
    # An order leaves a line in the log. One is enough, or two might undo each other for ever.
    if view.news[1:] or not view.news or view.news[0].rolls:
        yield from (it for it, worth in worths.items() if worth and it.verb in free)
    yield max((it for it in worths if it.verb not in free), key=worths.__getitem__, default=plain)


def _arm(view: View, tiles: int, unloaded: bool) -> Iterator[Command]:
    """Put away a launcher that is empty, or that would have to be loaded under a foe's nose."""
    held = next((it.kind for it in view.pack if it.in_use and slot(it.kind) == "launcher"), None)
    if held and held.weapon and (blade := best(view, "blade")):
        slow = held.weapon.mechanism in SLOW_LOADERS
        if not ammunition(view, held) or (unloaded and (tiles == 1 or slow)):
            yield Command("wield", item=blade.id)


def _close_in(view: View, foe: Figure, shoots: bool) -> Iterator[Command]:
    stands_off = shoots or foe.kind.powers or {"rooted", "skittish"} & {*foe.kind.traits}
    coming = foe.alertness == "hunting" and not stands_off and view.reach
    if coming and view.reach and distance(view.here, foe.cell) - 1 > view.reach.to_act:
        return  # let it come, and keep the first blow
    path = route(view, any_of([foe.cell]))
    if len(path) > 1 and not (coming and view.reach and len(path) - 1 > view.reach.to_act):
        yield Command("step", direction=offset(view.here, path[0]))
