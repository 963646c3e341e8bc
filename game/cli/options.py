"""The options that choose a game."""

import click

from game.run.adventures import DEFAULT_ADVENTURE
from game.run.rulebooks import DEFAULT_RULES, RULEBOOKS

adventure = click.argument("adventure", default=DEFAULT_ADVENTURE, metavar="[NAME|PATH]")
rules = click.option("--rules", show_default=DEFAULT_RULES, help=f"One of: {', '.join(RULEBOOKS)}.")
hero = click.option("--hero", show_default="arthur, or a demo's own", help="Who to play.")
difficulty = click.option(
    "--difficulty",
    metavar="NAME",
    show_default="its usual one",
    help="One of the adventure's settings, if it has any.",
)
