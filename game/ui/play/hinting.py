"""The bottom row: the keys that are of use just now, the most pressing first."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.run.fighting import in_danger
from game.run.player.settings import settings
from game.run.seeing.view import View
from game.ui.ink import Row, hints, width_of
from game.ui.keymap import key_for

if TYPE_CHECKING:
    from game.ui.play.screen import Play

Hint = tuple[str, str]  # an action, and its words

HURT, BADLY_HURT = 1, 0.5  # of full health
ALWAYS = (("palette", "commands"), ("help", "help"))
IN_A_SCENE = (("sheet", "sheet"), ("log", "log"), ("veil", "X-Card"))
IN_A_FIGHT = (("actions", "actions"), ("look", "look"), ("pack", "pack"), ("log", "log"))
AT_EASE = (("pack", "pack"), ("look", "look"), ("actions", "actions"), ("sheet", "sheet"))
IF_ROOM = (("overview", "map"), ("overlay", "overlays"), ("settings", "settings"))


def key_hints(play: "Play", width: int) -> Row:
    """As many as fit. With hints turned off, only those that answer something pressing."""
    view, teaching = play.view, settings().hints
    if view.question or view.ending:
        wanted = [*IN_A_SCENE] * teaching
    else:
        wanted = [*_pressing(play), *(_teaching(play) if teaching else ())]
    row, last = Row(), _inked(*ALWAYS[bool(view.question or view.ending) :])
    room = width - width_of(last)
    for hint in wanted:
        inked = _inked(hint)
        if (room := room - width_of(inked)) < 0:
            break
        row += inked
    return row + last


def _inked(*wanted: Hint) -> Row:
    return hints(*((key, words) for action, words in wanted if (key := key_for(action))))


def _pressing(play: "Play") -> Iterator[Hint]:
    view = play.view
    danger = view.foes and in_danger(view, settings().danger)
    if danger:
        yield "retreat", "retreat"
    if (view.health.filled <= BADLY_HURT or (danger and view.health.filled < HURT)) and any(
        it.kind.potion == "healing" and not it.needed for it in view.pack
    ):
        yield "drink", "drink"
    if view.round and view.move[0] > view.move[1]:
        yield "wait", "end turn"
    if play.run.can_take_back:
        yield "take-back", "take back"
    if _armed(view) and not view.offer("shoot").commands:
        ready = [it for it in view.offers_for("ready") if it.commands]
        yield from (("shoot", it.label.lower()) for it in ready[:1])
    if not view.foes and view.points_to_spend:
        yield "raise", "spend points"


def _teaching(play: "Play") -> Iterator[Hint]:
    view = play.view
    if view.foes:
        if not in_danger(view, settings().danger):
            yield "fight", "fight"
            yield "fight-on", "fight on"
        if _armed(view) and view.offer("shoot").commands:
            yield "shoot", "shoot"
        if len(view.foes) > 1:
            yield "next-target", "target"
    if view.round:
        if view.move[0] <= view.move[1]:
            yield "wait", "end turn"
        yield from IN_A_FIGHT
    else:
        if not view.foes and view.health.filled < HURT:
            yield "rest", "rest"
        yield "explore", "explore"
        if any(it.stairs > 0 for it in view.terrains_in_sight):
            yield "onward", "stairs"
        yield from (*AT_EASE, ("log", "log"), ("travel", "travel"))
    yield from IF_ROOM


def _armed(view: View) -> bool:
    """With something that shoots."""
    return any(it.in_use and it.kind.weapon and it.kind.weapon.mechanism for it in view.pack)
