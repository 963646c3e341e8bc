"""The ways out of a line of the log: to its rules in the rulebook, and its rolls in the lab."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.content import rulebook
from game.content.mistakes import Mistake
from game.dice.record import Roll
from game.engine.words import Line
from game.ui.ink import paragraphs
from game.ui.menu import Entry, Menu
from game.ui.pages import Pages
from game.ui.reader import Reader
from game.ui.rulebook import open_rulebook


def what_if(pages: Pages, rules: str, line: Line, number: int | None = None) -> None:
    """With the number of one of its rolls, or else with a choice of them."""
    from game.run.lab.experiment import Experiment
    from game.ui.lab.bench import Bench

    def bench(roll: Roll) -> None:
        assert roll.source
        try:
            pages.open(Bench(Experiment.rolled(rules, roll.source), f"What if? {line.text}"))
        except Mistake as mistake:
            pages.open(Reader("What if?", partial(paragraphs, str(mistake))))

    rolls = line.rolls if number is None else line.rolls[number : number + 1]
    entries = [Entry(it.rule, str(it), partial(bench, it)) for it in rolls if it.source]
    _offer(pages, "What if?", entries, "This line has no roll to try again.")


def look_up(pages: Pages, rules: Mapping[str, rulebook.Entry], line: Line) -> None:
    """The rules of its rolls come first."""
    numbers = dict.fromkeys([*(it.rule for it in line.rolls), *line.rules])
    entries = [
        Entry(it, rules[it].title, partial(open_rulebook, pages, it), rules[it].text)
        for it in numbers
        if it in rules
    ]
    _offer(pages, "Which rule?", entries, "This line cites no numbered rule.")


def _offer(pages: Pages, title: str, entries: Sequence[Entry], lacking: str) -> None:
    if not entries:
        raise Mistake(lacking)
    if len(entries) == 1 and entries[0].choose:
        entries[0].choose()
    else:
        pages.open(Menu(title, entries))
