"""One procedure on the bench: its inputs as they stand, its odds, and a throw of its dice."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

import msgspec

from game.content.labnotes import Notes, notes
from game.content.mistakes import Mistake
from game.dice.figures import Figures
from game.dice.record import Roll, Source
from game.dice.rollers import DiceError, Stream, Throw, given
from game.run.lab.inputs import Choice, Input, Number, pick
from game.run.lab.resolving import Rule, find_rule

MOST_FACES = 200  # more than any procedure rolls


class Thrown(NamedTuple):
    """As far as the faces went."""

    faces: Sequence[int]
    rolls: Sequence[Roll]
    outcome: dict[str, Any]  # empty if they did not go all the way
    trouble: str = ""
    refused: bool = False  # a face does not fit its die; or else more are wanted


class Experiment:
    def __init__(
        self, rule: Rule, figures: Figures | None = None, faces: Sequence[int] = ()
    ) -> None:
        self.rule, self.notes = rule, notes_on(rule)
        names = dict.fromkeys((*self.notes.inputs, *rule.inputs))
        self.inputs = {
            it: self._fitted(rule.inputs[it]) for it in names if it not in self.notes.idle
        }
        self.outputs = list(dict.fromkeys((*self.notes.outputs, *rule.outputs)))
        self.first = self.now = rule.read(self.notes.start) if figures is None else figures
        self.faces = self._first_faces = faces
        for one in self.inputs.values():
            one.read(one.get(self.now))  # the lab's limits may be closer than the rule's

    @classmethod
    def asked(cls, rules: str, procedure: str, inputs: Mapping[str, str]) -> "Experiment":
        """With any inputs at all, the rest are as `resolve` has them, so that the two agree."""
        rule = find_rule(rules, procedure)
        return cls(rule, rule.read(inputs) if inputs else None)

    @classmethod
    def rolled(cls, rules: str, source: Source) -> "Experiment":
        """A roll from the log, which may have come from anyone's save."""
        rule = find_rule(rules, source.procedure)
        try:
            figures = msgspec.json.decode(source.inputs, type=rule.figures)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise Mistake(f"the lab cannot take this roll: {str(error)[:100]}") from error
        return cls(rule, figures, source.faces[:MOST_FACES])

    def change(self, name: str, value: object) -> None:
        one = pick("input", name, self.inputs)
        self.now = one.put(self.now, one.read(value))

    def undo(self) -> None:
        self.now, self.faces = self.first, self._first_faces

    def odds(self, output: str, figures: Figures | None = None) -> dict[Any, Fraction]:
        shares = self.rule.odds(self.now if figures is None else figures, output)
        return {it: shares[it] for it in self.ordered(list(shares))}

    def ordered(self, values: Sequence[Any]) -> list[Any]:
        ladder = self.notes.ladder
        if set(values) <= set(ladder):
            return sorted(values, key=ladder.index)
        return sorted(values, key=lambda it: (it is not None, it))

    def roll(self) -> None:
        throw = Throw(Stream(secrets.token_hex()).roll)
        self.rule.procedure(self.now, throw)
        self.faces = throw.faces

    def throw(self, faces: Sequence[int]) -> Thrown:
        throw = Throw(given(faces))
        try:
            outcome = self.rule.parts(self.rule.procedure(self.now, throw))
        except DiceError as error:
            return Thrown(throw.faces, throw.rolls, {}, str(error), len(throw.faces) < len(faces))
        return Thrown(throw.faces, throw.rolls, {it: outcome[it] for it in self.outputs})

    def _fitted(self, one: Input) -> Input:
        match one.kind:
            case Number() if one.name in self.notes.most:
                return replace(one, kind=replace(one.kind, most=self.notes.most[one.name]))
            case Choice(values) if set(values) <= set(self.notes.ladder):
                return replace(one, kind=Choice(tuple(self.ordered(values))))
        return one


def notes_on(rule: Rule) -> Notes:
    return notes(rule.rules).get(rule.name, Notes())
