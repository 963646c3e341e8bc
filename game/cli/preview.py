from typing import TYPE_CHECKING

import click

from game.cli import options
from game.cli.terminal import has_terminal, show
from game.content.mistakes import Mistake, printable
from game.run.rulebooks import rulebook_id

if TYPE_CHECKING:
    from game.ui.pages import Page


@click.command("preview")
@click.argument("adventure", metavar="NAME|PATH")
@options.rules
@click.option(
    "--seed", type=int, default=0, show_default=True, help="Which rolls to lay it out by."
)
@click.option("--text", is_flag=True, help="Print each level and the problems, once.")
def command(adventure: str, rules: str | None, seed: int, text: bool) -> None:
    """Show a scenario's levels whole, redrawn as you save, and play from any tile."""
    from game.content.library import locate_scenario

    path = locate_scenario(adventure)
    book = "" if rules is None else rulebook_id(rules)
    if not path.exists():
        raise Mistake(f"{path} does not exist; `dicebound new` writes a scenario to start from")

    from game.authoring.previewing.survey import Survey
    from game.authoring.previewing.watch import Watch

    watch = Watch(path)  # first, so that a save made while it is read is noticed
    survey = Survey(path, seed, book)
    if book and book != survey.rules:
        raise Mistake(f"{survey.title} is for --rules {' or '.join(survey.rulebooks)}")
    if text or not has_terminal():
        click.echo(printable("\n".join(survey.in_text())))
        raise SystemExit(int(any(it.severity == "error" for it in survey.findings)))

    def page() -> "Page":
        from game.ui.preview.screen import Preview

        return Preview(survey, watch)

    show(page)
