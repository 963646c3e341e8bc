"""The lab on screen: any procedure, with its inputs to change and its exact odds as a chart."""

from game.run.rulebooks import DEFAULT_RULES
from game.ui.lab.shelves import Shelves
from game.ui.pages import Pages


def open_lab(pages: Pages, rules: str = DEFAULT_RULES) -> None:
    """At the list of one rulebook's procedures."""
    pages.open(Shelves(rules))
