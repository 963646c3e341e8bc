"""Many commands for one key. Each chore stops for anything that calls for a decision."""

from game.engine.commands import Command
from game.run.run import Run
from game.run.sights import Figure, Thing
from game.run.view import View
from game.run.wayfinding import Wanted, any_of, is_obstacle, route, stairs, unexplored
from game.world.grid import Cell, offset
from game.world.patch import Grid, Window, window

LONGEST_WALK = 200  # steps for one key, so that the screen is never long in answering


def explore(run: Run) -> str:
    """Like every chore, it gives its reason for stopping if the log and the map do not."""
    if needed := [it.name for it in run.view.things_at(run.view.hero.cell) if it.needed]:
        return f"First pick up {needed[0]}: you will need it."
    return _walk(run, _of_interest, "Nothing safe is left to explore here.")


def take_stairs(run: Run, way: int) -> str:
    view = run.view
    if view.terrain(view.hero.cell).stairs == way:
        return run.submit(Command("stairs"))
    found = (view.stairs[view.memory] == way).any()
    return _walk(
        run,
        stairs(way),
        "You know no safe way to them." if found else "You have found no such stairs.",
    )


def fight(run: Run, target: Figure) -> str:
    """Attack, after closing in as far as can be done without losing the action."""
    view = run.view
    if attack := view.matchup(target).attack:
        return run.submit(attack)
    in_harm = any(map(is_obstacle, view.things_at(view.here)))
    path = route(view, any_of([target.cell]), daring=in_harm)
    if not path:
        return "You know no safe way to it."
    path.pop()
    if not path:
        return view.refusal(Command("attack", target=target.id))
    if not view.reach:
        _step(run, path[0])
        return ""
    if view.reach.steps.at(path[-1]) > view.reach.to_act:
        return "Too far to reach and still strike. Step closer, or end the turn and let it come."
    return fight(run, target) if all(_step(run, cell) for cell in path) else ""


def _of_interest(view: View, area: Window) -> Grid:
    """The unknown, and finds and strangers that have not been looked at."""
    held = {it.sort for it in view.pack if it.kind.weapon or it.kind.wearable}
    things = view.things(area)
    finds = [it.cell for it in things if it.needed or not (it.examined or it.sort in held)]
    strangers = any_of([*view.strangers(area)], beside=True)
    return any_of(finds)(view, area) | strangers(view, area) | unexplored(view, area)


def _walk(run: Run, wanted: Wanted, nowhere: str) -> str:
    if run.view.round:
        return "Not with a foe upon you."
    for _ in range(LONGEST_WALK):
        view = run.view
        path = route(view, wanted)
        if not path:
            return nowhere
        if any(foe.cell == path[0] for foe in view.foes):
            return "A foe is in the way."
        known = {it.id for it in view.things(window(view.hero.cell, view.sight_tiles + 1))}
        known.update(one.id for one in view.company)
        met = view.strangers(window(path[0], 1))
        if not _step(run, path[0]) or (view := run.view).round or view.foes:
            return ""  # with a foe in sight, each step is a decision
        folk = [one for one in view.company if one.side == "peaceful" and one.talks]
        sights: list[Thing | Figure] = [*view.things_in_sight, *folk]
        if new := [it.name for it in sights if it.id not in known]:
            return f"You see {', '.join(dict.fromkeys(new))}."
        if met:
            return f"You are beside {' and '.join(met.values())}."
        here = view.hero.cell
        if here == path[-1] and (view.terrain(here).stairs or view.things_at(here)):
            return ""
    return ""


def _step(run: Run, cell: Cell) -> bool:
    """Whether the step was made, and nothing came of it."""
    before = run.view
    foes = {foe.id for foe in before.foes}
    if run.submit(Command("step", direction=offset(before.hero.cell, cell))):
        return False
    after = run.view
    news = any(line.tone in ("good", "bad", "story") for line in after.news)
    return not (news or after.question or after.ending or {foe.id for foe in after.foes} - foes)
