import json
import shutil
import sys
from typing import TYPE_CHECKING

import click
import msgspec

from game.content.mistakes import printable
from game.run.columns import cells, clipped

if TYPE_CHECKING:
    from game.run.past.record import Record

HEADINGS = ("#", "DATE", "HERO", "RULES", "ADVENTURE", "LEVEL", "LUCK", "RESULT")
WIDEST_COLUMN, NARROWEST_LAST = 24, 6


@click.command("runs")
@click.option("--json", "as_json", is_flag=True, help="List in JSON, with every fact.")
def command(as_json: bool) -> None:
    """List your finished runs, the latest last."""
    from game.run.past.luck import percentile
    from game.run.past.records import past_runs, score

    records, troubles = past_runs()
    if as_json:
        entries = [
            {"number": number, **msgspec.to_builtins(it), "luckier_than": percentile(it.luck)}
            for number, it in enumerate(records, 1)
        ]
        click.echo(json.dumps(entries))
    elif records:
        click.echo("\n".join(_table(records)))
        daily = " * marks a daily run." * any(it.daily for it in records)
        click.echo(f"\n{score(records)}.{daily} `dicebound obituary N` tells of one.")
    else:
        click.echo("No run has ended yet.")
    for trouble in troubles:
        click.echo(printable(trouble), err=True)


def _table(records: list["Record"]) -> list[str]:
    rows = [HEADINGS, *(_row(number, it) for number, it in enumerate(records, 1))]
    fixed = [[clipped(it, WIDEST_COLUMN) for it in row[:-1]] for row in rows]
    widths = [max(map(cells, column)) + 2 for column in zip(*fixed, strict=True)]
    room = shutil.get_terminal_size().columns - sum(widths) if sys.stdout.isatty() else sys.maxsize
    return [
        "".join(it + " " * (width - cells(it)) for it, width in zip(start, widths, strict=True))
        + clipped(row[-1], max(room, NARROWEST_LAST))
        for start, row in zip(fixed, rows, strict=True)
    ]


def _row(number: int, record: "Record") -> tuple[str, ...]:
    from game.run.past.luck import word_for
    from game.run.past.obituary import discreet

    words = (
        str(number),
        f"{record.daily}*" if record.daily else f"{record.when.astimezone():%Y-%m-%d}",
        record.name,
        record.rules,
        f"{record.adventure or record.title} {record.difficulty}".rstrip(),
        f"{record.depth}/{record.levels}",
        word_for(record.luck).lower() or "-",
        record.fate,
    )
    return tuple(map(discreet, words))
