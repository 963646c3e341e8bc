"""The `dicebound` command."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from game.content.mistakes import Mistake, printable

SECTIONS = {
    "Playing": {
        "play": "Go straight to the map of a new game.",
        "resume": "Carry on with a saved run.",
        "saves": "List the saved runs.",
        "replay": "Watch a saved run, or verify it.",
        "runs": "List the runs that have ended.",
        "obituary": "Print a finished run's obituary.",
        "reproduce": "Bring back an error from its report.",
    },
    "Rules": {
        "rules": "Read and search the rulebook.",
        "demo": "Watch the tour, or one rule at work.",
        "lab": "Chart the exact odds of any roll.",
        "resolve": "Roll one rule, or print its odds.",
        "arena": "Have two sides fight, many times over.",
        "sheet": "Print a hero or a creature as Markdown.",
    },
    "Writing adventures": {
        "new": "Start a scenario.",
        "import": "Make one from another tool's map.",
        "list": "List the creatures, items and other content.",
        "preview": "See its levels, redrawn as you edit.",
        "check": "Find its faults.",
        "simulate": "Have a bot play it many times.",
        "schema": "Print the format's JSON Schema.",
    },
}
COMMANDS = [name for section in SECTIONS.values() for name in section]
MODULES = {"import": "importing"}  # no module can have a keyword's name
COLLECTS_AFTER = 30_000  # objects; at Python's 700, a launch spends a tenth of its time on this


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

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, section in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{name:<9}", does) for name, does in section.items()])

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(COLLECTS_AFTER)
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
