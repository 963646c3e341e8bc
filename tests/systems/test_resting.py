from game.engine.commands import Command
from game.engine.words import odds_text
from tests.tabletop import lowest

NEEDS = 'needs = ["hunger", "sleep"]\n'
BENCH = {"S": 'fixture = "statue", scene = "bench"'}


def bench(outcome="", seconds=0):
    choice = f'{{ label = "Sit", seconds = {seconds}, success = {{ {outcome} }} }}'
    return f'[scenes.bench]\ntext = "A bench."\nchoices = [{choice}]'


def test_a_tired_hero_sleeps_and_eats_and_is_told_so_first(start, rules):
    game = start(
        "@S>",
        rules=rules,
        legend=BENCH,
        head=NEEDS + bench(seconds=72_000),
        kit=("ration", "ration"),
    )
    game.walk("l").answer(0)
    assert odds_text(game.view.forecast(Command("rest"))) == "about 8 hours · food: 1 of 2 days"
    assert game.do("rest").news.endswith("You eat a ration.\nYou rest for 8 hours, and rise well.")
    assert {"food: 1 day", "lost sleep in 23 hours"} <= set(game.tags)


def test_harm_breaks_off_a_rest(start):
    game = start("@S>", legend=BENCH, head=bench('hazard = "long-fall"'), level='climate = "cold"')
    game.walk("l").answer(0).rig(then=lowest)
    assert "cold may wake you in 59 minutes" in odds_text(game.view.forecast(Command("rest")))
    assert game.do("rest").news.endswith("and the pain wakes you.")


def test_a_wanderer_breaks_off_a_rest(start):
    def disturbed(game):
        return "stirs" in game.walk("l").answer(0).rig(then=lowest).do("rest").news

    drawing, head = "S@" + "." * 14 + ">", bench('hazard = "long-fall"')
    game = start(
        drawing[::-1], legend=BENCH, head=head, level='wanderers = ["rat"]', until=disturbed
    )
    assert "You rest for 1 hour." in game.news


def test_a_hero_who_falls_in_a_killing_climate_never_wakes(start):
    game = start("@S>", legend=BENCH, head=bench(seconds=3600), level='climate = "killing-cold"')
    assert "killed by the killing cold" in game.walk("l").answer(0).view.ending.headline


def test_a_rest_that_would_starve_the_hero_is_refused(start, rules):
    head = 'needs = ["hunger"]\n[hazards.hunger]\nextends = "hunger"\nonset = 1800'
    game = start("@&.>", rules=rules, hero="king-arthur", kit=(), head=head)
    while game.view.health.filled == 1:
        game.walk("l").answer(0).walk("h")
    assert "You need food first" in game.attempt("rest")


def test_a_long_rest_stops_short_of_hunger(start):
    head = 'needs = ["hunger"]\n[hazards.hunger]\nextends = "hunger"\nonset = 9000'
    game = start("@&.>", hero="king-arthur", kit=(), head=head).walk("l").answer(0).walk("h")
    assert "2 hours, and get up before hunger" in game.rig(then=lowest).do("rest").log
