from typing import TYPE_CHECKING

import click

from game.cli.terminal import has_terminal, show
from game.content.mistakes import printable

if TYPE_CHECKING:
    from game.ui.pages import Page


@click.command("demo")
@click.argument("name", metavar="[RULE|NAME|PATH]", default="")
@click.option("--text/--watch", default=None, help="Print the log, or play it on screen.")
def command(name: str, text: bool | None) -> None:
    """Watch the three-minute tour, or a rule's demo, such as A44.

    A scenario's walkthroughs are printed, as is anything when there is no terminal. It fails if
    an expectation does, or if the rule never comes into play.
    """
    from game.authoring.demos import demonstrate, staged
    from game.run.handbook import rule_number

    def theatre() -> "Page":
        from game.ui.theatre.screen import Theatre

        return Theatre(staged(name))

    if text is None:
        text = not (has_terminal() and (not name or rule_number(name)))
    if text:
        for line in demonstrate(name):
            click.echo(printable(line))
    else:
        show(theatre)
