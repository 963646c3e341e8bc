import pytest

from tests.tabletop import write_scenario
from tests.ui.test_screens import Player


@pytest.fixture
def player():
    player = Player()
    yield player
    player.pages.close_all()


@pytest.fixture
def on(player, tmp_path):
    def on(drawing, rules="aptitude", hero="arthur", **scenario):
        return player.play(
            write_scenario(tmp_path / "map.toml", [drawing], **scenario), rules, hero
        )

    return on
