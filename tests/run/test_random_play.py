import random
from contextlib import closing

import pytest
from msgspec.structs import replace

from game.engine.commands import ANSWER, Command
from game.run.run import Run
from game.run.setup import set_up
from tests.tabletop import write_scenario

BRAWL = """
###############
#@R.F!"".g..a.#
#NM&.^"f".=.h.#
#.~~.%%s..+.k>#
###############
"""
KIT = {"R": "revolver", "N": "bullet", "F": "fire-flask", "M": "mead"}


def any_command(view, dice):
    if view.question:
        return Command(ANSWER, choice=str(dice.randrange(len(view.question.options))))
    offer = dice.choice([it for it in view.offers() if it.commands] + [view.offer("step")] * 6)
    command = dice.choice(offer.commands or [Command("wait")])
    if "cell" in offer.params:
        command = replace(command, cell=(dice.randrange(16), dice.randrange(6)))
    if not view.refusal(command):
        view.forecast(command)
    return command


@pytest.mark.parametrize("hero", ["arthur", "wren", "hild"])
def test_any_commands_at_all_keep_the_world_sound(tmp_path, rules, hero):
    legend = {glyph: f'item = "{item}"' for glyph, item in KIT.items()}
    path = write_scenario(
        tmp_path / "brawl.toml", [BRAWL, "<.Ob.w>"], legend, level='wanderers = ["rat"]'
    )
    for seed in range(8):
        dice, clock = random.Random(seed), 0
        with closing(Run(set_up(path, rules, hero, seed))) as run:
            for _ in range(250):
                if (view := run.view).ending:
                    break
                cells = [one.cell for one in (view.hero, *view.foes)]
                assert len(set(cells)) == len(cells)
                assert all(view.terrain(cell).cost for cell in cells)
                assert view.clock >= clock
                assert all(0 <= view.matchup(foe).theirs.of("down") <= 1 for foe in view.foes)
                clock = view.clock
                run.submit(any_command(view, dice))
