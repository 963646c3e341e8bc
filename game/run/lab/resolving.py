"""Running one rule by itself, for `dicebound resolve`."""

import secrets
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from inspect import get_annotations
from typing import Any

import msgspec
from msgspec import Struct

from game.content.mistakes import Mistake
from game.dice.figures import Figures
from game.dice.odds import odds, spread
from game.dice.record import Roll
from game.dice.rollers import Dice, DiceError, Procedure, Stream, given
from game.run.lab.inputs import Input, inputs_of, pick, spell
from game.run.rulebooks import RULEBOOKS

RESULT = "result"  # the name of an outcome that has no parts


class Question(Struct):
    rules: str
    procedure: str
    inputs: dict[str, Any] = {}
    dice: list[int] | None = None
    odds: str | None = None
    seed: int | None = None


class Rule(Struct):
    rules: str
    name: str
    procedure: Procedure[Any, Any]
    figures: type[Figures]
    inputs: dict[str, Input]
    outputs: tuple[str, ...]

    def read(self, inputs: Mapping[str, Any]) -> Figures:
        figures = self.figures()
        for name, value in inputs.items():
            one = pick("input", name, self.inputs)
            figures = one.put(figures, one.read(value))
        return figures

    def output(self, name: str) -> str:
        return pick("output", name, {it: it for it in self.outputs})

    def parts(self, outcome: object) -> dict[str, Any]:
        whole = isinstance(outcome, Figures)
        return {name: getattr(outcome, name) if whole else outcome for name in self.outputs}

    def odds(self, figures: Figures, output: str) -> dict[Any, Fraction]:
        shares = spread(odds(self.procedure, figures), lambda it: self.parts(it)[output])
        return {it: shares[it] for it in sorted(shares, key=lambda it: (it is not None, it))}


def find_rule(rules: str, name: str) -> Rule:
    return pick("procedure", name, rules_of(rules))


def rules_of(rules: str) -> dict[str, Rule]:
    return _rules_of(pick("rulebook", rules, {it: it for it in RULEBOOKS}))


@cache
def _rules_of(rules: str) -> dict[str, Rule]:
    found = {}
    for name, procedure in RULEBOOKS[rules].procedures().items():
        figures, _, outcome = get_annotations(procedure).values()
        outputs = getattr(outcome, "__struct_fields__", (RESULT,))
        found[name] = Rule(rules, name, procedure, figures, inputs_of(figures), outputs)
    return found


def roll(question: Question) -> tuple[dict[str, Any], tuple[Roll, ...]]:
    """The outcome, and the record of how it came about."""
    rule = find_rule(question.rules, question.procedure)
    seed = secrets.token_hex() if question.seed is None else str(question.seed)
    dice = Dice(Stream(seed).roll if question.dice is None else given(question.dice))
    try:
        outcome = dice.stage(rule.procedure, rule.read(question.inputs))
    except DiceError as error:
        raise Mistake(str(error)) from error
    return rule.parts(outcome), dice.take_record()


def distribution(question: Question, output: str) -> dict[str, Fraction]:
    rule = find_rule(question.rules, question.procedure)
    shares = rule.odds(rule.read(question.inputs), rule.output(output))
    return {spell(value): share for value, share in shares.items()}


def answer(question: Question) -> dict[str, Any]:
    if question.odds is None:
        return {"result": roll(question)[0]}
    return {"odds": {k: str(v) for k, v in distribution(question, question.odds).items()}}


def answer_line(line: bytes) -> dict[str, Any]:
    try:
        return answer(msgspec.json.decode(line.decode("utf-8-sig"), type=Question))
    except (Mistake, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return {"error": str(error)}
