"""The options that choose a game."""

import click

from game.run.adventures import DEFAULT_ADVENTURE
from game.run.rulebooks import DEFAULT_RULES, RULEBOOKS, rulebook_id

MOST_JOBS = 64
FIGHTERS = """\b
A fighter is a hero or a creature (see `dicebound list`), with any of:
  goblin:3         three of them
  arthur@4         at Rank 4
  goblin+bow+mail  with these in use, and ammunition
  arthur/plate     without that
  arthur=axe       with only that; `arthur=` has nothing
Commas join several: arthur,wren@2"""

adventure = click.argument("adventure", default=DEFAULT_ADVENTURE, metavar="[NAME|PATH]")
rules = click.option("--rules", show_default=DEFAULT_RULES, help=f"One of: {', '.join(RULEBOOKS)}.")
hero = click.option("--hero", show_default="arthur, or a demo's own", help="Who to play.")
difficulty = click.option(
    "--difficulty",
    metavar="NAME",
    show_default="its usual one",
    help="One of the adventure's settings, if it has any.",
)
jobs = click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), default=1, show_default=True, help="Processes."
)
scenario = click.option(
    "--scenario",
    metavar="NAME|PATH",
    show_default="the campaign",
    help="Whose own heroes, creatures and items can be named.",
)


def rulebook(name: str | None) -> str:
    return DEFAULT_RULES if name is None else rulebook_id(name)
