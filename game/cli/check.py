import json

import click

from game.content.mistakes import Mistake, printable


@click.command("check")
@click.argument("scenario", metavar="NAME|PATH")
@click.option("--json", "as_json", is_flag=True, help="Print the problems and the levels as JSON.")
@click.option(
    "--seeds",
    type=click.IntRange(1, 1000),
    default=5,
    show_default=True,
    help="How many seeds to try, where levels vary.",
)
@click.pass_context
def command(ctx: click.Context, scenario: str, as_json: bool, seeds: int) -> None:
    """List all that is wrong with a scenario, and run its walkthroughs."""
    from game.authoring.checking.report import Checked, check
    from game.content.library import locate_scenario
    from game.content.problems import Finding
    from game.engine.words import counted

    try:
        checked = check(locate_scenario(scenario), range(seeds))
    except Mistake as mistake:
        cause = str(mistake).removeprefix(f"{scenario}: ")
        checked = Checked(None, [Finding(scenario, 1, 1, "error", cause)], [])
    errors = sum(it.severity == "error" for it in checked.findings)
    if as_json:
        problems = [it._asdict() for it in checked.findings]
        levels = [it._asdict() for it in checked.levels]
        click.echo(json.dumps({"problems": problems, "levels": levels}, indent=2))
    else:
        for finding in checked.findings:
            click.echo(printable(str(finding)).replace("\n", " "))
        warnings = len(checked.findings) - errors
        tally = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}."
        click.echo(tally if checked.findings else "No problems.")
    ctx.exit(1 if errors else 0)
