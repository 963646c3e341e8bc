import pytest

from tests.benchmarks.monkey import Monkey


@pytest.mark.parametrize("seed", range(3))
def test_random_keys_clicks_and_resizes_crash_nothing(seed, tmp_path):
    monkey = Monkey(seed, tmp_path)
    monkey.sit(200)
    assert monkey.visited["Title"]
    assert monkey.visited["Play"]
