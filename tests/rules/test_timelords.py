from functools import partial
from statistics import median

import pytest
from msgspec.structs import replace

from game.engine import sides
from game.engine.state import HERO, Busy
from game.rules.timelords.body import Caught
from game.rules.timelords.facing import sector
from game.world.grid import DIRECTIONS
from tests.benchmarks.duel import duel
from tests.tabletop import WAYS, highest, in_a_round, unnoticed


@pytest.fixture
def begin(start):
    return partial(start, rules="timelords")


def faced(begin, drawing, **options):
    """Hero and foe have turned to each other, and the hero opens a phase."""
    game = begin(drawing, until=in_a_round, **options).rig(then=highest)
    return game.do("wait").do("wait").do("wait")


def test_the_six_sectors():
    assert [sector((0, -1), way) for way in DIRECTIONS] == [1, 2, 4, 6, 2, 3, 5, 6]


def test_initiative_is_rolled_each_second(begin):
    game = begin("@g>", until=in_a_round).rig(then=highest)
    clock = game.view.clock
    assert game.do("wait").do("wait").log.count("You act on") == 3
    assert game.view.clock == clock + 2


def test_a_blow_is_rolled_then_guarded_then_located(begin):
    game = faced(begin, "@h>").rig(5, 20, 8, 1, then=highest).walk("l")
    assert "the grave robber's head: 33 lethal and 1 bruise." in game.news
    assert (
        "block d20 20 vs Melee 9 | DV d10 8 + weapon 1, Strength +4 = 11 | location d20 1"
        in game.news
    )


def test_a_block_stops_a_hit_and_the_riposte_takes_a_strength_roll(begin):
    game = faced(begin, "@g>").rig(5, 1, then=highest).walk("l")
    assert "The goblin blocks your" in game.news
    assert "too slow out of the block to strike. | recover d20 20 vs Strength 8" in game.news


def test_a_foe_behind_is_hard_to_hit_and_cannot_be_guarded_against(begin):
    game = faced(begin, "@g>")
    facing = game.view.matchup(game.foe)
    away = game.do("face", direction=WAYS["h"]).view.matchup(game.foe)
    assert game.view.hero.portrait.mark == "←"
    assert away.ours.of("hit") < facing.ours.of("hit")
    assert away.theirs.of("hit") > 4 * facing.theirs.of("hit")


def test_guard_and_stance_are_free_standing_orders(begin):
    game = faced(begin, "@g>")
    phase, even = game.view.round, game.view.matchup(game.foe)
    reckless = game.do("stance", choice="reckless").view.matchup(game.foe)
    assert reckless.ours.of("hit") > even.ours.of("hit")
    assert reckless.theirs.of("hit") > even.theirs.of("hit")
    assert game.do("guard", choice="parry").view.round == phase
    assert (
        "You parry the goblin's knife." in game.do("wait").rig(1, 1, then=highest).do("wait").news
    )


def test_held_fire_is_loosed_in_the_foes_own_move(begin):
    game = begin("@.....g>", hero="wren", until=lambda it: in_a_round(it) and it.foe.cell == (7, 1))
    game.do("hold")
    assert game.view.question.question == "Loose your held shot at the goblin?"
    assert game.foe.cell == (6, 1)
    assert "steady +5" in game.answer(0).news


def test_a_bow_takes_three_phases_to_reload(begin):
    game = begin("@.......k>", hero="wren", until=unnoticed).rig(then=highest)
    game.do("shoot", target=game.foe.id)
    assert game.attempt("shoot", target=game.foe.id) == "The bow needs loading."
    clock = game.view.clock
    assert game.do("reload").view.clock == clock + 3
    assert not game.view.offer("shoot").why_not


def test_a_second_shot_suffers_recoil_and_a_gun_can_jam(begin):
    game = begin("@....O>", kit=("revolver", "bullet"), until=unnoticed)
    assert "recoil -1" in game.rig(19, 20, 20).do("shoot-twice", target=game.foe.id).news
    assert "jams the gun" in game.news
    assert "unloaded" in game.tags


