"""The interface's own colours. Those of terrain, creatures and items are in the assets."""

from functools import cache

BACK = "#0b0b0f"
PANEL = "#14141b"
CHOSEN = "#2f3550"
RULE = "#3a3a48"
TEXT = "#d8d4c8"
BRIGHT = "#ffffff"
DIM = "#8a8896"
GOLD = "#f0c674"
GOOD = "#8fd694"
BAD = "#ff8272"
STORY = "#b9b0f0"
CAN_ACT = "#3f7fd9"
RUN_ONLY = "#c98a2b"


@cache
def blend(colour: str, towards: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(towards[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


# These shades, with CHOSEN, pick something out. With no colour, they become reverse video.
TARGET = blend(BAD, BACK, 0.55)
ALARM = blend(BAD, PANEL, 0.55)
