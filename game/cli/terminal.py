"""Starting the full-screen game."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.content.mistakes import Mistake

if TYPE_CHECKING:
    from game.run.saving import SavedRun
    from game.ui.pages import Page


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


def show(*pages: "Callable[[], Page]") -> None:
    """Each on top of the one before, until all are closed."""
    if not has_terminal():
        raise Mistake(
            "the full screen needs a terminal; without one, use `dicebound play --plain`"
            " or `dicebound resume --plain`"
        )
    # Textual reads this as it is imported. At its default, a held key waits for the next frame.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    from game.ui.app import Dicebound

    app = Dicebound()
    try:
        for page in pages:
            app.pages.open(page())
        app.run()
    finally:
        app.pages.close_all()
    sys.exit(app.return_code)
