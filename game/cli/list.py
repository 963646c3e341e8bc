import json
import shutil
import sys

import click

from game.content.mistakes import printable

LISTS = (
    "creatures", "items", "powers", "heroes", "vaults", "scenarios",
    "fixtures", "terrain", "hazards", "scenes", "themes", "rules",
)  # fmt: skip


@click.command("list")
@click.argument("what", type=click.Choice(LISTS, case_sensitive=False), metavar="WHAT")
@click.option("--json", "as_json", is_flag=True, help="List in JSON.")
def command(what: str, as_json: bool) -> None:
    """List what there is to use.

    WHAT is creatures, items, powers, heroes, vaults, scenarios, fixtures, terrain, hazards,
    scenes, themes or rules.
    """
    if what == "rules":
        _list_rules(as_json)
        return
    from game.authoring.listing import listing, table

    entries, troubles = listing(what)
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    click.echo(json.dumps(entries) if as_json else "\n".join(table(what, entries, width)))
    for trouble in troubles:
        click.echo(printable(trouble), err=True)


def _list_rules(as_json: bool) -> None:
    from game.run.handbook import all_rules

    rows = [
        {"id": number, "title": it.title, "kind": it.kind, "rules": book, "text": it.text}
        for number, (book, it) in all_rules().items()
    ]
    if as_json:
        click.echo(json.dumps(rows))
        return
    for row in rows:
        click.echo(f"{row['id']}  {row['kind']:<8} {row['title']}")
