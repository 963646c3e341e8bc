from pathlib import Path

import click

from game.cli.terminal import open_game


@click.command("resume")
@click.argument("path", required=False, type=click.Path(path_type=Path))
def command(path: Path | None) -> None:
    """Carry on with the latest unfinished run, or the one saved at PATH."""
    from game.run import saving, shelf

    chosen = path or shelf.path_to_continue()
    open_game(lambda: saving.resume(chosen))
