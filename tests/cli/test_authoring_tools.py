import json
import tomllib

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from game.cli.list import LISTS
from game.cli.main import main
from game.content.catalogue import SHELVES, stock
from game.run.player.heroes import save_hero


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(*words, code=0):
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def listed(what):
    return {it["id"]: it for it in json.loads(run("list", what, "--json"))}


def test_a_new_scenario_is_sound_and_passes_its_walkthrough():
    assert "dicebound preview old-mill.toml" in run("new", "old-mill")
    assert "has won" in run("demo", "old-mill.toml")
    assert "No problems" in run("preview", "old-mill")


def test_a_new_scenario_can_be_won(rules):
    run("new", "mill")
    report = json.loads(run("simulate", "mill.toml", "--rules", rules, "--runs", "4", "--json"))
    assert report["wins"] > 0


@pytest.mark.parametrize(
    ("name", "file", "title"),
    [
        ("old_mill.toml", "old_mill.toml", "Old Mill"),
        ("v1.2", "v1.2.toml", "V1.2"),
        ('Zoë\'s "Inn" 🙂', 'Zoë\'s "Inn" 🙂.toml', 'Zoë\'s "Inn" 🙂'),
    ],
)
def test_the_title_comes_from_the_name(folder, name, file, title):
    run("new", str(folder / name))
    assert tomllib.loads((folder / file).read_text("utf-8"))["title"] == title


def test_new_overwrites_nothing(folder):
    (folder / "mill.toml").write_text("precious")
    assert "already exists" in run("new", "mill", code=1)
    assert (folder / "mill.toml").read_text() == "precious"


@pytest.mark.parametrize(
    ("words", "says"),
    [([""], "will not do"), (["a/"], "will not do"), (["a\nb"], "will not do"),
     (["a/b"], "no folder a"), (["a/b", "--mine"], "not a path"), (["x" * 300], "cannot write")],
)  # fmt: skip
def test_new_refuses_a_bad_name(folder, words, says):
    assert says in run("new", *words, code=1)
    assert not list(folder.iterdir())


def test_the_players_own_scenarios_are_listed_even_when_broken(home):
    run("new", "mill", "--mine")
    (home / "scenarios/bad.toml").write_text("title = ")
    (home / "scenarios/odd.toml").write_text('title = "a\\u001b[2J"\n[[levels]]\nmap = "@>"')
    scenarios = listed("scenarios")
    assert (scenarios["mill"]["title"], scenarios["mill"]["trouble"]) == ("Mill", "")
    assert "bad.toml:1" in scenarios["bad"]["trouble"]
    assert "Broken: " in (text := run("list", "scenarios"))
    assert "a [2J" in text


def test_heroes_that_the_player_made_are_listed():
    save_hero(replace(stock().heroes["wren"], name="Ann", figures={"aptitude": {}}))
    assert listed("heroes")["ann"]["rules"] == ["aptitude"]


@pytest.mark.parametrize("what", LISTS)
def test_each_list_names_the_same_things_in_text_and_in_json(what):
    ids = [line.split()[0] for line in run("list", what).splitlines()]
    assert ids[what != "rules" :] == list(listed(what)) != []


def test_the_schema_has_every_shelf_and_lets_its_entries_extend():
    schema = json.loads(run("schema"))
    assert schema["required"] == ["levels"]
    for shelf in SHELVES:
        name = schema["properties"][shelf]["additionalProperties"]["$ref"].split("/")[-1]
        assert "extends" in schema["$defs"][name]["properties"]
        assert "required" not in schema["$defs"][name]
    assert schema["$defs"]["Scene"]["else"] == {"required": ["text"]}


def test_a_preview_in_text_shows_the_map_and_its_problems(folder):
    (folder / "map.txt").write_text("@.g^\n.Ж.>\n", "utf-8")
    text = run("preview", "map.txt", code=1)
    assert "@·g^\n" in text
    assert "map.txt:2:2: the glyph 'Ж' is not in the legend" in text


def test_preview_refuses_what_it_cannot_show(folder):
    assert "does not exist" in run("preview", "gone.toml", code=1)
    (folder / "one.toml").write_text('rules = ["warlocks"]\n[[levels]]\nmap = "@>"')
    assert "is for --rules warlocks" in run("preview", "one.toml", "--rules", "aptitude", code=1)
