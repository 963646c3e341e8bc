"""The arena on screen. It loads the engine only when it is opened."""

from game.ui.pages import Pages


def open_arena(pages: Pages) -> None:
    from game.run.arena.roster import Roster
    from game.ui.arena.screen import Arena

    pages.open(Arena(Roster()))
