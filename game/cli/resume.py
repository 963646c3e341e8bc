from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.terminal import open_game

if TYPE_CHECKING:
    from game.run.saving import SavedRun

plain_option = click.option(
    "--plain", is_flag=True, help="Typed commands and lines of text, for screen readers and pipes."
)


@click.command("resume")
@click.argument("path", required=False, type=click.Path(path_type=Path))
@plain_option
def command(path: Path | None, plain: bool) -> None:
    """Carry on with the latest unfinished run, or the one saved at PATH."""
    from game.run import saving, shelf

    chosen = path or shelf.path_to_continue()
    open_run(lambda: saving.resume(chosen), plain)


def open_run(run: "Callable[[], SavedRun]", plain: bool) -> None:
    if plain:
        from game.ui.plain.console import play

        play(run)
    else:
        open_game(run)
