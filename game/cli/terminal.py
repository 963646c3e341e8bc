"""Starting the full-screen game."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.content.mistakes import Mistake

if TYPE_CHECKING:
    from game.run.saving import SavedRun


def open_game(run: "Callable[[], SavedRun] | None" = None) -> None:
    """At the title screen, or on the map of a run, which is opened only if it can be shown."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Mistake("the game needs a terminal; `dicebound simulate` runs without one")
    # Textual reads this as it is imported. At its default, a held key waits for the next frame.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    from game.ui.app import Dicebound
    from game.ui.title import Title

    app = Dicebound(Title())
    try:
        if run:
            from game.ui.play.screen import Play

            app.pages.open(Play(run()))
        app.run(mouse=False)
    finally:
        app.pages.close_all()
    sys.exit(app.return_code)
