import pytest

from game.run.setup import set_up


@pytest.fixture
def written(tmp_path):
    """Sets up the scenario with this text, which it leaves in `s.toml`."""

    def write(text):
        (path := tmp_path / "s.toml").write_text(text)
        return set_up(str(path), seed=0)

    return write
