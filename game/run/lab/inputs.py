"""A procedure's inputs, read off its types: what each takes, and how a person writes it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from game.content.mistakes import MANY, Mistake, choose
from game.dice.figures import Figures

T = TypeVar("T")

YES_AND_NO = {"yes": "true", "1": "true", "no": "false", "0": "false"}


@dataclass(frozen=True)
class Number:
    least: float
    most: float
    whole: bool = True
    above: bool = False  # the least itself is barred

    def __str__(self) -> str:
        if self.whole:
            return f"a whole number from {self.least:,} to {self.most:,}"
        return f"a number {'above' if self.above else 'from'} {self.least:g}, up to {self.most:g}"

    def holds(self, value: float) -> bool:
        return self.least <= value <= self.most and not (self.above and value == self.least)

    def read(self, name: str, value: object) -> float:
        text = value.strip().removeprefix("+") if isinstance(value, str) else value
        with suppress(msgspec.ValidationError):
            number: float = msgspec.convert(text, int if self.whole else float, strict=False)
            if self.holds(number):
                return number
        raise Mistake(f"{name} takes {self}, not {str(value)[:20]!r}")


@dataclass(frozen=True)
class Choice:
    values: tuple[Any, ...]

    def __str__(self) -> str:
        *most, last = map(spell, self.values)
        return f"{', '.join(most)} or {last}"

    def read(self, name: str, value: object) -> Any:
        word = spell(value).strip()
        meant = YES_AND_NO.get(word, word) if True in self.values else word
        return choose(name, meant, {spell(it): it for it in self.values}, MANY)


@dataclass(frozen=True)
class Several:
    each: Number | Choice
    most: int

    def __str__(self) -> str:
        return f"a list of up to {self.most}, with commas, each {self.each}"

    def read(self, name: str, value: object) -> tuple[Any, ...]:
        if isinstance(value, str):
            value = [it for it in value.lower().replace(",", " ").split() if it != "none"]
        if not isinstance(value, list | tuple) or len(value) > self.most:
            raise Mistake(f"{name} takes {self}")
        return tuple(self.each.read(name, it) for it in value)


Kind = Number | Choice | Several


@dataclass(frozen=True)
class Input:
    name: str
    path: tuple[str, ...]  # through the figures, some of which hold others
    kind: Kind

    def read(self, value: object) -> Any:
        return self.kind.read(self.name, value)

    def get(self, figures: Figures) -> Any:
        return reduce(getattr, self.path, figures)

    def put(self, figures: Figures, value: Any) -> Figures:
        for depth in reversed(range(len(self.path))):
            value = replace(
                reduce(getattr, self.path[:depth], figures), **{self.path[depth]: value}
            )
        changed: Figures = value
        return changed


def inputs_of(figures: type[Figures]) -> dict[str, Input]:
    """Each goes by its own name, unless two share one: then by `first_score` and the like."""
    leaves = list(_leaves(figures, ()))
    uses = Counter(path[-1] for path, _ in leaves)
    named = (("_".join(path) if uses[path[-1]] > 1 else path[-1], path, it) for path, it in leaves)
    return {name: Input(name, path, kind) for name, path, kind in named}


def spell(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(spell, value)) or "none"
    return str(value).lower()


def pick(kind: str, name: str, options: Mapping[str, T]) -> T:
    """A hyphen does for an underscore, and a wrong name always lists the right ones."""
    key = name.strip().casefold().replace("-", "_").replace(" ", "_")
    return options[key] if key in options else choose(kind, name, options, MANY)


def read_pairs(words: Iterable[str]) -> dict[str, str]:
    pairs = {}
    for word in words:
        name, equals, pairs[name] = word.partition("=")
        if not equals:
            raise Mistake(f"write each input as NAME=VALUE, not {word[:60]!r}")
    return pairs


def read_faces(text: str) -> list[int]:
    try:
        return [int(face) for face in text.replace(",", " ").split()]
    except ValueError:
        raise Mistake(f"dice are whole numbers, such as 8,12, not {text[:60]!r}") from None


def _leaves(hint: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Kind]]:
    """Free text only labels the record, and so is no input."""
    match inspect.type_info(hint):
        case inspect.StructType():
            for field in msgspec.structs.fields(hint):
                yield from _leaves(field.type, (*path, field.name))
        case inspect.VarTupleType(max_length=None):
            each = Choice(tuple(_literals(hint)))
            yield path, Several(each, len(each.values))
        case inspect.VarTupleType(inspect.IntType(ge=int(least), le=int(most)), _, int(longest)):
            yield path, Several(Number(least, most), longest)
        case inspect.IntType(ge=int(least), le=int(most)):
            yield path, Number(least, most)
        case inspect.FloatType(gt=above, ge=start, le=float(top)):
            yield path, Number(start or above or 0, top, False, above is not None)
        case inspect.BoolType():
            yield path, Choice((False, True))
        case inspect.LiteralType():
            yield path, Choice(get_args(hint))
        case inspect.UnionType():
            yield path, Choice((None, *_literals(hint)))
        case other if not isinstance(other, inspect.StrType):
            raise TypeError(f"{path} must be a choice, or a number with limits")


def _literals(hint: Any) -> Iterator[str]:
    """In the order in which they are written, which msgspec does not keep."""
    return (word for part in get_args(hint) for word in get_args(part))
