"""One article of the rulebook, laid out for a width."""

from game.run.handbook import Article
from game.run.rulebooks import RULEBOOKS
from game.run.typesetting import typeset
from game.ui.ink import Row, hints, ink, paragraphs, wrap
from game.ui.palette import BACK, BRIGHT, DIM, GOLD, GOOD, PANEL, STORY, TEXT

WIDEST_TEXT = 76
KINDS = {
    "printed": (GOOD, "as its source has it"),
    "ruling": (GOLD, "where the source is unclear"),
    "house": (STORY, "where the source is silent"),
}


def laid_out(it: Article, width: int) -> list[Row]:
    rows = wrap([ink(it.heading, BRIGHT, bold=True)], width)
    if it.kind:
        colour, meaning = KINDS[it.kind]
        rows += wrap([ink(it.kind, colour, bold=True), ink(f", {meaning}", DIM)], width)
        rows.append([ink(RULEBOOKS[it.book].title, DIM)])
    rows += [[], *paragraphs(it.text, min(width, WIDEST_TEXT))]
    if it.number:
        rows += [[], hints(("enter", "Show me"), shade=PANEL)]
    for table in it.tables:
        rows += [[], *paragraphs(table.caption, width, KINDS[table.kind][0])]
        for headings, *lines in typeset(table, width):
            rows += [[ink(headings, DIM, BACK, True)], *([ink(line, TEXT)] for line in lines), []]
        rows.pop()
    return rows
