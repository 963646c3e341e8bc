"""The in-game rulebook: each mechanic under its number, in our own words."""

from functools import cache
from typing import Literal

from game.content.files import ROOT, read_asset
from game.content.terms import Data


class Entry(Data, frozen=True):
    title: str
    kind: Literal["printed", "ruling", "house"]
    text: str
    topics: tuple[str, ...] = ()  # the engine's names for the events that it governs


@cache
def entries(ruleset: str) -> dict[str, Entry]:
    written = (ROOT / "assets" / "rulebook" / f"{ruleset}.toml").exists()
    return read_asset(f"rulebook/{ruleset}", dict[str, Entry]) if written else {}


def citations(ruleset: str) -> dict[str, str]:
    return {topic: number for number, it in entries(ruleset).items() for topic in it.topics}
