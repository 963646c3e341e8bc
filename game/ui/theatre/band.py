"""What the theatre adds to the map screen: a heading, the captions and a spotlight."""

from rich.segment import Segment

from game.run.showing import Beat, Show
from game.ui.ink import Row, apart, filled, ink, spot, style, wrap
from game.ui.palette import BACK, BRIGHT, CHOSEN, DIM, GOLD, PANEL, TEXT

TRACK = 16  # cells
WIDEST = 110


def heading(show: Show, state: str, width: int) -> Row:
    """A click on the track goes to that part of the show."""
    right = [ink(f" {state} ", GOLD, PANEL, key="space")]
    if length := show.length:
        places = [round(length * cell / (TRACK - 1)) for cell in range(TRACK)]
        for it in places:
            look = ("■", GOLD) if it <= show.position else ("·", DIM)
            right.append(ink(*look, PANEL, key=spot(it)))
    count = f"{show.position:>{len(str(length))}}/{length}" if length else str(show.position)
    right.append(ink(f" {count} ", DIM, PANEL))
    return apart([ink(f" {show.title}", GOLD, PANEL, True)], right, width, PANEL)


def words(beat: Beat, width: int) -> list[Row]:
    room = min(width, WIDEST) - 1
    rows = wrap([ink(f" {beat.caption}", BRIGHT, CHOSEN)], room, 1, CHOSEN)
    for note in beat.notes:
        rows += wrap([ink(" ▸ ", GOLD, CHOSEN), ink(note, TEXT, CHOSEN)], room, 3, CHOSEN)
    return rows


def padded(rows: list[Row], width: int, height: int) -> list[Row]:
    return filled(rows, width, height, CHOSEN)


def notice(beat: Beat) -> str:
    return " · ".join(filter(None, (beat.fixed, beat.doing and f"> {beat.doing}")))


def spotlit(rows: list[Row], sought: str) -> list[Row]:
    """Text that begins with those words is picked out."""
    lit = style(BACK, GOLD, True)
    return [
        [
            Segment(it.text, lit) if sought and it.text.strip().startswith(sought) else it
            for it in row
        ]
        for row in rows
    ]
