"""Giving the game the keys of a report again, with no screen."""

from contextlib import ExitStack

from game.run.errors.patience import patience
from game.run.errors.reports import Evidence
from game.run.player.settings import settings
from game.run.saves.saving import SavedRun
from game.ui.keymap import rebind
from game.ui.pages import Pages
from game.ui.plain.game import PlainGame
from game.ui.play.screen import Play
from game.ui.title import Title


def reproduce(evidence: Evidence, run: SavedRun) -> None:
    """Raises whatever the game does. It closes the run."""
    with ExitStack() as stack:
        if any(what == "draw" for what, _ in evidence.inputs):
            rebind(settings())
            stack.callback((pages := Pages()).close_all)
            pages.open(Title())
            pages.open(Play(run))
            for what, details in evidence.inputs:
                with patience():
                    getattr(pages, what)(*details)
        else:
            stack.callback(run.close)
            (game := PlainGame(run)).opening()
            for _, (line,) in evidence.inputs:
                with patience():
                    game.reply(str(line))
            game.parting()
