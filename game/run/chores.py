"""Many steps for one key. Each chore stops for anything that calls for a decision, and says why.

The reason is left out where the log has just given it.
"""

from collections import Counter
from collections.abc import Callable

from game.content.kinds import CreatureKind, HazardKind, ItemKind
from game.dice.odds import percent
from game.engine.commands import Command
from game.engine.table import named
from game.run.run import Run
from game.run.seeing.sights import Figure, Thing
from game.run.seeing.view import View
from game.run.wayfinding import Wanted, any_of, is_obstacle, route, stairs, unexplored, whole
from game.world.grid import Cell, distance, offset, shifted
from game.world.patch import Grid, Window, cells, window

LONGEST_WALK = 200  # steps for one key, so that the screen is never long in answering
PACING = 3  # times onto one tile in a walk
HUNTED = "Not with a foe upon you."


def explore(run: Run) -> str:
    view = run.view
    if needed := [it.name for it in view.things_at(view.here) if it.needed]:
        return f"First pick up {needed[0]}: you will need it."
    return HUNTED if view.round else _walk_to(run, _of_interest, _all_explored)


def take_stairs(run: Run, way: int) -> str:
    view = run.view
    if view.terrain(view.here).stairs == way:
        return run.submit(Command("stairs"))
    if not (view.stairs[view.memory] == way).any():
        return "You have found no such stairs."
    return _walk_to(
        run, stairs(way), lambda _: "You know no safe way to them.", stops_for_finds=False
    )


def travel(run: Run, cell: Cell) -> str:
    """Or to the nearest tile beside it, if it cannot be stood on. In a fight, for one turn."""
    view = run.view
    if not view.terrain(cell).glyph.strip():
        return "You have not seen that spot."
    taken = any(it.cell == cell and it.side != "friend" and not it.down for it in view.company)
    barred = taken or any(map(is_obstacle, view.things_at(cell)))
    beside = barred or not (
        view.step_costs[view.memory[cell[1], cell[0]]] or view.terrain(cell).opens_to
    )
    if distance(view.here, cell) <= beside:
        return "You are there."
    return _walk_to(
        run, any_of([cell], beside), lambda _: "You know no safe way there.", stops_for_finds=False
    )


def run_along(run: Run, direction: Cell) -> str:
    """Straight on, to a wall, a door, a find or a side opening."""
    if run.view.round:
        return HUNTED
    sides: list[list[bool]] = []

    def onward(view: View) -> list[Cell] | str:
        ahead = shifted(view.here, direction)
        flanks = (shifted(view.here, (-direction[1] * it, direction[0] * it)) for it in (1, -1))
        sides.append([bool(view.terrain(it).cost or view.terrain(it).opens_to) for it in flanks])
        if len(sides) > 2 and any(now > was for now, was in zip(sides[-1], sides[-2], strict=True)):
            return "There is a way to the side."
        if obstacles := [it.name for it in view.things_at(ahead) if is_obstacle(it)]:
            return f"Ahead: {obstacles[0]}."
        if not view.terrain(ahead).cost or view.terrain(ahead).climate:
            return f"Ahead: {view.terrain(ahead).name}."
        return [ahead] if view.things_at(ahead) or view.terrain(ahead).stairs else [ahead, (0, 0)]

    return _walk(run, onward, stops_for_finds=True)


def landmarks(run: Run) -> list[tuple[str, Cell]]:
    """What there is to travel to: stairs, then people and fixtures, then finds; nearest first."""
    view = run.view
    ways = [(view.terrain(it).name, it) for it in cells(whole(view), view.stairs[view.memory] != 0)]
    things = sorted(view.things(whole(view)), key=lambda it: distance(view.here, it.cell))
    folk = [(it.name, it.cell) for it in view.company if it.side == "peaceful" and it.talks]
    folk += [
        (it.name, it.cell)
        for it in things
        if it.blocks and isinstance(it.kind, CreatureKind) and it.kind.scene
    ]
    return [*ways, *folk, *((it.name, it.cell) for it in things if isinstance(it.kind, ItemKind))]


def warning(view: View, direction: Cell, danger: int) -> str:
    """The game itself asks before a step from safety into a hazard. These are the other risks."""
    ahead = shifted(view.here, direction)
    if not view.terrain(ahead).cost:
        return ""
    if now := view.hazard_at(view.here):
        name, down = view.hazard_at(ahead) or now
        if down > now[1]:
            return f"The {name} there is worse: down {percent(down)}."
    # A hunter that cannot come nearer starts no round, and so may have the first blow.
    for foe in (it for it in view.foes if it.alertness == "hunting" and not view.round):
        if distance(ahead, foe.cell) == 1:
            down = view.matchup(foe).theirs.of("down")
            if 100 * down > danger:
                return f"There {named(foe.kind)} can strike you: down {percent(down)}."
    return ""


