"""The scenarios and saves that the timings start from."""

import os
import random
import shutil
from contextlib import closing
from itertools import count, cycle, islice
from pathlib import Path
from typing import NamedTuple

from game.bots.player import Bot
from game.engine.commands import Command
from game.run import chores
from game.run.run import Run
from game.run.saves.saving import begin, resume
from game.run.setup import set_up
from tests.tabletop import WAYS

SEED = 424_000  # nothing was tuned on the seeds from here on
PRESSES = 40
KEYS = {way: key for key, way in WAYS.items()}
MELEE = """
[heroes.champion]
extends = "hild"
gear = ["axe", "shield", "mail", "scabbard", "knife"]
figures = {{ aptitude.hp = 20, warlocks.limit = 1000, timelords.bp = 1000 }}
[creatures.lout]
extends = "goblin"
glyph = "l"
traits = ["mindless"]
figures = {{ aptitude.hp = 1000, warlocks.limit = 1000, timelords.bp = 1000 }}
[[levels]]
alertness = "alert"
legend.l = {{ creature = "lout" }}
map = '''
{}
'''
"""


class Campaign(NamedTuple):
    """Saves from one run that the bot won."""

    walks: list[tuple[Path, str]]  # each with the keys of the steps that came next
    stairs: list[Path]  # on the way down to a generated level
    end: Path  # at its last plain step


def campaign(folder, rules):
    setup, commands, calm, descents = next(filter(None, (_win(rules, it) for it in count(SEED))))
    walks = [at for at in range(len(commands)) if calm[at : at + PRESSES] == [True] * PRESSES]
    walks = [walks[len(walks) * third // 6] for third in (1, 3, 5)]
    stairs, end = descents[1::5], max(at for at, it in enumerate(calm) if it)
    saves = _saved_at(folder, setup, commands, sorted({*walks, *stairs, end}))
    keys = {at: "".join(KEYS[it.direction] for it in commands[at : at + PRESSES]) for at in walks}
    return Campaign(
        [(saves[at], keys[at]) for at in walks], [saves[at] for at in stairs], saves[end]
    )


def _win(rules, seed):
    """Its commands, which of them were plain steps, and which led down to a generated level."""
    setup, bot = set_up("stair", rules, "hild", seed), Bot()
    commands, calm, descents = [], [], []
    with closing(Run(setup)) as run:
        while not (view := run.view).ending and (command := bot.choose(view)):
            plain = command.verb == "step" and not chores.warning(view, command.direction, 10)
            run.submit(command)
            after = run.view
            alarming = after.round or after.question or any(not it.state for it in after.foes)
            calm.append(plain and after.here != view.here and not (view.round or alarming))
            if after.depth > view.depth and setup.adventure.levels[after.depth].generate:
                descents += [len(commands)] * (command.verb == "stairs")
            commands.append(command)
    return view.ending and view.ending.won and (setup, commands, calm, descents)


def _saved_at(folder, setup, commands, stops):
    os.environ["DICEBOUND_HOME"] = str(folder)
    run, saves = begin(setup), {}
    for first, stop in zip([0, *stops], stops, strict=False):
        for command in commands[first:stop]:
            run.submit(command)
        run.close()
        path = run.file.path
        saves[stop] = shutil.copy(path, folder / f"{stop}-{path.name}")
        run = resume(path)
    run.close()
    return saves


def melee(folder, foes=20):
    """Nobody can fall, so that every round has them all in it."""
    rows = [["."] * 17 for _ in range(13)]
    ring = [(x, y) for x in range(4, 13) for y in range(2, 11) if max(abs(x - 8), abs(y - 6)) > 1]
    for x, y in random.Random(SEED).sample(ring, foes):
        rows[y][x] = "l"
    rows[6][8], rows[0][0] = "@", ">"
    return _written(folder / "melee.toml", MELEE.format("\n".join(map("".join, rows))))


def hall(folder, width, height):
    """Pillars, so that sight changes on many rows at each step. One far tile in 100 is a goblin."""
    near, far = random.Random(SEED), random.Random(SEED + 1)
    x, y = width // 2, height // 2
    rows = [far.choices(".#g", (90, 9, 1.02), k=width) for _ in range(height)]
    for row in range(y - 20, y + 20):
        rows[row][x - 35 : x + 35] = near.choices(".#", (90, 9 * (row != y)), k=70)
    rows[y][x], rows[0][0] = "@", ">"
    return _written(folder / f"hall-{width}.txt", "\n".join(map("".join, rows)))


PACING = "l" * (PRESSES // 2) + "h" * (PRESSES // 2)


def worn(folder, scenario, rules, commands):
    """A save after so many steps up and down a hall."""
    steps = [Command("step", direction=WAYS[it]) for it in islice(cycle(PACING), commands)]
    return _saved_at(folder, set_up(str(scenario), rules, seed=SEED), steps, [commands])[commands]


def _written(path, text):
    path.write_text(text, encoding="utf-8")
    return path
