"""What if, in words: a logged roll's inputs and odds, with any of them changed. And its rules."""

import re
from collections.abc import Iterator

from game.content.mistakes import Mistake, choose
from game.content.rulebook import entries
from game.run.lab import report
from game.run.lab.experiment import Experiment
from game.run.lab.inputs import read_pairs, spell
from game.run.run import Run
from game.ui.plain.speech import headed, sentence

ASKED = re.compile(r"(?:wha\S*\s*(?:if\b\W?)?)?\s*([0-9]{1,4}\b)?(.*)", re.I | re.S)


def what_if(run: Run, line: str) -> Iterator[str]:
    """The line as it was typed, since a minus sign or a comma matters here."""
    asked = ASKED.fullmatch(re.sub(r"\s*=\s*", "=", line.strip()))
    assert asked
    told = (it for it in run.log if it.tone != "quiet")
    rolls = [(it, roll.source) for it in told for roll in it.rolls if roll.source]
    if not 0 < (back := int(asked[1] or 1)) <= len(rolls):
        raise Mistake(
            f"Count back from 1 to {len(rolls)}." if rolls else "No die has been rolled yet."
        )
    logged, source = rolls[-back]
    experiment = Experiment.rolled(run.setup.rules, source)
    for name, value in read_pairs(asked[2].split()).items():
        experiment.change(name, value)
    yield logged.text
    yield from headed("Inputs", report.settings(experiment))
    yield from report.chances(experiment)
    if outcome := experiment.throw(experiment.faces).outcome:
        yield from headed("The same dice give", [f"{it} {spell(outcome[it])}" for it in outcome])


def rule(run: Run, number: str) -> list[str]:
    """With no number, the rules of the latest line that has any."""
    book = entries(run.setup.rules)
    numbers = next((it.rules for it in reversed(run.log) if it.rules and it.tone != "quiet"), [])
    if number:
        numbers = [choose("rule", number, {it.casefold(): it for it in book})]
    found = [(it, book[it]) for it in numbers if it in book]
    lines = [f"{sentence(name, it.title, it.kind)} {it.text}" for name, it in found]
    return lines or ["Give a rule's number, as roll tells it."]
