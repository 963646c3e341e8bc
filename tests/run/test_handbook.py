import re

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.content.scenarios import find_scenario
from game.rules.aptitude import tables
from game.rules.aptitude.procedures import attacks
from game.run.handbook import all_rules, articles, search
from tests.rulepages import FOLDER, pages


def dicebound(*arguments):
    return CliRunner().invoke(main, arguments)


def test_the_pages_of_the_manual_are_current():
    written = {it.name: it.read_text("utf-8") for it in FOLDER.iterdir()}
    assert written == pages(), "run `make rules`"
    assert all("unofficial" in it for it in written.values())
    assert all(it in written["README.md"] for it in ("Carlson", "Porter", "Warp Spawn", "d6"))


def test_a_table_follows_the_figure_that_play_uses(monkeypatch):
    monkeypatch.setitem(attacks.ARMOR_SOAK, "heavy", 7)
    assert ("heavy", "7") in tables.armour().grid


def test_every_table_is_square_and_only_the_computed_ones_claim_to_be_played():
    assert all(len(set(map(len, it.grid))) == 1 for one in articles() for it in one.tables)
    assert not any(it.played for _, entry in all_rules().values() for it in entry.reference)


@pytest.mark.parametrize(
    ("number", "row"),
    [
        ("A16", ("+6", "120", "24")),
        ("A18", ("long shot", "1,000", "4")),
        ("A55", ("+5", "285", "1,140")),
        ("W11", ("16-19", "2", "bleeding")),
        ("W16", ("7-9", "unconscious")),
        ("T39", ("9-12", "4")),
        ("T43", ("10", "110", "100", "50", "33", "25", "16", "12", "5", "2")),
    ],
)
def test_a_table_has_the_row_that_its_rule_gives(number, row):
    assert row in search(number)[0].tables[0].grid


@pytest.mark.parametrize("topic", ["initiative", "movement", "damage", "encumbrance", "armour"])
def test_each_book_has_an_entry_on_a_common_topic(topic, rules):
    assert any(it.kind for it in search(f"{rules} {topic}"))


def test_a_search_begins_at_words_and_puts_titles_first():
    assert search("ARMOUR")[0].number == "A26"
    assert "A44" not in {it.number for it in search("arm")}
    assert [it.number for it in search(" w 1 ")] == ["W01"]
    assert search("(") != search("")


def test_the_command_prints_a_rule_with_its_tables():
    result = dicebound("rules", "a26")
    assert result.output.startswith("== A26 Armour (aptitude, ruling)")
    assert "heavy" in result.output.split("Armour (printed):")[1]
    assert dicebound("rules", "--text").output.count("\n== ") + 1 == len(articles())


@pytest.mark.parametrize("command", ["rules", "demo"])
@pytest.mark.parametrize("name", ["A99", "zzz", "\x1b[2J"])
def test_a_wrong_name_lists_the_right_ones(command, name):
    result = dicebound(command, name)
    assert result.exit_code == 1
    assert "A01 to A55, W01 to W30, T01 to T50" in result.stderr
    assert "\x1b" not in result.stderr


def test_with_no_terminal_the_tour_is_printed():
    result = dicebound("demo")
    assert (result.exit_code, result.output.count("\n== ")) == (0, 3)


def test_every_walkthrough_of_a_demo_opens_with_a_caption():
    for number in all_rules():
        scripts = [it.script for it in find_scenario(number).adventure.walkthroughs]
        assert all(re.match("((otherwise|roll) .*\n)*# ", it) for it in scripts), number
