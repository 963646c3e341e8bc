"""Fighting at one key: closing in, fighting on, retreating, and doing the same again."""

from msgspec.structs import replace

from game.dice.odds import percent
from game.engine.commands import Command
from game.engine.table import named
from game.engine.words import counted
from game.run.chores import step, travel
from game.run.run import Run
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.run.wayfinding import any_of, is_obstacle, route
from game.world.grid import Cell, distance
from game.world.patch import FAR, cells, distances

WAIT = Command("wait")
NO_FOE = "No foe is in sight."
LONGEST_BOUT = 40  # turns for one key
WEIGHED = 3  # foes


def in_danger(view: View, limit: int) -> bool:
    return 100 * view.peril > limit


def best_target(view: View) -> Figure | None:
    """Of the nearest hunters, the one likeliest to fall; or else the nearest foe."""
    foes = [it for it in view.foes if it.alertness == "hunting"] or view.foes
    tiles = min((distance(view.here, it.cell) for it in foes), default=0)
    nearest = [it for it in foes if distance(view.here, it.cell) == tiles][:WEIGHED]
    if len(nearest) < 2:
        return next(iter(nearest), None)
    return max(nearest, key=lambda it: (not view.matchup(it).splashes, view.matchup(it).ours.worth))


def fight(run: Run, target: Figure | None, danger: int) -> str:
    """One turn's worth: attack, after closing in or loading if need be."""
    view = run.view
    if in_danger(view, danger):
        return f"In danger: down {percent(view.peril)}. Attack by hand, or retreat."
    return _engage(run, target)


def fight_on(run: Run, target: Figure | None, danger: int) -> str:
    """Until the hero is hurt or in danger, a new foe comes, or the fight is over."""
    view = run.view
    known, health = {it.id for it in view.foes}, view.health.filled
    friends = sum(it.side == "friend" and not it.down for it in view.company)
    for _ in range(LONGEST_BOUT):
        if reason := fight(run, target, danger):
            return reason
        view = run.view
        if view.ending or view.question or not view.round:
            return ""
        if new := [it for it in view.foes if it.id not in known]:
            return f"You see {named(new[0].kind)}."
        if view.health.filled < health:
            return "You are hurt."
        if sum(it.side == "friend" and not it.down for it in view.company) < friends:
            return "A companion is down, or out of sight."
        same = (
            it for it in view.foes if target and it.id == target.id and it.alertness == "hunting"
        )
        target = next(same, None) or best_target(view)
        if not target or target.alertness != "hunting":
            return "No foe in sight is still fighting."
    return "The fight drags on."


def retreat(run: Run) -> str:
    """To the tile within a full run that the hunters would be longest in reaching."""
    view = run.view
    hunters = [it for it in view.foes if it.alertness == "hunting"]
    if not (view.reach and hunters):
        return "No foe in sight is upon you."
    steps, turn = view.reach.steps, view.round
    costs = view.step_costs[view.memory[steps.window]]
    inside = [it.cell for it in hunters if steps.covers(it.cell)]
    walks = [distances(steps.window, costs, it) for it in inside]

    def safety(cell: Cell) -> tuple[int, int, int]:
        apart = [distance(cell, it.cell) for it in hunters]
        walked = [it.at(cell) for it in walks if it.at(cell) < FAR]
        outside = [distance(cell, it.cell) for it in hunters if it.cell not in inside]
        return min(walked + outside or apart), sum(apart), -steps.at(cell)

    spots = cells(steps.window, steps.values <= view.reach.to_run)
    for cell in sorted(spots, key=safety, reverse=True)[:LONGEST_BOUT]:
        if safety(cell) <= safety(view.here):
            break
        path = route(view, any_of([cell]))
        if path and len(path) <= view.reach.to_run and not any(it.cell in path for it in view.foes):
            start, reason = view.here, travel(run, cell)
            if not reason and _still(run.view, turn) and run.view.here == cell:
                run.submit(WAIT)
            return reason or f"You fall back {counted(distance(start, run.view.here), 'tile')}."
    return "There is nowhere safer to run to."


def repeat(run: Run) -> str:
    """At the same foe if it is still there, and otherwise at the best."""
    view, last = run.view, run.last_shot
    if last is None:
        return "You have not shot, thrown or used a power yet."
    if not (last.target or last.cell):
        return run.submit(last)
    same = (it for it in view.foes if it.id == last.target or it.cell == last.cell)
    if not (foe := next(same, None) or best_target(view)):
        return NO_FOE
    again = replace(last, cell=foe.cell) if last.cell else replace(last, target=foe.id)
    if refusal := view.refusal(again):
        return ready(run) if last.target and _readying(view) else refusal
    note = view.forecast(again).note
    return (
        f"Aim it yourself: {note.split(' · ')[0]}." if "would catch" in note else run.submit(again)
    )


def ready(run: Run) -> str:
    """Reload, get up or struggle free: whatever stands between the hero and an attack."""
    readying = _readying(run.view)
    return run.submit(readying[0]) if readying else NO_FOE


def _readying(view: View) -> list[Command]:
    return [it for offer in view.offers_for("ready") for it in offer.commands]


def _still(view: View, turn: int) -> bool:
    return view.round == turn and not (view.question or view.ending)


def _engage(run: Run, target: Figure | None) -> str:
    view = run.view
    if target and (attack := view.matchup(target).attack):
        return run.submit(attack)
    if _readying(view):
        return ready(run)
    if target is None:
        return run.submit(WAIT) if view.round else NO_FOE
    return _close_with(run, target)


def _close_with(run: Run, target: Figure) -> str:
    view = run.view
    in_harm, turn = any(map(is_obstacle, view.things_at(view.here))), view.round
    path = route(view, any_of([target.cell]), daring=in_harm)[:-1]
    if view.reach and view.reach.to_act < 0:
        return run.submit(WAIT)
    if not path:
        beside = distance(view.here, target.cell) == 1
        return (
            view.refusal(Command("attack", target=target.id))
            if beside
            else "You know no safe way to it."
        )
    stands_off = view.matchup(target).shoots or {"rooted", "skittish", "swimmer"} & {
        *target.kind.traits
    }
    too_far = view.reach and view.reach.steps.at(path[-1]) > view.reach.to_act
    if too_far and target.alertness == "hunting" and not stands_off:
        return run.submit(WAIT)  # to let it come is to keep the first blow
    for cell in path:
        if any(it.cell == cell for it in run.view.foes):
            return "A foe is in the way."
        if (reason := step(run, cell)) is not None:
            return reason
    view = run.view
    foe = next((it for it in view.foes if it.id == target.id), None)
    attack = foe and view.matchup(foe).attack
    return run.submit(attack or WAIT) if attack or (turn and _still(view, turn)) else ""
