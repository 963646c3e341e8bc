import json

import click


@click.command("list")
@click.argument("what", type=click.Choice(["rules"], case_sensitive=False))
@click.option("--json", "as_json", is_flag=True, help="List in JSON.")
def command(what: str, as_json: bool) -> None:
    """List the numbered rules."""
    from game.authoring.demos import all_rules

    rows = [
        {"id": number, "title": it.title, "kind": it.kind, "rules": book, "text": it.text}
        for number, (book, it) in all_rules().items()
    ]
    if as_json:
        click.echo(json.dumps(rows))
        return
    for row in rows:
        click.echo(f"{row['id']}  {row['kind']:<8} {row['title']}")
