import random
from contextlib import closing

import pytest
from msgspec.structs import replace

from game.content.catalogue import stock
from game.engine.commands import ANSWER, Command
from game.run.run import Run
from game.run.setup import set_up
from tests.proofs.audit import AuditedRun
from tests.tabletop import likeness, write_scenario

BRAWL = """
###############
#@R.F!"".g..a.#
#NM&.^"f".=.h.#
#.~~.%%s..+.k>#
###############
"""
FAIR = """
###################
#@q.A.T..:.L.v..W.#
#qi.U.C..:.#.p.=B.#
#.G.Y.S..:.D.m..H.#
#>.K.ZZ..e.#.w.XP>#
###################
"""
ARMOURY = """
#############
#@q.d..=.u..#
#.3..=..."u.#
#.m.2..x..H>#
#############
"""
LEGEND = {
    "2": 'creature = "troll"',
    "3": 'terrain = "table"',
    **{
        glyph: f'item = "{item}"'
        for glyph, item in zip(
            "RNFMGK",
            ["revolver", "bullet", "fire-flask", "mead", "grenade", "swan-cloak"],
            strict=True,
        )
    },
    **{
        glyph: f'fixture = "{name}"'
        for glyph, name in zip("UCYS", ["urn", "chest", "brazier", "shrine"], strict=True)
    },
    **{
        glyph: f'terrain = "{name}"'
        for glyph, name in zip(":LZ", ["chasm", "locked-door", "sump"], strict=True)
    },
    "A": 'hazard = "acid"',
    "T": 'hazard = "lightning-plate"',
    "D": 'terrain = "wall", secret = "door"',
    "w": 'creature = "wolf", faction = "pack"',
    "X": 'creature = "goblin", faction = "clan"',
    "P": 'fixture = "crate", broken = true',
}
HEAD = f"""
needs = ["hunger", "thirst", "sleep"]
kit = {{ coin = 9, ration = 1, lantern = 1 }}
[factions]
pack = {{ foes = ["clan", "monsters"] }}
clan = {{ peaceful = true }}
[heroes.veteran]
extends = "king-arthur"
gear = ["whip", "six-gun", "revolver", "sawn-off", "machine-gun", "bullet", "bullet", "shell"]
[heroes.mage]
extends = "king-arthur"
gear = ["excalibur", "machine-gun", "bullet", "bullet", "bullet", "amber", "almond-cordial"]
powers = {list(stock().powers)}
figures.aptitude = {{ magic = 4, privilege = 0 }}
figures.warlocks = {{ sorcery = 6 }}
figures.timelords = {{ sorcery = 8 }}
"""


def any_command(view, dice):
    if view.question:
        return Command(ANSWER, choice=str(dice.randrange(len(view.question.options))))
    offer = dice.choice([it for it in view.offers() if it.commands] + [view.offer("step")] * 6)
    command = dice.choice(offer.commands or [Command("wait")])
    if view.aimed(command):
        anywhere = dice.randrange(-2, 22), dice.randrange(-2, 9)
        command = replace(command, cell=dice.choice([anywhere, *(it.cell for it in view.company)]))
    if not view.refusal(command):
        view.forecast(command)
    return command


def play_at_random(setup, commands):
    """Refused commands too, which the proof in `tests/benchmarks/random_play.py` never gives."""
    dice = random.Random(setup.seed)
    with closing(AuditedRun(setup)) as run:
        for _ in range(commands):
            if (view := run.view).ending:
                break
            assert all(0 <= view.matchup(foe).theirs.of("down") <= 1 for foe in view.foes)
            run.submit(any_command(view, dice))


def scenario(folder, drawing, dark=False):
    level = f'wanderers = ["rat"]\ndark = {str(dark).lower()}'
    return write_scenario(folder / "any.toml", [drawing, "<.Ob.w>"], LEGEND, HEAD, level)


@pytest.mark.parametrize(
    ("drawing", "hero", "dark"),
    [
        (BRAWL, "wren", False),
        (BRAWL, "hild", False),
        (FAIR, "mage", False),
        (FAIR, "mage", True),
        (ARMOURY, "veteran", False),
    ],
    ids=["wren", "hild", "mage", "mage in the dark", "veteran"],
)
def test_any_commands_at_all_keep_the_world_sound(tmp_path, rules, drawing, hero, dark):
    setup = set_up(scenario(tmp_path, drawing, dark), rules, hero)
    for seed in range(5):
        play_at_random(replace(setup, seed=seed), 200)


@pytest.mark.parametrize("dark", [False, True])
def test_a_reload_after_any_command_changes_nothing(tmp_path, rules, dark):
    for seed in range(2):
        reload_at_random(set_up(scenario(tmp_path, FAIR, dark), rules, "mage", seed), 120)


def test_every_wound_of_a_gunfight_survives_a_reload(tmp_path, rules):
    for seed in range(3):
        reload_at_random(set_up(scenario(tmp_path, ARMOURY), rules, "veteran", seed), 120)


def reload_at_random(setup, commands):
    dice, rows = random.Random(setup.seed), {}
    with closing(Run(setup)) as live:
        rows |= live.take_changes()
        for _ in range(commands):
            with closing(Run(setup, {key: row for key, row in rows.items() if row})) as loaded:
                seen = list(map(likeness, loaded.view.company))
                assert seen == list(map(likeness, live.view.company))
                command = any_command(live.view, dice)
                if loaded.submit(command) == live.submit(command) == "":
                    assert loaded.news == live.news
                    changes = live.take_changes()
                    assert loaded.take_changes() == changes
                    rows |= changes
