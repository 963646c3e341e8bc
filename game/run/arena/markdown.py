"""A dossier as Markdown. Every word goes through `_text`, so that none is taken for markup."""

import re
from collections.abc import Iterator, Sequence

from game.content.mistakes import printable
from game.engine.portrait import Section
from game.run.arena.dossier import Dossier, Listing
from game.run.columns import cells

ACROSS = 6  # figures in one row of a table
NARROW = 24  # cells
# Markup anywhere; what would make a link of an address; and what would begin a rule or a list.
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&$@{}]|:(?=\S)|(?<=www)\.|^[-+](?![\w.])", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def markdown(of: Dossier) -> str:
    blocks = [
        f"# {_text(of.name[:1].upper() + of.name[1:])}",
        f"*{_text(of.summary)}*",
        _text(of.about),
        *(block for it in of.sections if it.rows for block in _section(it)),
        *(block for it in of.listings if it.rows for block in _listing(it)),
        "---",
        _text(of.terms),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _section(section: Section) -> Iterator[str]:
    """Figures go across, as in a stat block. A diagram, which is drawn with spaces, is kept."""
    yield f"## {_text(section.title)}"
    rows = section.rows
    if any("  " in value for _, value in rows):
        wide = max(cells(label) for label, _ in rows)
        yield "\n".join(f"    {printable(f'{label:<{wide}} {value}')}" for label, value in rows)
        return
    merged = {label: ", ".join(it for same, it in rows if same == label) for label, _ in rows}
    labels = list(merged)
    across = -(-len(labels) // -(-len(labels) // ACROSS))  # so that no row is left nearly empty
    for first in range(0, len(labels), across):
        some = labels[first : first + across]
        yield _table(some, [[merged[it] for it in some]])


def _listing(listing: Listing) -> Iterator[str]:
    yield f"## {_text(listing.title)}"
    if listing.headings:
        yield _table(listing.headings, listing.rows)
    else:
        yield "\n".join(f"- {_text(fact[:1].upper() + fact[1:])}" for (fact,) in listing.rows)


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Padded, so that it reads as well unrendered; but for the last column, which can be long."""
    head, *body = ([_text(it) for it in row] for row in (headings, *rows))
    widths = [max(3, *map(cells, column)) for column in zip(head, *body, strict=True)]
    widths[-1] = min(widths[-1], NARROW)

    def line(row: Sequence[str]) -> str:
        padded = (it + " " * (wide - cells(it)) for it, wide in zip(row, widths, strict=True))
        return f"| {' | '.join(padded)} |"

    return "\n".join(map(line, (head, ["-" * it for it in widths], *body)))


def _text(words: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(printable(words).split()))
    return _NUMBERED.sub(r"\1\\\2", escaped)
