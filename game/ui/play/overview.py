"""The whole level on one screen."""

from typing import TYPE_CHECKING

from game.ui.ink import Row, filled
from game.ui.pages import Page

if TYPE_CHECKING:
    from game.ui.play.screen import Play


class Overview(Page):
    def __init__(self, play: "Play") -> None:
        self._play = play

    def press(self, key: str) -> None:
        self.pages.close()

    def draw(self, width: int, height: int) -> list[Row]:
        return filled([], width, height)
