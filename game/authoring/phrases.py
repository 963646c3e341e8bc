"""Commands in words, such as `attack goblin` or `cast blast at 3 east`."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from game.content.mistakes import Mistake, choose
from game.engine.commands import ANSWER, Command
from game.run.seeing.view import View
from game.world.grid import DIRECTIONS, Cell, shifted

WAYS = {
    spelling: way
    for way, name in DIRECTIONS.items()
    for parts in [name.split("-")]
    for spelling in (" ".join(parts), "".join(parts), "".join(it[0] for it in parts))
}
_WAY = "|".join(sorted(WAYS, key=len, reverse=True))
_TILES = "[0-9]{1,4}"
_LEGS = (
    re.compile(rf"(?P<tiles>{_TILES}) ?(?P<way>{_WAY})\b ?"),
    re.compile(rf"(?P<way>{_WAY})\b(?: (?P<tiles>{_TILES})\b)? ?"),
)


def command_for(view: View, phrase: str) -> Command:
    """Of several that would fit, the first."""
    words, _, place = simplified(phrase).partition(" at ")
    if words.startswith("choose "):
        return _answer(view, simplified(phrase).removeprefix("choose "))
    verbs = verbs_in(view)
    spoken = opening(words, verbs) or words.partition(" ")[0]
    verb, wanted = choose("verb", spoken, verbs), words.removeprefix(spoken).strip()
    named = {it: _name(view, it) for it in view.options(verb)}
    matches = sorted(
        (it for it in named if wanted in named[it]), key=lambda it: named[it] != wanted
    )
    if named and not matches:
        raise Mistake(f"cannot {spoken} {wanted!r}; try {', '.join(dict.fromkeys(named.values()))}")
    command = matches[0] if matches else Command(verb)
    return replace(command, cell=_cell(view, place)) if place else command


def simplified(text: str) -> str:
    return " ".join(re.sub("[-:,]", " ", text.casefold()).split())


def verbs_in(view: View) -> dict[str, str]:
    """The rulebook's verbs, by how they are typed."""
    return {simplified(it.verb): it.verb for it in view.offers()}


def opening(words: str, known: Iterable[str]) -> str:
    """The longest of those known that the words begin with, if any."""
    return max((it for it in known if f"{words} ".startswith(f"{it} ")), key=len, default="")


def legs(words: str) -> list[tuple[Cell, int]]:
    """`3 east 1 north`, or `e 3 n`, as directions with their tiles. Empty for other words."""
    pattern, found, at = _LEGS[not words[:1].isdecimal()], [], 0
    while leg := pattern.match(words, at):
        found.append((WAYS[leg["way"]], int(leg["tiles"] or 1)))
        at = leg.end()
    return found if at == len(words) else []


def spot(start: Cell, words: str) -> Cell | None:
    """Where the words lead, if they are legs."""
    for (east, south), tiles in (found := legs(words)):
        start = shifted(start, (east * tiles, south * tiles))
    return start if found else None


def means(view: View, command: Command) -> str:
    """Its choice, or else its item."""
    return command.choice or (view.item(command.item).kind.name if command.item else "")


def _name(view: View, command: Command) -> str:
    """Its choice or item or direction, and then its target."""
    way = DIRECTIONS[command.direction] if command.direction else ""
    whom = (it.name for it in view.company if it.id == command.target)
    return simplified(" ".join((means(view, command), way, *whom)))


def _answer(view: View, label: str) -> Command:
    labels = [simplified(it.label) for it in view.question.options] if view.question else []
    number = next((number for number, it in enumerate(labels) if label in it), None)
    if number is None:
        raise Mistake(f"{label!r} is not among the choices: {', '.join(labels) or 'none is open'}")
    return Command(ANSWER, choice=str(number))


def _cell(view: View, place: str) -> Cell:
    """A creature's name, `me`, or steps from the hero such as `3 east 1 north`."""
    standing = {simplified(it.name): it.cell for it in reversed(view.company) if not it.down}
    return spot(view.here, place) or choose("creature", place, standing | {"me": view.here})
