import pytest
from hypothesis import settings

from game.run.player.settings import Settings
from game.ui.ink import draw_veil
from game.ui.keymap import rebind
from tests.tabletop import RULESETS, Game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEBOUND_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    draw_veil(str)
    rebind(Settings())


@pytest.fixture(params=RULESETS)
def rules(request):
    return request.param


@pytest.fixture
def start(tmp_path):
    """Starts games on small drawn maps, and closes them afterwards."""
    games = []

    def start(*maps, **options):
        games.append(Game.on(tmp_path / f"{len(games)}.toml", maps, **options))
        return games[-1]

    yield start
    for game in games:
        game.run.close()
