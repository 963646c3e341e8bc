"""The command palette: any action, verb or page, found by part of its name."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.ui import keymap
from game.ui.box import framed, over
from game.ui.ink import Row, filled, fit, hints, ink
from game.ui.pages import LEFT_BUTTON, Page
from game.ui.palette import CHOSEN, DIM, GOLD, PANEL, TEXT
from game.ui.play import choosing
from game.ui.play.seeking import field, matches, typed

if TYPE_CHECKING:
    from game.ui.play.screen import Play

WIDEST, TALLEST = 84, 16
NAME, KEY = 22, 10  # columns
HEAD = 4  # rows of the screen above the first command
# What players of other games would call them.
ALIASES = {
    "pack": "inventory items gear equipment",
    "leave": "quit exit save",
    "log": "messages history",
    "take-back": "undo",
    "cast": "spell magic",
    "drink": "quaff potion heal",
    "retreat": "flee escape",
    "onward": "down descend",
    "back": "up ascend",
    "look": "examine",
    "overview": "map",
    "settings": "options colours rebind keys",
    "shoot": "fire",
    "shut": "close",
    "raise": "level rank",
    "rest": "sleep heal",
}


class Order(NamedTuple):
    name: str
    key: str
    about: str
    do: Callable[[], object]
    barred: bool = False
    aliases: str = ""

    def fitness(self, sought: str) -> tuple[bool, ...]:
        """The best sorts first."""
        name = self.name.lower()
        return name != sought, not name.startswith(sought), sought not in name, self.barred


class Palette(Page):
    def __init__(self, play: "Play") -> None:
        self._orders, self._sought = _orders(play), ""
        self._found = self._find()
        self._at = self._first = self._room = 0
        self._columns = range(0)

    def press(self, key: str) -> None:
        moves = {"up": -1, "down": 1, "tab": 1, "pageup": -self._room, "pagedown": self._room}
        if key in moves:
            self.scroll(moves[key])
        elif key == "escape":
            self.pages.close()
        elif key == "enter" and self._found:
            self.pages.close()
            self._found[self._at].do()
        elif (sought := typed(self._sought, key)) != self._sought:
            self._sought, self._at = sought, 0
            self._found = self._find()

    def scroll(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self._found) - 1))

    def click(self, x: int, y: int, button: int) -> None:
        if button != LEFT_BUTTON or x not in self._columns or y > HEAD + self._room:
            self.pages.close()
        elif 0 <= y - HEAD < min(self._room, len(self._found) - self._first):
            self._at = self._first + y - HEAD
            self.press("enter")

    def draw(self, width: int, height: int) -> list[Row]:
        wide, self._room = min(width - 4, WIDEST), max(1, min(TALLEST, height - HEAD - 2))
        self._first = max(self._at + 1 - self._room, min(self._first, self._at))
        self._columns = range((width - wide) // 2 - 1, (width + wide) // 2 + 1)
        shown = range(self._first, min(len(self._found), self._first + self._room))
        lines = [self._line(at, wide) for at in shown] or [[ink("   Nothing.", DIM, PANEL)]]
        body = [field(self._sought, "type part of a name", PANEL), []]
        body += filled(lines, wide, self._room, PANEL)
        keys = hints(("enter", "do it"), ("esc", "back"), shade=PANEL)
        more = f"{self._at + 1} of {len(self._found)}" * (len(self._found) > self._room)
        box = framed("Commands", "", body, keys, more, wide)
        return over(self.pages.under(self).draw(width, height), box, width)

    def _find(self) -> list[Order]:
        sought = self._sought.lower().strip()
        found = (
            it
            for it in self._orders
            if matches(sought, f"{it.name} {it.aliases} {'' if it.barred else it.about}".lower())
        )
        return sorted(found, key=lambda it: it.fitness(sought))

    def _line(self, at: int, width: int) -> Row:
        order, here = self._found[at], at == self._at
        shade = CHOSEN if here else PANEL
        return fit(
            [
                ink(" ▸ " if here else "   ", GOLD, shade),
                *fit([ink(order.name, DIM if order.barred else TEXT, shade)], NAME, shade),
                *fit([ink(f" {order.key}", GOLD, shade)], KEY, shade),
                ink(f" {order.about}", DIM, shade),
            ],
            width,
            shade,
        )


def _orders(play: "Play") -> list[Order]:
    """Whatever has a key, and then the rulebook's verbs that have none."""
    busy = play.view.question or play.view.ending
    offers = {it.verb: it for it in ([] if busy else play.view.offers()) if it.verb != "step"}
    orders = []
    for action, binding in keymap.KEYMAP.actions.items():
        offer = offers.pop(action, None)
        why_not = offer.why_not if offer and action != "shoot" else ""  # that key also reloads
        name, key = action.replace("-", " ").capitalize(), keymap.key_for(action)
        aliases = f"{binding.help} {ALIASES.get(action, '')}"
        do = partial(play.act, action)
        if action != "palette":
            orders.append(Order(name, key, why_not or binding.help, do, bool(why_not), aliases))
    for it in offers.values():
        do = partial(choosing.begin, play, it)
        orders.append(Order(it.label, "", it.why_not or it.cost, do, not it.commands, it.verb))
    return orders
