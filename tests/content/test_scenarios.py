import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.content.mistakes import Mistake
from game.content.scenarios import find_scenario

CELLAR = """\
title = "The Cellar"

[[levels]]
name = "Cellar"
map = '''
##########
#@..+.g.>#
##########
'''
[levels.legend]
g = { creature = "goblin" }
"""


def read(tmp_path, text, name="cellar.toml"):
    (tmp_path / name).write_bytes(text.encode())
    return find_scenario(str(tmp_path / name)).adventure


@pytest.mark.parametrize(
    "retyped",
    [
        "\ufeff" + CELLAR,
        CELLAR.replace("\n", "\r\n"),
        CELLAR.replace("\n", "  \n"),
        CELLAR.replace("\n#", "\n    #"),
        CELLAR.replace("'''\n#", "'''\n\n\n#"),
        CELLAR.replace('creature = "goblin"', 'Creature = " Goblin"'),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_adventure(tmp_path, retyped):
    assert read(tmp_path, retyped) == read(tmp_path, CELLAR)


def test_a_bare_map_is_a_scenario(tmp_path):
    (level,) = read(tmp_path, "\ufeff#####\r\n#@g>#\r\n", "den.TXT").levels
    assert (level.name, level.map, level.legend["g"].creature) == ("den", "#####\n#@g>#", "goblin")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"goblin"', '"gobblin"', "Did you mean 'goblin'?"),
        ("creature =", "monster =", ":11:7: unknown key 'monster'"),
        (".g.", ".Z.", ":7:7: the glyph 'Z' is not in the legend"),
        ("@", ".", "no start"),
        ("@.", "@@", "2 starts"),
        (">", ".", "no way on"),
        ("@.", "@\t", "a tab"),
        ('"The Cellar"', '"The Cellar', ":1:20: bad TOML"),
        ('creature = "goblin"', 'creature = "goblin", terrain = "wall"', "placed in 'wall'"),
        ("[[levels]]", '[goal]\ncarrying = "crown"\n[[levels]]', "no level holds 'crown'"),
        ("#@..", "#@" + "." * 1000, "the limit is 1000x1000"),
    ],
)
@pytest.mark.parametrize("command", ["play", "simulate"])
def test_a_mistake_names_the_file_and_the_cause(tmp_path, command, old, new, cause):
    path = tmp_path / "cellar.toml"
    path.write_text(CELLAR.replace(old, new))
    result = CliRunner().invoke(main, [command, str(path)])
    assert result.exit_code == 1
    assert str(path) in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["barow"], "Did you mean 'barrow'?"),
        (["gone.toml"], "gone.toml:1:1: No such file"),
        (["--rules", "chess"], "unknown rulebook 'chess'"),
        (["--hero", "\x1b[2J"], "unknown hero"),
        ([], "needs a terminal"),
    ],
)
def test_play_refuses_plainly_and_leaves_no_save(home, arguments, cause):
    result = CliRunner().invoke(main, ["play", *arguments])
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
    assert "\x1b" not in result.stderr
    assert not home.exists()


@pytest.mark.parametrize(
    "text",
    ["a = " + "[" * 200_000, "a = " + '["]",' * 200_000, "a = " + "{a=" * 200_000, "a." * 10**6],
    ids=["lists", "disguised", "tables", "dots"],
)
def test_nesting_that_would_crash_the_parser_is_refused(tmp_path, text):
    with pytest.raises(Mistake, match="nested over 30 deep"):
        read(tmp_path, text)


def test_brackets_in_a_map_are_not_nesting(tmp_path):
    text = CELLAR.replace("#@..", "[" * 900 + "\n" + "[" * 900 + "\n#@..") + '"[" = {}'
    assert read(tmp_path, text).levels[0].map.count("[") == 1800
