"""The whole log, to search and to sift. Only the lines on screen are ever laid out."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.content.mistakes import Mistake
from game.content.rulebook import entries
from game.engine.words import Line, counted
from game.run.seeing.sifting import SIEVES
from game.ui.ink import Row, apart, filled, fit, hints, ink, spot, spotted, wrap
from game.ui.pages import LEFT_BUTTON, Page
from game.ui.palette import BACK, BAD, BRIGHT, CHOSEN, DIM, GOLD, PANEL, TEXT
from game.ui.play import asides, logview
from game.ui.play.seeking import field, matches, typed
from game.ui.rulebook import open_rulebook

if TYPE_CHECKING:
    from game.ui.play.screen import Play

HEAD = 2  # rows above the lines
WIDEST_RULE = 110
WHAT_IF, LOOK_UP = "?", "#"  # letters are for searching
ROLL, RULE = "roll ", "rule "  # keys that only the mouse has, with the one that was clicked


def line_at(play: "Play", row: int) -> Line | None:
    """The line on that row of the recent log, counting from 0 at its top."""
    return logview.drawn[row] if play.run.log and 0 <= row < len(logview.drawn) else None


class History(Page):
    def __init__(self, play: "Play", line: Line | None = None) -> None:
        self._log, self._book = list(play.run.log), play.run.setup.rules
        self._rules, self._notice = entries(self._book), ""
        self._sieve, self._sought = next(iter(SIEVES)), ""
        self._found = list(range(len(self._log)))  # places in the log
        self._open = {number for number, it in enumerate(self._log) if it is line}
        self._at = max(self._open, default=len(self._log) - 1)  # these two are places in `_found`
        self._last = len(self._log) - 1
        self._on_screen: list[int | None] = []

    def press(self, key: str) -> None:
        page, all_of_it = max(1, len(set(self._on_screen)) - 1), len(self._found)
        moves = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        moves |= {"home": -all_of_it, "end": all_of_it}
        turns = {"tab": 1, "right": 1, "shift+tab": -1, "left": -1}
        self._notice = ""
        if key in moves:
            self.scroll(moves[key])
        elif key in turns:
            names = list(SIEVES)
            self._sift(names[(names.index(self._sieve) + turns[key]) % len(names)], self._sought)
        elif (tab := spotted(key)) is not None:
            self._sift(list(SIEVES)[tab], self._sought)
        elif key == "enter" and self._found:
            self._open ^= {self._found[self._at]}
        elif key in (WHAT_IF, LOOK_UP) or key.startswith((ROLL, RULE)):
            self._step_aside(key)
        elif key == "escape":
            if self._sought:
                self._sift(self._sieve, "")
            else:
                self.pages.close()
        elif (sought := typed(self._sought, key)) != self._sought:
            self._sift(self._sieve, sought)

    def scroll(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self._found) - 1))

    def click(self, x: int, y: int, button: int) -> None:
        if button != LEFT_BUTTON:
            self.pages.close()
        elif 0 <= y - HEAD < len(self._on_screen) and (at := self._on_screen[y - HEAD]) is not None:
            self._at = at
            self.press("enter")

    def draw(self, width: int, height: int) -> list[Row]:
        room = max(1, height - HEAD - 1)
        rows = self._lay_out(width, room) if self._found else [(None, [ink(" Nothing.", DIM)])]
        self._on_screen = [at for at, _ in rows]
        keys = hints(
            ("enter", "in full"),
            (WHAT_IF, "what if"),
            (LOOK_UP, "rule"),
            ("tab", "filter"),
            *[("↑ ↓ pgup pgdn", "move")] * (width >= 80),
            ("esc", "clear" if self._sought else "back"),
            shade=PANEL,
        )
        place = f"{self._at + 1} of {counted(len(self._found), 'line')} " * bool(self._found)
        return filled(
            [
                self._heading(width),
                apart(field(self._sought, "type to search", BACK), [ink(place, DIM)], width),
                *filled([row for _, row in rows], width, room),
                fit([ink(f" {self._notice}", BAD, PANEL)] if self._notice else keys, width, PANEL),
            ],
            width,
            height,
        )

    @cached_property
    def _texts(self) -> list[str]:
        """As they are shown, so that a search cannot find what is veiled."""
        return [
            ink(" ".join([it.text, *map(str, it.rolls), *it.rules])).text.lower()
            for it in self._log
        ]

    def _step_aside(self, key: str) -> None:
        try:
            if key.startswith(RULE):
                open_rulebook(self.pages, key.removeprefix(RULE))
            elif key.startswith(ROLL):
                place, number = map(int, key.removeprefix(ROLL).split())
                asides.what_if(self.pages, self._book, self._log[place], number)
            elif self._found and key == WHAT_IF:
                asides.what_if(self.pages, self._book, self._log[self._found[self._at]])
            elif self._found:
                asides.look_up(self.pages, self._rules, self._log[self._found[self._at]])
        except Mistake as mistake:
            self._notice = str(mistake)

    def _sift(self, sieve: str, sought: str) -> None:
        """The bar keeps to its line, or to the nearest before it."""
        was = self._found[self._at] if self._found else len(self._log)
        ended = self._at >= len(self._found) - 1
        self._sieve, self._sought = sieve, sought
        self._found = [
            number
            for number, kept in enumerate(SIEVES[sieve](self._log))
            if kept and (not sought or matches(sought, self._texts[number]))
        ]
        self._last = len(self._found) - 1
        self._at = max(0, sum(ended or it <= was for it in self._found) - 1)

    def _heading(self, width: int) -> Row:
        row = [ink(" Log   ", BRIGHT, PANEL, True)]
        for number, name in enumerate(SIEVES):
            chosen = name == self._sieve
            look = (f"[{name}]", GOLD, CHOSEN) if chosen else (f" {name} ", DIM, PANEL)
            row += [ink(*look, key=spot(number)), ink(" ", TEXT, PANEL)]
        return fit(row, width, PANEL)

    def _lay_out(self, width: int, room: int) -> list[tuple[int | None, Row]]:
        """Upwards from the last line on screen, which moves only to keep the bar in sight."""
        self._last = max(self._at, min(self._last, self._at + room))
        blocks: dict[int, list[Row]] = {}
        for at in range(max(0, self._at - room), min(len(self._found), self._at + room + 1)):
            blocks[at] = self._block(at, width)

        def tall(first: int, last: int) -> int:
            return sum(len(blocks[at]) for at in range(first, last + 1))

        first = min(blocks)
        while self._last > self._at and tall(self._at, self._last) > room:
            self._last -= 1
        while self._last + 1 in blocks and tall(first, self._last + 1) <= room:
            self._last += 1
        rows = [(at, row) for at in range(first, self._last + 1) for row in blocks[at]]
        top = min(max(0, len(rows) - room), tall(first, self._at - 1))
        return [*rows[top : top + room]]

    def _block(self, at: int, width: int) -> list[Row]:
        line, here, opened = (
            self._log[self._found[at]],
            at == self._at,
            self._found[at] in self._open,
        )
        shade = CHOSEN if here else BACK
        said = Line(line.text, line.tone) if opened else line
        rows = logview.told(logview.Told(said), width - 1, 0, shade)
        marks = ["▸" if here else " ", *" " * len(rows)]
        rows = [[ink(mark, GOLD, shade), *row] for mark, row in zip(marks, rows, strict=False)]
        if opened:
            rows += [
                fit(it, width, PANEL)
                for it in self._working(self._found[at], min(width, WIDEST_RULE))
            ]
        return rows

    def _working(self, place: int, width: int) -> list[Row]:
        """Each roll in full, and then the rules that they follow. Both take a click."""
        line, parts = self._log[place], []
        for number, roll in enumerate(line.rolls):
            link = ink("what\N{NO-BREAK SPACE}if?", GOLD, PANEL, key=f"{ROLL}{place} {number}")
            words = [ink(f"{roll}  ", BRIGHT, PANEL), *[link] * bool(roll.source)]
            parts.append((roll.rule, words))
        for cited in line.rules:
            if rule := self._rules.get(cited):
                title = ink(f"{rule.title}. ", TEXT, PANEL, key=RULE + cited)
                parts.append((cited, [title, ink(rule.text, DIM, PANEL)]))
        rows = []
        for cited, words in parts or [("", [ink("No dice were rolled.", DIM, PANEL)])]:
            key = (RULE + cited) * (cited in self._rules)
            rows += wrap(
                [ink(f"    {cited:<6}", GOLD, PANEL, key=key), *words], width - 1, 10, PANEL
            )
        return rows
