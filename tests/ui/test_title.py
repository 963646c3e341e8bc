import pytest

from game.ui.title import Title
from tests.tabletop import write_scenario

ENTRIES = (
    *("Continue", "New game", "Tutorial", "Daily run", "Saved runs", "Past runs"),
    *("Tour", "Rulebook", "Lab", "Arena", "Settings", "Quit"),
)


@pytest.fixture
def veteran(player, tmp_path):
    """With one run ended and one saved, so that the title screen has every entry."""
    lane = write_scenario(tmp_path / "lane.toml", ["@>"])
    player.play(lane).press("l > enter escape")
    player.play(lane).press("Q")
    player.pages.swap(Title())
    return player


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
def test_the_banner_and_every_entry_fit(veteran, size):
    screen = veteran.press("", size)
    assert [it for it in (*ENTRIES, "╭───────╮", "╰───────╯") if it not in screen] == []


@pytest.mark.parametrize(
    ("key", "package"), [("w", "theatre"), ("r", "rulebook"), ("l", "lab"), ("a", "arena")]
)
def test_each_way_to_study_the_rules_opens_and_leads_back(veteran, key, package):
    title = veteran.press("")
    veteran.press(key)
    assert type(veteran.pages.stack[-1]).__module__.split(".")[2] == package
    assert veteran.press("escape") == title
