import pytest
from rich.segment import Segment

from game.cli.main import COMMANDS
from game.ui.pages import Page
from tests.benchmarks.hostile_text import MISTAKEN, PRINTED, WALKS, tour
from tests.proofs.frames import assert_sound
from tests.proofs.hostile import NAMES

NEVER_ON_TOP = {"Listing", "Cursor", "Stands"}
# These show nothing that a user wrote; and a sheet is Markdown, where the name is escaped.
UNNAMED = {"Keys", "Listening", "Shelves", "Sheet"}


def kinds_of(page):
    own = (it for it in page.__subclasses__() if it.__module__.startswith("game."))
    return {name for it in own for name in (it.__name__, *kinds_of(it))}


def test_hostile_names_stay_text_on_every_page_and_in_every_command():
    done = tour(NAMES["all at once"], "aptitude", [(60, 20)])
    assert set(done.pages) == kinds_of(Page) - NEVER_ON_TOP
    assert set(done.pages) - done.showing == UNNAMED


def test_no_command_is_left_out():
    lines = (*PRINTED, *MISTAKEN, *(it for it, _ in WALKS))
    assert {it.split()[0] for it in lines if it} >= set(COMMANDS)


@pytest.mark.parametrize("text", ["ab\x1b", "a\nb", "a界b", "ab\u200dc"])
def test_a_frame_that_is_not_text_or_does_not_fit_is_noticed(text):
    with pytest.raises(AssertionError):
        assert_sound([[Segment(text)]], 3, 1)
