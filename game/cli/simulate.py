import json
import sys
from typing import TYPE_CHECKING

import click
import msgspec

from game.cli import options
from game.content.mistakes import Mistake, printable
from game.run.rulebooks import RULEBOOKS

if TYPE_CHECKING:
    from game.bots.player import Style
    from game.run.setup import Setup


@click.command("simulate")
@options.adventure
@click.option(
    "--rules",
    show_default="each in turn; with --json, the usual one",
    help=f"One of: {', '.join(RULEBOOKS)}.",
)
@click.option("--hero", show_default="the Rank 1 heroes in turn", help="Who to play.")
@options.difficulty
@click.option(
    "--style",
    type=click.Choice(("careful", "reckless"), case_sensitive=False),
    default="careful",
    show_default=True,
)
@click.option("--age", type=click.IntRange(1), default=1, help="Start at this age of a campaign.")
@click.option("--through", type=click.IntRange(1), help="Count passing this age as a win.")
@click.option("--runs", type=click.IntRange(1, 1_000_000), default=20, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True, help="The first run's seed.")
@options.jobs
@click.option("--json", "as_json", is_flag=True, help="Report in JSON, for one rulebook.")
def command(
    adventure: str,
    rules: str | None,
    hero: str | None,
    difficulty: str | None,
    style: "Style",
    age: int,
    through: int | None,
    runs: int,
    seed: int,
    jobs: int,
    as_json: bool,
) -> None:
    """Have a bot play an adventure many times, and report how it fared."""
    from game.bots.reporting import tell
    from game.bots.sightings import Sighting, unreached
    from game.bots.simulation import Plan, simulate

    if through is not None and through < age:
        raise click.UsageError("--through is before --age")
    books: list[str | None] = [rules] if as_json or rules is not None else [*RULEBOOKS]
    plans = []
    for setups in _set_up_each(adventure, books, hero, seed, difficulty):
        until = next(iter(setups[0].adventure.openings()[through:]), None) if through else None
        plans.append(Plan([it.from_age(age) for it in setups], style, until))
    seen: set[Sighting] = set()
    with click.progressbar(
        length=runs * len(plans), show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as progress:

        def after_each(sighted: set[Sighting]) -> None:
            seen.update(sighted)
            progress.update(1)

        reports = [simulate(plan, runs, jobs, after_each) for plan in plans]
    first = plans[0].setups[0]
    missed = unreached(first, seen)
    if as_json:
        extra = {"unreached": msgspec.to_builtins(missed)}
        click.echo(json.dumps(msgspec.to_builtins(reports[0]) | extra))
    else:
        click.echo(printable("\n".join(tell(first, reports, missed))))


def _set_up_each(
    adventure: str, books: list[str | None], hero: str | None, seed: int, difficulty: str | None
) -> list[list["Setup"]]:
    """A rulebook that will not do, as for a hero made under another, is left out with a word."""
    from game.run.setup import set_up, set_up_each_hero

    setups, mistakes = [], {}
    for book in books:
        try:
            if hero is None:
                setups.append(set_up_each_hero(adventure, book, seed, difficulty))
            else:
                setups.append([set_up(adventure, book, hero, seed, difficulty)])
        except Mistake as mistake:
            mistakes[book] = mistake
    if not setups:
        raise mistakes[books[0]]
    for book, reason in mistakes.items():
        click.echo(printable(f"Not played under {book}: {reason}"), err=True)
    return setups
