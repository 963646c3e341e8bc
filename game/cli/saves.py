import json
import time
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import click

from game.content.mistakes import printable
from game.run.columns import clipped

if TYPE_CHECKING:
    from game.run.saves.shelf import Shelved, Summary

WIDEST = 40


@click.command("saves")
@click.option("--json", "as_json", is_flag=True, help="List in JSON.")
def command(as_json: bool) -> None:
    """List the saved runs, the latest first, and check each for damage."""
    from game.run.player.home import saves_folder
    from game.run.saves.shelf import saved_runs, troubles

    runs = saved_runs(checked=True)
    sound = [(it, it.summary) for it in runs if it.summary]
    if as_json:
        click.echo(json.dumps([_facts(*it) for it in sound]))
    elif sound:
        click.echo("\n".join(_lines(*it) for it in sound))
        click.echo(
            "\n`dicebound resume PATH` carries one on, and `dicebound replay PATH` shows it."
        )
    elif not runs:
        click.echo(printable(f"There is no saved run in {saves_folder()}."))
    for trouble in troubles(runs):
        click.echo(printable(trouble), err=True)


def _facts(run: "Shelved", it: "Summary") -> dict[str, object]:
    return {
        "path": str(run.path.absolute()),
        "scenario": it.scenario,
        "rules": it.rules,
        "commands": run.commands,
        "title": it.title,
        "hero": it.hero,
        "place": it.place,
        "result": it.ending or None,
        "played": datetime.fromtimestamp(run.played_at, UTC).isoformat(timespec="seconds"),
        "releases": it.releases,
    }


def _lines(run: "Shelved", it: "Summary") -> str:
    """The path has a line to itself, so that it is never cut short."""
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(run.played_at))
    moves = f"{run.commands:,} move{'s' * (run.commands != 1)}"
    words = (it.hero, it.title, it.rules, moves, it.standing)
    told = ", ".join(clipped(word[: 2 * WIDEST], WIDEST) for word in words)
    lines = f"{when}  {told}", f"  {run.path}"
    return "\n".join(printable(line).replace("\n", " ") for line in lines)
