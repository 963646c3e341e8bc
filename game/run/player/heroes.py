"""Heroes that the player has made. Each is a file, written as a scenario would write one."""

import re
from itertools import count

from game.content.catalogue import names, stock
from game.content.kinds import CreatureKind
from game.content.mistakes import Mistake
from game.content.problems import Problems, Swamped
from game.content.references import resolved
from game.run.player.home import fetch, keep, saves_folder

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no file on Windows can have such a name


def read_heroes() -> tuple[dict[str, CreatureKind], list[str]]:
    """Those that can be played, and what is wrong with the others."""
    heroes, troubles = {}, []
    for path in sorted((saves_folder() / "heroes").glob("*.toml")):
        try:
            kind = fetch(path, CreatureKind)
            kind = resolved(kind, names(stock()), problems := Problems())
            if problems:
                raise Mistake(f"{path}: {problems[0].message}")
            heroes[path.stem.casefold()] = kind
        except Mistake as mistake:
            troubles.append(str(mistake))
        except Swamped:
            troubles.append(f"{path}: it is full of unknown names")
    return heroes, troubles


def save_hero(kind: CreatureKind) -> str:
    """Under an id that no other hero has."""
    folder, stem = saves_folder() / "heroes", slug(kind.name)
    ids = (f"{stem}{f'-{number}' * (number > 1)}" for number in count(1))
    name = next(
        it for it in ids if it not in stock().heroes and not (folder / f"{it}.toml").exists()
    )
    keep(folder / f"{name}.toml", kind)
    return name


def slug(name: str) -> str:
    """Safe as part of a file's name."""
    words = "-".join(re.findall("[a-z0-9]+", name.casefold()))[:30] or "hero"
    return f"{words}-hero" if _DEVICES.fullmatch(words) else words
