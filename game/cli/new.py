import shlex

import click

from game.content.mistakes import printable

NEXT = {
    "preview": "see it, redrawn each time you save",
    "check": "find its mistakes",
    "play": "play it",
    "simulate": "have a bot play it many times",
}


@click.command("new")
@click.argument("name")
@click.option("--mine", is_flag=True, help="Put it where the new-game list will find it.")
def command(name: str, mine: bool) -> None:
    """Write a small scenario to start from, as NAME.toml."""
    from game.authoring.starter import write_starter

    path = printable(str(write_starter(name, mine)))
    typed = shlex.quote("./" * path.startswith("-") + path)
    click.echo(f"Wrote {path}. Open it in an editor, and try:")
    for verb, does in NEXT.items():
        click.echo(f"  {f'dicebound {verb} {typed}':<{len(typed) + 20}} # {does}")
