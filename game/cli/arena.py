import sys
from typing import TYPE_CHECKING

import click

from game.cli import options
from game.cli.terminal import has_terminal, show
from game.content.mistakes import Mistake, printable
from game.run.arena.contenders import APART, FARTHEST, MOST_RUNS, RUNS, read_team
from game.run.rulebooks import RULEBOOKS

if TYPE_CHECKING:
    from game.run.arena.card import Card
    from game.ui.pages import Page


@click.command("arena", epilog=options.FIGHTERS)
@click.argument("sides", nargs=-1, metavar="[SIDE SIDE]")
@click.option(
    "--rules",
    show_default="side by side; with --json or --watch, the usual one",
    help=f"One of: {', '.join(RULEBOOKS)}.",
)
@click.option("--runs", type=click.IntRange(1, MOST_RUNS), default=RUNS, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--apart",
    type=click.IntRange(1, FARTHEST),
    default=APART,
    show_default=True,
    help="Tiles from one side to the other.",
)
@options.scenario
@options.jobs
@click.option("--watch", is_flag=True, help="Show one fight; with no terminal, print its log.")
@click.option("--json", "as_json", is_flag=True, help="Report in JSON, for one rulebook.")
def command(
    sides: tuple[str, ...],
    rules: str | None,
    runs: int,
    seed: int,
    apart: int,
    scenario: str | None,
    jobs: int,
    watch: bool,
    as_json: bool,
) -> None:
    """Fight two sides many times, and report how they fared. With none, choose them on screen."""
    if len(sides) != 2 and (sides or watch or as_json or not has_terminal()):
        raise click.UsageError("name two sides, as in `dicebound arena arthur goblin:3`")
    if watch and as_json:
        raise Mistake("--watch shows one fight, and --json reports on many: choose one")
    teams, book = list(map(read_team, sides)), options.rulebook(rules)

    from game.run.arena.card import draw_up
    from game.run.arena.roster import Roster

    roster = Roster(scenario)
    if not teams:

        def page() -> "Page":
            from game.ui.arena.screen import Arena

            return Arena(roster, book, runs, seed, apart)

        show(page)
    elif watch:
        _watch(draw_up(roster, book, teams, apart), seed)
    else:
        books = [book] if as_json or rules is not None else RULEBOOKS
        _report([draw_up(roster, it, teams, apart) for it in books], runs, seed, jobs, as_json)


def _report(cards: list["Card"], runs: int, seed: int, jobs: int, as_json: bool) -> None:
    import json

    import msgspec

    from game.bots.arena.reporting import tell
    from game.bots.arena.series import hold

    with click.progressbar(
        length=runs * len(cards), show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as progress:
        series = [hold(card, runs, seed, jobs, progress.update) for card in cards]
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins(series[0])))
    else:
        click.echo(printable("\n".join(tell(cards[0], series))))


def _watch(card: "Card", seed: int) -> None:
    from game.authoring.transcript import told
    from game.bots.arena.spectacle import Spectacle

    spectacle = Spectacle(card, seed)

    def page() -> "Page":
        from game.ui.arena.ringside import Ringside

        return Ringside(spectacle)

    if has_terminal():
        show(page)
    else:
        opening = spectacle.title, spectacle.beat.caption, *told(spectacle.run.news)
        click.echo(printable("\n".join(opening)))
        while spectacle.step():
            for line in told(spectacle.run.news):
                click.echo(printable(line))
        click.echo(spectacle.beat.caption)
        spectacle.close()
