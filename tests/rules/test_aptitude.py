from tests.tabletop import highest, in_a_round, lowest


def test_order_is_awareness_and_combat_with_ties_to_the_hero(start):
    game = start("g@w>", until=lambda it: len(it.view.order) == 3)
    assert [(one.name, n) for one, n in game.view.order] == [
        ("wolf", 2),
        ("Arthur", 1),
        ("goblin", 1),
    ]


def test_damage_is_margin_and_weapon_less_armour(start):
    game = start("@h>", until=in_a_round).rig(5).walk("l")
    assert "for 3. | hit d6 5 + Combat 1 = 6 vs 3 | damage margin 3 + Sword" in game.news
    assert "- leather 1 = 3" in game.news


def test_allies_help_a_knife_through_plate(start):
    game = start("g@g>", until=lambda it: len(it.view.order) == 3).rig(6, 1).do("wait")
    assert "stabs you for 2. | hit d6 6 + Combat 1 + allies 1" in game.news


def test_past_no_hit_points_the_body_fails_and_rest_mends_it_first(start):
    game = start("@&>")
    for _ in range(3):
        game.walk("l").answer(0).walk("h").do("wait")
    assert game.tags == ["5 from falling", "Dex -1"]
    game.rig(then=highest).do("rest")
    assert game.news.count("recovery d6 6 + Constitution 1") == 5
    assert game.news.count("HP 1/5") == 2  # first aid gave one, and the first hour Dexterity
    assert game.news.endswith("You rest for 5 hours, and rise well.")


def test_worn_armour_weighs_half(start):
    game = start("@>", kit=("plate",)).rig(then=lowest)
    assert game.view.load.carried == 25
    assert game.do("take-off", "plate").view.load.carried == 50
