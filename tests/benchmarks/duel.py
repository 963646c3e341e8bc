"""How many phases two equal swordsmen take under timelords: `python -m tests.benchmarks.duel`."""

from contextlib import closing
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from game.authoring.shortcuts import to_battle
from game.run.run import Run
from game.run.setup import set_up
from tests.tabletop import write_scenario

FIGURES = "bp = 24, strength = 11, dexterity = 11, willpower = 14, melee = 14"


def duel(folder, seed, gear=("sword",)):
    """The bot strikes plainly. The other uses every manoeuvre, and neither runs."""
    kit = f"gear = {list(gear)}\nfigures.timelords = {{ {FIGURES} }}\n"
    head = f'[heroes.one]\n{kit}[creatures.other]\ntraits = ["chief"]\n{kit}'
    legend = {"X": 'creature = "other", alert = true'}
    path = write_scenario(folder / "duel.toml", ["....\n.@X.\n...>"], legend, head)
    with closing(Run(set_up(path, "timelords", "one", seed))) as run:
        while command := to_battle(run.view):
            run.submit(command)
        return sum(line.text.startswith("You act on") for line in run.log)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for gear in (("sword",), ("sword", "leather"), ("sword", "shield", "mail")):
            phases = [duel(Path(folder), seed, gear) for seed in range(100, 300)]
            print(", ".join(gear), "quartiles:", quantiles(phases))
