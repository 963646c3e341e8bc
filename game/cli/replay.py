from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.terminal import show
from game.content.mistakes import Mistake, printable

if TYPE_CHECKING:
    from game.ui.pages import Page


@click.command("replay")
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--verify", is_flag=True, help="Rerun it unseen, and exit 1 at the first difference.")
def command(path: Path, verify: bool) -> None:
    """Watch the run saved at PATH, with pause, step and seek. The save is not changed."""
    from game.engine.words import counted
    from game.run.saves.replay import Replay

    def theatre() -> "Page":
        from game.ui.theatre.screen import Theatre

        return Theatre(Replay(path))

    if not verify:
        show(theatre, without="`dicebound replay PATH --verify`")
    with closing(Replay(path)) as replay:
        while replay.step():
            pass
    if replay.difference:
        raise Mistake(f"{path}: {replay.difference}")
    click.echo(printable(f"{path}: verified, {counted(replay.position, 'command')}, no difference"))
