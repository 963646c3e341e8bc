import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.terminal import open_game, reported
from game.content.mistakes import Mistake, printable

if TYPE_CHECKING:
    from game.run.saves.saving import SavedRun

plain_option = click.option(
    "--plain", is_flag=True, help="Typed commands and lines of text, for screen readers and pipes."
)


@click.command("resume")
@click.argument("path", required=False, type=click.Path(path_type=Path))
@plain_option
def command(path: Path | None, plain: bool) -> None:
    """Carry on with the latest unfinished run, or the one saved at PATH."""
    from game.run.saves import saving

    chosen = path or _latest()
    open_run(lambda: saving.resume(chosen), plain)


def open_run(run: "Callable[[], SavedRun]", plain: bool) -> None:
    if plain:
        from game.ui.plain.console import play

        with reported():
            sys.exit(play(run))
    else:
        open_game(run)


def _latest() -> Path:
    from game.run.player.home import saves_folder
    from game.run.saves import shelf

    runs = shelf.saved_runs()
    for trouble in shelf.troubles(runs):
        click.echo(printable(trouble), err=True)
    if latest := shelf.latest_unfinished(runs):
        return latest.path
    raise Mistake(f"there is no run to resume in {saves_folder()}")
