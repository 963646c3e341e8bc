import json

import pytest

from tests.cli.test_authoring_tools import run
from tests.tabletop import write_scenario


def test_json_is_for_one_rulebook():
    report = json.loads(
        run(*["arena", "arthur", "goblin:3", "--rules", "WARLOCKS", "--runs", "6", "--json"])
    )
    assert (report["rules"], report["sides"]) == ("warlocks", ["arthur", "goblin:3"])
    assert sum(report["wins"]) + report["draws"] == report["runs"] == 6
    assert report["commands"] > report["runs"]
    assert report["seconds"] > 0


def test_without_a_rulebook_the_three_stand_side_by_side():
    lines = run("arena", "arthur,wren", "ogre@2", "--runs", "2").split("\n")
    assert lines[:2] == ["Gold: Arthur, Wren", "Blue: ogre (Rank 2)"]
    assert ["Aptitude", "Warlocks", "TimeLords"] in map(str.split, lines)
    assert next(it for it in lines if it.startswith("gold wins")).count("(") == 3


def test_watching_with_no_terminal_prints_the_log():
    log = run("arena", "arthur", "goblin", "--watch")
    assert "hit d6" in log
    assert " wins: " in log.split("\n")[-2]


def test_a_scenarios_own_can_fight_and_have_sheets(tmp_path):
    head = (
        '[creatures.imp]\nname = "imp \\u001b[2J"\ngear = ["fork"]\n[items.fork]\nextends = "knife"'
    )
    path = write_scenario(tmp_path / "imps.toml", ["@>"], head=head + "\nname = 'a|fork'")
    report = run("arena", "imp", "goblin+fork", "--runs", "2", "--scenario", path)
    assert "Gold: imp" in report
    assert "\x1b" not in report
    assert "| a\\|fork (in use) " in run("sheet", "imp", "--scenario", path)


def test_several_sheets_come_in_one_file():
    text = run("sheet", "Arthur", "goblin,ogre", "--rules", "timelords")
    assert [it for it in text.split("\n") if it[:2] == "# "] == ["# Arthur", "# Goblin", "# Ogre"]


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("arena", 2, "name two sides"),
        ("arena arthur", 2, "name two sides"),
        ("arena arthur gobin", 1, "Did you mean 'goblin'? Choose from: arthur"),
        ("arena arthur zzzz", 1, "Choose from: arthur, wren"),
        ("arena arthur goblin --rules gurps", 1, "aptitude, warlocks, timelords"),
        ("arena arthur goblin:0", 1, "a count goes from 1 to 30"),
        ("arena arthur goblin:99999999999999", 1, "a count goes from 1 to 30"),
        ("arena arthur goblin:20,rat:20", 1, "at most 30 fighters"),
        ("arena arthur@51 goblin", 1, "a Rank goes from 1 to 50"),
        ("arena arthur, goblin", 1, "a name is missing"),
        ("arena arthur+ goblin", 1, "an item is missing"),
        ("arena arthur+swrod goblin", 1, "Did you mean 'sword'?"),
        ("arena arthur/axe goblin", 1, "Choose from: sword-from-the-stone, plate"),
        ("arena arthur goblin --runs 1000000000", 2, "1<=x<=100000"),
        ("arena arthur goblin --watch --json", 1, "choose one"),
        ("sheet nobody", 1, "unknown hero or creature"),
    ],
)
def test_bad_input_gets_a_clear_error(words, code, message):
    assert message in run(*words.split(), code=code)
