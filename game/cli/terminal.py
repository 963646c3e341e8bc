"""Starting the full-screen game."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, NoReturn

import click

from game.content.mistakes import Mistake, printable

if TYPE_CHECKING:
    from game.run.saves.saving import SavedRun
    from game.ui.pages import Page

IN_PLAIN = "`dicebound play --plain` or `dicebound resume --plain`"


def has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def open_game(run: "Callable[[], SavedRun] | None" = None) -> None:
    """At the title screen, or on the map of a run, which is opened only if it can be shown."""

    def title() -> "Page":
        from game.ui.title import Title

        return Title()

    def play() -> "Page":
        from game.ui.play.screen import Play

        assert run
        return Play(run())

    show(*([title, play] if run else [title]))


def show(*pages: "Callable[[], Page]", without: str = IN_PLAIN) -> NoReturn:
    """Each on top of the one before, until all are closed."""
    if not has_terminal():
        raise Mistake(f"the full screen needs a terminal; without one, use {without}")
    # Textual reads this as it is imported. At its default, a held key waits for the next frame.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    from game.ui.app import Dicebound

    app = Dicebound()
    with reported(), ExitStack() as stack:
        stack.callback(_tell, app.pages.losses)
        stack.callback(app.pages.close_all)
        for page in pages:
            app.pages.open(page())
        app.run()
        if app.failure:
            raise app.failure
    sys.exit(app.return_code or int(bool(app.pages.losses)))


def _tell(losses: list[str]) -> None:
    with suppress(OSError):  # the terminal may be gone
        for loss in losses:
            click.echo(printable(loss), err=True)


@contextmanager
def reported() -> Iterator[None]:
    """An error of the game's own becomes a report, and a message that says where it is."""
    try:
        yield
    except Mistake:
        raise
    except Exception as error:
        from game.run.errors.reports import apology

        raise Mistake(apology(error)) from error
