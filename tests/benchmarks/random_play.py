"""Random legal commands in every shipped adventure and demo, with the world audited at each step.

`python -m tests.benchmarks.random_play [N] [SEED]` gives N of them, and prints each fault once.
"""

import random
import sys
import traceback
from collections import Counter
from contextlib import closing
from functools import cache

from msgspec.structs import replace

from game.content.library import shipped
from game.content.scenarios import find_scenario
from game.run.rulebooks import RULEBOOKS
from game.run.setup import allowed_rulebooks, as_walked, set_up_each_hero
from game.world.grid import around
from tests.proofs.audit import AuditedRun
from tests.proofs.caps import Overrun, cpu_cap
from tests.proofs.dabbler import dabble

LONGEST_GAME = 300  # commands
PATIENCE = 60  # seconds of CPU, for one game
MOST_SPOILT = 100  # games with a fault, after which it is not worth going on
CAMPAIGN = "stair"

_scenario, _heroes = cache(find_scenario), cache(set_up_each_hero)


def any_game(dice):
    """Its name and its setup. Random steps go nowhere, so most games start in the thick of it."""
    demos = list(shipped("demos"))
    name = dice.choice(dice.choices(([CAMPAIGN], list(shipped()), demos), (4, 3, 3))[0])
    adventure = _scenario(name).adventure
    rules = dice.choice(allowed_rulebooks(adventure))
    if name in demos:
        setup = as_walked(_scenario(name), dice.choice(adventure.walkthroughs))
    else:
        setup = dice.choice(_heroes(name, rules, 0, None))
        depth = dice.randrange(len(adventure.levels))
        age = sum(it <= depth for it in adventure.openings())
        setup = replace(setup.from_age(age), depth=depth)
    setup = replace(setup, seed=dice.randrange(10**6))
    if dice.random() < 0.5:
        setup = _laden(setup, dice)
    if name not in demos and dice.random() < 0.9:
        setup = replace(setup, cell=_beside_something(setup.level(setup.depth), dice))
    place = f"{name}, {setup.adventure.age(setup.depth).name}" if name == CAMPAIGN else name
    return "demos" if name in demos else place, setup


def _laden(setup, dice):
    """With odds and ends of any age, so that every item meets every foe."""
    items, hero = setup.catalogue.items, setup.catalogue.heroes[setup.hero]
    loose = {name: it for name, it in items.items() if not it.natural}
    arms = {name: it.weapon for name, it in loose.items() if it.weapon}
    mechanism = dice.choice(list(dict.fromkeys(it.mechanism for it in arms.values())))
    weapon = dice.choice([name for name, it in arms.items() if it.mechanism == mechanism])
    found = [weapon, *dice.sample(list(loose), 5)]
    found += [arms[it].ammo for it in found if it in arms and arms[it].ammo] * 3
    shelves = replace(
        setup.catalogue, heroes={setup.hero: replace(hero, gear=(*found, *hero.gear))}
    )
    adventure = replace(setup.adventure, kit=setup.adventure.kit | {"coin": 20})
    return replace(setup, catalogue=shelves, adventure=adventure)


def _beside_something(level, dice):
    things = [cell for cell, _ in level.placed()]
    near = [
        it for cell in dice.choice((things, things, level.stairs())) for it in (cell, *around(cell))
    ]
    return dice.choice([it for it in near if level.terrain(it).cost] or [None])


class Tally:
    def __init__(self):
        self.verbs, self.places, self.rules, self.ledger = (Counter() for _ in range(4))
        self.games, self.faults = 0, {}

    @property
    def spoilt(self):
        return sum(map(len, self.faults.values()))

    def play(self, seed, commands=LONGEST_GAME):
        dice = random.Random(seed)
        place, setup = any_game(dice)
        self.games += 1
        with cpu_cap(PATIENCE), closing(AuditedRun(setup)) as run:
            for command in dabble(run, dice, commands):
                self.verbs[command.verb] += 1
                self.places[place] += 1
                self.rules[setup.rules] += 1
            self.ledger += run.ledger.explained

    def unused_verbs(self):
        with closing(AuditedRun(_heroes("barrow", None, 0, None)[0])) as run:
            shared = list(run.table.verbs.values())
        own = [verb for book in RULEBOOKS.values() for verb in book.ruleset().verbs]
        return sorted({it.id for it in shared + own if it.label} - set(self.verbs))


def main(commands=1_000_000, seed=0):
    tally = Tally()
    while (left := commands - tally.verbs.total()) > 0 and tally.spoilt < MOST_SPOILT:
        try:
            tally.play(seed, min(left, LONGEST_GAME))
        except (Exception, Overrun) as fault:
            where = traceback.extract_tb(fault.__traceback__)[-1][:2], str(fault)[-12:]
            if where not in tally.faults:
                print(f"game {seed}:", "".join(traceback.format_exception(fault)[-4:]), flush=True)
            tally.faults.setdefault(where, []).append(seed)
        seed += 1
        if tally.games % 200 == 0:
            print(f"{tally.verbs.total():,} so far", file=sys.stderr, flush=True)
    for counts in (tally.rules, tally.places, tally.verbs, tally.ledger):
        print(", ".join(f"{name} {count:,}" for name, count in counts.most_common()), end="\n\n")
    print(f"Verbs never given: {', '.join(tally.unused_verbs()) or 'none'}")
    print(f"{tally.verbs.total():,} commands in {tally.games:,} games")
    print(f"Games with a fault: {list(tally.faults.values()) or 'none'}")
    return bool(tally.faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
