"""The rulebook on screen."""

from game.content.rulebook import entries
from game.run.rulebooks import RULEBOOKS
from game.ui.ink import paragraphs
from game.ui.pages import Pages
from game.ui.reader import Reader


def open_rulebook(pages: Pages, number: str = "") -> None:
    """At the rule of that number, if one is given."""
    rules = {name: it for book in RULEBOOKS for name, it in entries(book).items()}
    shown = {number: rules[number]} if number in rules else rules
    text = "\n\n".join(f"{name} {it.title} ({it.kind})\n{it.text}" for name, it in shown.items())
    pages.open(Reader("Rulebook", lambda width: paragraphs(text, width)))
