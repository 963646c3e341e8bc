import os
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from game.content.mistakes import Mistake, printable


@click.command("reproduce")
@click.argument("report", type=click.Path(path_type=Path))
def command(report: Path) -> None:
    """Do again, unseen, what led to the error in REPORT. Exits 1 if the error recurs."""
    from game.run.errors.reports import read_evidence
    from game.run.player.settings import write_settings
    from game.run.saves.savefile import explained
    from game.run.saves.saving import resume
    from game.ui.reproducing import reproduce

    if not (evidence := read_evidence(report)).rows:
        raise Mistake("no run was open; the top of the report gives the command and the keys")
    with TemporaryDirectory() as home:
        os.environ["DICEBOUND_HOME"] = home  # so that the keys can change nothing of the user's
        with explained(report):
            write_settings(evidence.settings)
            evidence.save_as(path := Path(home, "saves", "reported.dicebound"))
        run = resume(path)
        try:
            reproduce(evidence, run)
        except Exception:
            click.echo(printable(traceback.format_exc()), nl=False)
            sys.exit(1)
    click.echo("The error does not recur.")
