"""Pages to read: a character sheet, and the help."""

from collections.abc import Sequence
from itertools import zip_longest

from game.engine.portrait import Section
from game.run.sights import Figure
from game.run.view import View
from game.ui.ink import Row, fit, ink, paragraphs
from game.ui.keymap import KEYMAP
from game.ui.palette import DIM, GOLD, STORY, TEXT
from game.ui.reader import Reader

COLUMN = 26
MOVING = """\
y k u   7 8 9   Home ↑ PgUp    Walk into a door to open it,
h · l   4 5 6     ←  ·  →      into a foe to attack, and into
b j n   1 2 3   End  ↓ PgDn    anyone or anything else to talk or use."""
ROUNDS = (
    "When a foe can reach you, you move and then act. You can go to any blue tile and still "
    "act; from the amber : on, running takes the whole turn. Of the odds, harm is the chance of "
    "doing any, and down of ending the fight. Every move is saved."
)


def sheet(view: View, of: Figure) -> Reader:
    def write(width: int) -> list[Row]:
        rows = paragraphs(of.kind.about, width, STORY)
        rows += paragraphs(f"Using: {', '.join(of.gear) or 'nothing'}.", width, DIM)
        for fact in view.nature(of):
            rows += paragraphs(f"· {fact[:1].upper()}{fact[1:]}.", width, TEXT)
        if of is view.hero:
            rows += paragraphs(view.goal, width, DIM)
        return rows + _columns(
            [_section(part) for part in view.sheet(of) if part.rows], width, COLUMN
        )

    return Reader(of.name, write)


def help_page() -> Reader:
    def write(width: int) -> list[Row]:
        keys = [
            [ink(f"{' '.join(it.keys[:2]):<4}", GOLD), ink(it.help)]
            for it in KEYMAP.actions.values()
        ]
        half = (len(keys) + 1) // 2
        rows = [[], *([ink(row)] for row in MOVING.split("\n"))]
        rows += _columns([keys[:half], keys[half:]], width, min(38, width // 2))
        return [*rows[1:], [], *paragraphs(ROUNDS, width, DIM)]

    return Reader("Help", write)


def _section(section: Section) -> list[Row]:
    labels = max((len(label) for label, _ in section.rows), default=0) + 1
    rows = [[ink(label.ljust(labels), DIM), ink(value, TEXT)] for label, value in section.rows]
    return [[ink(section.title, GOLD, bold=True)], *rows]


def _columns(blocks: Sequence[list[Row]], width: int, column: int) -> list[Row]:
    across = max(1, min(3, width // column))
    rows: list[Row] = []
    for first in range(0, len(blocks), across):
        rows.append([])
        for parts in zip_longest(*blocks[first : first + across]):
            rows.append([it for part in parts for it in fit(part or [], max(column, width // 3))])
    return rows
