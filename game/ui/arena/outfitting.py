"""Choosing a fighter, and changing its gear."""

from collections.abc import Callable
from functools import partial

from game.content.kinds import Catalogue, CreatureKind
from game.run.arena.contenders import MOST_CHANGES, Contender
from game.run.arena.roster import everyone, outfit
from game.run.rulebooks import RULEBOOKS
from game.ui.arena.picker import Picker
from game.ui.menu import Entry, Menu
from game.ui.pages import Pages

Chosen = Callable[[Contender], None]


def gear_names(kind: CreatureKind, shelves: Catalogue) -> str:
    return ", ".join(shelves.items[it].name for it in dict.fromkeys(kind.gear)) or "nothing"


def pick_fighter(pages: Pages, shelves: Catalogue, chosen: Chosen) -> None:
    entries = [
        Entry(
            kind.name,
            f"Rank {kind.rank}{' hero' * hero} · {gear_names(kind, shelves)}",
            partial(chosen, Contender(name)),
            kind.about,
        )
        for name, (kind, hero) in everyone(shelves).items()
    ]
    pages.open(Picker("Who fights?", entries))


def change_gear(pages: Pages, shelves: Catalogue, rules: str, one: Contender, to: Chosen) -> None:
    """The menu comes back after each change, for the next."""

    def changed(other: Contender) -> None:
        to(other)
        change_gear(pages, shelves, rules, other, to)

    def add() -> None:
        entries = [
            Entry(it.name, describe(it), partial(changed, one.given(name.casefold())), it.about)
            for name, it in shelves.items.items()
            if not it.natural
        ]
        pages.open(Picker("Add what?", entries))

    kind, describe = everyone(shelves)[one.name].kind, RULEBOOKS[rules].ruleset().sheets.describe
    room = len(one.more) + len(one.less) < MOST_CHANGES
    entries = [Entry("Add something…", "", add if room else None, key="a")]
    for name in dict.fromkeys(outfit(shelves, kind, one)):
        without = partial(changed, one.without(name.casefold()))
        item, needed = (
            shelves.items[name],
            name not in kind.gear and name.casefold() not in one.more,
        )
        entries.append(Entry(f"Take away {item.name}", describe(item), None if needed else without))
    if one.gear:
        usual = Contender(one.name, one.number, one.rank)
        entries.append(Entry("Back to its own gear", "", partial(changed, usual), key="o"))
    pages.open(Menu(f"Gear for {kind.name}", entries))
