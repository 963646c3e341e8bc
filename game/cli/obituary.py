import click

from game.content.mistakes import Mistake, printable


@click.command("obituary")
@click.argument("number", required=False, type=click.IntRange(1), metavar="[N]")
def command(number: int | None) -> None:
    """Tell of a finished run, in text to share.

    N is its number in `dicebound runs`. Without it, the latest run is told.
    """
    from game.run.past.obituary import obituary
    from game.run.past.records import past_runs

    records, troubles = past_runs()
    for trouble in troubles:
        click.echo(printable(trouble), err=True)
    if not records:
        raise Mistake("there is no finished run to tell of")
    if number and number > len(records):
        raise Mistake(f"there is no run {number}; the latest is {len(records)}")
    click.echo(obituary(records[(number or len(records)) - 1]), nl=False)
