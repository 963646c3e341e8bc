import json

import pytest
from click.testing import CliRunner

from game.cli.main import main


def resolve(line, **options):
    return CliRunner().invoke(main, ["resolve", *line.split()], **options)


def test_one_roll_shows_its_dice_and_reasons():
    text = resolve("warlocks attack agility=1 --dice 9,16").stdout
    assert "hit d20 9 + Agility 1 = 10 vs 10" in text
    assert "wounds: 2" in text


def test_json():
    assert json.loads(resolve("warlocks attack agility=1 --dice 8,12 --json").stdout)["result"] == {
        "hit": False, "wounds": 0, "stunned": False, "bleeding": False, "injured": False,
    }  # fmt: skip


def test_odds():
    answer = json.loads(resolve("aptitude task aptitude=1 --odds success --json").stdout)
    assert answer == {"odds": {"true": "1/3", "false": "2/3"}}
    assert "33%" in resolve("aptitude task aptitude=1 --odds success").stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("warlock attack", "Did you mean 'warlocks'?"),
        ("warlocks atack", "Did you mean 'attack'?"),
        ("warlocks attack agilty=1", "Did you mean 'agility'? Choose from: skill, relic,"),
        ("warlocks attack agility", "NAME=VALUE"),
        ("warlocks attack agility=much", "agility takes a whole number from -100,000 to 100,000"),
        ("warlocks attack --dice 21", "a d20 shows 1 to 20"),
        ("warlocks attack --dice 15", "too few dice"),
        ("warlocks attack --odds luck", "unknown output"),
        ("warlocks death taken=1000000", "from 0 to 100,"),
    ],
)
def test_a_mistake_is_named(line, cause):
    result = resolve(line)
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr


def test_a_batch_goes_on_past_a_bad_line():
    good = b'{"rules": "timelords", "procedure": "modify", "inputs": {"value": 10, "modifier": 2}}'
    lines = resolve("--batch", input=b"\xef\xbb\xbf" + good + b"\r\n\n{oh\n\xff\n" + good).stdout
    first, *bad, last = map(json.loads, lines.splitlines())
    assert first == last == {"result": {"result": 11}}
    assert [list(answer) for answer in bad] == [["error"], ["error"]]
