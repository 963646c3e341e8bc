"""What is kept of a save format, so that every later release can be held to it.

`python -m tests.run.keepsakes` writes it for the present format. Once a release has that format,
its folder never changes again.
"""

import json
import os
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots.player import Bot
from game.engine.commands import Command
from game.run.saves import saving
from game.run.saves.savefile import FORMAT
from game.run.setup import set_up
from tests.run.shapes import facts, stored_types

MOMENTS = {
    "mid-round": lambda view: view.depth and view.round and view.move[0] and not view.question,
    "scene": lambda view: view.question and view.question.options[0].place is not None,
    "choice": lambda view: view.round and view.question and not view.question.title,
}
KEPT = {"aptitude": "mid-round", "warlocks": "scene", "timelords": "choice"}


def standing(view):
    """What the screen showed, in figures that no release should read otherwise."""
    return {
        "commands": view.commands,
        "clock": view.clock,
        "round": view.round,
        "tiles known": int((view.memory > 0).sum()),
        "figures": [[it.name, *it.cell] for it in (view.hero, *view.company)],
        "pack": [[it.sort, it.count] for it in view.pack],
        "choices": [it.label for it in view.question.options] if view.question else [],
    }


def play_to(moment, rules):
    adventure = "envoy" if moment == "scene" else "barrow"
    for seed in range(50):
        bot = Bot()
        with closing(saving.begin(set_up(adventure, rules, "wren", seed), adventure)) as run:
            while not run.view.ending and (command := bot.choose(run.view)):
                holds = moment == "choice" and run.view.round
                if not holds or run.submit(Command("hold")):  # to be asked in a foe's move
                    run.submit(command)
                if not run.view.ending and MOMENTS[moment](run.view):
                    return run.file.path, standing(run.view)
    raise AssertionError(f"no {moment} came about")


def main():
    folder, stood = Path(__file__).with_name(f"format-{FORMAT}"), {}
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ["DICEBOUND_HOME"] = home
        for rules, moment in KEPT.items():
            path, stood[rules] = play_to(moment, rules)
            shutil.copy(path, folder / f"{rules}.dicebound")
    for name, data in (("standing", stood), ("shapes", facts(stored_types()))):
        lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(it)}" for key, it in data.items())
        (folder / f"{name}.json").write_text(f"{{\n{lines}\n}}\n", "utf-8")


if __name__ == "__main__":
    main()
