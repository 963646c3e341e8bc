"""Draws a terminal screen as a PNG: `make picture` redraws the one in the README.

With `-` after the path, it draws the output of `tmux capture-pane -epN` from standard input.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pyte
from PIL import Image, ImageDraw, ImageFont

from game.ui.pages import REPEAT_GAP
from tests.terminal import Terminal

SIZE, CELL = 18, (11, 22)
MOST_KEYS = 100
FONTS = {False: "DejaVuSansMono.ttf", True: "DejaVuSansMono-Bold.ttf"}


def drawn(screen):
    fonts = {bold: ImageFont.truetype(name, SIZE) for bold, name in FONTS.items()}
    wide, tall = CELL
    image = Image.new("RGB", (screen.columns * wide, screen.lines * tall))
    pen = ImageDraw.Draw(image)
    cells = [(x, y) for y in range(screen.lines) for x in range(screen.columns)]
    for x, y in cells:
        box = x * wide, y * tall, (x + 1) * wide, (y + 1) * tall
        pen.rectangle(box, _colours(screen.buffer[y][x])[1])
    for x, y in cells:
        char = screen.buffer[y][x]
        pen.text((x * wide, y * tall), char.data, _colours(char)[0], fonts[char.bold])
    return image


def _colours(char):
    def named(colour, default):
        return default if colour == "default" else f"#{colour}" if _is_hex(colour) else colour

    pair = named(char.fg, "#d0d0d0"), named(char.bg, "#000000")
    return pair[::-1] if char.reverse else pair


def _is_hex(colour):
    return all(digit in "0123456789abcdef" for digit in colour)


def captured(text):
    rows = text.removesuffix("\n").split("\n")
    screen = pyte.Screen(300, len(rows))
    pyte.Stream(screen).feed("\r\n".join(rows))
    screen.resize(len(rows), max(len(row.rstrip()) for row in screen.display) + 1)
    return screen


def a_fight():
    """The real game, played with the explore and fight keys up to a good moment."""
    command = [Path(sys.executable).with_name("dicebound"), "play", "--seed", "8"]
    with TemporaryDirectory() as home, Terminal(command, {"DICEBOUND_HOME": home}, (110, 32)) as it:
        text = it.expect("The Wood Under the Hill")
        for _ in range(MOST_KEYS):
            if "Order" in text and "It attacks you" in text and "You cut" in text:
                return it.screen
            it.press("\x1b" if "esc leave" in text else "\t" if "▸" in text else "o")
            time.sleep(2 * REPEAT_GAP)  # or the key would count as held
            text = it.expect("")
    sys.exit(f"No fight came:\n{text}")


if __name__ == "__main__":
    screen = captured(sys.stdin.read()) if sys.argv[2:] == ["-"] else a_fight()
    drawn(screen).save(sys.argv[1], optimize=True)
