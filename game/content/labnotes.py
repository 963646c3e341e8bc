"""What the lab says of each procedure, and the values with which it opens."""

from functools import cache
from typing import Any

from msgspec.structs import replace

from game.content.files import ROOT, read_asset
from game.content.terms import Data


class Notes(Data, frozen=True):
    about: str = ""
    rule: str = ""  # its number in the rulebook
    like: str = ""  # another procedure, whose inputs and outputs it also has
    inputs: dict[str, str] = {}  # the meaning of each, in the order in which they are shown
    idle: tuple[str, ...] = ()  # inputs that make no difference to this procedure
    start: dict[str, Any] = {}
    most: dict[str, int] = {}  # for an input that would be slow past this
    outputs: dict[str, str] = {}  # the first is charted first
    ladder: tuple[str, ...] = ()  # words in their natural order


@cache
def notes(rules: str) -> dict[str, Notes]:
    written = _read(rules) | _read("shared")
    for name, it in written.items():
        if model := written.get(it.like):
            inputs = _after(it.inputs, model.inputs)
            written[name] = replace(it, inputs=inputs, outputs=it.outputs or model.outputs)
    return written


def _read(name: str) -> dict[str, Notes]:
    found = (ROOT / "assets" / "lab" / f"{name}.toml").exists()
    return read_asset(f"lab/{name}", dict[str, Notes]) if found else {}


def _after(own: dict[str, str], borrowed: dict[str, str]) -> dict[str, str]:
    return own | {name: it for name, it in borrowed.items() if name not in own}
