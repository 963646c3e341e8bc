"""Powers that are over in an instant, and the items that hold them."""

import pytest

from game.content.catalogue import stock
from game.engine.commands import Command

SOLDIER = {"m": 'creature = "soldier", alert = true', ":": 'terrain = "chasm"'}


def wand(power, more="charges = 20"):
    return f'[items.wand]\npower = "{power}"\npotency = 20\n{more}\n'


def cast(game, power, aimed=True):
    return game.do("cast", "wand", choice=power, cell=game.foe.cell if aimed else None)


@pytest.fixture
def facing(start, rules):
    def facing(power, ground="@....m......>"):
        asleep = SOLDIER | {"m": 'creature = "soldier", asleep = true'}
        return start(ground, rules=rules, head=wand(power), legend=asleep, kit=("wand", "plate"))

    return facing


@pytest.mark.parametrize(
    ("power", "told"),
    [
        ("heave", "is driven back"),
        ("haul", "is dragged in"),
        ("change-places", "changes places with you"),
        ("banish", "is suddenly elsewhere"),
        ("terror", "turns to flee"),
        ("slumber", "falls asleep"),
        ("wrench", "drops the spear"),
    ],
)
def test_a_power_aimed_at_a_creature_shows_its_odds_and_takes(facing, power, told):
    game = facing(power)
    (chance,) = game.view.forecast(
        Command("cast", game.item("wand"), None, (6, 1), None, power)
    ).odds.values()
    assert chance > 0.7
    while told not in game.log:
        cast(game, power)


def test_a_foe_pushed_over_a_brink_is_lost_and_leaves_its_gear(facing):
    game = facing("heave", ">@...m::")
    while "is lost in the chasm" not in game.log:
        cast(game, "heave")
    assert not game.view.foes and "spear" in {it.sort for it in game.view.things_in_sight}


def test_what_is_summoned_is_a_friend_that_fades(start, rules):
    game = start(
        "@..>",
        rules=rules,
        head=wand("call-wolf").replace("potency = 20", "potency = 1"),
        kit=("wand",),
    )
    assert [it.side for it in cast(game, "call-wolf", aimed=False).view.company] == ["friend"]
    game.wait_until(lambda it: not it.view.company)


def test_a_wand_is_gone_with_its_last_charge(start):
    game = start("@>", head=wand("dowsing", "charges = 2"), kit=("wand",))
    assert cast(game, "dowsing", aimed=False).view.pack[0].name == "a wand (1 of 2)"
    assert cast(game, "dowsing", aimed=False).view.pack == []


def test_a_caster_pays_from_a_battery_that_refills_and_is_asked_nothing(start, rules):
    game = start("@....>", rules=rules, hero="morgan")
    for left in (2, 1, 0):
        game.do("cast", choice="lightning", cell=(5, 1))
        assert f"witch-stone {left}/3" in game.tags and not game.view.question
    assert game.view.health.filled == 1
    game.wait_until(lambda it: "witch-stone 3/3" in it.tags)
    assert 85 <= game.view.clock <= 100


def test_a_weapon_is_keener_against_its_bane(start, rules):
    def odds(bane):
        head = f'[items.blade]\nweapon = {{ heft = "light", bane = "{bane}" }}'
        game = start("@T>", rules=rules, head=head, kit=("blade",))
        return game.view.matchup(game.foe).ours.worth

    assert odds("regenerates") > odds("fae")


def test_a_weapon_works_its_power_when_it_draws_blood(start, rules):
    head = '[items.blade]\npotency = 20\nweapon = { heft = "light", power = "rally" }\n'
    head += "[creatures.ox]\nsize = 'large'\nfigures.aptitude.hp = 20"
    game = start(
        "@X>", rules=rules, head=head, kit=("blade", "plate"), legend={"X": 'creature = "ox"'}
    )
    while "take heart" not in game.log:
        game.do("attack", target=game.foe.id)


def test_no_hero_can_learn_to_heal_for_nothing():
    assert all(it.innate for it in stock().powers.values() if "mend" in it.effects)
    for kind in stock().items.values():
        mends = kind.power and "mend" in stock().powers[kind.power].effects
        assert not mends or kind.natural or (kind.charges and not kind.refills), kind.name
