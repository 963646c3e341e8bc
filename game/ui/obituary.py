"""A run's obituary in colour, above the place where its text is kept."""

from pathlib import Path

from rich.segment import Segment

from game.content.mistakes import printable
from game.run.past.obituary import WIDTH, Passage, passages
from game.run.past.record import Record
from game.run.past.records import obituary_path
from game.ui.ink import Row, filled, ink, paragraphs, style, wrap
from game.ui.palette import BACK, BAD, BRIGHT, DIM, GOLD, PANEL
from game.ui.play.logview import TONES
from game.ui.reader import Reader

VOICES = TONES | {"triumph": GOLD, "heading": GOLD}
TALLEST_NOTE = 4


class Obituary(Reader):
    def __init__(self, record: Record, trouble: str = "") -> None:
        super().__init__("Victory" if record.won else "Death", self._told)
        self._record, self._trouble = record, trouble
        self._path = obituary_path(record)
        self._kept = not trouble and self._path.is_file()

    def draw(self, width: int, height: int) -> list[Row]:
        note = [[ink(" ", shade=PANEL), *row] for row in self._note(width - 2)[:TALLEST_NOTE]]
        *page, keys = super().draw(width, height - len(note))
        return [*page, *filled(note, width, len(note), PANEL), keys]

    def _told(self, width: int) -> list[Row]:
        told = passages(self._record, min(width, WIDTH))
        return [[], *(row for it in told for row in wrap(_inked(it), width, len(it.label)))]

    def _note(self, width: int) -> list[Row]:
        if self._kept:
            path = _exact(_shortened(self._path), DIM, PANEL)
            return wrap([ink("To share: ", GOLD, PANEL), path], width, 0, PANEL)
        return paragraphs(self._trouble, width, BAD, PANEL) if self._trouble else []


def _inked(passage: Passage) -> Row:
    if passage.voice == "command":
        return [_exact(passage.text, BRIGHT)]
    text = ink(passage.text, VOICES[passage.voice], bold=passage.voice == "heading")
    return [ink(passage.label, DIM), text]


def _exact(text: str, colour: str, shade: str = BACK) -> Segment:
    """A veil would change a path or a command into one that does not work."""
    return Segment(printable(text).replace("\n", " "), style(colour, shade))


def _shortened(path: Path) -> str:
    home = Path.home()
    return f"~/{path.relative_to(home)}" if home.name and path.is_relative_to(home) else str(path)
