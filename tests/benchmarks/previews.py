"""That previews change nothing, at length: `python -m tests.benchmarks.previews`."""

from game.run.setup import set_up
from tests.proofs.brawls import HEROES, brawl, setups
from tests.proofs.previews import unmoved_by_previews
from tests.tabletop import RULESETS

CAMPAIGN, BRAWLS, BRAWL = 400, 20, 20  # commands, games, and commands in each

if __name__ == "__main__":
    for number, rules in enumerate(RULESETS):
        long = unmoved_by_previews(set_up("stair", rules, HEROES[number + 3], number), CAMPAIGN)
        rooms = setups(rules, 0, BRAWLS)
        short = sum(unmoved_by_previews(brawl(rooms, seed), BRAWL) for seed in range(BRAWLS))
        print(f"{rules}: unmoved at {long} commands of the campaign, and {short} of brawls")
