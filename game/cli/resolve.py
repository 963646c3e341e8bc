import json
import sys

import click

from game.dice.odds import percent
from game.run.lab.inputs import read_faces, read_pairs, spell
from game.run.lab.resolving import Question, answer, answer_line, distribution, roll

BAR = 40


@click.command("resolve")
@click.argument("rules", required=False)
@click.argument("procedure", default="")
@click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--dice", metavar="8,12", help="The faces rolled, in order. Random if left out.")
@click.option("--odds", metavar="OUTPUT", help="Show the exact odds of one output instead.")
@click.option("--seed", type=int, help="Make the random dice repeatable.")
@click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
@click.option("--batch", is_flag=True, help="Answer one JSON question a line from standard input.")
def command(
    rules: str | None,
    procedure: str,
    inputs: tuple[str, ...],
    dice: str | None,
    odds: str | None,
    seed: int | None,
    as_json: bool,
    batch: bool,
) -> None:
    """Run one rule by itself, or show its exact odds.

    \b
    dicebound resolve warlocks attack agility=1 --dice 8,12
    dicebound resolve aptitude task aptitude=2 --odds degree
    """
    if batch == (rules is not None):
        raise click.UsageError("Give either RULES and PROCEDURE, or --batch.")
    if rules is None:
        for line in sys.stdin.buffer:
            if line.strip():
                click.echo(json.dumps(answer_line(line)))
        return
    faces = None if dice is None else read_faces(dice)
    question = Question(rules, procedure, read_pairs(inputs), faces, odds, seed)
    if as_json:
        click.echo(json.dumps(answer(question)))
    elif odds is not None:
        for value, share in distribution(question, odds).items():
            bar = "#" * round(share * BAR)
            click.echo(f"{value:>12} {percent(share):>5}  {bar:<{BAR}}  {share}")
    else:
        outcome, record = roll(question)
        for entry in record:
            click.echo(f"[{entry.rule}] {entry}")
        for name, value in outcome.items():
            click.echo(f"{name}: {spell(value)}")
