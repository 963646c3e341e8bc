"""Any text in plain ASCII, and exactly as wide."""

import unicodedata
from functools import cache

from rich.cells import cell_len

# The map's glyphs keep clear of letters, which are creatures, and of < and >, which are stairs.
_STAND_INS = {
    ".": "·∙…▖▗",
    ":": "°∴∷░⁂",
    "*": "•☼¤⊛◍★✓",
    "#": "█▒▓╬▟▙▛▜",
    '"': "▀“”ψ",
    "_": "▄⌂⊥▁",
    "=": "■▣▤▦≡ΞШ╥▯⊓",
    "0": "●○▮ΘФŪ◆",
    "8": "Ω∞♜",
    "&": "♣♠¥♧§♫☺",
    "~": "≈≋∽",
    "|": "‡†╪╫║Γ▌▐",
    "!": "¡☢Ψ⚠",
    "?": "¶¿",
    "-": "\N{EN DASH}—\N{MINUS SIGN}",
    "'": "\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}▘▝",
    "+": "πΠ∩◊±",
    "x": "\N{MULTIPLICATION SIGN}✗",
    "^": "↑⇡▲▴",
    "v": "↓⇣▼▾",
    "{": "←",
    "}": "→",
    "/": "↗↙÷▞",
    "\\": "↖↘▚",
    "<": "◂≤«\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}",
    ">": "▸≥»\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}",
}
STAND_INS = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}
_AMONG_WORDS = {" · ": " - ", " ←": " <", " →": " >"}


def in_ascii(text: str) -> str:
    if text.isascii():
        return text
    cells = cell_len(text)
    for sign, plain in _AMONG_WORDS.items():
        text = text.replace(sign, plain)
    return "".join(map(_stand_in, text)).ljust(cells)[:cells]


@cache
def _stand_in(glyph: str) -> str:
    if glyph.isascii() or glyph in STAND_INS:
        return STAND_INS.get(glyph, glyph)
    name = unicodedata.name(glyph, "")
    if name.startswith("BOX DRAWINGS"):
        corner = " AND " in name
        return "+" if corner else "|" if "VERTICAL" in name else "-"
    unaccented = unicodedata.normalize("NFKD", glyph)[0]
    plain = unaccented if unaccented.isascii() else "#" if "BLOCK" in name else "?"
    return plain * cell_len(glyph)
