import click

from game.cli import options
from game.cli.resume import open_run, plain_option


@click.command("play")
@options.adventure
@options.rules
@options.hero
@options.difficulty
@click.option("--seed", type=int, help="The same seed and keys give the same game.")
@click.option("--daily", is_flag=True, help="Today's seed, rulebook and hero, the same for all.")
@plain_option
def command(
    adventure: str,
    rules: str | None,
    hero: str | None,
    difficulty: str | None,
    seed: int | None,
    daily: bool,
    plain: bool,
) -> None:
    """Go straight to the map of a new game."""
    if daily and seed is not None:
        raise click.UsageError("--daily takes its seed from the date; leave out --seed")
    from game.run.daily import today
    from game.run.starting import chosen_start, daily_start

    if daily:
        start = daily_start(today(), adventure, rules, hero, difficulty)
    else:
        start = chosen_start(adventure, rules, hero, seed, difficulty)
    open_run(start.begin, plain)
