"""Keys pressed to beat three goblins, from first sight, on the real map screen."""

import os
import tempfile
from pathlib import Path
from statistics import median, quantiles

from game.run import fighting
from game.run.player.settings import settings
from game.run.rulebooks import RULEBOOKS
from game.run.run import Run
from game.run.setup import set_up
from game.ui.keymap import key_for
from game.ui.pages import Pages
from game.ui.play.screen import Play

SEEDS, HEROES = 100, ("arthur", "wren", "hild", "taliesin")
ROOM = """
###############
#.............#
#....=....g...#
#..@.....g...>#
#......=..g...#
#.............#
###############
"""


def with_care(play):
    """It fights on when that is allowed. In danger it drinks if it can, or else attacks by hand."""
    view, target = play.view, play.target
    if view.question:
        return ["enter"]
    if not fighting.in_danger(view, settings().danger):
        return [key_for("fight-on")]
    if any(it.kind.potion == "healing" for it in view.pack) and view.health.filled < 1:
        return [key_for("drink"), "enter"]
    return [key_for("actions"), "enter"] if target and view.matchup(target).attack else ["."]


def count(path, rules, hero, seed):
    pages, keys = Pages(), 0
    pages.open(play := Play(Run(set_up(path, rules, hero, seed))))
    while (
        keys < 200
        and not play.view.ending
        and any(it.alertness != "fleeing" for it in play.view.foes)
    ):
        for key in with_care(play):
            pages.press(key)
            keys += 1
    won = not play.view.ending
    pages.close_all()
    return keys, won


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEBOUND_HOME"] = folder
        (path := Path(folder) / "goblins.txt").write_text(ROOM)
        print("| | median | 9 in 10 within | won |\n|---|---|---|---|")
        for rules in RULEBOOKS:
            fights = [count(str(path), rules, HEROES[it % len(HEROES)], it) for it in range(SEEDS)]
            keys, wins = [it for it, _ in fights], sum(won for _, won in fights)
            most = quantiles(keys, n=10)[-1]
            print(f"| {rules} | {median(keys):g} | {most:.0f} | {wins} of {SEEDS} |")


if __name__ == "__main__":
    main()
