"""A list of items by kind, with all that there is to say of one of them beneath it."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from game.content.kinds import ItemKind
from game.dice.odds import percent
from game.run.seeing.comparing import Comparison, Footing, compare
from game.run.seeing.sights import Belonging, Thing
from game.ui import keymap
from game.ui.box import framed, over
from game.ui.ink import Row, filled, fit, hints, ink, width_of, wrap
from game.ui.menu import LETTERS
from game.ui.pages import LEFT_BUTTON, Page
from game.ui.palette import BAD, BRIGHT, CHOSEN, DIM, GOLD, GOOD, PANEL, RULE, STORY, TEXT

if TYPE_CHECKING:
    from game.ui.play.screen import Play

Item = Belonging | Thing

WIDEST = 104
TOP = 2  # rows of the screen above the list
ODDS = ("hit", "harm", "down")
COMPARISON = 4  # rows
LABEL, ROOMY = 8, 70  # cells
COLUMNS = (
    ("you hit", 7),
    ("harm", 4),
    ("down", 4),
    ("it hits", 8),
    ("harm", 4),
    ("down", 4),
    ("load", 5),
    ("move", 4),
)
UNDERFOOT = "Underfoot"
# An item belongs to the first that it fits.
GROUPS: dict[str, Callable[[ItemKind], object]] = {
    "Weapons": lambda it: it.weapon and not it.thrown_only,
    "Armour": lambda it: it.wearable,
    "Potions": lambda it: it.potion,
    "To throw": lambda it: it.thrown_only,
    "Powers and charms": lambda it: (
        it.power or it.spell or it.battery or it.revives or it.preserves
    ),
    "Treasure": lambda it: it.treasure and not (it.aids or it.protects or it.grants or it.light),
    "Ammunition": lambda it: it.fits or (it.bundle > 1 and not it.relieves),
    "Supplies and tools": lambda it: True,
}

_letters: "WeakKeyDictionary[Play, dict[int, str]]" = WeakKeyDictionary()


class Listed(NamedTuple):
    item: Item
    kind: ItemKind
    group: str
    letter: str

    @property
    def in_use(self) -> bool:
        return isinstance(self.item, Belonging) and self.item.in_use

    @property
    def name(self) -> str:
        return self.item.name + " (in use)" * self.in_use

    @property
    def figures(self) -> str:
        count = self.item.count if isinstance(self.item, Belonging) else 1
        worth = f"{self.kind.treasure * count} pence in all" * (
            count > 1 and self.kind.treasure > 1
        )
        needed = "needed to finish the adventure" * self.item.needed
        return "; ".join(filter(None, (needed, self.item.figures, worth)))


def underfoot(play: "Play") -> list[Thing]:
    return [it for it in play.view.things_at(play.view.here) if isinstance(it.kind, ItemKind)]


def letters(play: "Play") -> dict[int, str]:
    """An item keeps its letter for as long as it is carried or underfoot."""
    items: list[Item] = [*play.view.pack, *underfoot(play)]
    known = _letters.get(play, {})
    kept = {it.id: known[it.id] for it in items if known.get(it.id)}
    spare = (letter for letter in LETTERS if letter not in kept.values())
    _letters[play] = {it.id: kept.get(it.id) or next(spare, "") for it in items}
    return _letters[play]


class PackView(Page):
    def __init__(
        self,
        play: "Play",
        title: str,
        note: str,
        items: Sequence[Item],
        choose: Callable[[Item], None],
    ) -> None:
        self._play, self._title, self._note, self._choose = play, title, note, choose
        keys, order = letters(play), [UNDERFOOT, *GROUPS]
        listed = (
            Listed(it, it.kind, _group(it, it.kind), keys[it.id])
            for it in items
            if isinstance(it.kind, ItemKind)
        )
        self._listed = sorted(listed, key=lambda it: (order.index(it.group), not it.in_use))
        self._lines: list[str | int] = []  # headings, and places in `_listed`
        for group, members in groupby(enumerate(self._listed), key=lambda it: it[1].group):
            self._lines += [group, *(number for number, _ in members)]
        self._compared: dict[int, Comparison | None] = {}
        self._at = self._first = self._room = self._tall = 0
        self._columns = range(0)

    def press(self, key: str) -> None:
        keyed = next((it for it in self._listed if it.letter == key), None)
        leaps = {"pageup": -self._room, "pagedown": self._room}
        leaps |= {"home": -len(self._listed), "end": len(self._listed)}
        if keyed or (key in keymap.CONFIRM and self._listed):
            self.pages.close()
            self._choose((keyed or self._listed[self._at]).item)
        elif key in keymap.CANCEL:
            self.pages.close()
        elif key in leaps:
            self.scroll(leaps[key])
        elif key in (*keymap.UP, *keymap.DOWN) and self._listed:
            self._at = (self._at + (1 if key in keymap.DOWN else -1)) % len(self._listed)

    def scroll(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self._listed) - 1))

    def hover(self, x: int, y: int) -> bool:
        was, at = self._at, self._under(x, y)
        self._at = was if at is None else at
        return self._at != was

    def click(self, x: int, y: int, button: int) -> None:
        if button != LEFT_BUTTON or x not in self._columns or y > self._tall:
            self.pages.close()
        elif (at := self._under(x, y)) is not None:
            self._at = at
            self.press("enter")

    def draw(self, width: int, height: int) -> list[Row]:
        wide = min(width - 2, WIDEST) - 2
        # As tall as the longest, so that the list holds still.
        below = max((self._height(it, wide) for it in self._listed), default=0)
        below = min(below, max(0, height - 8))
        self._room = max(1, min(len(self._lines), height - 4 - below))
        body = self._list(wide)
        if self._listed:
            chosen = self._listed[self._at]
            told = [*self._about(chosen, wide), *self._comparison(chosen, wide)]
            body += [[ink("─" * wide, RULE, PANEL)], *filled(told, wide, below, PANEL)]
        more = f"{self._at + 1} of {len(self._listed)}" * (len(self._lines) > self._room)
        keys = hints(("↑ ↓", "compare"), ("enter", "choose"), ("esc", "back"), shade=PANEL)
        box = framed(self._title, self._note, body, keys, more, wide)
        self._columns, self._tall = (
            range((width - wide) // 2 - 1, (width + wide) // 2 + 1),
            len(box),
        )
        return over(self.pages.under(self).draw(width, height), box, width)

    def _under(self, x: int, y: int) -> int | None:
        shown = self._lines[self._first : self._first + self._room]
        line = shown[y - TOP] if x in self._columns and 0 <= y - TOP < len(shown) else None
        return line if isinstance(line, int) else None

    def _list(self, width: int) -> list[Row]:
        if not self._listed:
            return [[ink(" You carry nothing.", DIM, PANEL)]]
        here, last = self._lines.index(self._at), len(self._lines) - self._room
        self._first = max(0, here + 1 - self._room, min(self._first, last, here - (self._at == 0)))
        names = min(width // 2, max(width_of([ink(it.name)]) for it in self._listed))
        return [
            [ink(f" {it}", STORY, PANEL, True)]
            if isinstance(it, str)
            else self._line(it, names, width)
            for it in self._lines[self._first : self._first + self._room]
        ]

    def _line(self, at: int, names: int, width: int) -> Row:
        it, here = self._listed[at], at == self._at
        shade, weight = CHOSEN if here else PANEL, round(it.item.weight, 2)
        row = [
            ink(f"{'▸' if here else ' '}{it.letter or ' '} ", GOLD, shade),
            *fit([ink(it.name, BRIGHT if it.in_use else TEXT, shade)], names, shade),
            ink(f" {weight:>5g} {self._play.view.load.unit}  {it.figures}", DIM, shade),
        ]
        return fit(row, width, shade)

    def _height(self, it: Listed, width: int) -> int:
        return len(self._about(it, width)) + COMPARISON * bool(it.kind.weapon or it.kind.wearable)

    def _about(self, it: Listed, width: int) -> list[Row]:
        figures = it.figures and f"{it.figures[:1].upper()}{it.figures[1:]}. "
        words = [ink(f" {figures}", TEXT, PANEL), ink(it.kind.about, DIM, PANEL)]
        return wrap(words, width - 1, 1, PANEL)

    def _comparison(self, it: Listed, width: int) -> list[Row]:
        play, item = self._play, it.item.id
        if item not in self._compared:
            self._compared[item] = compare(play.run, item, play.target.id if play.target else None)
        if not (found := self._compared[item]):
            return []
        warnings = [f"You have no {found.lacks} for it."] * bool(found.lacks)
        warnings += ["It would burden you."] * (found.then.burdened > found.now.burdened)
        gap = 1 + (width >= ROOMY)
        heads = "".join(name.rjust(cells + gap) for name, cells in COLUMNS)
        return [
            [ink(f" Against {found.foe}.  ", GOLD, PANEL), ink(" ".join(warnings), BAD, PANEL)],
            [ink(" " * LABEL + heads, DIM, PANEL)],
            _figures("now", found.now, found.now, gap),
            _figures("without" if it.in_use else "with it", found.then, found.now, gap),
        ]


def _group(item: Item, kind: ItemKind) -> str:
    if isinstance(item, Thing):
        return UNDERFOOT
    return next(name for name, fits in GROUPS.items() if fits(kind))


def _figures(label: str, it: Footing, now: Footing, gap: int) -> Row:
    figures = [
        (percent(odds.of(name)), sign * float(odds.of(name) - was.of(name)))
        for odds, was, sign in ((it.ours, now.ours, 1), (it.theirs, now.theirs, -1))
        for name in ODDS
    ]
    figures += [(f"{it.load:g}", now.burdened - it.burdened), (str(it.move), it.move - now.move)]
    row = [ink(f" {label}".ljust(LABEL), TEXT, PANEL)]
    for (text, gain), (_, cells) in zip(figures, COLUMNS, strict=True):
        colour = GOOD if gain > 0 else BAD if gain < 0 else TEXT
        row.append(ink(text.rjust(cells + gap), colour, PANEL, bool(gain)))
    return row
