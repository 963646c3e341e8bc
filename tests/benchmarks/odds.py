"""Whether play bears out the odds shown: `python -m tests.benchmarks.odds [ROLLS] [RULES]`."""

import gc
import sys
from itertools import count

from game.run.setup import set_up
from tests.proofs.brawls import HEROES, brawl, fight_out, play, setups
from tests.proofs.calibration import ALL, ALWAYS, CEILING, NEVER, Tally
from tests.proofs.witness import WitnessedRun
from tests.tabletop import RULESETS

ROLLS = 100_000  # by the bot alone, under each rulebook
ROOMS = 200
WHIMS = 0.6
CAMPAIGN_COMMANDS = 4000  # for a run


def gather(tally, rolls, games):
    """Play one game after another, until there have been so many more rolls."""
    enough = tally.rolls.total() + rolls
    for game in games:
        for _ in game:
            pass
        if tally.rolls.total() >= enough:
            return tally.rolls.total() - enough + rolls
    raise AssertionError("the games ran out")


def prove(rules, rolls):
    tally, dens, parlours = Tally(), setups(rules, 0, ROOMS), setups(rules, 1, ROOMS, calm=True)
    gc.freeze()

    def brawls(rooms, first, whims):
        """No two games share a seed, or they would share their dice."""
        return (fight_out(WitnessedRun(brawl(rooms, it), tally), whims) for it in count(first))

    runs = (set_up("stair", rules, HEROES[it % 8], it) for it in count())
    campaigns = (play(WitnessedRun(it, tally), CAMPAIGN_COMMANDS) for it in runs)
    return tally, {
        "campaign": gather(tally, rolls // 100, campaigns),
        "calm rooms with whims": gather(tally, rolls // 20, brawls(parlours, 10**6, 1)),
        "brawls with whims": gather(tally, rolls // 10, brawls(dens, 2 * 10**6, WHIMS)),
        "brawls": gather(tally, rolls, brawls(dens, 3 * 10**6, 0)),
    }


def report(rules, tally, played):
    counts = tally.counts
    print(f"\n{rules}: {tally.rolls.total():,} rolls: {played}")
    print(
        f"{'kind':<16}{'outcome':<24}{'band':<12}{'shown':>8}{'expected':>10}{'came':>8}{'sd':>6}"
    )
    for (kind, outcome, band), it in sorted(counts.items()):
        if ALL in (kind, band):
            figures = f"{it.shown:>8}{it.expected:>10.1f}{it.happened:>8}{it.sigmas:>+6.1f}"
            print(f"{kind:<16}{outcome:<24}{band:<12}{figures}")
    sure = sum(it.shown for key, it in counts.items() if key[2] in (NEVER, ALWAYS))
    large = [it for key, it in counts.items() if it.variance >= 10 and key[0] != CEILING]
    widest = max((abs(it.sigmas) for it in large), default=0)
    print(f"{len(counts)} counts; {sure:,} certainties; the widest miss is {widest:.1f} sd")
    print("\n".join(tally.faults()) or "All fit.", flush=True)


if __name__ == "__main__":
    faults = []
    for rules in sys.argv[2:] or RULESETS:
        tally, played = prove(rules, int(sys.argv[1]) if sys.argv[1:] else ROLLS)
        report(rules, tally, played)
        faults += tally.faults()
    sys.exit(bool(faults))
