"""What every style promises, judged by the stock terrain's own figures."""

from random import Random
from typing import get_args

import numpy as np
import pytest

from game.content.plans import Style
from game.mapgen.generating import generate
from game.mapgen.shapes import beside, first, grown, sides, tiles
from game.world.patch import FAR, flood

STYLES = get_args(Style)
LANDMARKS = {
    "halls": [{"monument", "ley-stone"}, {"pillar"}, {"door"}],
    "glade": [{"ley-stone"}, {"current-south"}, {"bridge"}, {"tall-grass"}],
    "town": [{"monument"}, {"planks"}, {"deep-water"}, {"bridge"}, {"table"}, {"door"}],
    "bunker": [{"chasm", "deep-water"}, {"bridge"}, {"rubble"}, {"door"}],
    "ship": [{"chasm"}, {"monument"}, {"nothing"}, {"door"}],
    "warp": [{"monument"}, {"chasm"}, {"bridge"}],
}
# As large as a campaign's vaults are, with a lock and a secret way in.
HALL = "\n".join(["#" * 13, *["#...........#"] * 3, "S.....X.....#", *["#...........#"] * 3])
VAULT = f"""
[vaults.hall]
map = '''
{HALL}
######L######'''
legend.L = {{ terrain = "locked-door" }}
legend.S = {{ terrain = "wall", secret = "door" }}
"""


def scenario(style, width, height, vaults=0, middle="."):
    level = f"[[levels]]\ngenerate = {{ style = '{style}', width = {width}, height = {height} }}\n"
    return f"{level}vaults = {['hall'] * vaults}\n{VAULT.replace('X', middle)}"


class Generated:
    def __init__(self, setup, seed, opening=True):
        plan, self.kinds = setup.adventure.levels[0], setup.catalogue.terrain
        self.canvas, self.vaults, self.way = generate(plan, setup.catalogue, Random(seed), opening)
        self.walkable = self.where(lambda it: it.cost or it.opens_to) & ~self.vaults
        self.start, self.end = (first(self.canvas.grid == ord(it)) for it in "@>")

    def tiles(self, test):
        codes = [ord(glyph) for glyph, it in self.canvas.legend.items() if test(it)]
        return np.isin(self.canvas.grid, codes)

    def where(self, test):
        return self.tiles(lambda it: test(self.kinds[it.terrain]))

    def doorsteps(self):
        return (
            beside(self.tiles(lambda it: it.secret or it.terrain == "locked-door")) & ~self.vaults
        )

    def assert_whole(self):
        assert ((flood(self.walkable, self.start) < FAR) == self.walkable).all()
        assert self.walkable[self.doorsteps()].all() and self.walkable[self.way].all()
        assert flood(self.way, self.start)[self.end] == self.way.sum() - 1

    def has_two_ways(self):
        for tile in set(tiles(self.way)) - {self.start, self.end}:
            without = self.walkable.copy()
            without[tile] = False
            if flood(without, self.start)[self.end] == FAR:
                return False
        return True


@pytest.fixture(params=STYLES)
def style(request):
    return request.param


@pytest.fixture
def levels(written, style):
    """At the least size, and with the most vaults, that a campaign uses."""
    setup = written(scenario(style, 56, 28, vaults=3))
    return [Generated(setup, seed) for seed in range(10)]


def test_a_crowded_level_is_whole_with_its_stairs_far_apart_and_calm(levels):
    for level in levels:
        level.assert_whole()
        assert len(level.canvas.rooms) == 3
        assert np.abs(np.subtract(level.start, level.end)).sum() >= 28
        doors = level.where(lambda it: it.opens_to)
        hemmed = grown(~level.walkable | doors | level.doorsteps())
        assert not hemmed[level.start] and not hemmed[level.end]
        assert not grown(level.where(lambda it: any(it.flow)))[level.start]
    assert len({it.canvas.grid.tobytes() for it in levels}) == len(levels)


def test_ground_has_cover_two_ways_and_no_pockets(levels, style):
    for level in levels:
        floor = level.tiles(lambda it: it.terrain == "floor") & ~level.vaults
        shelter = level.where(lambda it: it.cover or not it.clear)
        assert not (floor & ~grown(shelter, 3)).any()
        assert floor.sum() > level.walkable.sum() / 2
        stubs = level.walkable & (np.sum(sides(level.walkable), axis=0) < 2)
        assert not (stubs & ~level.doorsteps()).any()
        assert (level.way & level.where(lambda it: any(it.flow))).sum() == 0
    assert sum(it.has_two_ways() for it in levels) >= (9 if style in LANDMARKS else 6)


@pytest.mark.parametrize("style", LANDMARKS)
def test_vaults_spare_the_landmarks(levels, style):
    for level in levels:
        drawn = {it.terrain for it in level.canvas.layout().legend.values()}
        assert all(drawn & either for either in LANDMARKS[style])


@pytest.mark.parametrize(("width", "height"), [(20, 20), (21, 61), (75, 20), (33, 27), (101, 64)])
def test_any_size_is_whole_and_the_same_for_a_seed(written, style, width, height):
    setup = written(scenario(style, width, height))
    for seed in range(3 if width < 100 else 1):
        (level := Generated(setup, seed)).assert_whole()
        assert level.canvas.grid.shape == (height, width)
    assert (Generated(setup, seed).canvas.grid == level.canvas.grid).all()


@pytest.mark.parametrize("glyph", ">@")
def test_the_way_goes_to_the_doorstep_of_a_vault_that_holds_an_end(written, style, glyph):
    setup = written(scenario(style, 56, 28, vaults=1, middle=glyph))
    for seed in range(3):
        level = Generated(setup, seed)
        assert level.vaults[level.canvas.grid == ord(glyph)].all()
        outside = level.start if glyph == ">" else level.end
        assert (level.doorsteps() & (flood(level.way, outside) < FAR)).any()


def test_a_hull_keeps_the_void_out(written):
    setup = written(scenario("ship", 56, 28, vaults=3))
    for level in (Generated(setup, seed) for seed in range(10)):
        assert not (grown(level.walkable) & level.tiles(lambda it: it.terrain == "nothing")).any()
