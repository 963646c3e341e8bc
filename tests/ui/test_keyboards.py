"""Keys as terminals send them, through Textual's own parser."""

import pytest
from textual._xterm_parser import XTermParser

from game.run.player.settings import Settings
from game.ui.app import Dicebound, key_name
from game.ui.keymap import rebind
from game.ui.pages import Page


def parsed(sequence):
    (event,) = XTermParser().feed(sequence)
    return event


@pytest.mark.parametrize(
    ("sequence", "name"),
    {
        "\x1b[46;2;62u": ">",
        "\x1b[46;5u": "ctrl+.",
        "\x1b[120;3u": "alt+x",
        "\x1b[57409u": "decimal",
        "\x1b[57400u": "1",
        "\x1b[E": "begin",
        "\x1b[Z": "shift+tab",
        "+": "+",
        " ": "space",
        "\t": "tab",
        "\r": "enter",
        "\x7f": "backspace",
    }.items(),
)
def test_a_key_has_the_name_that_the_settings_give_it(sequence, name):
    assert key_name(parsed(sequence)) == name


def test_alt_counts_only_where_it_is_bound():
    (event,) = XTermParser()._sequence_to_key_events("x", alt=True)
    assert key_name(event) == "x"
    rebind(Settings(keys={"explore": ["alt+x"]}))
    assert key_name(event) == "alt+x"


@pytest.mark.parametrize("sequence", ["\x1b[57441;2u", "\x1b[57442;5u", "\x1b[57358u"])
def test_shift_by_itself_answers_no_question(sequence):
    pressed, page = [], Page()
    page.press = pressed.append
    app = Dicebound(page)
    for it in (sequence, "y"):
        app._heeded(parsed(it))
    assert pressed == ["y"]
