"""Records the tour as a GIF, at normal speed: `make recording` redraws the one in the README."""

import os
import sys
from tempfile import TemporaryDirectory

from PIL import Image

from game.authoring.demos import staged
from game.ui.pages import Pages
from game.ui.play.effects import SECONDS
from game.ui.theatre.screen import Theatre
from tests.picture import CELL, captured, drawn

SIZE = 88, 26
SAMPLES = 12  # frames that the colours are chosen from


def frames():
    """Each picture that the theatre draws, with the seconds that it stays."""
    pages, theatre = Pages(), Theatre(staged())
    pages.open(theatre)
    while True:
        flash, still = (_picture(pages.draw(*SIZE)) for _ in range(2))  # drawing ends an effect
        if flash != still:
            yield flash, SECONDS
        yield still, theatre.show.beat.seconds
        if theatre.ended:
            return pages.close_all()
        position = theatre.show.position
        while theatre.show.position == position:
            theatre.tick()


def _picture(rows):
    text = "\n".join("".join(it.style.render(it.text) for it in row) for row in rows)
    return drawn(captured(text)).crop((0, 0, SIZE[0] * CELL[0], SIZE[1] * CELL[1]))


def record(path):
    pictures, seconds = zip(*frames(), strict=True)
    # With one palette for all, a frame need hold only what has changed.
    samples, (wide, tall) = pictures[:: len(pictures) // SAMPLES], pictures[0].size
    sheet = Image.new("RGB", (wide, tall * len(samples)))
    for number, it in enumerate(samples):
        sheet.paste(it, (0, number * tall))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (it.quantize(palette=palette, dither=Image.Dither.NONE) for it in pictures)
    durations = [round(it * 1000) for it in seconds]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["DICEBOUND_HOME"] = home
        record(sys.argv[1])
