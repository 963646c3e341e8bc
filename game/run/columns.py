"""Fitting plain text to a number of columns."""

from unicodedata import east_asian_width


def cells(text: str) -> int:
    """Never too few: a mark that joins the letter before it still counts as one."""
    return sum(1 + (east_asian_width(it) in "WF") for it in text)


def chopped(text: str, width: int) -> list[str]:
    pieces, used = [""], 0
    for letter in text:
        if (used := used + cells(letter)) > width:
            pieces.append("")
            used = cells(letter)
        pieces[-1] += letter
    return pieces


def clipped(text: str, width: int) -> str:
    return text if cells(text) <= width else f"{chopped(text, width - 1)[0]}…"


def folded(text: str, width: int) -> list[str]:
    """Broken at spaces, or within a word that is too long."""
    rows = [""]
    for word in filter(None, text.split(" ")):
        for piece in chopped(word, width):
            if cells(joined := f"{rows[-1]} {piece}".lstrip(" ")) <= width:
                rows[-1] = joined
            else:
                rows.append(piece)
    return [it.replace("\N{NO-BREAK SPACE}", " ") for it in rows]
