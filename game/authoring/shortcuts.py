"""Lines of a script that stand for many commands."""

import numpy as np

from game.bots.fighting import fight
from game.content.mistakes import Mistake
from game.engine.commands import Command
from game.run.seeing.view import View
from game.run.setup import Setup
from game.run.wayfinding import any_of, route
from game.world.grid import distance, offset

WAIT = Command("wait")


def towards(view: View, setup: Setup, glyph: str) -> Command | None:
    """The next step to where a glyph is drawn, or beside it if that is taken."""
    # An author knows the whole map, so the way need not have been seen.
    drawn = setup.level(view.depth)
    if len(glyph) != 1 or not (cells := drawn.drawn(glyph)):
        raise Mistake(f"{glyph!r} is not a glyph on this map")
    here, goal = view.hero.cell, cells[0]
    standing = (it.cell for it in view.company if not it.down and it.side != "friend")
    blocked = not view.terrain(goal).cost or any(it.blocks for it in view.things_at(goal))
    taken = blocked or goal in standing
    if view.question or distance(here, goal) <= taken:
        winded = view.reach and view.reach.to_act < 0 and not view.question
        return WAIT if winded else None
    path = route(
        view,
        any_of([goal], beside=taken),
        ground=np.where(view.memory > 0, view.memory, drawn.ground),
        daring=True,
    )
    if not path:
        raise Mistake(f"there is no way to {glyph!r}")
    step = Command("step", direction=offset(here, path[0]))
    return WAIT if view.refusal(step) else step


def to_battle(view: View) -> Command | None:
    """What the bot would do about the foes in sight, until the danger passes."""
    if view.question or view.ending or not view.round:
        return None
    return next((it for it in fight(view) if not view.refusal(it)), WAIT)
