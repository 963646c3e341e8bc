"""The keys of the map: the usual ones, and what a preset and the player's own make of them."""

import re

from msgspec import Struct

from game.content.files import read_asset
from game.content.mistakes import Mistake, choose

Bound = dict[str, list[str]]  # the keys of each move and action


class Binding(Struct):
    keys: list[str]
    help: str


class Preset(Struct):
    help: str
    moves: Bound


class _Asset(Struct):
    essential: list[str]
    presets: dict[str, Preset]
    actions: dict[str, Binding]


_ASSET = read_asset("keys", _Asset)
USUAL = _ASSET.actions
WAYS = list(_ASSET.presets["arrows"].moves)
ESSENTIAL = (*WAYS, *_ASSET.essential)
_EVERY_MOVE = {
    way: list(dict.fromkeys(key for it in _ASSET.presets.values() for key in it.moves[way]))
    for way in WAYS
}
PRESETS = {"all": Preset("Every preset at once.", _EVERY_MOVE)} | _ASSET.presets

QUIT_KEYS = ("ctrl+c", "ctrl+q")
RESERVED = ("enter", "escape", "space", *QUIT_KEYS)
_NAMED = "up down left right home end pageup pagedown insert delete backspace tab enter escape"
_NUMPAD = "begin decimal add subtract multiply divide"
KEY_NAMES = {
    it: it for it in (*f"{_NAMED} space {_NUMPAD}".split(), *map("f{}".format, range(1, 25)))
}
KEY_NAMES |= {"esc": "escape", "return": "enter", "pgup": "pageup", "pgdn": "pagedown"}
KEY_NAMES |= {"del": "delete", "ins": "insert", "↑": "up", "↓": "down", "←": "left", "→": "right"}
_MODIFIER = re.compile(r"(alt|control|ctrl|shift) *[-+ ] *(?=.)", re.IGNORECASE)


def key_named(typed: str) -> str:
    """A key as a person would write it, such as `Ctrl-X` or `Page Up`, as the game names it."""
    rest, held = typed.strip() or "space" * bool(typed), set()
    while found := _MODIFIER.match(rest):
        held.add(found[1].lower().replace("control", "ctrl"))
        rest = rest[found.end() :]
    if len(rest) != 1 or rest in KEY_NAMES or not rest.isprintable():
        rest = choose("key", re.sub("[-_ ]|arrow", "", rest.lower()), KEY_NAMES)
    elif held == {"shift"} and rest.isalpha():
        return rest.upper()
    elif held:
        rest = rest.lower()
    return "+".join([*sorted(held), rest])


def tidied(own: Bound) -> Bound:
    names = {it: it for it in (*WAYS, *USUAL)} | {it.replace("-", ""): it for it in WAYS}
    return {
        choose("action", name.replace("_", "-"), names): list(dict.fromkeys(map(key_named, keys)))
        for name, keys in own.items()
    }


def bound(preset: str, own: Bound) -> Bound:
    """A key that the player has bound is taken from whatever usually has it."""
    taken: dict[str, str] = {}
    for name, keys in own.items():
        for key in keys:
            if key in RESERVED:
                raise Mistake(f"{key} means the same on every screen, and cannot be bound")
            if taken.setdefault(key, name) != name:
                raise Mistake(f"{key} is bound to both {taken[key]} and {name}")

    def free(keys: list[str]) -> list[str]:
        return [key for key in keys if key not in taken]

    moves = PRESETS[preset].moves
    result = {way: free(moves[way]) or free(_EVERY_MOVE[way]) for way in WAYS}
    result |= {name: free(it.keys) for name, it in USUAL.items()} | own
    if lost := next((name for name in ESSENTIAL if not result[name]), None):
        raise Mistake(f"{lost} must have a key, and this leaves it none")
    return result
