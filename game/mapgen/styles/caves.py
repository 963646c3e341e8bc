"""Caverns, worn out of noise."""

from game.mapgen.ground import FLOOR, Ground, Style
from game.mapgen.shapes import around


def draw(ground: Ground) -> None:
    ground.set_vaults(ground.taken)
    floor = ground.noise() < 0.55
    for _ in range(4):
        floor = around(floor & ground.free) >= 5
    ground.draw(floor, FLOOR)


STYLE = Style(draw, detour=20)
