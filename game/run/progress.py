"""The `State` as rows. What it gathers as a run goes on has a row an entry, written just once."""

from collections.abc import Mapping
from typing import Any

from msgspec import convert
from msgspec.json import Decoder, decode, encode
from msgspec.structs import replace

from game.engine.state import State
from game.world.world import Key, as_stored

STATE: Key = (-1, "state")
GROWING = ("flags", "slain", "fired")
_STATE = Decoder(State)


class Progress:
    def __init__(self, state: State) -> None:
        self._state = state
        self._taken = {field: dict(getattr(state, field)) for field in GROWING}

    def take_changes(self) -> dict[Key, bytes | None]:
        fixed: dict[str, Any] = {field: {} for field in GROWING}
        rows: dict[Key, bytes | None] = {STATE: as_stored(replace(self._state, **fixed), _STATE)}
        for field, was in self._taken.items():
            if (now := getattr(self._state, field)) != was:
                rows |= {(-1, f"{field}/{name}"): None for name in was if name not in now}
                for place, (name, value) in enumerate(now.items()):
                    if name not in was or was[name] != value:
                        rows[-1, f"{field}/{name}"] = encode((place, value))
                self._taken[field] = dict(now)
        return rows


def read_state(rows: Mapping[Key, bytes]) -> State:
    state = decode(rows[STATE], type=dict[str, Any])
    entries = {
        name: decode(row, type=tuple[int, int | None])
        for (level, name), row in rows.items()
        if level == -1 and "/" in name
    }
    for name, (_place, value) in sorted(entries.items(), key=lambda it: it[1][0]):
        field, _, key = name.partition("/")
        state[field][key] = value
    return convert(state, State, str_keys=True)
