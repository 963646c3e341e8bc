import shutil
from collections.abc import Iterator
from textwrap import fill
from typing import TYPE_CHECKING

import click

from game.cli.terminal import has_terminal, show
from game.run.handbook import Article, look_up
from game.run.typesetting import typeset

if TYPE_CHECKING:
    from game.ui.pages import Page

NARROWEST, WIDEST = 40, 100


@click.command("rules")
@click.argument("words", metavar="[NUMBER|WORDS]", nargs=-1)
@click.option("--text", is_flag=True, help="Print it, as is done when there is no terminal.")
def command(words: tuple[str, ...], text: bool) -> None:
    """Read the rulebook, or look something up in it.

    Give a rule's number, such as A44, a rulebook, such as warlocks, or any words.
    """
    sought = " ".join(" ".join(words).split())
    found = look_up(sought)

    def rulebook() -> "Page":
        from game.ui.rulebook.screen import RulebookPage

        return RulebookPage(sought)

    if text or not has_terminal():
        width = max(NARROWEST, min(shutil.get_terminal_size().columns - 1, WIDEST))
        click.echo("\n\n".join(part for it in found for part in _printed(it, width)))
    else:
        show(rulebook)


def _printed(it: Article, width: int) -> Iterator[str]:
    yield f"== {it.heading}" + f" ({it.book}, {it.kind})" * bool(it.kind)
    yield from (fill(paragraph, width) for paragraph in it.text.split("\n\n"))
    for table in it.tables:
        yield f"{table.caption}:"
        yield from ("\n".join(f"  {line}" for line in block) for block in typeset(table, width - 2))
