import json

import numpy as np
import pytest
from click.testing import CliRunner

from game.authoring.checking.report import check
from game.authoring.regions import label
from game.cli.check import command
from game.content.library import shipped

BARRED = "the goal cannot be reached"
TRAPPED = "key behind its own lock"
GAMBLE = "one failed roll can bar the goal"

THINGS = """
[items.brass]
name = "brass key"
[items.iron]
name = "iron key"
[creatures.page]
name = "page"
faction = "bystanders"
"""
LEGEND = {
    "B": 'key = "brass", key_only = true',
    "I": 'key = "iron", key_only = true',
    "P": 'key = "brass"',
    "L": 'terrain = "locked-door"',
    "b": 'item = "brass"',
    "i": 'item = "iron"',
    "k": 'item = "key"',
    "c": 'fixture = "chest", carries = { brass = 1 }',
    "g": 'creature = "goblin", carries = { brass = 1 }',
    "w": 'item = "swan-cloak"',
    "S": 'terrain = "wall", secret = "door"',
    ":": 'terrain = "chasm"',
    "|": 'terrain = "bars"',
    "1": 'one_of = [{ terrain = "wall" }, { terrain = "floor" }]',
}


def level(drawing, more="", **legend):
    used = {glyph: it for glyph, it in (LEGEND | legend).items() if glyph in drawing}
    lines = "".join(f'legend."{glyph}" = {{ {it} }}\n' for glyph, it in used.items())
    return f"[[levels]]\nmap = '''\n{drawing}\n'''\n{more}\n{lines}"


def scene(name, *choices, more=""):
    listed = "".join(f'[[scenes.{name}.choices]]\nlabel = "Try"\n{it}\n' for it in choices)
    return f'[scenes.{name}]\ntext = "Well?"\n{more}\n{listed}'


def lever(*choices):
    return level("T@|>", T='fixture = "statue", scene = "lever"') + scene("lever", *choices)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "cellar.toml"


@pytest.fixture
def checked(path):
    def checked(text):
        path.write_text(text + THINGS)
        return check(path)

    return checked


def said(result, severity="error"):
    return [it.message for it in result.findings if it.severity == severity]


def pointed_at(path, finding):
    return path.read_text().split("\n")[finding.line - 1][finding.column - 1 :]


RAISE = 'success = { change = { "|" = "floor" } }'
ROLL = 'test = { skill = "might" }\n'
TOLL = scene("toll", 'success = { take = { key = 1 }, becomes = "floor" }')
TOLL += '[terrain.gate]\nname = "gate"\ncost = 0\nscene = "toll"\n'
GATE = {"G": 'terrain = "gate"'}
STAIRS = 'terrain = "stairs-down", leads_to = '


@pytest.mark.parametrize(
    "text",
    [
        level("@#\n#>"),
        level("@+.S.L.>"),
        level("b@B>"),
        level("c@B>"),
        level("g@B>"),
        level("b@BiI>"),
        level("@::::::>"),
        level("w@:::::::>"),
        level("v@B>", v=STAIRS + '"Pit"', **{">": STAIRS + '"end"'}) + level("<b", 'name = "Pit"'),
        level("k.k@G.G>", **GATE) + TOLL,
        lever(RAISE),
        lever(ROLL + RAISE),
        lever(*["once = true\n" + ROLL + RAISE] * 2),
        lever('success = { set = ["up"] }', 'when = { flags = ["up"] }\n' + RAISE),
        level("b@|>") + '[[triggers]]\ntake = "brass"\nthen = { change = { "|" = "floor" } }\n',
        level("@b") + '[[triggers]]\ntake = "brass"\nthen = { win = true }\n',
        'goal.slain = "rat"\n'
        + level("@.>")
        + '[[triggers]]\ntime = 5\nthen.spawn = { "." = "rat" }\n',
        '[[levels]]\ngenerate = {}\nvaults = ["strongroom", "island", "priest-hole"]\n',
    ],
)
def test_a_winnable_scenario_has_no_problems(checked, text):
    assert checked(text).findings == []


