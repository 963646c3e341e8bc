"""Draws a terminal screen as a PNG: `make picture` redraws the one in the README.

With `-` after the path, it draws the output of `tmux capture-pane -epN` from standard input.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pyte
from PIL import Image, ImageDraw, ImageFont

from tests.terminal import Terminal

SIZE, CELL = 18, (11, 22)
FONTS = {False: "DejaVuSansMono.ttf", True: "DejaVuSansMono-Bold.ttf"}


def draw(screen, path):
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
    image.save(path, optimize=True)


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
    command = [Path(sys.executable).with_name("dicebound"), "play", "barrow", "--seed", "4"]
    with TemporaryDirectory() as home, Terminal(command, {"DICEBOUND_HOME": home}, (100, 28)) as it:
        text = it.expect("The Robbers' Dig")
        while not ("goblin archer's arrow" in text and "Order" in text):
            it.press("." if "Too far" in text else "\t" if "▸" in text else "o")
            text = it.expect("")
        return it.screen


if __name__ == "__main__":
    draw(captured(sys.stdin.read()) if sys.argv[2:] == ["-"] else a_fight(), sys.argv[1])
