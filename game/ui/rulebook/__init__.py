"""The rulebook on screen."""

from game.ui.pages import Pages
from game.ui.rulebook.screen import RulebookPage


def open_rulebook(pages: Pages, number: str = "") -> None:
    """At the rule of that number, if one is given."""
    pages.open(RulebookPage(number))
