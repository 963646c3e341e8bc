"""What the settings make of a row on its way to the terminal. No page knows of it."""

from collections.abc import Callable
from colorsys import hsv_to_rgb, rgb_to_hsv
from functools import cache, lru_cache
from itertools import pairwise

from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from game.ui.ascii import in_ascii
from game.ui.ink import Row
from game.ui.palette import ALARM, BAD, CHOSEN, GOLD, TARGET

Lens = Callable[[Row], Row]

PICKED_OUT = {CHOSEN: "blue", TARGET: "red", ALARM: "red"}
# Hues in degrees, and what each becomes. Greens cross over to the blues, and reds turn orange.
SAFE_HUES = ((0, 20), (15, 24), (40, 52), (75, 60), (76, 185), (180, 200), (290, 290), (360, 380))
HUES = {20: "red", 70: "yellow", 160: "green", 200: "cyan", 265: "blue", 335: "magenta", 361: "red"}


@cache
def lens(colours: str, ascii_only: bool) -> Lens:
    restyle = {"colour-blind": _safe, "16": _sixteen, "none": _colourless}.get(colours)
    if not (restyle or ascii_only):
        return lambda row: row
    look = lru_cache(maxsize=8192)(restyle or (lambda it: it))

    @lru_cache(maxsize=8192)
    def seen(segment: Segment) -> Segment:
        text = in_ascii(segment.text) if ascii_only else segment.text
        return Segment(text, segment.style and look(segment.style))

    return lambda row: list(map(seen, row))


def _safe(look: Style) -> Style:
    return _weight(look) + Style(color=_shifted(look.color), bgcolor=_shifted(look.bgcolor))


def _sixteen(look: Style) -> Style:
    if shade := PICKED_OUT.get(_name(look.bgcolor)):
        return _weight(look) + Style(color="bright_white", bgcolor=shade)
    hue, saturation, value = _hsv(look.color)
    if saturation < 0.25 or value < 0.4:
        colour = "bright_black" if value < 0.6 else "white" if value < 0.95 else "bright_white"
    else:
        colour = next(name for limit, name in HUES.items() if hue < limit)
        colour = f"bright_{colour}" if value > 0.8 or colour == "blue" else colour
    return _weight(look) + Style(color=colour, bgcolor="black")


def _colourless(look: Style) -> Style:
    if _name(look.bgcolor) in PICKED_OUT:
        return _weight(look) + Style(reverse=True)
    if look.bold or _name(look.color) in (GOLD, BAD):
        return _weight(look) + Style(bold=True)
    return _weight(look) + Style(dim=_hsv(look.color)[2] < 0.4 or None)


def _weight(look: Style) -> Style:
    """Made afresh, for a copy would keep the escape codes of the colours that it had."""
    return Style(bold=look.bold, reverse=look.reverse, underline=look.underline)


def _shifted(colour: Color | None) -> str | None:
    if colour is None:
        return None
    hue, saturation, value = _hsv(colour)
    (low, start), (high, end) = next(it for it in pairwise(SAFE_HUES) if hue <= it[1][0])
    hue = start + (end - start) * (hue - low) / (high - low)
    parts = hsv_to_rgb(hue / 360 % 1, min(1, saturation * 1.25), value)
    return "#" + bytes(round(255 * it) for it in parts).hex()


def _hsv(colour: Color | None) -> tuple[float, float, float]:
    hue, saturation, value = rgb_to_hsv(*colour.get_truecolor().normalized) if colour else (0, 0, 1)
    return hue * 360, saturation, value


def _name(colour: Color | None) -> str:
    return colour.name if colour else ""
