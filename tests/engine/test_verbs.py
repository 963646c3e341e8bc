import pytest

from game.engine.commands import Command
from tests.tabletop import WAYS, in_a_round, unnoticed


def hurt(game):
    """By walking in and out of the fire beside the start."""
    while game.view.hero.portrait.gauge.filled == 1:
        game.walk("l").answer(0).walk("h")
    return game


def test_a_shut_door_hides_a_room_that_is_then_remembered(start, rules):
    game = start("@+.!>", rules=rules)
    assert game.view.terrain((3, 1)).name == "the unknown"
    assert [it.name for it in game.walk("l").view.things_in_sight] == ["a healing potion"]
    view = game.do("shut", direction=WAYS["l"]).view
    assert not view.things_in_sight
    assert (view.terrain((3, 1)).name, len(view.things_at((4, 1)))) == ("floor", 1)


def test_a_level_stays_as_it_was_left_and_the_last_stairs_win(start, rules):
    game = start("@>", "<.>", rules=rules).do("drop", "healing-potion").walk("l").do("stairs")
    assert (game.view.depth, game.view.hero.cell) == (1, (1, 1))
    game.do("stairs").walk("h").do("pick-up", "healing-potion")
    assert game.walk("l").do("stairs").walk("ll").do("stairs").view.ending.won


def test_the_goal_bars_the_last_stairs_and_picks_the_ending(start):
    head = '[goal]\ncarrying = "silver-torc"\n[[endings]]\ntext = "Rich."'
    game = start("$@>", head=head).walk("l")
    assert game.attempt("stairs") == "You cannot leave yet: first bring the silver torc."
    game.walk("hh").do("pick-up", "silver-torc").walk("ll").do("stairs")
    assert game.view.ending.text == "Rich."


def test_what_is_wielded_and_worn_changes_the_odds(start, rules):
    game = start("@.......#\n........O>", rules=rules, kit=("knife", "great-axe", "plate"))
    before = game.view.matchup(game.foe)
    after = game.do("wield", "great-axe").do("take-off", "plate").view.matchup(game.foe)
    assert after.ours.of("harm") > before.ours.of("harm")
    assert after.theirs.of("down") + after.theirs.of("harm") > sum(
        map(before.theirs.of, ("down", "harm"))
    )
    assert game.do("wear", "plate").view.matchup(game.foe).theirs == before.theirs


def test_armour_cannot_be_changed_in_a_fight(start, rules):
    assert "not in a fight" in start("@g>", rules=rules, until=in_a_round).attempt(
        "take-off", "plate"
    )


def test_an_arrow_is_spent_and_lies_where_it_was_shot(start, rules):
    game = start("@...O>", rules=rules, hero="wren", until=unnoticed)
    game.do("shoot", target=game.foe.id)
    assert "11 arrows" in game.view.hero.gear
    assert [it.name for it in game.view.things_at((5, 1))] == ["an arrow"]


def test_a_thrown_weapon_leaves_the_hand(start, rules):
    game = start("@..O>", rules=rules, hero="hild", until=unnoticed).do("throw", "axe", cell=(4, 1))
    assert "Your axe" in game.news
    assert "axe" not in game.view.hero.gear


def test_a_potion_heals(start, rules):
    game = hurt(start("@&>", rules=rules))
    before = game.view.hero.portrait.gauge.filled
    assert game.do("drink", "healing-potion").view.hero.portrait.gauge.filled > before


def test_mead_betters_the_odds(start, rules):
    game = start("@.......O>", rules=rules, hero="wren", kit=("knife", "mead"))
    before = game.view.matchup(game.foe).notices
    assert game.do("drink", "mead").view.matchup(game.foe).notices <= before
    assert any("heartened" in tag or "Good Morale" in tag for tag in game.tags)


def test_rest_heals_and_takes_time(start, rules):
    game = hurt(start("+@&>", rules=rules)).rig(then=lambda sides: sides if sides == 6 else 2)
    assert "not safe" not in game.view.offer("rest").why_not
    assert game.do("rest").view.hero.portrait.gauge.filled == 1
    assert game.view.clock >= 3600
    assert game.attempt("rest") == "A rest would add nothing."


def test_a_refused_command_changes_nothing(start, rules):
    game = start("#@.g>", rules=rules)
    game.run.take_changes()
    before = game.run.take_changes()
    nonsense = [
        Command("fly"),
        Command("step"),
        Command("step", direction=(-1, 0)),
        Command("step", direction=(5, 5)),
        Command("attack", target=999),
        Command("drink", item=1),
        Command("throw", item=game.item("sword-from-the-stone"), cell=(-5, 900)),
        Command("brave", direction=(1, 0)),
        Command("answer", choice="0"),
    ]
    assert all(map(game.run.submit, nonsense))
    assert game.run.take_changes() == before


@pytest.mark.parametrize("ground", ["chasm", "deep-water", "bush"])
def test_walking_into_a_foe_attacks_it_whatever_it_is_on(start, ground):
    legend = {"e": f'creature = "eagle", asleep = true, terrain = "{ground}"'}
    game = start("@e\n>.", legend=legend).walk("l")
    assert "the eagle" in game.news and not game.view.question


def test_a_door_is_called_what_it_is(start):
    game = start("@H.>", legend={"H": 'terrain = "void-hatch"'}).walk("l")
    assert "You open the hatch." in game.news
