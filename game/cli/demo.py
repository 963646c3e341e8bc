import click

from game.content.mistakes import printable


@click.command("demo")
@click.argument("name", metavar="RULE|NAME|PATH")
@click.option(
    "--text", is_flag=True, expose_value=False, help="Print the log. This is the default."
)
def command(name: str) -> None:
    """Play a rule's demo, such as A44, or a scenario's walkthroughs.

    It fails if an expectation does, or if the rule never comes into play.
    """
    from game.authoring.demos import demonstrate

    for line in demonstrate(name):
        click.echo(printable(line))
