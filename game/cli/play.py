import click

from game.cli import options
from game.cli.terminal import open_game


@click.command("play")
@options.adventure
@options.rules
@options.hero
@click.option("--seed", type=int, help="The same seed and keys give the same game.")
def command(adventure: str, rules: str | None, hero: str | None, seed: int | None) -> None:
    """Go straight to the map of a new game."""
    from game.run.saving import begin
    from game.run.setup import set_up

    setup = set_up(adventure, rules, hero, seed)
    open_game(lambda: begin(setup))
