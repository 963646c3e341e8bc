import numpy as np
import pytest
from msgspec.structs import replace

from game.content.mistakes import Mistake
from game.run.setup import set_up
from game.world.patch import FAR, flood

PLAIN_VAULTS = ("guardroom", "strongroom", "larder", "chapel", "island", "priest-hole")


def generated(tmp_path, generate, vaults=(), more=""):
    level = f"[[levels]]\ngenerate = {{ {generate} }}\nvaults = {list(vaults)}\n{more}\n"
    (tmp_path / "s.toml").write_text(level * 2)
    return set_up(str(tmp_path / "s.toml"))


@pytest.mark.parametrize("style", ["rooms", "caves"])
@pytest.mark.parametrize(("side", "vaults"), [(20, ()), (50, PLAIN_VAULTS)])
def test_every_level_is_one_piece_with_its_stairs_and_vaults(tmp_path, style, side, vaults):
    generate = f'style = "{style}", width = {side}, height = {side}'
    setup = generated(tmp_path, generate, vaults, 'place = [{ creature = "rat", number = 3 }]')
    maps = set()
    for seed in range(12):
        level = replace(setup, seed=seed).level(seed % 2)
        ((x, y),), (_,) = level.drawn("<" if seed % 2 else "@"), level.drawn(">")
        ways = np.array([it.name not in ("wall", "nothing") for it in level.kinds])[level.ground]
        for (column, row), placing in level.placed():
            ways[row, column] |= bool(placing.secret)
        assert ((flood(ways, (y, x)) < FAR) == ways).all(), level.layout.map
        assert len(level.layout.rooms) == len(vaults)
        assert sum(it.creature == "rat" for _, it in level.placed()) == 3
        maps.add(level.layout.map)
    assert len(maps) == 12


def test_a_seed_gives_the_same_level_each_time(tmp_path):
    setup = generated(tmp_path, "", ["chapel"])
    assert setup.lay_out(1) == setup.lay_out(1) != setup.lay_out(0)


def test_vaults_that_cannot_fit_are_refused(tmp_path):
    with pytest.raises(Mistake, match="do not fit"):
        generated(tmp_path, "width = 20, height = 20", ["chapel"] * 9)
