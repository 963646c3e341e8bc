import click

from game.cli import options
from game.run.arena.contenders import read_team


@click.command("sheet", epilog=options.FIGHTERS)
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@options.rules
@options.scenario
def command(names: tuple[str, ...], rules: str | None, scenario: str | None) -> None:
    """Print a hero's or a creature's sheet as Markdown, for use at a table."""
    wanted, book = read_team(",".join(names)), options.rulebook(rules)

    from game.run.arena.dossier import dossier
    from game.run.arena.markdown import markdown
    from game.run.arena.roster import Roster

    roster = Roster(scenario)
    click.echo("\n".join([markdown(dossier(roster, book, it)) for it in wanted]), nl=False)