def test_a_tackle_needs_a_run_and_floors_both(begin):
    game = begin("@.h>", until=lambda it: in_a_round(it) and it.foe.cell == (3, 1))
    game.walk("l").rig(1, then=highest).do("tackle", target=game.foe.id)
    assert "You go down with the grave robber." in game.news
    assert "You get up.\nThe grave robber gets up." in game.log


def test_a_deep_wound_kills_slowly_unless_it_is_treated(begin):
    def dying():
        game = begin("@&>").rig(3, 5, 1).walk("l").answer(0).rig(then=highest).walk("h")
        assert game.view.hero.portrait.dying
        return game

    assert "bleed out" in dying().wait_until(lambda it: it.view.ending).log
    assert not dying().rig(1).do("treat").view.hero.portrait.dying


def test_two_equal_swordsmen_settle_it_within_twelve_phases(tmp_path):
    phases = [duel(tmp_path, seed) for seed in range(31)]
    assert median(phases) <= 12


@pytest.mark.parametrize(
    ("drawing", "foe", "hero_kit", "deed"),
    [
        ("@X.>", "duellist", ("sword", "shield", "plate"), "feint"),
        ("@X.>", "duellist", ("sword", "plate"), "guard is parry"),
        ("@X.>", "duellist", ("sword", "plate"), "blow is thrust"),
        ("@.....=X\n>", "gunman", ("rifle", "bullet", "plate"), "is now kneeling"),
        ("@..........|=X\n>", "gunman", ("plate",), "takes aim"),
        ("@....|X\n>", "gunman", ("plate", "scabbard"), "readies the six-gun"),
        ("@=.....|X\n>", "gunner", ("plate", "scabbard"), "spray -12"),
        ("...\nX@X\n...>", "wolf", ("plate", "scabbard"), "flank +14"),
    ],
)
def test_foes_use_the_manoeuvres_too(begin, drawing, foe, hero_kit, deed):
    head = '[creatures.gunner]\nextends = "gunman"\n'
    head += 'gear = ["machine-gun", "bullet", "bullet", "bullet"]'
    legend = {"X": f'creature = "{foe}", alert = true', "|": 'terrain = "bars"'}

    logs = ""
    for seed in range(4):
        game = begin(drawing, legend=legend, head=head, level="sight = 14", kit=hero_kit, seed=seed)
        for _ in range(15):
            game.attempt("wait")
        logs += game.log
    assert deed in logs


def test_a_long_act_stops_when_a_foe_closes_and_keeps_its_progress(begin):
    game = begin(
        "@.....X>", kit=("musket", "bullet"), legend={"X": 'creature = "skeleton", alert = true'}
    )
    game.rig(19, then=highest).do("shoot", target=game.foe.id).do("reload")
    assert game.foe.cell == (2, 1)
    left = int(game.news.split("You break off, with ")[1].split()[0])
    assert 20 < left < 24
    assert f"You begin again: reload ({left} seconds)" in game.do("reload").news


def test_an_archer_who_surrenders_as_its_reload_ends_does_not_finish_it(begin):
    head = '[creatures.bowman]\nextends = "goblin-archer"\ngear = ["bow", "arrow"]'
    game = begin(">@...a", legend={"a": 'creature = "bowman", alert = true'}, head=head)
    table, archer = game.rig(then=highest).run.table, game.foe.id
    game.wait_until(lambda _: table.world.find(archer, Busy))
    game.walk("lll")
    table.world.edit(archer, Busy).until = table.state.clock
    sides.rouse(table, archer, "fleeing")
    assert "surrenders" in game.do("wait").log
    assert "readies" not in game.log


def test_a_hero_whose_captor_is_charmed_can_move_at_once(begin):
    game = begin("@h.>\n....", hero="nimue", until=in_a_round)
    game.run.table.world.put(HERO, Caught(game.foe.id, "entangled", 2, 3))
    cast = next(it for it in game.view.offer("cast").commands if it.choice == "charm")
    game.rig(then=highest).run.submit(replace(cast, cell=game.foe.cell))
    assert "You are free." in game.news
    assert game.walk("j").view.here == (1, 2)
