"""The campaign's balance: the tables in docs/figures.md, and whether they meet their targets."""

import os
import sys
from collections import Counter

from game.bots.simulation import Plan, simulate, wilson
from game.run.rulebooks import RULEBOOKS
from game.run.setup import set_up_each_hero

SEED, RUNS = 120_000, 100  # no tuning was done on these seeds
HERO_WINS = (0.10, 0.55)
MORE, MOST = 10, 130  # runs for a hero whose rate is in doubt: a rulebook at a time, and in all
JOBS = os.cpu_count() or 1


def play(rules, style, seed, runs, hero=None):
    setups = set_up_each_hero("stair", rules, seed, None)
    return simulate(Plan([it for it in setups if hero in (None, it.hero)], style), runs, JOBS)


def rows(careful, reckless):
    """Each with its target, its figure, and whether that meets it."""
    first, (killer, kills) = next(iter(careful.ages.values())), next(iter(careful.killers.items()))
    lost = sum(it.stuck + it.crashes for it in (careful, reckless))
    starved = careful.deprivation / careful.deaths
    return {
        "careful wins": ("15 to 45", careful.wins, 15 <= careful.wins <= 45),
        "reckless wins": ("a fifth of that", reckless.wins, 5 * reckless.wins <= careful.wins),
        "careful clears the first age": ("75 or more", first.wins, first.wins >= 75),
        "rests a level, median": ("2 or fewer", f"{careful.rests:g}", careful.rests <= 2),
        "the commonest cause of death": (
            "25% or less",
            f"{kills / careful.deaths:.0%}, {killer}",
            4 * kills <= careful.deaths,
        ),
        "deaths by deprivation": ("under 10%", f"{starved:.0%}", starved < 0.1),
        "stuck or crashed": ("none", lost, not lost),
    } | {f"passes {age}": ("", f"{it.wins} of {it.runs}", True) for age, it in careful.ages.items()}


def in_doubt(wins, runs):
    low, high = wilson(wins, runs)
    return any(low < edge < high for edge in HERO_WINS)


def main():
    columns, wins, runs, troubles = [], Counter(), Counter(), []
    for rules in RULEBOOKS:
        careful, reckless = (play(rules, style, SEED, RUNS) for style in ("careful", "reckless"))
        columns.append(rows(careful, reckless))
        print(f"{rules}: {careful.wins} wins, {careful.commands:,} commands", file=sys.stderr)
        troubles += [
            (rules, it.style, *one) for it in (careful, reckless) for one in it.troubles.items()
        ]
        wins.update({hero: it.wins for hero, it in careful.heroes.items()})
        runs.update({hero: it.runs for hero, it in careful.heroes.items()})
    print(f"| of {RUNS} runs | target | {' | '.join(RULEBOOKS)} |\n|{'---|' * (2 + len(columns))}")
    for name, (target, _, _) in columns[0].items():
        print(f"| {name} | {target} | {' | '.join(str(it.get(name, '--')[1]) for it in columns)} |")
    print("\n| hero | wins | runs | 95% interval |\n|---|---|---|---|", flush=True)
    for hero in runs:
        while in_doubt(wins[hero], runs[hero]) and runs[hero] + MORE * len(RULEBOOKS) <= MOST:
            for rules in RULEBOOKS:
                report = play(rules, "careful", SEED + RUNS + runs[hero], MORE, hero)
                wins[hero], runs[hero] = wins[hero] + report.wins, runs[hero] + MORE
                troubles += [(rules, hero, *one) for one in report.troubles.items()]
        low, high = wilson(wins[hero], runs[hero])
        rate = wins[hero] / runs[hero]
        print(f"| {hero} | {rate:.0%} | {runs[hero]} | {low:.0%} to {high:.0%} |", flush=True)
    missed = [name for column in columns for name, row in column.items() if not row[2]]
    missed += [it for it in runs if not HERO_WINS[0] <= wins[it] / runs[it] <= HERO_WINS[1]]
    for trouble in troubles:
        print(*trouble)
    sys.exit(f"Off target: {', '.join(missed) or 'stuck runs'}" if missed or troubles else 0)


if __name__ == "__main__":
    main()
