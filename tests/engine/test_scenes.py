import pytest

from game.content.catalogue import stock
from game.content.terms import SKILLS

DOOR = {"L": 'terrain = "locked-door"'}
SAGE = {"S": 'fixture = "statue", scene = "sage"'}


def sage(*choices, more=""):
    listed = ", ".join(f"{{ {choice} }}" for choice in choices)
    return f'[scenes.sage]\ntext = "Well?"\n{more}\nchoices = [{listed}]'


def labels(game):
    return [it.label for it in game.view.question.options]


def test_the_odds_shown_for_any_skill_are_those_of_the_roll(start, rules):
    sides = 6 if rules == "aptitude" else 20
    for skill in SKILLS[::7]:
        head, passed = sage(f'label = "Try", test = {{ skill = "{skill}" }}'), 0
        for face in range(1, sides + 1):
            game = start("@S>", rules=rules, legend=SAGE, head=head).walk("l")
            shown = game.view.question.options[0].detail
            passed += " success" in game.rig(face).answer(0).news
        assert shown.startswith(f"{skill} {round(100 * passed / sides)}%")


def test_flags_open_and_close_choices_and_a_price_bars_one(start, rules):
    head = sage(
        'label = "Ask", when.unless = ["asked"], success = { set = ["Asked"], goto = "sage" }',
        'label = "Buy", when = { flags = ["asked"] }, pay = 9',
    )
    game = start("@S>", rules=rules, legend=SAGE, head=head).walk("l")
    assert labels(game) == ["Ask", "Leave"]
    assert labels(game.answer(0)) == ["Buy", "Leave"]
    assert game.attempt("answer", choice="0") == "Not yet: needs 9 pence."


def test_a_failure_with_no_stated_cost_makes_a_noise(start):
    legend = SAGE | {"X": 'creature = "rat", asleep = true'}
    head = sage('label = "Try", test = { skill = "lore" }')
    game = start("X...@S>", legend=legend, head=head).walk("l")
    assert game.view.question.options[0].detail.endswith("risks noise")
    assert "The noise wakes the rat" in game.rig(1).answer(0).news


def test_slow_work_cannot_be_begun_while_hunted(start, rules):
    game = start("X#@L>", rules=rules, legend=DOOR | {"X": 'creature = "rat", alert = true'}).walk(
        "l"
    )
    assert [it.detail for it in game.view.question.options if it.barred] == [
        "needs an iron key",
        "not while you are hunted",
    ]


@pytest.mark.parametrize("terrain", ["chasm", "cliff", "deep-water"])
def test_a_crossing_takes_a_companion_along(start, rules, terrain):
    game = start(
        "q@XX...>", rules=rules, hero="king-arthur", legend={"X": f'terrain = "{terrain}"'}
    )
    while game.view.hero.cell == (2, 1):
        game.walk("l").answer(0)
        if game.view.question:
            game.answer(1)
    assert [game.view.hero.cell[0], game.view.company[0].cell[0]] == [5, 6]


def test_searching_finds_a_secret_door_and_its_odds_give_nothing_away(start, rules):
    hidden = {"D": 'terrain = "wall", secret = "door"'}
    game = start("@D>", rules=rules, legend=hidden, until=lambda it: "hidden" not in it.log)
    search = game.view.offer("search").commands[0]
    odds = game.view.forecast(search)
    assert odds == start("@#>", rules=rules).view.forecast(search)
    while game.view.terrain((2, 1)).name == "wall":
        game.do("search")
    assert game.view.clock > 50


@pytest.mark.parametrize("hazard", [name for name, it in stock().hazards.items() if it.damage])
def test_every_hazard_does_its_harm_under_every_rulebook(start, rules, hazard):
    nature, head = stock().hazards[hazard].nature, ""
    if nature == "need":
        head = f'needs = ["{hazard}"]\n'
    befalls = "" if nature in ("need", "climate") else f'hazard = "{hazard}"'
    head += sage(
        f'label = "Meet it", success = {{ {befalls} }}', 'label = "Wait", seconds = 700_000'
    )
    game = start(
        "@S>",
        rules=rules,
        legend=SAGE,
        head=head,
        kit=(),
        level=f'climate = "{hazard}"' * (nature == "climate"),
    )
    for choice in (0, 1) * 20:
        game.walk("l").answer(choice)
        if game.view.ending or game.view.hero.portrait.gauge.filled < 1 or "Sickened" in game.log:
            return
    raise AssertionError(game.log)


def test_a_choice_keeps_its_place_when_others_are_gone(start):
    head = sage('label = "One", once = true', 'label = "Two"')
    game = start("@S>", legend=SAGE, head=head).walk("l").answer(0).walk("l")
    assert [(it.label, it.place) for it in game.view.question.options] == [("Two", 1), ("Leave", 2)]


def test_someone_to_talk_to_is_remembered_out_of_sight(start):
    game = start("i@" + "." * 12 + ">")
    assert not game.view.things_at((1, 1))
    assert [it.blocks for it in game.walk("l" * 12).view.things_at((1, 1))] == [True]
