from tests.tabletop import lowest

OGRE = {"X": 'creature = "ogre", alert = true'}


def squire(game):
    return next(it for it in game.view.company if it.name == "squire")


def test_a_companion_follows_down_the_stairs_unless_told_to_stay(start, rules):
    game = start("q@.....>", "<...>", rules=rules).walk("llllll")
    assert squire(game).cell == (7, 1)
    assert squire(game.do("stairs")).side == "friend"
    assert game.do("order", choice="stay").do("stairs").view.company == []
    assert squire(game.do("stairs")).portrait.tags[-1].text == "will stay"


def test_the_hero_changes_places_with_a_companion(start):
    game = start("@q.>").walk("l")
    assert (game.view.hero.cell, squire(game).cell) == ((2, 1), (1, 1))


def test_a_companion_fights_unless_kept_back(start, rules):
    for order, fights in (("follow", True), ("keep back", False)):
        game = start("q..\n.@X>", rules=rules, hero="king-arthur", legend=OGRE).do(
            "order", choice=order
        )
        for _ in range(4):
            game.do("wait")
        assert (
            "squire" in game.log.split(f"will {order}.")[1].replace("squire acts", "")
        ) == fights


def test_a_fallen_companion_is_carried_and_comes_round_with_rest(start):
    game = start("@qX.>", "<.>", hero="king-arthur", legend=OGRE).rig(1, 6, then=lowest).do("wait")
    game.rig(then=lambda sides: sides).wait_until(lambda it: squire(it).down)
    while game.view.foes:
        game.walk("l")
    light = game.view.load.carried
    game.do("carry", target=squire(game).id)
    assert game.view.load.carried > light + 80
    game.walk("l" * (5 - game.view.hero.cell[0])).do("stairs").do("rest")
    assert "The squire comes round." in game.news
    assert not squire(game).down


def test_the_death_of_whom_the_goal_needs_ends_the_run(start):
    game = start(
        "@X>",
        head='[goal]\nalongside = "leech"',
        legend={"X": 'creature = "leech"'},
        hero="king-arthur",
    )
    game.rig(6).do("attack", target=game.view.company[0].id)
    assert "undone by the death of the infirmarian" in game.view.ending.headline


def test_a_companion_who_cannot_change_places_stands_aside(start):
    legend = {"E": 'creature = "drowner", faction = "party", terrain = "water"'}
    game = start("##~##\n#@E.>\n#####", legend=legend).walk("l")
    assert (game.view.here, game.view.company[0].cell) == ((3, 2), (3, 1))
