import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from game.authoring.walkthrough import Walk
from game.cli.main import main
from game.content.files import ROOT
from game.content.library import shipped
from game.content.scenarios import find_scenario
from game.rules.aptitude.character import APTITUDE_FOR, GROUPS
from game.run.handbook import all_rules
from tests.tabletop import write_scenario

ENVOY = find_scenario("envoy")


def dicebound(*arguments):
    return CliRunner().invoke(main, arguments)


@pytest.mark.parametrize("number", all_rules())
def test_a_rules_demo(number):
    result = dicebound("demo", number, "--text")
    assert result.exit_code == 0, result.output
    assert number in result.output.split("==", 1)[1]


def test_every_demo_is_of_a_listed_rule():
    listed = json.loads(dicebound("list", "rules", "--json").output)
    assert {it["id"] for it in listed} == set(map(str.upper, shipped("demos")))
    assert {it["kind"] for it in listed} <= {"printed", "ruling", "house"}
    assert all(it["title"] for it in listed)


def test_a_demo_fails_if_its_rule_never_comes_into_play(monkeypatch):
    monkeypatch.setattr(
        "game.content.library.shipped", lambda _="": {"a44": ROOT / "scenarios/demos/A43.toml"}
    )
    result = dicebound("demo", "A44", "--text")
    assert (result.exit_code, result.stderr) == (1, "Error: A44 never came into play\n")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("wait\nexpect a dragon", "line 2, 'expect a dragon': that did not come about"),
        ("go east\nlook\nreject Arthur", "that came about"),
        ("roll 6\nwait", "never rolled"),
        ("roll 9\nsearch", "a d6 cannot show 9"),
        ("roll six", "whole numbers"),
        ("try wait", "should have been refused"),
        ("go west", "The way is blocked."),
        ("wiat", "Did you mean 'wait'?"),
        ("drop crown", "try sword from the stone"),
        ("choose yes", "none is open"),
        ("walk to Z", "not a glyph"),
        ("until never: wait", "1000 tries"),
    ],
)
def test_a_script_that_goes_wrong_says_where_and_why(tmp_path, script, cause):
    head = f"[[walkthroughs]]\nscript = '''{script}'''"
    result = dicebound("demo", write_scenario(tmp_path / "walk.toml", ["@.>"], head=head))
    assert (result.exit_code, cause in result.stderr) == (1, True), result.output


@pytest.mark.parametrize("route", ENVOY.adventure.walkthroughs, ids=lambda it: it.title)
def test_the_envoy_can_be_won_each_way(rules, route):
    lucky = (
        route.script.replace("otherwise high", "otherwise low")
        if rules == "timelords"
        else route.script
    )
    walk = Walk(ENVOY, replace(route, rules=rules, script=lucky))
    walk.play()
    assert "has won through The Envoy" in walk.printed[-1]


def test_every_aptitude_is_tested_somewhere_in_the_envoy():
    shelves, placed = (
        ENVOY.catalogue,
        [it for level in ENVOY.adventure.levels for it in level.legend.values()],
    )
    kinds = shelves.creatures | shelves.fixtures
    waiting = [it.scene for it in placed] + [shelves.terrain[it.terrain].scene for it in placed]
    waiting += [kinds[name].scene for it in placed if (name := it.creature or it.fixture)]
    reached, tested = set(), {"craft", "perception"}  # repair and search need no scene
    while waiting:
        if (name := waiting.pop()) and name not in reached:
            reached.add(name)
            for choice in shelves.scenes[name].choices:
                waiting += [choice.success.goto, choice.failure.goto]
                if choice.test and choice.test.difficulty != "easy":
                    tested.add(choice.test.skill)
    assert {APTITUDE_FOR[it] for it in tested} == {it for group in GROUPS.values() for it in group}
