"""The options that choose a game."""

import click

from game.run.rulebooks import DEFAULT_RULES, RULEBOOKS

DEFAULT_ADVENTURE, DEFAULT_HERO = "barrow", "arthur"

adventure = click.argument("adventure", default=DEFAULT_ADVENTURE, metavar="[NAME|PATH]")
rules = click.option(
    "--rules", default=DEFAULT_RULES, show_default=True, help=f"One of: {', '.join(RULEBOOKS)}."
)
hero = click.option("--hero", default=DEFAULT_HERO, show_default=True, help="Who to play.")
