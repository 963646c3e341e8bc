"""The types that a save holds, as flat facts that a later release must keep true."""

from msgspec import NODEFAULT, inspect
from msgspec.json import encode

from game.content.plans import Layout
from game.engine import steps
from game.engine.commands import Command
from game.engine.state import Busy, Paused, State
from game.engine.words import Line
from game.run.past.record import Origin, Record
from game.run.rulebooks import RULEBOOKS
from game.run.saves.shelf import Summary
from game.run.setup import Setup
from game.world import components

NEEDED = "is needed"
BOUNDLESS = 10**30


def stored_types():
    types = [Setup, State, Layout, Line, Command, Origin, Summary, Record, Busy, Paused]
    for rules in (it.ruleset() for it in RULEBOOKS.values()):
        types += [*rules.components, rules.harm, *rules.steps]
    return [*types, *components.SHARED, *steps.SHARED]


def facts(types):
    """Each with the least and the most that it allows, if it has a limit."""
    found = {}
    for shape in inspect.multi_type_info(types):
        _note(shape, "", found)
    return found


def breaches(then, now):
    """How a save that was written then would now be refused or misread."""
    for fact, limits in then.items():
        if fact not in now and not fact.endswith(NEEDED):
            yield f"no longer so: {fact}"
        elif (new := now.get(fact)) and not (limits and new[0] <= limits[0] <= limits[1] <= new[1]):
            yield f"tighter: {fact}"
    for fact in now.keys() - then.keys():
        if fact.endswith(NEEDED) and fact.partition(".")[0] in then:
            yield f"new: {fact}"


def _note(shape, where, found):
    match shape:
        case inspect.StructType() | inspect.NamedTupleType():
            tag = getattr(shape, "tag", None)
            name = f"{shape.tag_field} {tag}" if tag else shape.cls.__name__
            known = name in found
            found |= dict.fromkeys([name, *[f"{where} takes {name}"] * bool(where)])
            for at, field in enumerate(() if known else shape.fields):
                named = isinstance(shape, inspect.StructType) and not shape.array_like
                place = f"{name}.{field.encode_name if named else at}"
                found[f"{place} {_default(field)}"] = None
                _note(field.type, place, found)
        case inspect.UnionType():
            for one in shape.types:
                _note(one, where, found)
        case inspect.LiteralType():
            found |= dict.fromkeys(f"{where} takes {it!r}" for it in shape.values)
        case inspect.TupleType():
            for at, one in enumerate(shape.item_types):
                _note(one, f"{where}[{at} of {len(shape.item_types)}]", found)
        case _:
            found[f"{where} takes {_kind(shape)}"] = _limits(shape)
            for part in ("item_type", "key_type", "value_type"):
                if hasattr(shape, part):
                    _note(getattr(shape, part), f"{where}[{part.removesuffix('_type')}]", found)


def _default(field):
    if field.required:
        return NEEDED
    value = field.default_factory() if field.default is NODEFAULT else field.default
    return f"is {encode(value).decode()} if left out"


def _kind(shape):
    name = type(shape).__name__.removesuffix("Type").replace("VarTuple", "List").lower()
    return f"{name} like {shape.pattern}" if getattr(shape, "pattern", None) else name


def _limits(shape):
    def first(*names):
        return next((it for name in names if (it := getattr(shape, name, None)) is not None), None)

    least, most = first("ge", "gt", "min_length"), first("le", "lt", "max_length")
    if least is None and most is None:
        return None
    return [-BOUNDLESS if least is None else least, BOUNDLESS if most is None else most]
