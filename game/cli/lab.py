from typing import TYPE_CHECKING

import click

from game.cli.terminal import has_terminal, show
from game.run.lab import report
from game.run.lab.experiment import Experiment
from game.run.lab.inputs import pick, read_pairs
from game.run.rulebooks import DEFAULT_RULES, RULEBOOKS

if TYPE_CHECKING:
    from game.ui.pages import Page


@click.command("lab")
@click.argument("rules", required=False)
@click.argument("procedure", required=False)
@click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--text", is_flag=True, help="Print the inputs and the odds, as in a pipe.")
def command(rules: str | None, procedure: str | None, inputs: tuple[str, ...], text: bool) -> None:
    """Chart the exact odds of any rule, change its inputs, and roll it.

    \b
    dicebound lab
    dicebound lab warlocks attack agility=1 armor=3
    """
    books = list(RULEBOOKS)
    if rules is not None:
        books = [pick("rulebook", rules, {it: it for it in books})]
    experiment = (
        None if procedure is None else Experiment.asked(books[0], procedure, read_pairs(inputs))
    )
    if has_terminal() and not text:
        _open(books[0] if rules else DEFAULT_RULES, experiment)
    elif experiment:
        lines = (
            experiment.notes.about,
            "",
            *report.meanings(experiment),
            "",
            *report.chances(experiment),
        )
        click.echo("\n".join(lines))
    else:
        click.echo("\n".join(line for book in books for line in report.procedures(book)))


def _open(rules: str, experiment: Experiment | None) -> None:
    def shelves() -> "Page":
        from game.ui.lab.shelves import Shelves

        return Shelves(rules, experiment)

    def bench() -> "Page":
        from game.ui.lab.bench import Bench

        assert experiment
        return Bench(experiment)

    show(*([shelves, bench] if experiment else [shelves]))
