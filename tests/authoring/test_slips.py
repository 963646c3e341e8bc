import pytest

from game.authoring.checking.report import check

LEVEL = "[[levels]]\nmap = '@.h.>'\n"
TALKER = "[scenes.chat]\ntext = 'Well?'\n[creatures.monk]\nglyph = 'M'\nscene = 'chat'\n"
VAULT = "[[levels]]\ngenerate = {}\nvaults = ['cell']\n[vaults.cell]\nmap = '''\n###\n#!#\n#%s#'''"
SPAWN = "[[triggers]]\ntime = 1\nthen.spawn.%s = 'rat'"


@pytest.mark.parametrize(
    ("slip", "mended", "warning"),
    [
        (
            LEVEL.replace("h", "M") + TALKER,
            LEVEL.replace("h", "M") + TALKER + "faction = 'bystanders'",
            "will not talk",
        ),
        (LEVEL + SPAWN % "Z", LEVEL + SPAWN % "h", "no map has the glyph 'Z'"),
        (
            LEVEL + "[creatures.hound]\nglyph = 'h'",
            LEVEL + "legend.h.creature = 'hound'\n[creatures.hound]\nglyph = 'h'",
            "'hound' is on no map",
        ),
        (VAULT % "#", VAULT % "+", "no gap in its wall"),
    ],
)
def test_a_slip_is_warned_of_until_it_is_mended(tmp_path, slip, mended, warning):
    (path := tmp_path / "s.toml").write_text(slip)
    assert [it.severity for it in check(path).findings if warning in it.message] == ["warning"]
    path.write_text(mended)
    assert check(path).findings == []


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("[items.bell]\nweight = 3", "Did you mean 'pounds'?"),
        ("[items.bell]\ncolour = 'orange'", '"#ffa040"'),
        ("[[triggers]]\nthen.give = 'key'", "{ key = 1 }"),
        ("legend.h = { key = 'kye', key_only = true }", "Did you mean 'key'?"),
        ("[scenes.a]\ntext = ''\nchoices = [{ label = 'Go', goto = 'a' }]", "inside `success`"),
    ],
)
def test_a_newcomers_mistake_gets_one_error_with_advice(tmp_path, written, advice):
    (path := tmp_path / "s.toml").write_text(LEVEL + written)
    (finding,) = check(path).findings
    assert advice in finding.message
