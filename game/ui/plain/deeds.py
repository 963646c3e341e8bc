"""A verb and some words, as the commands that they may mean; and a command, in words."""

from msgspec.structs import replace

from game.authoring.phrases import means, simplified, spot
from game.authoring.transcript import bearing
from game.content.mistakes import Mistake
from game.engine.commands import Command
from game.engine.verbs.handling import ONE
from game.engine.words import brief, odds_text
from game.run.seeing.view import View
from game.ui.plain import ground
from game.ui.plain.naming import Names
from game.ui.plain.speech import sentence
from game.world.grid import DIRECTIONS, Cell, distance, heading, shifted

FILLERS = ("at", "to", "on", "with")


def meant(view: View, names: Names, verb: str, words: str) -> list[Command]:
    """At least one. Those that cannot be done now are left out, unless all are."""
    offer, options, place = view.offer(verb), view.options(verb), ""
    if not options:
        raise Mistake(offer.why_not)
    if "cell" in offer.params:
        words, _, place = f" {words} ".replace(" on ", " at ").partition(" at ")
    words = " ".join(it for it in words.split() if it not in FILLERS)
    found = _named(view, names, options, words)
    if not found and "cell" in offer.params and not place:  # `cast blast goblin`
        parts = words.split()
        for cut in range(len(parts) - 1, 0, -1):
            if found := _named(view, names, options, " ".join(parts[:cut])):
                place = " ".join(parts[cut:])
                break
    if not found:
        known = "; ".join(dict.fromkeys(phrase(view, names, it) for it in options))
        raise Mistake(f"You cannot {simplified(verb)} {words}. Try: {known}.")
    # Two of a kind in the pack are no choice.
    found.sort(key=lambda it: it not in offer.commands)
    unlike = {(called(view, names, it), it.target): it for it in reversed(found)}
    found = [it for it in found if it in unlike.values()]
    found = [it for it in found if it in offer.commands] or found[:1]
    if not place.strip():
        return found
    cells = _cells(view, names, place.strip())
    aimed = [
        replace(it, cell=cell) if view.aimed(it) else it for it in found for cell in cells
    ]  # fmt: skip
    return list(dict.fromkeys(it for it in aimed if not view.refusal(it))) or aimed[:1]


def unaimed(view: View, command: Command) -> bool:
    return command.cell is None and view.aimed(command)


def aims(view: View, command: Command) -> list[Command]:
    """At each creature that it can be aimed at, foes first."""
    folk = [it for it in (*view.foes, *view.company) if it.side != "fixture" and not it.down]
    cells = dict.fromkeys(it.cell for it in (*folk, view.hero))
    aimed = (replace(command, cell=it) for it in cells)
    return [it for it in aimed if not view.refusal(it)]


def phrase(view: View, names: Names, command: Command) -> str:
    """As it would be typed."""
    words = f"{simplified(command.verb)} {called(view, names, command)}".strip()
    if command.cell is None:
        return words
    there = (names.of(it) for it in view.company if it.cell == command.cell and not it.down)
    return f"{words} at {next(there, bearing(view.here, command.cell) or 'me')}"


def weighed(view: View, names: Names, command: Command) -> str:
    """With its cost and its odds."""
    offer, words = view.offer(command.verb), phrase(view, names, command)
    if command not in offer.commands and (refusal := view.refusal(command)):
        return f"{sentence(words)} {refusal}"
    cost = offer.cost if offer.cost in ("free", "move") else brief(view.seconds(command))
    return sentence(f"{words}: {cost}", odds_text(view.forecast(command)))


def _named(view: View, names: Names, options: list[Command], words: str) -> list[Command]:
    if not words:
        return list(options)
    if cell := spot(view.here, words):
        places = {it: place for it in options if (place := _place(view, it))}
        pointing = distance(view.here, cell) == 1
        way = heading(view.here, cell)
        return [it for it, place in places.items() if place == cell] or [
            it for it, place in places.items() if pointing and heading(view.here, place) == way
        ]
    named = [(called(view, names, it), it) for it in options]
    named += [(view.item(it.item).name, it) for it in options if it.item and not it.choice]
    return list(dict.fromkeys(names.matching(words, named)))


def _place(view: View, command: Command) -> Cell | None:
    if command.direction:
        return shifted(view.here, command.direction)
    return next((it.cell for it in view.company if it.id == command.target), None)


def called(view: View, names: Names, command: Command) -> str:
    what = means(view, command)
    if command.verb == "cast":
        what = view.spell(command)
        what += f" from {view.item(command.item).kind.name}" if command.item else ""
    elif command.item and command.choice == ONE:
        what = f"one {view.item(command.item).kind.name}"
    whom = [names.of(it) for it in view.company if it.id == command.target]
    if command.direction:
        if command.verb not in ("step", "face"):
            whom.append(_topmost(view, names, shifted(view.here, command.direction)))
        whom.append(DIRECTIONS[command.direction])
    elif command.verb == "use":
        whom.append(_topmost(view, names, view.here))
    return " ".join(filter(None, (what, *whom)))


def _topmost(view: View, names: Names, cell: Cell) -> str:
    if (kind := ground.remembered(view, cell)) is None:
        return ""
    standing = [names.of(it) for it in view.company if it.cell == cell and not it.down]
    things = [] if kind.opens_to or kind.shuts_to else view.things_at(cell)
    return [*standing, *(it.name for it in things), kind.name][0]


def _cells(view: View, names: Names, words: str) -> list[Cell]:
    if words in ("me", "self", "myself", "here"):
        return [view.here]
    if cell := spot(view.here, words):
        return [cell]
    standing = [(names.of(it), it.cell) for it in view.company if not it.down]
    lying = [(names.of(it), it.cell) for it in view.company if it.down]
    things = [(it.name, it.cell) for it in view.things_in_sight] + ground.features(view)
    for named in (standing, lying, things):
        if found := names.matching(words, named):
            return found
    known = "".join(f"{name}, " for name in dict.fromkeys(name for name, _ in standing))
    raise Mistake(f"You see no {words}. Aim at {known}me, or a spot such as 3 east 1 north.")
