from pathlib import Path

import click

from game.content.mistakes import Mistake, printable

WHAT = "LAYER_OR_ID"


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), required=True, help="The .toml to write."
)
@click.option(
    "--populate",
    "rank",
    type=click.IntRange(1, 50),
    metavar="RANK",
    help="Add creatures and loot for this rank.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="For --populate.")
@click.option("--wall", multiple=True, metavar=WHAT, help="A Tiled layer or ids, or a glyph.")
@click.option("--floor", multiple=True, metavar=WHAT, help="As --wall. Each may be repeated.")
@click.option("--door", multiple=True, metavar=WHAT, help="As --wall.")
@click.option("--water", multiple=True, metavar=WHAT, help="As --wall.")
@click.option("--force", is_flag=True, help="Replace the output file if it exists.")
def command(
    file: Path, output: Path, rank: int | None, seed: int, force: bool, **mapping: tuple[str, ...]
) -> None:
    """Make a scenario from a Watabou, donjon, REXPaint or Tiled map."""
    from game.authoring.importers.importing import import_map
    from game.authoring.importers.mapping import read_mapping

    if output.suffix.lower() != ".toml":
        raise Mistake(f"{output}: the scenario's name must end in .toml")
    imported = import_map(file, read_mapping(mapping), rank, seed)
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        with output.open("w" if force else "x", encoding="utf-8", newline="\n") as written:
            written.write(imported.text)
    except OSError as error:
        hint = "; --force replaces it" if output.is_file() and not force else ""
        raise Mistake(f"{output}: {error.strerror}{hint}") from error
    click.echo(printable(f"Wrote {output}: {imported.summary}."))
    for remark in imported.remarks:
        click.echo(f"  {remark}")
