import json

import pytest
from click.testing import CliRunner

from game.bots.simulation import wilson
from game.cli.main import main
from game.run.rulebooks import DEFAULT_RULES, RULEBOOKS
from tests.tabletop import write_scenario


def simulate(*arguments):
    result = CliRunner().invoke(main, ["simulate", *arguments])
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


@pytest.fixture
def sealed(tmp_path):
    legend = {"c": 'item = "crown"', "g": 'creature = "goblin"', "b": 'fixture = "chest"'}
    head = 'title = "Sealed\\u001b[2J"\ngoal = { carrying = "crown" }'
    return write_scenario(tmp_path / "sealed.toml", ["@#cgb>", "<.>"], legend, head)


@pytest.mark.parametrize(
    ("wins", "runs", "interval"),
    [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962))],
)
def test_the_interval_is_wilsons(wins, runs, interval):
    assert wilson(wins, runs) == interval


def test_the_report_covers_every_rulebook_or_the_one_asked_for(sealed):
    every, one = simulate(sealed, "--runs", "1"), simulate(sealed, "--runs=1", "--rules=warlocks")
    assert all(book.title in every for book in RULEBOOKS.values())
    assert [name for name, book in RULEBOOKS.items() if book.title in one] == ["warlocks"]


def test_a_stuck_run_is_placed_and_explained(sealed):
    report = simulate(sealed, "--runs", "2", "--rules", "aptitude")
    assert "seeds 0, 1: stuck in Level 1 at row 1, column 1; it has yet to bring the" in report
    assert "\n  ¿#cgb>\n" in report
    assert "0% to 66%" in report and "\x1b" not in report


def test_json_is_for_one_rulebook_and_lists_what_was_never_reached(sealed):
    report = json.loads(simulate(sealed, "--runs", "1", "--json"))
    assert (report["rules"], report["runs"], report["stuck"]) == (DEFAULT_RULES, 1, 1)
    assert report["unreached"] == {
        "levels": ["Level 2"],
        "creatures": ["goblin (Level 1)"],
        "items": ["Winter Crown (Level 1)"],
        "scenes": ["chest"],
    }


def test_a_big_map_is_cropped_round_the_deaths(tmp_path):
    maps = ["\n".join(["#" * 200] * 50 + ["#" * 150 + "O@O#>"] + ["#" * 200] * 50)]
    path = write_scenario(tmp_path / "pit.toml", maps, {"O": 'creature = "ogre", alert = true'})
    report = simulate(path, "--runs", "1", "--rules", "aptitude", "--hero", "wren")
    assert "killed by the ogre" in report and "#O\N{MULTIPLICATION SIGN}O#>" in report
    assert "Rows 39 to 62, columns 114 to 189." in report


def test_any_number_of_jobs_gives_the_same_report(tmp_path):
    path = write_scenario(tmp_path / "den.toml", ["@..g.g.g>"], {"g": 'creature = "goblin"'})
    one, two = (
        json.loads(simulate(path, "--runs", "5", "--json", "--jobs", jobs)) | {"seconds": 0}
        for jobs in "12"
    )
    assert one == two and one["crashes"] == 0


def test_a_generated_level_is_drawn_with_only_the_falls_on_that_map(tmp_path):
    (path := tmp_path / "maze.toml").write_text(
        "[[levels]]\ngenerate = { width = 30, height = 20 }\n"
        'place = [{ creature = "ogre", alert = true, number = 8 }]'
    )
    report = simulate(str(path), "--runs", "2", "--rules", "aptitude", "--hero", "wren")
    assert "2 deaths" in report and "map of seed 0. 1 more fell on other maps." in report
