"""The `dicebound` command."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from game.content.mistakes import Mistake, printable

COMMANDS = (
    *("play", "resume", "saves", "replay", "reproduce"),
    *("runs", "obituary", "rules", "resolve", "lab", "demo", "list"),
    *("new", "check", "preview", "simulate", "arena", "sheet", "import", "schema"),
)
MODULES = {"import": "importing"}  # no module can have a keyword's name


class Commands(click.Group):
    """Loads a command's module only when it is asked for, and reports mistakes plainly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(
            f"game.cli.{MODULES.get(cmd_name, cmd_name)}"
        ).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # on Windows, a pipe is not UTF-8
        try:
            return super().invoke(ctx)
        except Mistake as mistake:
            raise click.ClickException(printable(str(mistake))) from mistake
        except click.UsageError as error:  # it may quote what was typed
            raise click.UsageError(printable(error.format_message()), error.ctx) from error


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(package_name="dicebound")
@click.pass_context
def main(ctx: click.Context) -> None:
    """A solo roguelike that plays real tabletop rules. With no command, opens the title screen."""
    if ctx.invoked_subcommand is None:
        from game.cli.terminal import open_game

        open_game()