@pytest.mark.parametrize(
    "text",
    [
        level("@#>"),
        level("@|>"),
        level("@B>"),
        level("@:::::::>"),
        level("@>") + level("<#>"),
        level("k@G.G>", **GATE) + TOLL,
        level("k@G.Gk>", **GATE) + TOLL,
        'goal.carrying = "brass"\n' + level("b#@>"),
        'goal.slain = "goblin"\n' + level("g#@>"),
        lever('when = { carrying = "brass" }\n' + RAISE),
        lever('when = { flags = ["up"] }\nsuccess = { set = ["up"], win = true }'),
    ],
)
def test_a_goal_that_cannot_be_reached_is_an_error(checked, text):
    (message,) = said(checked(text))
    assert message.startswith(BARRED)


def test_a_creature_behind_bars_can_be_shot(checked):
    assert said(checked('goal.slain = "goblin"\n' + level("g|@>"))) == []


@pytest.mark.parametrize("drawing", ["@Bb>", "@Pb>", ">@Bg", ">@Lk", "bI@>Bi"])
def test_a_key_behind_its_own_lock_is_pointed_at(checked, path, drawing):
    result = checked(level(drawing, "rotate = 90"))
    found = [it for it in result.findings if TRAPPED in it.message]
    assert found
    assert all(it.severity == "error" and pointed_at(path, it)[0] in "bgki" for it in found)
    assert said(result, "warning") == []


def test_a_door_with_no_key_anywhere_is_a_warning(checked):
    assert said(checked(level("@P>")), "warning") == [
        "nothing gives the hero 'brass', the key to this door"
    ]


def test_a_spare_key_may_lie_behind_the_lock(checked):
    assert checked(level("b@Bb>")).findings == []


@pytest.mark.parametrize("risk", ["once = true\n", "failure = { vanish = true }\n"])
def test_a_goal_that_one_roll_can_bar_is_a_warning(checked, risk):
    result = checked(lever(risk + ROLL + RAISE))
    assert [(it.severity, it.message[: len(GAMBLE)]) for it in result.findings] == [
        ("warning", GAMBLE)
    ]


def test_each_pocket_is_one_warning_up_to_a_limit(checked):
    assert checked(level("@>#..#.")).marks == [(0, (4, 1), "warning"), (0, (7, 1), "warning")]
    warnings = said(checked(level("@>" + "#." * 30)), "warning")
    assert len(warnings) == 10
    assert "20 more" in warnings[-1]


def test_a_fault_of_some_seeds_names_one(checked, path):
    path.write_text(level("@1>"))
    (message,) = said(check(path, range(20)))
    seed = int(message.removesuffix(")").split()[-1])
    assert said(check(path, [seed]))[0].startswith(BARRED)


def test_a_level_that_cannot_be_generated_is_reported(checked, path):
    vaults = json.dumps(["guardroom"] * 9)
    result = checked(f"[[levels]]\ngenerate = {{ width = 20, height = 20 }}\nvaults = {vaults}\n")
    (finding,) = result.findings
    assert "do not fit" in finding.message
    assert pointed_at(path, finding).startswith("generate")


def test_a_flag_that_is_never_set_is_one_error(checked):
    text = lever('success = { set = ["raised"] }', 'when = { flags = ["rased"] }\n' + RAISE)
    assert said(checked('goal.unless = ["bloodshed"]\n' + text)) == [
        "the flag 'rased' is never set. Did you mean 'raised'?"
    ]


def test_scenes_with_no_way_out_or_in(checked):
    text = level("@>") + scene("mute", more='leave = ""')
    text += scene("ping", 'success.goto = "pong"', more='leave = ""')
    text += scene("pong", 'success.goto = "ping"', more='leave = ""')
    text += scene("hall", 'success.goto = "porch"', more='leave = ""') + scene("porch")
    result = checked(text)
    assert [it.split("'")[1] for it in said(result)] == ["mute", "ping", "pong"]
    assert len(said(result, "warning")) == 5


