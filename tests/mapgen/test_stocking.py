"""Bands, tables, patches, decks and reskins."""

from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from game.authoring.checking.report import check
from game.authoring.previewing.survey import Survey
from game.world.patch import FAR, flood

LEVEL = "[[levels]]\ngenerate = { style = 'halls', width = 56, height = 28 }\n"
DECK = "".join(
    f"[vaults.{it}]\nname = '{it}'\ndeck = 'cells'\nmap = '''\n#####\n#.!.#\n##+##'''\n"
    for it in "abcde"
)


def laid_out(setup, depth=0, seeds=6):
    return [replace(setup, seed=seed).level(depth) for seed in range(seeds)]


def creatures(level):
    return {cell: it for cell, it in level.placed() if it.creature}


def terrains(level):
    return {it.terrain for it in level.layout.legend.values()}


def test_a_band_stands_together_and_sleeps_together(written):
    setup = written(LEVEL + "place = [{ creature = 'ogre', band = { rat = 4 }, asleep = true }]")
    for band in map(creatures, laid_out(setup)):
        assert Counter(it.creature for it in band.values()) == {"ogre": 1, "rat": 4}
        assert all(it.asleep for it in band.values())
        assert all(max(along) - min(along) <= 4 for along in zip(*band, strict=True))


@pytest.mark.parametrize(("percent", "sizes"), [(200, {8}), (75, {2, 3, 4}), (0, {1})])
def test_a_band_goes_by_its_scale_but_never_vanishes(written, percent, sizes):
    place = "place = [{ band = { rat = 2, wolf = 2 } }]"
    levels = laid_out(written(f"scales.bands = {percent}\n{LEVEL}{place}"), seeds=12)
    assert {len(creatures(it)) for it in levels} == sizes


def test_a_table_is_rolled_as_often_as_the_adventure_and_the_age_say(written):
    setup = written(
        "scales.foes = 200\nages.old = { name = 'Old', scales.foes = 150 }\n"
        "tables.vermin.one_of = [{ creature = 'rat' }, { creature = 'viper' }]\n"
        f"{LEVEL}age = 'old'\nplace = [{{ table = 'vermin', number = 4, scale = 'foes' }}]"
    )
    for found in map(creatures, laid_out(setup)):
        assert len(found) == 12
        assert {it.creature for it in found.values()} == {"rat", "viper"}


def test_a_deck_repeats_no_vault_until_it_runs_out(written):
    setup, orders = written(f"{LEVEL}deal.cells = 2\n" * 5 + DECK), set()
    for game in (replace(setup, seed=it) for it in range(3)):
        names = "".join(it.name for depth in range(5) for it in game.lay_out(depth).rooms)
        assert sorted(names[:5]) == sorted(names[5:]) == list("abcde")
        orders.add(names)
    assert len(orders) > 1


def test_a_deck_may_be_named_in_capitals(written):
    setup = written(f"{LEVEL}deal.Cells = 2\n" + DECK.replace("cells", "Cells"))
    assert len(setup.lay_out(0).rooms) == 2


def test_patches_are_whole_and_keep_off_the_way(written):
    setup = written(LEVEL + "place = [{ terrain = 'bars', number = 25, patch = 12 }]")
    for level in laid_out(setup):
        kinds = level.kinds
        ((x, y),), ((column, row),) = level.drawn("@"), level.drawn(">")
        walkable = np.array([bool(it.cost or it.opens_to) for it in kinds])[level.ground]
        assert np.array([it.name == "iron bars" for it in kinds])[level.ground].sum() > 150
        assert flood(walkable, (y, x))[row, column] < FAR


def test_a_level_reskins_over_its_age_and_things_are_still_placed(written):
    setup = written(
        "ages.old = { name = 'Old', reskin = { floor = 'grass', wall = 'cliff' } }\n"
        f"{LEVEL}age = 'old'\nreskin.wall = 'tree'\nplace = [{{ creature = 'rat' }}]"
    )
    level = setup.level(0)
    assert terrains(level) & {"floor", "wall", "cliff", "grass", "tree"} == {"grass", "tree"}
    assert [it.terrain for it in creatures(level).values()] == ["grass"]


def test_a_legend_still_overrides_what_rooms_are_drawn_with(written):
    level = written("[[levels]]\ngenerate = {}\nlegend.'#'.terrain = 'tree'").level(0)
    assert terrains(level) & {"tree", "wall"} == {"tree"}


def test_a_one_way_adventure_has_no_stairs_back(written):
    level = written("one_way = true\n" + LEVEL * 2).level(1)
    assert len(level.drawn("@")) == 1 and "stairs-up" not in terrains(level)


def test_a_current_turns_with_its_vault(written):
    race = "[vaults.race]\nmap = '''\n#####\n+c!.#\n#####'''\nlegend.c.terrain = 'current-east'"
    flows = set()
    for level in laid_out(written(f"{LEVEL}vaults = ['race']\n{race}"), seeds=16):
        ((x, y),), (potion,) = level.drawn("c"), level.drawn("!")
        flows.add(flow := level.terrain((x, y)).flow)
        assert (x + flow[0], y + flow[1]) == potion
    assert len(flows) == 4


def test_a_campaign_checks_and_previews_clean(written, tmp_path):
    levels = "".join(
        LEVEL.replace("halls", style) + "age = 'old'\ndeal.cells = 1\n"
        "place = [{ table = 'pack', number = 2 }, { terrain = 'web', patch = 6 }]\n"
        for style in ("halls", "glade", "town", "bunker", "ship", "warp")
    )
    written(
        "one_way = true\nages.old = { name = 'Old', reskin.floor = 'grass' }\n"
        "tables.pack.one_of = [{ band = { hound = 3 } }]\ncreatures.hound.glyph = '!'\n"
        "triggers = [{ enter = 'rare', then.set = ['seen'] }]\nscenes.bell.text = 'It rings.'\n"
        f"{levels}{DECK}[vaults.rare]\nname = 'rare'\ndeck = 'cells'\nmap = '#b#'\n"
        "legend.b.scene = 'bell'\n" + DECK.replace("vaults.", "vaults.other-")
    )
    assert check(tmp_path / "s.toml", seeds=(0, 1)).findings == []
    assert list(Survey(tmp_path / "s.toml", 2).in_text())[-1] == "No problems."
