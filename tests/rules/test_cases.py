import json
from pathlib import Path

from click.testing import CliRunner

from game.cli.main import main


def test_every_case_through_the_batch_command(rules):
    lines = (Path(__file__).parent / "cases" / f"{rules}.jsonl").read_text().splitlines()
    answers = CliRunner().invoke(main, ["resolve", "--batch"], input="\n".join(lines)).stdout
    assert len(lines) > 100
    for line, answer in zip(lines, map(json.loads, answers.splitlines()), strict=True):
        case = json.loads(line)
        if "odds" in case:
            assert answer == {"odds": case["expect"]}, line
        else:
            assert case["expect"].items() <= answer["result"].items(), line