@pytest.mark.parametrize(("repeat", "severity"), [("true", "error"), ("false", "warning")])
def test_triggers_that_set_each_other_off(checked, repeat, severity):
    text = level("@>") + f'[[triggers]]\nflag = "a"\nrepeat = {repeat}\nthen.give.brass = 1\n'
    text += '[[triggers]]\ntake = "brass"\nrepeat = true\nthen.set = ["a"]\n'
    (message,) = said(checked(text), severity)
    assert "triggers 1, 2 set each other off" in message


def test_the_loader_and_the_survey_report_in_one_pass(checked):
    result = checked(level("@Ωx#>", x='creature = "gobin"') + level("...>"))
    assert len(result.findings) == 5
    for words in ("not in the legend", "Did you mean 'goblin'", BARRED, "no start", "pocket"):
        assert any(words in it.message for it in result.findings)
    assert (0, (2, 1), "error") in result.marks


def test_a_misspelling_brings_no_further_problems(checked):
    (finding,) = checked(lever(RAISE.replace("floor", "flor"))).findings
    assert "Did you mean 'floor'" in finding.message


def test_overrides_are_checked(checked):
    text = level("@~>", 'name = "Ford"')
    text += '[overrides.warlocks.levels.Ford]\nlegend."~" = { terrain = "wall" }\n'
    (message,) = said(checked(text))
    assert message.startswith(f"under warlocks: {BARRED}")


def test_a_walkthrough_fails_at_its_line(checked, path):
    script = "go east\n  expect has won\nstairs\n"
    (finding,) = checked(level("@>") + f"[[walkthroughs]]\nscript = '''\n{script}'''\n").findings
    assert pointed_at(path, finding) == "expect has won"
    assert check(path, walk=False).findings == []


@pytest.mark.parametrize("name", sorted(shipped() | shipped("demos")))
def test_what_is_shipped_has_no_errors(name):
    errors = said(check((shipped() | shipped("demos"))[name], walk=False))
    assert errors == []


def test_regions_match_a_flood():
    sorts = np.pad(np.random.default_rng(0).integers(0, 3, (30, 40)), 1)
    flooded = np.zeros_like(sorts)
    for start in map(tuple, np.argwhere(sorts)):
        queue, number = [start], flooded.max() + 1
        for y, x in queue:
            if sorts[y, x] == sorts[start] and not flooded[y, x]:
                flooded[y, x] = number
                queue += [(y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    assert (label(sorts) == flooded).all()


@pytest.mark.parametrize(
    ("drawing", "status", "summary"),
    [
        ("@.>", 0, "No problems."),
        ("@>#.", 0, "0 errors, 1 warning."),
        ("@#>", 1, "1 error, 1 warning."),
    ],
)
def test_the_command_fails_only_on_errors(path, drawing, status, summary):
    path.write_text(level(drawing))
    result = CliRunner().invoke(command, [str(path)])
    *lines, last = result.stdout.splitlines()
    assert (result.exit_code, last) == (status, summary)
    assert all(it.startswith(f"{path}:3:") for it in lines)


def test_json_gives_problems_and_levels(path):
    path.write_text(level("#####\n#@#>#\n ###", 'name = "Cellar"\nrotate = 90'))
    result = CliRunner().invoke(command, [str(path), "--json"])
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert report["levels"] == [{"name": "Cellar", "width": 5, "height": 3, "open": 2}]
    assert list(report["problems"][0].values())[:4] == [str(path), 4, 4, "error"]


@pytest.mark.parametrize("name", ["nowhere.toml", "barow"])
def test_json_is_printed_even_with_nothing_to_read(name):
    result = CliRunner().invoke(command, [name, "--json"])
    report = json.loads(result.stdout)
    assert (result.exit_code, len(report["problems"]), report["levels"]) == (1, 1, [])
