"""The rulebook: a list to search, beside the article that is chosen in it."""

from game.run.handbook import Article, articles, rule_number, search
from game.run.rulebooks import RULEBOOKS
from game.ui.ink import Row, apart, filled, fit, hints, ink, keyed, paragraphs, spot, width_of
from game.ui.listing import Listing
from game.ui.palette import BACK, BRIGHT, CHOSEN, DIM, GOLD, PANEL, RULE, TEXT
from game.ui.play.seeking import field, typed
from game.ui.reader import NOTCH
from game.ui.rulebook.article import KINDS, laid_out

# What clicks press: on the list, to read an entry and play nothing; on a book, to begin there.
PICK, TOP = "pick", "top"
LEAD = 5  # entries that show above the one that the book is opened at
NOTHING = "No entry has all of those words. Try a number, such as A44, or one word, such as armour."


class RulebookPage(Listing):
    def __init__(self, sought: str = "") -> None:
        """A rule's number opens the whole book there. Any other words are searched for."""
        number = rule_number(sought)
        self._sought = "" if number else sought.strip()
        self._found = search(self._sought)
        if number:
            self.at = [it.number for it in self._found].index(number)
            self._first = max(0, self.at - LEAD)
        self._reading: tuple[Article | None, int] = None, 0  # and its first row on screen
        self._room = self._listed = 0  # the height of the list, and its width
        self._over_list = True

    @property
    def numbers(self) -> range:
        return range(len(self._found))

    @property
    def article(self) -> Article | None:
        return self._found[self.at] if self._found else None

    def press(self, key: str) -> None:
        key, page = self.aimed(key), max(1, self._room - 2)
        moves, books = {"up": -1, "down": 1}, {"tab": 1, "right": 1, "shift+tab": -1, "left": -1}
        if key in moves:
            self.move(moves[key])
        elif key in ("pageup", "pagedown"):
            self._turn(page if key == "pagedown" else -page)
        elif key in ("home", "end"):
            self.at = max(0, len(self._found) - 1) * (key == "end")
        elif key == TOP:
            self._first = self.at
        elif key in books:
            self._next_book(books[key])
        elif key == "enter" and self.article and self.article.number:
            self._show(self.article.number)
        elif key == "escape" and not self._sought:
            self.pages.close()
        elif (sought := "" if key == "escape" else typed(self._sought, key)) != self._sought:
            self._seek(sought)

    def hover(self, x: int, y: int) -> bool:
        """The bar stays where it is, or the article would change on the way to it."""
        self._over_list = x < self._listed
        return False

    def scroll(self, by: int) -> None:
        if self._over_list:
            super().scroll(by)
        else:
            self._turn(by * NOTCH)

    def draw(self, width: int, height: int) -> list[Row]:
        listed, room = self._listed, self._room = min(36, max(22, width * 7 // 20)), height - 3
        wide, it = width - listed - 3, self.article
        text = laid_out(it, wide) if it else paragraphs(NOTHING, wide, DIM)
        top = max(0, min(self._top, len(text) - room))
        self._reading = it, top
        lines = filled([*map(self._line, self.window(len(self._found), room))], listed, room)
        body = zip(lines, filled(text[top:], wide + 1, room), strict=True)
        count = f"{len(self._found)} found " * bool(self._sought)
        keys = self._keys(len(text) > room)
        more = "more below " * (top + room < len(text) and width_of(keys) < width - 11)
        return [
            self._heading(width),
            apart(field(self._sought, "type to search", BACK), [ink(count, DIM)], width),
            *([*left, ink("│ ", RULE), *right] for left, right in body),
            apart(keys, [ink(more, GOLD, PANEL)], width, PANEL),
        ]

    @property
    def _top(self) -> int:
        read, top = self._reading
        return top if read is self.article else 0

    def _turn(self, rows: int) -> None:
        self._reading = self.article, self._top + rows

    def _seek(self, sought: str) -> None:
        """Clearing the search keeps to the article that it found."""
        was, self._sought, self._found = self.article, sought, search(sought)
        self.at = articles().index(was) if was and not sought else 0

    def _firsts(self) -> dict[str, int]:
        """Where each book first comes in the list."""
        places = {it.book: at for at, it in reversed(list(enumerate(self._found)))}
        return {book: places[book] for book in RULEBOOKS if book in places}

    def _next_book(self, way: int) -> None:
        if self.article and (firsts := self._firsts()):
            books, here = list(firsts), self.article.book
            after = books.index(here) + way if here in books else min(way, 0)
            self.at = self._first = firsts[books[after % len(books)]]

    def _show(self, number: str) -> None:
        from game.authoring.demos import staged
        from game.ui.theatre.screen import Theatre

        self.pages.open(Theatre(staged(number)))

    def _heading(self, width: int) -> Row:
        row = [ink(" Rulebook  ", BRIGHT, PANEL, True)]
        for book, first in self._firsts().items():
            title, here = RULEBOOKS[book].title, self.article and self.article.book == book
            look = (f"[{title}]", GOLD, CHOSEN) if here else (f" {title} ", DIM, PANEL)
            row.append(ink(*look, key=spot(first, TOP)))
        return fit(row, width, PANEL)

    def _line(self, number: int) -> Row:
        it, here = self._found[number], number == self.at
        shade = CHOSEN if here else BACK
        name = [ink(it.title, TEXT if it.kind else BRIGHT, shade, not it.kind)]
        if it.kind:
            name.insert(0, ink(f"{it.number or it.book[0].upper():<4}", DIM, shade))
        mark = [ink(f" {it.kind[0]} ", KINDS[it.kind][0], shade)] if it.kind else []
        row = apart([ink("▸" if here else " ", GOLD, shade), *name], mark, self._listed, shade)
        return keyed(row, spot(number, PICK))

    def _keys(self, long: bool) -> Row:
        return hints(
            ("esc", "clear" if self._sought else "back"),
            ("↑ ↓", "move"),
            ("pgup pgdn", "read on") if long else ("tab", "next book"),
            *[("enter", "show me")] * bool(self.article and self.article.number),
            shade=PANEL,
        )
