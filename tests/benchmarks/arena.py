"""The arena's results: `python -m tests.benchmarks.arena heroes|fair|everyone`.

With `heroes`, its heroes' win rates beside the bot's. With `fair`, those of equal sides.
With `everyone`, how fights end when each hero and creature is in one.
"""

import sys
from collections import Counter
from contextlib import closing
from random import Random

from msgspec.structs import replace

from game.bots.arena.series import hold
from game.bots.player import WAIT, Bot
from game.content.adventure import Adventure
from game.content.catalogue import stock
from game.content.plans import Marking
from game.run.arena.card import draw_up
from game.run.arena.contenders import APART, read_team
from game.run.arena.ring import ring
from game.run.arena.roster import Roster, everyone
from game.run.rulebooks import RULEBOOKS
from game.run.run import Run
from game.run.setup import Setup
from tests.arena import card, fight

MOST_COMMANDS = 1000
EQUALS = {"goblin": 2000, "arthur": 300, "wren,nimue,goblin": 300}


def in_play(rules, hero, creature, number, seed):
    """Whether the bot wins the same fight as the hero of an ordinary run."""
    ground = ring(number, APART)
    rows = [list(it) for it in ground.plan.map.split("\n")]
    for (x, y), glyph in ((ground.west[0], "@"), *((it, "X") for it in ground.east)):
        rows[y - 1][x - 1] = glyph
    legend = {"@": Marking(), "X": Marking(creature=creature, alert=True), " ": Marking("nothing")}
    plan = replace(
        ground.plan, map="\n".join(map("".join, rows)), legend=ground.plan.legend | legend
    )
    with closing(Run(Setup(Adventure((plan,)), stock(), rules, hero, seed))) as run:
        bot = Bot()
        for _ in range(MOST_COMMANDS):
            view = run.view
            if view.ending or not any(it.alertness == "hunting" for it in view.foes):
                return not view.ending and not any("Rough hands" in it.text for it in run.log)
            run.submit(bot.choose(view) or WAIT)
    return False


def heroes(rules, runs):
    for hero in (name for name, it in stock().heroes.items() if it.rank == 1):
        staged = hold(card(rules, hero, "goblin:3"), runs).wins[0]
        played = sum(in_play(rules, hero, "goblin", 3, seed) for seed in range(runs))
        yield f"{hero} {staged / runs:.0%} ({played / runs:.0%})"


def endings(rules):
    roster = Roster()
    names = list(everyone(roster.shelves(rules)))
    pairs = zip(names, Random(rules).sample(names, len(names)), strict=True)
    teams = ([read_team(one), read_team(f"{other},wren")] for one, other in pairs)
    return Counter(fight(draw_up(roster, rules, it))[0].how for it in teams)


if __name__ == "__main__":
    for rules in RULEBOOKS:
        if "heroes" in sys.argv:
            print(f"{rules}, arena (bot):", ", ".join(heroes(rules, 100)))
        elif "fair" in sys.argv:
            for side, runs in EQUALS.items():
                print(f"{rules}: {side} against itself:", hold(card(rules, side, side), runs).wins)
        else:
            print(f"{rules}:", dict(endings(rules)))
