"""A few words typed to find something."""

from game.ui.ink import Row, ink
from game.ui.palette import BRIGHT, DIM, GOLD

LONGEST = 40


def typed(text: str, key: str, longest: int = LONGEST) -> str:
    """What the text is after this key."""
    if key == "backspace":
        return text[:-1]
    letter = " " if key == "space" else key
    return (text + letter).lstrip()[:longest] if len(letter) == 1 else text


def matches(sought: str, text: str) -> bool:
    """Whether every word is somewhere in a lower-case text."""
    return all(word in text for word in sought.lower().split())


def field(text: str, prompt: str, shade: str) -> Row:
    caret = ink("_", GOLD, shade)
    after = ink("" if text else f" {prompt}", DIM, shade)
    return [ink(" > ", GOLD, shade), ink(text, BRIGHT, shade, True), caret, after]
