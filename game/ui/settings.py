"""The settings screen."""

from game.content.kinds import Catalogue
from game.ui.pages import Pages
from game.ui.veiling import Veiling


def open_settings(pages: Pages, catalogue: Catalogue) -> None:
    Veiling(catalogue).open_list(pages)
