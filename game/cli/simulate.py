import json

import click
import msgspec

from game.cli import options
from game.content.mistakes import printable


@click.command("simulate")
@options.adventure
@options.rules
@options.hero
@click.option("--runs", type=click.IntRange(1, 1_000_000), default=20, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True, help="The first run's seed.")
@click.option("--json", "as_json", is_flag=True, help="Report in JSON.")
def command(
    adventure: str, rules: str | None, hero: str | None, runs: int, seed: int, as_json: bool
) -> None:
    """Have a bot play an adventure many times, and report how it fared."""
    from game.bots import simulation
    from game.run.setup import set_up

    report = simulation.simulate(set_up(adventure, rules, hero, seed), runs)
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins(report)))
        return
    for name in ("runs", "wins", "deaths", "stuck", "crashes", "commands", "seconds"):
        click.echo(f"{name:<9}{getattr(report, name):>9}")
    for headline, count in report.endings.items():
        click.echo(printable(f"{count:>5}  {headline}"))
    for number, trouble in report.troubles.items():
        click.echo(printable(f"seed {number}: {trouble}"))
