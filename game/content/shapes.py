"""Fitting written data to its type, and carrying on past each part that does not fit."""

from contextlib import suppress
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from game.content.files import convert_typed
from game.content.mistakes import Mistake, choose
from game.content.problems import Keys, Problems
from game.content.scenes import Choice, Outcome

# msgspec's words for TOML's own.
PLAINLY = {
    "`str`": "text", "`int`": "a whole number", "`float`": "a number", "`bool`": "true or false",
    "`array`": "a list", "`object`": "a table", " | null`": "`", "Expected": "expected",
    "matching regex '^#[0-9a-fA-F]{6}$'": 'such as "#ffa040"',
}  # fmt: skip
# What people write, and the key that they may be after.
SYNONYMS = {"weight": "pounds", "color": "colour", "armor": "armour", "monster": "creature"}


def fitted(data: Any, shape: Any, keys: Keys, problems: Problems) -> Any:
    """The data as that type, less its faulty parts; NODEFAULT if nothing can be made of it."""
    try:
        return convert_typed(data, shape)
    except Mistake as mistake:
        fault = str(mistake)
    before, bare = len(problems), _bare(shape)
    found = _parts(data, bare, keys, problems)
    if len(problems) > before:
        return found
    with problems.noting(keys):
        name = next((it for it in reversed(keys) if isinstance(it, str)), "scenario")
        if get_origin(bare) is Literal and isinstance(data, str):
            choose(name, data, {str(it): it for it in get_args(bare)})
        for theirs, ours in reversed(PLAINLY.items()):
            fault = fault.replace(theirs, ours)
        if get_origin(bare) is dict and isinstance(data, str) and _bare(get_args(bare)[1]) is int:
            fault += f"; write {{ {data[:60]} = 1 }}"
        raise Mistake(f"`{name}`: {fault}")
    return NODEFAULT


def _bare(shape: Any) -> Any:
    """Without its limits, and without None."""
    others = [it for it in get_args(shape) if it is not NoneType]
    optional = get_origin(shape) in (Union, UnionType) and len(others) == 1
    return _bare(others[0]) if optional or get_origin(shape) is Annotated else shape


def _parts(data: Any, shape: Any, keys: Keys, problems: Problems) -> Any:
    origin, args = get_origin(shape), get_args(shape)
    if isinstance(data, list) and origin is tuple and args[-1] is ...:
        parts = (fitted(it, args[0], (*keys, at), problems) for at, it in enumerate(data))
        return tuple(it for it in parts if it is not NODEFAULT)
    if isinstance(data, dict) and origin is dict:
        found = {key: fitted(it, args[1], (*keys, key), problems) for key, it in data.items()}
        return {key: it for key, it in found.items() if it is not NODEFAULT}
    if isinstance(data, dict) and isinstance(shape, type) and issubclass(shape, Struct):
        return _struct(data, shape, keys, problems)
    return NODEFAULT


def _struct(data: dict[str, Any], shape: type[Struct], keys: Keys, problems: Problems) -> Struct:
    known, values = {it.name: it for it in fields(shape)}, {}
    for key, part in data.items():
        with problems.noting((*keys, key)):
            if key not in known and SYNONYMS.get(key) in known:
                raise Mistake(f"unknown key {key!r}. Did you mean {SYNONYMS[key]!r}?")
            if key not in known and shape is Choice and key in Outcome.__struct_fields__:
                raise Mistake(f"`{key}` goes inside `success` or `failure`")
            if key not in known:
                raise Mistake(f"write {key!r} as {choose('key', key, known).name!r}")
            if (value := fitted(part, known[key].type, (*keys, key), problems)) is not NODEFAULT:
                values[key] = value
    for name, field in known.items():
        if field.required and name not in values:
            if name not in data:
                problems.add(keys, f"`{name}` is missing")
            values[name] = _stand_in(_bare(field.type))
    return shape(**values)


def _stand_in(shape: Any) -> Any:
    """Something harmless, so that the rest can still be checked."""
    with suppress(TypeError):
        return shape()
    return get_args(shape)[0]
