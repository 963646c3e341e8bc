"""Which key does what."""

from msgspec import Struct

from game.content.files import read_asset
from game.world.grid import DIRECTIONS


class Binding(Struct):
    keys: list[str]
    help: str


class Keymap(Struct):
    moves: dict[str, list[str]]
    actions: dict[str, Binding]


KEYMAP = read_asset("keys", Keymap)
MOVES = {key: way for way, name in DIRECTIONS.items() for key in KEYMAP.moves[name]}
ACTIONS = {key: action for action, binding in KEYMAP.actions.items() for key in binding.keys}
UP, DOWN, LEFT, RIGHT = (KEYMAP.moves[name] for name in ("north", "south", "west", "east"))
CONFIRM, CANCEL = ("enter",), ("escape", "space")


def key_for(action: str) -> str:
    return KEYMAP.actions[action].keys[0] if action in KEYMAP.actions else ""
