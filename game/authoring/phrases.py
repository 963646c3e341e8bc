"""Commands in words, such as `attack goblin` or `cast blast at 3 east`."""

import re

from msgspec.structs import replace

from game.content.mistakes import Mistake, choose
from game.engine.commands import ANSWER, Command
from game.run.view import View
from game.world.grid import DIRECTIONS, Cell, shifted

WAYS = {name: way for way, name in DIRECTIONS.items()}


def command_for(view: View, phrase: str) -> Command:
    words, _, place = _plain(phrase).partition(" at ")
    if words.startswith("choose "):
        return _answer(view, _plain(phrase).removeprefix("choose "))
    verbs = {_plain(it.verb): it.verb for it in view.offers()}
    begun = [it for it in verbs if f"{words} ".startswith(f"{it} ")]
    spoken = max(begun, key=len, default=words.partition(" ")[0])
    verb, wanted = choose("verb", spoken, verbs), words.removeprefix(spoken).strip()
    named = {it: _name(view, it) for it in view.options(verb)}
    matches = sorted(
        (it for it in named if wanted in named[it]), key=lambda it: named[it] != wanted
    )
    if named and not matches:
        raise Mistake(f"cannot {spoken} {wanted!r}; try {', '.join(dict.fromkeys(named.values()))}")
    command = matches[0] if matches else Command(verb)
    return replace(command, cell=_cell(view, place)) if place else command


def _plain(text: str) -> str:
    return " ".join(re.sub("[-:]", " ", text.casefold()).split())


def _name(view: View, command: Command) -> str:
    """Its choice or item or direction, and then its target."""
    what = command.choice or (command.item and view.item(command.item).kind.name) or ""
    way = DIRECTIONS[command.direction] if command.direction else ""
    whom = (it.name for it in view.company if it.id == command.target)
    return _plain(" ".join((what, way, *whom)))


def _answer(view: View, label: str) -> Command:
    labels = [_plain(it.label) for it in view.question.options] if view.question else []
    number = next((number for number, it in enumerate(labels) if label in it), None)
    if number is None:
        raise Mistake(f"{label!r} is not among the choices: {', '.join(labels) or 'none is open'}")
    return Command(ANSWER, choice=str(number))


def _cell(view: View, place: str) -> Cell:
    """A creature's name, `me`, or steps from the hero such as `3 east 1 north`."""
    cell = view.hero.cell
    if re.fullmatch(r"(\d{1,4} (north|south|east|west) ?)+", place):
        for tiles, name in re.findall(r"(\d+) (\w+)", place):
            cell = shifted(cell, (WAYS[name][0] * int(tiles), WAYS[name][1] * int(tiles)))
        return cell
    standing = {_plain(it.name): it.cell for it in reversed(view.company) if not it.down}
    return choose("creature", place, standing | {"me": cell})
