"""Ground and hazards that combine."""

import pytest

from game.engine.commands import Command

KEG = {"K": 'fixture = "keg"', ",": 'terrain = "powder"', "g": 'creature = "goblin", asleep = true'}
GAS = {"*": 'hazard = "marsh-gas"'}
FLASKS = """
[items.gas-flask]
bursts = "fumes"
[items.spark]
bursts = "arc"
[items.icicle]
bursts = "frost"
[items.puncture]
bursts = "breach"
"""


def lying(game, sort):
    view = game.view
    return {it.cell for it in view.things_in_sight if it.sort == sort}


def throw(game, item, cell):
    game.do("throw", item, cell=cell)
    return game


def test_a_powder_trail_runs_to_a_keg_whose_blast_sets_off_the_next(start, rules):
    game = start("@,,,,,K.K>", rules=rules, legend=KEG, kit=("lantern",))
    game.do("ignite", direction=(1, 0))
    assert game.log.count("keg bursts") == 2
    assert not lying(game, "keg")


def test_a_blast_breaks_a_door_but_never_one_that_only_a_key_opens(start):
    legend = KEG | {"L": 'key = "key", key_only = true', "k": 'item = "key"'}
    game = start("######+#\n@k...,K>\n######L#", legend=legend, kit=("fire-flask",))
    throw(game, "fire-flask", (5, 2))
    game.walk("l")
    assert game.run.table.world.level.terrain((7, 1)).name == "rubble"
    assert game.run.table.world.level.terrain((7, 3)).name == "locked door"


def test_a_gunshot_lights_all_the_gas_that_it_is_fired_in(start):
    game = start("@****..g>", legend=GAS | KEG, kit=("revolver", "bullet")).walk("l")
    game.do("shoot", target=game.foe.id)
    assert "lights the gas" in game.log and not lying(game, "marsh-gas")


def test_gas_is_held_by_a_door_spares_the_dead_and_thins(start, rules):
    legend = {"k": 'creature = "skeleton", asleep = true'} | KEG
    game = start("@....kg+g>", rules=rules, legend=legend, head=FLASKS, kit=("gas-flask",))
    throw(game, "gas-flask", (7, 1))
    table = game.run.table
    assert {table.world.cell(it)[0] for it in table.state.clouds} == {5, 6, 7}
    assert "the skeleton" not in "".join(it for it in game.log.split("\n") if "poison gas" in it)
    assert "poison gas" in game.log
    game.wait_until(lambda it: not table.state.clouds)


def test_smoke_hides_what_is_behind_it_until_it_clears(start):
    game = start("@......g>", legend=KEG, kit=("smoke-pot",))
    assert game.view.foes and not throw(game, "smoke-pot", (5, 1)).view.foes
    game.wait_until(lambda it: it.view.foes)


def test_lightning_runs_through_water_and_the_forecast_says_so(start):
    legend = {"g": 'creature = "goblin", asleep = true, terrain = "water"'}
    game = start("@~~~g.>", legend=legend, head=FLASKS, kit=("spark",))
    command = Command("throw", game.item("spark"), cell=(5, 1))
    assert "would catch" not in game.view.forecast(command).note
    assert "would catch you" in game.walk("l").view.forecast(command).note
    assert "shocks you" in throw(game, "spark", (5, 1)).log


def test_frost_bridges_deep_water(start):
    game = start("@.W.>", legend={"W": 'terrain = "deep-water"'}, head=FLASKS, kit=("icicle",))
    throw(game.walk("ll").answer(1).walk("h"), "icicle", (2, 1))
    assert game.view.terrain((3, 1)).name == "ice"


def test_a_breach_puts_out_fire_and_sucks_creatures_in(start):
    game = start("@......&.g>", legend=KEG, head=FLASKS, kit=("puncture",))
    assert "is sucked in" in throw(game, "puncture", (7, 1)).log
    assert not lying(game, "fire")


def test_a_mine_goes_off_once(start, rules):
    head = '[hazards.mine]\nnature = "trap"\nbursts = "smoke"\nrank = 20'
    game = start("@.m.>", rules=rules, head=head, legend={"m": 'hazard = "mine"'}).walk("ll")
    game = game.answer(0) if game.view.question else game
    assert game.walk("lh").log.count("set off the mine") == 1


def test_a_current_carries_whoever_ends_a_turn_of_a_fight_in_it(start):
    legend = {"c": 'terrain = "current-south"', "k": 'creature = "skeleton", alert = true'}
    game = start("@c....k\n#c#####\n#c#####\n#>#####", legend=legend)
    assert game.walk("l").do("wait").view.here == (2, 3)


def test_a_creature_comes_apart_into_others(start, rules):
    head = '[creatures.nest]\nextends = "rat"\nleaves = ["rat", "rat"]\ntraits = ["rooted"]'
    game = start(
        "@N..>", rules=rules, hero="king-arthur", head=head, legend={"N": 'creature = "nest"'}
    )
    nest = game.foe.id
    while "comes apart" not in game.log:
        game.do("attack", target=nest)
    assert [it.name for it in game.view.foes] == ["rat", "rat"]


@pytest.mark.parametrize(("trait", "comes_to"), [("rooted", 6), ("swimmer", 6), ("beast", 2)])
def test_some_creatures_keep_to_their_ground(start, trait, comes_to):
    head = f'[creatures.thing]\ngear = ["bite"]\ntraits = ["{trait}"]'
    legend = {"X": 'creature = "thing", alert = true, terrain = "water"'}
    game = start("@..~~X>", head=head, legend=legend)
    assert game.do("wait").do("wait").do("wait").foe.cell == (comes_to, 1)


def test_a_bump_into_a_keg_asks_first(start):
    game = start("@K.>", legend=KEG).walk("l")
    assert "caught in the blast" in game.view.question.options[0].label
    assert "bursts" not in game.answer(1).log and "bursts" in game.walk("l").answer(0).log


@pytest.mark.parametrize(("flask", "hazard"), [("fire-flask", "fire"), ("gas-flask", "fumes")])
def test_more_of_what_a_foe_already_stands_in_is_shown_to_do_nothing(start, flask, hazard):
    def harm_shown(ground):
        legend = {"X": f'creature = "troll", asleep = true{ground}'}
        game = start("@...X.>", legend=legend, head=FLASKS, kit=(flask,))
        foe = game.foe
        shown = game.view.forecast(Command("throw", game.item(flask), cell=foe.cell)).of("harm")
        return shown, throw(game, flask, foe.cell).run.news[1].text

    shown, told = harm_shown("")
    assert shown == 1 and "the troll for" in told
    assert harm_shown(f', hazard = "{hazard}"')[0] == 0


def test_a_foes_odds_name_the_power_that_its_weapon_brings(start):
    game = start("@X>", legend={"X": 'creature = "cur"'}, head='[creatures.cur]\ngear = ["rapier"]')
    assert game.view.matchup(game.foe).theirs.note == "any harm risks Wrench"


def test_a_bursts_odds_warn_of_a_second_that_it_could_start(start):
    game = start("@..K>", legend=KEG, head=FLASKS, kit=("icicle",))
    shown = game.view.forecast(Command("throw", game.item("icicle"), cell=lying(game, "keg").pop()))
    assert shown.note.endswith("may burst the powder keg")
