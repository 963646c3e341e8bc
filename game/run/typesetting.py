"""A table of the rulebook, as lines of text that fit a width."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from textwrap import wrap

from game.content.rulebook import RuleTable

GAP = 2
NARROWEST = 12  # that a column of words is squeezed to

Block = list[str]  # its first line is the headings


def typeset(table: RuleTable, width: int) -> Iterator[Block]:
    """Words wrap. If that is not enough, the columns go on in more blocks, each after the first."""
    columns = list(zip(*table.grid, strict=True))
    widths = [max(map(len, it)) for it in columns]
    while sum(widths) + GAP * len(widths[1:]) > width and (roomy := _squeezable(columns, widths)):
        widths[roomy[0]] -= 1
    shown = [0]
    for number in range(1, len(columns)):
        if shown[1:] and sum(widths[it] + GAP for it in shown) + widths[number] > width:
            yield _block([(columns[it], widths[it]) for it in shown])
            shown = [0]
        shown.append(number)
    yield _block([(columns[it], widths[it]) for it in shown])


def _squeezable(columns: Sequence[Sequence[str]], widths: list[int]) -> list[int]:
    """Widest first. A heading stays on one line, and no word is broken."""

    def least(cells: Sequence[str]) -> int:
        return max(NARROWEST, len(cells[0]), *(len(word) for it in cells for word in it.split()))

    roomy = (number for number, it in enumerate(columns) if widths[number] > least(it))
    return sorted(roomy, key=lambda it: -widths[it])


def _block(columns: Sequence[tuple[Sequence[str], int]]) -> Block:
    set_out = [[_cell(text, cells, width) for text in cells] for cells, width in columns]
    return [
        (" " * GAP)
        .join(it or " " * width for it, (_, width) in zip(line, columns, strict=True))
        .rstrip()
        for row in zip(*set_out, strict=True)
        for line in zip_longest(*row)
    ]


def _cell(text: str, column: Sequence[str], width: int) -> list[str]:
    figures = not any(letter.isalpha() for it in column[1:] for letter in it)
    lines = wrap(text, width, break_on_hyphens=False)
    return [it.rjust(width) if figures else it.ljust(width) for it in lines]
