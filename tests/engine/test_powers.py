import pytest

from game.content.catalogue import stock

MAGE = f"""
[heroes.mage]
extends = "king-arthur"
gear = ["amber", "amber", "amber", "amber", "scabbard"]
powers = {list(stock().powers)}
figures.aptitude = {{ magic = 4 }}
figures.warlocks = {{ sorcery = 6 }}
figures.timelords = {{ sorcery = 8 }}
"""
ROOM = ".......#..\n@...X..#.r\n.......#.>"


@pytest.fixture
def cast(start, rules):
    def cast(choice, cell, works):
        """On the first seed on which it works."""

        def casting(game):
            game.do("cast", choice=choice, cell=cell)
            return works(game.answer(0) if game.view.question else game)

        legend = {"X": 'creature = "ogre"'}
        return start(ROOM, rules=rules, hero="mage", head=MAGE, legend=legend, until=casting)

    return cast


def ogre(game):
    return next(it for it in game.view.company if it.name == "ogre")


@pytest.mark.parametrize("power", ["blast", "lash", "dirge", "sap"])
def test_a_harmful_power_harms(cast, power):
    game = cast(
        power,
        (5, 2),
        lambda it: "ogre" in it.log and it.view.company and ogre(it).portrait.gauge.filled < 1,
    )
    assert ogre(game).alertness in ("hunting", "fleeing")


def test_a_charmed_foe_follows_the_hero(cast):
    game = cast("charm", (5, 2), lambda it: ogre(it).side == "friend").do("wait").do("wait")
    assert ogre(game).cell == (2, 2)


def test_a_held_foe_is_free_once_the_caster_lets_go(cast):
    game = cast("hold", (5, 2), lambda it: "concentrating" in it.tags)
    assert ogre(game).cell == (5, 2)
    assert "can move again" in game.do("let-go").news


def test_an_illusion_draws_one_who_believes_it(cast):
    game = cast("illusion: lure", (7, 1), lambda it: ogre(it).alertness == "lured").do("wait")
    assert ogre(game).cell[0] == 6


def test_clairvoyance_shows_a_place_but_gives_no_line_of_fire(cast):
    game = cast("clairvoyance", (9, 2), lambda it: True)
    rat = next(it for it in game.view.foes if it.name == "rat")
    assert (
        game.attempt("cast", choice="blast", cell=rat.cell) == "Pick an open spot that you can see."
    )


def test_teleport_moves_the_hero(cast):
    assert cast("teleport", (7, 3), lambda it: True).view.hero.cell == (7, 3)