def step(run: Run, cell: Cell) -> str | None:
    """None if the step was made and nothing came of it; or else why to stop."""
    before = run.view
    foes = {foe.id for foe in before.foes}
    if refusal := run.submit(Command("step", direction=offset(before.here, cell))):
        return refusal
    after = run.view
    if new := [foe for foe in after.foes if foe.id not in foes]:
        return _sighted(new)
    news = any(line.tone in ("good", "bad", "story") for line in after.news)
    return "" if news or after.question or after.ending or after.round != before.round else None


def _of_interest(view: View, area: Window) -> Grid:
    """The unknown, and finds and strangers that have not been looked at."""
    held = {it.sort for it in view.pack if it.kind.weapon or it.kind.wearable}
    things = view.things(area)
    finds = [it.cell for it in things if it.needed or not (it.examined or it.sort in held)]
    strangers = any_of([*view.strangers(area)], beside=True)
    return any_of(finds)(view, area) | strangers(view, area) | unexplored(view, area)


def _all_explored(view: View) -> str:
    if any(isinstance(it.kind, HazardKind) and is_obstacle(it) for it in view.things_at(view.here)):
        return "Step out of harm's way first."
    shut = (it for it in view.terrains_known if it.scene and not (it.cost or it.air))
    beyond = "".join(f" There is still the {it.name}." for it in list(shut)[:1])
    return f"Nothing safe is left to explore here.{beyond}"


def _walk_to(
    run: Run, wanted: Wanted, nowhere: Callable[[View], str], stops_for_finds: bool = True
) -> str:
    return _walk(run, lambda view: route(view, wanted) or nowhere(view), stops_for_finds)


def _walk(run: Run, plan: Callable[[View], list[Cell] | str], stops_for_finds: bool) -> str:
    """`plan` gives the way from here, or a reason to stop. Without finds, its end is the goal."""
    trodden = Counter[Cell]()
    for _ in range(LONGEST_WALK):
        view = run.view
        if isinstance(path := plan(view), str):
            return path
        if blocker := _blocker(view, path[0]):
            return f"In the way: {blocker.name}."
        known = {it.id for it in view.things(window(view.here, view.sight_tiles + 1))}
        known.update(one.id for one in view.company)
        met = view.strangers(window(path[0], 1)) if stops_for_finds else {}
        if (reason := step(run, path[0])) is not None:
            return reason
        view = run.view
        trodden[view.here] += 1
        if reason := _news(view, known, stops_for_finds):
            return reason
        if met:
            return f"You are beside {' and '.join(met.values())}."
        found = view.terrain(view.here).stairs or view.things_at(view.here)
        if view.here == path[-1] and (found or not stops_for_finds):
            return ""
        if trodden[view.here] >= PACING:
            return "You are only going back and forth."
    return "You stop for breath."


def _blocker(view: View, cell: Cell) -> Figure | None:
    """One whom a step would strike, or speak to."""
    standing = (it for it in view.company if it.cell == cell and not it.down)
    return next(
        (
            it
            for it in standing
            if it.side in ("foe", "fixture") or (it.talks and it.side != "friend")
        ),
        None,
    )


def _news(view: View, known: set[int], finds: bool) -> str:
    folk = [one for one in view.company if one.side == "peaceful" and one.talks]
    sights: list[Thing | Figure] = [*view.things_in_sight, *folk]
    new = [it for it in sights if it.id not in known and (finds or isinstance(it.kind, HazardKind))]
    if new:
        return _sighted(new)
    for foe in view.foes if not view.round else ():
        if foe.alertness == "hunting":
            return f"You are hunted by {named(foe.kind)}."
        if (
            distance(view.here, foe.cell) <= view.notice_range(foe) + 1
            and view.matchup(foe).notices
        ):
            return f"From here on {named(foe.kind)} may notice you."
    return ""


def _sighted(sights: list[Figure] | list[Thing | Figure]) -> str:
    names = (named(it.kind) if isinstance(it.kind, CreatureKind) else it.name for it in sights)
    return f"You see {', '.join(dict.fromkeys(names))}."
