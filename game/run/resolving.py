"""Running one rule by itself, for `dicebound resolve`."""

import secrets
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from operator import attrgetter
from typing import Any, Literal, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct
from msgspec.inspect import VarTupleType, type_info

from game.content.mistakes import Mistake, choose
from game.dice.figures import Figures
from game.dice.odds import odds, spread
from game.dice.record import Roll
from game.dice.rollers import Dice, DiceError, Procedure, Stream, given
from game.run.rulebooks import RULEBOOKS


class Question(Struct):
    rules: str
    procedure: str
    inputs: dict[str, Any] = {}
    dice: list[int] | None = None
    odds: str | None = None
    seed: int | None = None


class Rule(Struct):
    procedure: Procedure[Any, Any]
    inputs: type[Figures]
    fields: dict[str, msgspec.structs.FieldInfo]
    outcome: type[Figures]

    def read(self, inputs: Mapping[str, Any]) -> Figures:
        values = {}
        for name, value in inputs.items():
            field = choose("input", name, self.fields)
            values[field.name] = _read_input(field.name, field.type, value)
        return self.inputs(**values)


@cache
def find_rule(rules: str, name: str) -> Rule:
    procedure = choose("procedure", name, choose("rulebook", rules, RULEBOOKS).procedures())
    hints = get_type_hints(procedure)
    fields = {field.name: field for field in msgspec.structs.fields(hints["it"])}
    return Rule(procedure, hints["it"], fields, hints["return"])


def roll(question: Question) -> tuple[dict[str, Any], tuple[Roll, ...]]:
    """The outcome, and the record of how it came about."""
    rule = find_rule(question.rules, question.procedure)
    seed = secrets.token_hex() if question.seed is None else str(question.seed)
    dice = Dice(Stream(seed).roll if question.dice is None else given(question.dice))
    try:
        outcome = dice.stage(rule.procedure, rule.read(question.inputs))
    except DiceError as error:
        raise Mistake(str(error)) from error
    return msgspec.structs.asdict(outcome), dice.take_record()


def distribution(question: Question, output: str) -> dict[str, Fraction]:
    rule = find_rule(question.rules, question.procedure)
    field = choose("output", output, {name: name for name in rule.outcome.__struct_fields__})
    shares = spread(odds(rule.procedure, rule.read(question.inputs)), attrgetter(field))
    return {spell(value): shares[value] for value in sorted(shares)}


def answer(question: Question) -> dict[str, Any]:
    if question.odds is None:
        return {"result": roll(question)[0]}
    return {"odds": {k: str(v) for k, v in distribution(question, question.odds).items()}}


def answer_line(line: bytes) -> dict[str, Any]:
    try:
        return answer(msgspec.json.decode(line.decode("utf-8-sig"), type=Question))
    except (Mistake, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return {"error": str(error)}


def spell(value: object) -> str:
    return str(value).lower()


def _read_input(name: str, kind: Any, value: Any) -> Any:
    if get_origin(kind) is Literal:
        return choose(name, str(value), {choice: choice for choice in get_args(kind)})
    if isinstance(value, str) and isinstance(type_info(kind), VarTupleType):
        value = value.casefold().replace(",", " ").replace("+", "").split()
    if isinstance(value, str):
        value = value.strip().removeprefix("+")
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Mistake(f"{name}: {error}") from error
