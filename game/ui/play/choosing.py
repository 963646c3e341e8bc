"""Turning an offer into a command: one picker for each kind of parameter."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.engine.commands import Command, Offer
from game.engine.verbs.handling import ONE
from game.engine.words import brief, odds_text
from game.run.fitting import Fitting
from game.ui.keymap import key_for
from game.ui.menu import Entry, Menu
from game.ui.play.cursors import Aim, Point
from game.ui.play.packview import Item, PackView, underfoot
from game.ui.points import Points

if TYPE_CHECKING:
    from game.ui.play.screen import Play

# With one way to do it, and nothing to weigh, these need no menu.
PLAIN = ("pick-up", "shut", "open", "stairs", "wait", "use", "douse")
ITEM_VERBS = ("pick-up", "drink", "cast", "wield", "wear", "take-off", "throw", "drop")


def begin(play: "Play", offer: Offer) -> None:
    commands = offer.commands
    if not commands:
        play.notice = offer.why_not
    elif offer.verb == "raise":
        play.pages.open(_points(play))
    elif offer.verb == "use" and len(play.view.usable) == 1:
        play.submit(play.view.usable[0])
    elif len(commands) == 1 and offer.verb in PLAIN:
        play.submit(commands[0])
    elif "direction" in offer.params:
        play.pages.open(Point(play, offer))
    elif offer.verb != "cast" and all(it.item and it.choice in (None, ONE) for it in commands):
        items = [play.view.item(it) for it in dict.fromkeys(it.item or 0 for it in commands)]
        play.pages.open(
            PackView(play, offer.label, offer.cost, items, partial(_handle, play, offer))
        )
    else:
        entries = [_entry(play, offer, command) for command in commands]
        if not offer.params:
            entries = [entries[0]._replace(key=key_for(offer.verb))]
        play.pages.open(Menu(offer.label, entries, offer.cost))


def actions(play: "Play") -> Menu:
    """All that the rulebook allows, attacks first, with its cost and odds, or why not."""
    attacks, others, barred = list[Entry](), list[Entry](), list[Entry]()
    for offer in play.view.offers():
        if offer.verb == "step":
            continue
        fighting = offer.purpose in ("attack", "ready", "tactic") and offer.cost != "free"
        if not offer.commands:
            barred.append(Entry(offer.label, offer.why_not, about=offer.why_not))
        elif offer.params in ((), ("target",)) or (
            fighting and offer.verb not in ("throw", "cast")
        ):
            listed = _at_one_target(play, offer) if fighting else offer.commands
            (attacks if fighting else others).extend(_action(play, offer, it) for it in listed)
        else:
            others.append(Entry(f"{offer.label}…", offer.cost, partial(begin, play, offer)))
    return Menu(
        "Actions", attacks + others + barred, f"at {play.target.name}" if play.target else ""
    )


def _at_one_target(play: "Play", offer: Offer) -> list[Command]:
    """The player's own, if it can be done to that one."""
    targets = [it.target for it in offer.commands]
    target = play.target.id if play.target and play.target.id in targets else targets[0]
    return [it for it in offer.commands if it.target == target]


def _action(play: "Play", offer: Offer, command: Command) -> Entry:
    view, odds = play.view, odds_text(play.view.forecast(command))
    other = command.target and not (play.target and play.target.id == command.target)
    whom = (f"({it.name})" for it in view.company if other and it.id == command.target)
    what = command.choice or (view.item(command.item).kind.name if command.item else "")
    label = " ".join(filter(None, (offer.label, what, *whom)))
    cost = offer.cost if offer.cost in ("free", "move") else brief(view.seconds(command))
    return Entry(label, f"{cost:<5} {odds}", partial(_finish, play, offer, command), odds)


def pack(play: "Play") -> PackView:
    view, load = play.view, play.view.load
    note = f"{load.carried:g} {load.unit}; a burden from {load.limit:g}"
    if worth := sum(it.kind.treasure * it.count for it in view.pack):
        note = f"worth {worth} pence · {note}"
    return PackView(play, "Pack", note, [*view.pack, *underfoot(play)], partial(_use, play))


def _use(play: "Play", item: Item) -> None:
    """All that can be done with it; and what could be, at another time."""
    entries = []
    for offer in map(play.view.offer, ITEM_VERBS):
        entries += _uses(play, offer, item)
    play.pages.open(Menu(item.name, entries or [Entry("Nothing can be done with it now.")]))


def _uses(play: "Play", offer: Offer, item: Item) -> list[Entry]:
    view, entries, key = play.view, list[Entry](), key_for(offer.verb)
    for command in (it for it in view.options(offer.verb) if it.item == item.id):
        label = offer.label + " one" * (command.choice == ONE)
        if offer.verb == "cast":
            label = f"Use its power: {view.spell(command)}"
        if command in offer.commands:
            odds = odds_text(view.forecast(command)) if offer.verb == "cast" else ""
            entries.append(
                Entry(label, offer.cost, partial(_finish, play, offer, command), odds, key)
            )
            key = "o" * (offer.verb == "drop")
        else:
            why_not = view.refusal(
                replace(command, cell=view.here if view.aimed(command) else None)
            )
            entries.append(Entry(label, why_not, about=why_not))
    return entries


def _handle(play: "Play", offer: Offer, item: Item) -> None:
    """Only a stack leaves anything more to ask."""
    commands = [it for it in offer.commands if it.item == item.id]
    if len(commands) == 1:
        _finish(play, offer, commands[0])
    else:
        play.pages.open(Menu(item.name, _uses(play, offer, item)))


def _entry(play: "Play", offer: Offer, command: Command) -> Entry:
    view, finish = play.view, partial(_finish, play, offer, command)
    odds = odds_text(view.forecast(command))
    names = (it.name for it in view.company if it.id == command.target)
    if offer.verb == "cast":
        return Entry(view.spell(command), odds, finish, f"{view.power(command).about} {odds}")
    return Entry(command.choice or next(names, offer.label), odds, finish, odds * (len(odds) > 45))


def _points(play: "Play") -> Points:
    setup, (rank, bought) = play.run.setup, play.view.career
    fitting = Fitting(setup.rules, setup.catalogue, rank)

    def spend(figures: dict[str, int]) -> None:
        for it in fitting.budget.purchases:  # powers come last, after their sources
            for _ in range(figures.get(it.id, it.least) - bought.get(it.id, it.least)):
                play.submit(Command("raise", choice=it.id))

    gear = tuple(it.sort for it in sorted(play.view.pack, key=lambda it: not it.in_use))
    return Points(fitting, replace(play.view.hero.kind, rank=rank, gear=gear), bought, spend)


def _finish(play: "Play", offer: Offer, command: Command) -> None:
    if play.view.aimed(command):
        play.pages.open(Aim(play, offer, command))
    else:
        play.submit(command)
