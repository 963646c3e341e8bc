"""The scenario format as a JSON Schema, for editors to complete and check against."""

from typing import Any

import msgspec

from game.content.adventure import Adventure
from game.content.kinds import Catalogue

Schema = dict[str, Any]


def scenario_schema() -> Schema:
    _, shapes = msgspec.json.schema_components((Adventure, Catalogue))
    whole, shelves = shapes.pop("Adventure"), shapes.pop("Catalogue")["properties"]
    for name in {it["additionalProperties"]["$ref"].rpartition("/")[2] for it in shelves.values()}:
        _let_extend(shapes[name], shapes["Weapon"]["required"])
    del shapes["Weapon"]["required"]  # it is merged with the weapon of the entry that is extended
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **whole,
        "title": "Dicebound scenario",
        "properties": whole["properties"] | shelves,
        "$defs": shapes,
    }


def _let_extend(entry: Schema, of_a_weapon: list[str]) -> None:
    """An entry's name defaults to its id, and one that extends another inherits all the rest."""
    fields = entry["properties"]
    fields["extends"] = {"type": "string", "description": "The id of an entry to start from."}
    needs: Schema = {"required": [it for it in entry.pop("required", ()) if it != "name"]}
    if "weapon" in fields:
        needs["properties"] = {"weapon": {"required": of_a_weapon}}
    if any(needs.values()):
        entry |= {"if": {"required": ["extends"]}, "else": needs}
