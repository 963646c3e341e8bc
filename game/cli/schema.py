import json

import click


@click.command("schema")
def command() -> None:
    """Print a JSON Schema of a scenario file, for editors."""
    from game.authoring.schema import scenario_schema

    click.echo(json.dumps(scenario_schema(), indent=2))
