from tests.tabletop import highest, lowest

ALERT = {"X": 'creature = "soldier", alert = true', "K": 'creature = "skeleton", alert = true'}


def wounded(game):
    """A blow that takes half of a soldier's hit points, and then the worst of dice."""
    return game.rig(3, then=lowest).do("attack", target=game.foe.id)


def test_a_badly_hurt_foe_flees_shuts_the_door_and_later_rallies(start):
    game = wounded(start("#######\n@X.'....>\n#######", hero="hild", legend=ALERT))
    assert "turns to flee" in game.news
    assert "shuts the door" in game.news
    game.walk("lllll").wait_until(lambda it: "stops running" in it.log)


def test_a_cornered_foe_surrenders_and_can_be_questioned(start):
    game = wounded(start(">@X#....", hero="hild", legend=ALERT))
    assert "surrenders" in game.news
    assert (game.view.foes, game.view.slain) == ([], {"soldier": 1})
    assert "a spear" in [it.name for it in game.view.things_at(game.view.hero.cell)]
    game.walk("l").rig(6).answer(0)
    assert game.view.terrain((8, 1)).name == "floor"


def test_the_mindless_never_test_their_nerve(start):
    assert "nerve" not in wounded(start("@K.>", hero="hild", legend=ALERT)).news


def test_a_hurt_foe_that_holds_its_nerve_drinks_its_potion(start):
    game = start("@X.>", hero="hild", legend=ALERT).rig(3, 6, then=lowest).walk("l")
    assert "The soldier drinks a healing potion" in game.news


def test_factions_fight_each_other_and_leave_the_hero_out_of_it(start, rules):
    head = '[factions]\nclan = { peaceful = true, foes = ["monsters"] }'
    game = start(
        "@.......gC>", rules=rules, head=head, legend={"C": 'creature = "ogre", faction = "clan"'}
    )
    game.wait_until(lambda it: "dies" in it.log)
    assert game.view.round == 0


def test_striking_one_of_a_peaceful_faction_sets_them_all_on_the_hero(start, rules):
    head = "[factions]\nclan = { peaceful = true }"
    game = start(
        "@C..C>", rules=rules, head=head, legend={"C": 'creature = "ogre", faction = "clan"'}
    )
    assert game.view.foes == []
    game.rig(then=lambda sides: 2).do("attack", target=game.view.company[0].id)
    assert [foe.alertness for foe in game.view.foes] == ["hunting", "hunting"]


def test_an_archer_under_fire_takes_cover(start):
    archer = {"X": 'creature = "goblin-archer", alert = true'}
    game = (
        start("@......X.\n.....=...\n........>", hero="wren", legend=archer)
        .rig(then=lowest)
        .do("wait")
    )
    assert game.foe.cell != (8, 1)
    assert "cover 1" in game.do("shoot", target=game.foe.id).news


def test_a_light_shows_the_hero_to_a_watcher_and_the_dark_does_not(start, rules):
    game = start("@.......g>", rules=rules, level="dark = true", kit=("lantern",))
    assert game.view.foes == []
    game.do("douse").walk("llll").do("wait")
    assert "goblin" not in game.log
    assert "your light" in game.rig(then=highest).do("douse").do("wait").log
    assert game.view.in_the_dark is False


def test_a_foe_with_a_power_uses_it(start, rules):
    game = start(
        "@....X>",
        rules=rules,
        hero="hild",
        legend={"X": 'creature = "hedge-witch", alert = true'},
    )
    game.wait_until(lambda it: "The hedge witch uses Blast" in it.log, most=3)
    assert game.foe.cell == (6, 1)
