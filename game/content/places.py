"""Tracing a problem back to its line and column."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import toml_rs

from game.content.drawing import margins
from game.content.problems import Finding, Keys, Problem
from game.content.sources import Source, folded_key


class Place(NamedTuple):
    file: Path
    line: int
    byte: int  # toml_rs counts columns in bytes
    text: str = ""  # a string's value, as it lies from this place on


def trace(source: Source, problems: Iterable[Problem], rules: str = "") -> list[Finding]:
    """In the order of the files. With `rules`, that rulebook's overrides are looked at first."""
    if not (problems := list(problems)):
        return []
    places = _places(source)  # slow, so only done when something is wrong
    lines = {file: text.split("\n") for file, text in source.texts.items()}
    found = set()
    for problem in problems:
        place = _nearest(places, source, problem.keys, rules)
        line, row = place.line, lines.get(place.file, [""])[place.line - 1]
        column = len(row.encode()[: place.byte - 1].decode(errors="ignore")) + 1
        if problem.at and (inner := places.get((*problem.keys, ""))) and inner.file == place.file:
            blank, indent = margins(inner.text) if problem.keys[-1] == "map" else (0, 0)
            down = blank + problem.at[1] - 1
            line, column = (
                inner.line + down,
                (1 if down else inner.byte) + indent + problem.at[0] - 1,
            )
        found.add(Finding(str(place.file), line, column, problem.severity, problem.message))
    return sorted(found)


def _nearest(places: dict[Keys, Place], source: Source, keys: Keys, rules: str) -> Place:
    overriding = keys
    if keys[:1] == ("levels",) and len(keys) > 1:
        name = places.get((*keys[:2], "name", ""))
        overriding = ("levels", name.text.casefold() if name else "", *keys[2:])
    if keys and (place := places.get(("overrides", rules, *overriding))):
        return place
    above = (keys[:length] for length in range(len(keys), 0, -1))
    first = Place(next(iter(source.texts), source.path), 1, 1)
    return next((places[it] for it in above if it in places), first)


def _places(source: Source) -> dict[Keys, Place]:
    """Where each key is. Under a further "" is where its string begins."""
    places: dict[Keys, Place] = {}
    for file, starts in source.parts.items():
        nodes = toml_rs.load_with_metadata(source.texts[file]).meta["nodes"]
        for keys, place in _table(nodes, (), file):
            if len(keys) > 1 and isinstance(keys[1], int):
                keys = (keys[0], keys[1] + starts.get(str(keys[0]), 0), *keys[2:])
            places[keys] = place
            # A table that has only a header is taken to be where its first key is.
            for length in range(1, len(keys)):
                places.setdefault(keys[:length], place._replace(text=""))
    for keys, file in source.maps.items():
        places[keys] = places[*keys, ""] = Place(file, 1, 1, source.texts[file])
    return places


def _table(nodes: dict[str, Any], keys: Keys, file: Path) -> Iterator[tuple[Keys, Place]]:
    for key, node in nodes.items():
        yield from _node(node, (*keys, folded_key(keys, key)), file)


def _node(node: dict[str, Any], keys: Keys, file: Path) -> Iterator[tuple[Keys, Place]]:
    if "value" not in node or (all(isinstance(it, dict) for it in node.values()) and _bare(node)):
        yield from _table(node, keys, file)
        return
    value = node["value"]
    if "key_line" in node:
        yield keys, Place(file, _first(node["key_line"]), _first(node["key_col"]))
    elif "value_line" in node:
        yield keys, Place(file, _first(node["value_line"]), _first(node["value_col"]))
    if isinstance(value, dict):
        yield from _table(value, keys, file)
    elif isinstance(value, list):
        for at, part in enumerate(value):
            yield from _node(part, (*keys, at), file)
    elif isinstance(value, str) and ("\n" in node["value_raw"] or "\n" not in value):
        raw, line = node["value_raw"], _first(node["value_line"])
        quotes = 3 if raw[:3] == raw[0] * 3 else 1
        begins = (
            (line + 1, 1) if raw[quotes] == "\n" else (line, _first(node["value_col"]) + quotes)
        )
        yield (*keys, ""), Place(file, *begins, value)


def _bare(node: dict[str, Any]) -> bool:
    """Whether it is a table in which the author has written a key called `value`."""
    return len(node) > 1 or "key_line" in node["value"]


def _first(span: int | tuple[int, int]) -> int:
    return span if isinstance(span, int) else span[0]
