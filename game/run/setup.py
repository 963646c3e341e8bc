"""What a run is started from."""

import secrets

from msgspec import Struct

from game.content.adventure import Adventure
from game.content.catalogue import stock
from game.content.kinds import Catalogue
from game.content.mistakes import choose
from game.content.scenarios import find_adventure
from game.run.rulebooks import RULEBOOKS


class Setup(Struct, frozen=True):
    """It holds its own copy of all content, so that a save outlives the files it came from."""

    adventure: Adventure
    catalogue: Catalogue
    rules: str
    hero: str
    seed: int


def set_up(adventure: str, rules: str, hero: str, seed: int | None = None) -> Setup:
    return Setup(
        find_adventure(adventure),
        stock(),
        choose("rulebook", rules, {name: name for name in RULEBOOKS}),
        choose("hero", hero, {name: name for name in stock().heroes}),
        secrets.randbelow(1_000_000) if seed is None else seed,
    )
