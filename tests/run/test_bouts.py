import re
from contextlib import closing

import pytest

from game.engine.commands import Command
from game.engine.sides import rouse
from game.engine.state import HERO
from game.run.arena.bout import LONGEST, Bout
from game.run.run import Run
from game.run.setup import set_up
from tests.arena import card, fight, first_with


@pytest.mark.parametrize(
    "sides", [("arthur", "goblin:3"), ("nimue,wolf", "morgan,goblin-archer"), ("wren", "hild")]
)
def test_a_fight_is_the_same_whichever_side_was_named_first(rules, sides):
    one, other = card(rules, *sides), card(rules, *sides[::-1])
    for seed in range(3):
        (ours, log), (theirs, same_log) = fight(one, seed), fight(other, seed, swapped=True)
        assert log == same_log
        assert (ours.winner, ours.how) == (1 - theirs.winner, theirs.how)


def test_swapping_changes_places_and_first_move():
    for swapped, first in ((False, 0), (True, 1)):
        with closing(Bout(card("warlocks", "goblin", "goblin"), 0, swapped)) as bout:
            (mover,), (other,) = bout.figures(first), bout.figures(1 - first)
            assert bout.mover == mover.id
            assert other.cell[0] - mover.cell[0] == 6


def test_a_hero_on_either_side_has_the_figures_of_ordinary_play(rules):
    with closing(Run(set_up("barrow", rules, "morgan", 0))) as run:
        expected = run.table.rules.sheets.sheet(run.table, HERO)
    with closing(Bout(card(rules, "morgan", "morgan"))) as bout:
        sheets = [bout.table.rules.sheets.sheet(bout.table, it) for (it,) in bout.fighters]
    assert sheets == [expected, expected]


@pytest.mark.parametrize(
    ("book", "foe", "words"),
    [
        ("aptitude", "ogre", "Hild's body is failing"),
        ("warlocks", "ogre", "Death table: Hild"),
        ("timelords", "goblin+plate", "Hild's blow is thrust"),
        ("aptitude", "horror", "shakes Hild"),
    ],
)
def test_the_rules_for_heroes_apply_to_one_on_the_second_side(book, foe, words):
    assert first_with(card(book, foe, "hild"), words)


def test_heroes_never_run_and_are_never_charmed(rules):
    drawn = card(rules, "nimue,taliesin", "nimue,taliesin")
    for seed in range(4):
        assert not re.search("flee|stands firm|friend for", fight(drawn, seed)[1])


def test_creatures_fight_each_other_in_rounds_with_initiative_and_guards():
    _, log = first_with(card("timelords", "goblin", "goblin"), "blocks the")
    assert "The gold goblin acts on" in log
    assert "The blue goblin acts on" in log


def test_a_charmed_foe_fights_for_the_caster_and_counts_for_neither_side():
    verdict, _ = first_with(card("warlocks", "goblin", "nimue"), "is Nimue's friend")
    assert verdict == (1, "charmed")
    assert first_with(card("warlocks", "goblin:4", "nimue"), "The goblin stabs the goblin")


def test_a_rout_is_a_loss():
    assert first_with(card("aptitude", "arthur", "goblin"), "turns to flee")[0] == (0, "routed")


def test_a_surrender_is_a_loss():
    with closing(Bout(card("warlocks", "goblin:2", "king-arthur"))) as bout:
        (_, cornered), (king,) = bout.fighters
        bout.table.world.place(cornered, (3, 2))
        bout.table.world.place(king, (4, 3))
        rouse(bout.table, cornered, "fleeing")
        bout.play()
        assert bout.verdict == (1, "surrendered")


def test_two_who_cannot_reach_each_other_draw():
    with closing(Bout(card("aptitude", "measuring-worm", "measuring-worm", apart=30))) as bout:
        bout.play()
        assert (bout.verdict, bout.view.round) == ((None, "stalemate"), LONGEST)


def test_a_burst_that_takes_the_victor_too_is_a_draw():
    drawn = card("aptitude", "rat", "walking-mine")
    assert (None, "both out") in (fight(drawn, seed)[0] for seed in range(40))


def test_the_onlooker_takes_no_part(rules):
    with closing(Bout(card(rules, "morgan,ellis", "ogre,firebrand"), 3)) as bout:
        assert bout.submit(Command("wait")) == "You are only looking on."
        bout.play()
        assert not re.search(r"(?i)\byour?\b|onlooker|something", str(bout.log))
