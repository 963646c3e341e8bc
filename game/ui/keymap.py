"""Which key does what. The tables are changed in place, so that whoever holds one follows."""

from msgspec import Struct

from game.run.player.bindings import USUAL, WAYS, Binding, Bound, bound
from game.run.player.settings import Settings
from game.world.grid import DIRECTIONS, Cell


class Keymap(Struct):
    moves: Bound
    actions: dict[str, Binding]


KEYMAP = Keymap({}, {})
MOVES: dict[str, Cell] = {}
ACTIONS: dict[str, str] = {}
# In a list, the arrows work whatever the keys of the map are.
_ARROWS = {"up": "north", "down": "south", "left": "west", "right": "east"}
UP, DOWN, LEFT, RIGHT = ([arrow] for arrow in _ARROWS)
CONFIRM, CANCEL = ("enter",), ("escape", "space")


def rebind(chosen: Settings) -> None:
    keys = bound(chosen.preset, chosen.keys)
    KEYMAP.moves = {way: keys[way] for way in WAYS}
    KEYMAP.actions = {name: Binding(keys[name], it.help) for name, it in USUAL.items()}
    MOVES.clear()
    MOVES.update({key: way for way, name in DIRECTIONS.items() for key in keys[name]})
    ACTIONS.clear()
    ACTIONS.update({key: action for action in USUAL for key in keys[action]})
    for listed, way in zip((UP, DOWN, LEFT, RIGHT), _ARROWS.values(), strict=True):
        listed[1:] = [key for key in keys[way] if key not in _ARROWS]


def key_for(action: str) -> str:
    return next(iter(KEYMAP.actions[action].keys), "") if action in KEYMAP.actions else ""


rebind(Settings())
