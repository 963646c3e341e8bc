"""What the campaign promises, whatever the seed."""

import tomllib
from collections import defaultdict
from contextlib import closing

import numpy as np
import pytest
from msgspec.structs import replace

from game.bots.simulation import Plan, simulate
from game.content.catalogue import stock
from game.content.files import ROOT
from game.content.plot import outcomes
from game.content.scenarios import find_scenario
from game.engine import sides
from game.run.rulebooks import RULEBOOKS
from game.run.run import Run
from game.run.setup import set_up, set_up_each_hero
from game.world.components import Charmed, Creature
from game.world.patch import FAR, distances
from tests.tabletop import Game

ADVENTURE, SHELVES, _ = find_scenario("stair")
AGES = list(ADVENTURE.ages)


def foes_of(age):
    names = tomllib.loads((ROOT / "assets/ages" / age / "creatures.toml").read_text("utf-8"))
    return {
        name: SHELVES.creatures[name]
        for name in names
        if SHELVES.creatures[name].faction == "monsters"
    }


def gifts(kind):
    items = [SHELVES.items[it] for it in kind.gear]
    names = [
        *kind.powers,
        *(name for it in items for name in (it.power, it.weapon and it.weapon.power)),
    ]
    return [SHELVES.powers[it] for it in names if it]


def test_there_is_plenty_of_everything():
    shelves = stock()
    assert len(shelves.creatures) >= 75 and len(shelves.vaults) >= 75 and len(shelves.scenes) >= 40
    assert sum(not it.natural for it in shelves.items.values()) >= 120
    assert sum(not it.innate for it in shelves.powers.values()) >= 24
    assert sum(it.rank == 1 for it in shelves.heroes.values()) >= 8
    assert len({it.generate.style for it in ADVENTURE.levels if it.generate}) >= 5
    assert len(ADVENTURE.endings) > 1


@pytest.mark.parametrize("age", AGES)
def test_an_age_is_three_generated_levels_a_refuge_and_a_guardian(age):
    levels = [it for it in ADVENTURE.levels if it.age == age]
    assert [(bool(it.generate), it.refuge) for it in levels] == [
        *[(True, False)] * 2, (False, True), (True, False), (False, False)
    ]  # fmt: skip
    assert (
        sum(
            "chief" in SHELVES.creatures[it.creature].traits
            for it in levels[-1].legend.values()
            if it.creature
        )
        == 1
    )


@pytest.mark.parametrize("age", AGES)
def test_no_two_foes_of_an_age_differ_only_in_their_numbers(age):
    alike = defaultdict(list)
    for name, kind in foes_of(age).items():
        items = [SHELVES.items[it] for it in kind.gear]
        arms = {(it.weapon.mechanism, it.weapon.venom) for it in items if it.weapon}
        effects = {(it.effects, it.realm, it.hazard) for it in gifts(kind)}
        nature = {*kind.traits, *arms, *effects, *(it.bursts for it in items)}
        alike[frozenset(nature), kind.bursts, kind.leaves, kind.trail].append(name)
        assert 20 < len(kind.about) <= 110, name
    assert [names for names in alike.values() if len(names) > 1] == []


@pytest.mark.parametrize("age", AGES)
def test_an_age_threatens_the_armoured_the_nimble_and_the_charming(age):
    foes = foes_of(age).values()
    effects = {effect for kind in foes for it in gifts(kind) for effect in it.effects}
    assert effects & {"harm", "burst"} and effects & {"hold", "pull"}
    assert any(it.bursts for it in foes) and sum("unliving" in it.traits for it in foes) > 2


def test_no_change_of_ground_takes_a_way_away():
    for name, it in SHELVES.terrain.items():
        for after in filter(None, (it.burns_to, it.breaks_to, it.freezes_to, it.shuts_to)):
            later = SHELVES.terrain[after]
            assert later.cost or later.opens_to or not (it.cost or it.opens_to), name
            assert not later.climate, name
    for keys, outcome in outcomes(ADVENTURE, SHELVES):
        for after in filter(None, (outcome.becomes, *outcome.change.values())):
            assert SHELVES.terrain[after].cost or SHELVES.terrain[after].opens_to, keys


@pytest.mark.parametrize("seed", range(4))
def test_each_generated_level_has_a_way_through_with_no_lock_fixture_or_lasting_harm(seed):
    setup = set_up("stair", [*RULEBOOKS][seed % 3], seed=seed, difficulty="grim")
    for depth in (at for at, it in enumerate(ADVENTURE.levels) if it.generate):
        level = setup.level(depth)
        open_ground = [bool((it.cost or it.opens_to) and not it.climate) for it in level.kinds]
        ways = np.array(open_ground, np.int32)[level.ground]
        for (x, y), it in level.placed():
            lasting = it.hazard and SHELVES.hazards[it.hazard].nature != "trap"
            ways[y, x] *= not (it.fixture or lasting)
        (start,), (stairs,) = level.drawn("@"), level.stairs()
        assert distances(level.whole, ways, start).at(stairs) < FAR, level.layout.map


def test_every_hero_sets_out_unburdened_with_a_days_supplies(rules):
    for setup in set_up_each_hero("stair", rules, 0, None):
        with closing(Run(setup)) as run:
            view = run.view
            assert {it.kind.relieves for it in view.pack} >= {"food", "water"}
            assert not view.load.burdened, setup.hero


@pytest.mark.parametrize("hall", [it + 4 for it in ADVENTURE.openings()])
def test_charming_a_guardian_does_not_open_its_gate(hall):
    with closing(Run(replace(set_up("stair", seed=0), depth=hall))) as run:
        table, level = run.table, run.table.world.level
        folk = (it for it in table.world.within(level.whole) if table.world.find(it, Creature))
        (guardian,) = (it for it in folk if table.has(it, "chief"))
        table.world.put(guardian, Charmed(86_400, "monsters"))
        sides.enlist(table, guardian, "party")
        view = Game(run).do("wait").do("wait").view
        assert not sides.roams(table, guardian)
        assert all(level.walk_from(view.here, 60, "feet").at(it) == FAR for it in level.stairs())


def test_difficulty_changes_what_is_met_and_found():
    def count(difficulty, what):
        setup = set_up("stair", seed=0, difficulty=difficulty)
        return sum(what(it) for depth in (0, 1, 3, 5) for _, it in setup.level(depth).placed())

    foes = [count(it, lambda tile: bool(tile.creature)) for it in ADVENTURE.difficulties]
    assert foes[0] < foes[2]


def test_a_simulation_can_start_at_an_age_with_its_rank(rules):
    setup = set_up("stair", rules, "hild", 0).from_age(3)
    with closing(Run(setup)) as run:
        assert (run.view.depth, run.view.rank) == (10, 3)
    report = simulate(Plan([setup], until=11), 1)
    assert report.troubles == {} and list(report.ages) == [ADVENTURE.ages["fallout"].name]
