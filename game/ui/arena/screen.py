"""The arena page: the two sides above, and how they fare below."""

from functools import partial
from time import monotonic

from game.bots.arena import reporting
from game.bots.arena.spectacle import Spectacle
from game.content.catalogue import stock
from game.content.kinds import CreatureKind
from game.content.mistakes import Mistake
from game.run.arena.card import SIDES, draw_up
from game.run.arena.contenders import APART, MOST_RANK, MOST_RUNS, RUNS, Contender
from game.run.arena.roster import Roster
from game.run.rulebooks import DEFAULT_RULES, RULEBOOKS
from game.ui.arena import scoreboard
from game.ui.arena.bill import Bill, Line
from game.ui.arena.outfitting import change_gear, gear_names, pick_fighter
from game.ui.arena.ringside import Ringside
from game.ui.arena.scoreboard import Scoreboard
from game.ui.arena.sheet import Sheet
from game.ui.ink import Row, apart, filled, fit, hints, ink, keyed, spot
from game.ui.keymap import CANCEL, CONFIRM, DOWN, LEFT, RIGHT, UP
from game.ui.listing import Listing
from game.ui.palette import BACK, BAD, BRIGHT, CHOSEN, DIM, GOLD, PANEL, RULE, TEXT
from game.ui.veiling import Veiling

PULSE, REDRAW = 0.001, 0.15  # seconds
RANKS = {"+": 1, "=": 1, "add": 1, "-": -1, "subtract": -1}
NAME = 20  # cells


class Arena(Listing):
    def __init__(
        self,
        roster: Roster,
        rules: str = DEFAULT_RULES,
        runs: int = RUNS,
        seed: int = 0,
        apart: int = APART,
    ) -> None:
        self._roster, self._rules, self._runs, self._seed = roster, rules, runs, seed
        self._apart, self._veiling = apart, Veiling(stock())
        self._watched, self._drawn_at, self._trouble = 0, 0.0, ""
        self.board = Scoreboard([], runs, seed)
        self._begin(Bill())

    @property
    def numbers(self) -> range:
        return range(len(self._bill.lines))

    def closed(self) -> None:
        self.board.close()

    def tick(self) -> bool:
        if self.board.busy:
            self.board.fight_a_while()
        self.pulse = PULSE * self.board.busy
        return not self.board.busy or monotonic() > self._drawn_at + REDRAW

    def press(self, key: str) -> None:
        key, self._trouble = self.aimed(key), ""
        line, books = self._bill.lines[self.at], list(RULEBOOKS)
        if key in CANCEL:
            self.pages.close()
        elif key in (*UP, *DOWN):
            self.move(1 if key in DOWN else -1)
        elif key in CONFIRM:
            pick_fighter(self.pages, self._roster.shelves(self._rules), partial(self._put, line))
        elif key == "r":
            self._rules = books[(books.index(self._rules) + 1) % len(books)]
        elif key == "m":
            self._runs = min(MOST_RUNS, 5 * self._runs)
            self._begin(self._bill)
        elif key == "w":
            spectacle = Spectacle(self._cards[self._rules], self._seed, self._watched)
            self._watched += 1
            self.pages.open(Ringside(spectacle))
        elif one := self._bill.at(line):
            self._adjust(line, one, key)

    def draw(self, width: int, height: int) -> list[Row]:
        self._drawn_at = monotonic()
        lines, book = self._bill.lines, RULEBOOKS[self._rules].title
        room = min(height - scoreboard.ROWS - 6, max(len(lines), 8))
        shown = [self._line(it, width) for it in self.window(len(lines), room)]
        note = ink(f" {self._trouble or reporting.LEGEND}", BAD if self._trouble else DIM)
        body = [
            *filled(shown, width, room),
            [ink("─" * width, RULE)],
            *self.board.rows(width),
            [note],
        ]
        fighter = (("← →", "number"), ("- +", "Rank"), ("g", "gear"), ("x", "drop"), ("s", "sheet"))
        page = (("w", "watch"), ("r", "rulebook"), ("m", "more fights"), ("esc", "back"))
        title = [ink(" The arena", BRIGHT, PANEL, True)]
        return [
            apart(title, [ink(f"watch and sheet: {book} ", DIM, PANEL, key="r")], width, PANEL),
            *filled([[], *body] if len(body) < height - 3 else body, width, height - 3),
            fit(hints(*fighter if self._bill.at(lines[self.at]) else ()), width),
            fit(hints(("enter", "who"), *page), width),
        ]

    def _adjust(self, line: Line, one: Contender, key: str) -> None:
        if key in (*LEFT, *RIGHT):
            self._put(line, one._replace(number=max(1, one.number + (1 if key in RIGHT else -1))))
        elif key in RANKS:
            rank = max(1, min(MOST_RANK, self._kind(line).rank + RANKS[key]))
            self._put(line, one._replace(rank=rank))
        elif key == "g":
            shelves = self._roster.shelves(self._rules)
            change_gear(self.pages, shelves, self._rules, one, partial(self._put, line))
        elif key in ("x", "delete", "backspace"):
            self._put(line, None)
        elif key == "s":
            self.pages.open(Sheet(self._roster, self._rules, one))

    def _put(self, line: Line, one: Contender | None) -> None:
        try:
            if one != self._bill.at(line):
                self._begin(self._bill.put(line, one))
        except Mistake as mistake:
            self._trouble = str(mistake)[:1].upper() + str(mistake)[1:]

    def _begin(self, bill: Bill) -> None:
        self._cards = {it: draw_up(self._roster, it, bill.teams, self._apart) for it in RULEBOOKS}
        self._bill = bill
        self.board.close()
        self.board = Scoreboard(list(self._cards.values()), self._runs, self._seed)
        self._watched, self.pulse = 0, PULSE

    def _kind(self, line: Line) -> CreatureKind:
        return self._cards[self._rules].kinds[line.side][line.place]

    def _line(self, number: int, width: int) -> Row:
        line, here = self._bill.lines[number], number == self.at
        shade, (side, colour) = CHOSEN if here else BACK, list(SIDES.items())[line.side]
        heading = ink(f" {'' if line.place else side.title():<5}", colour, bold=True)
        row = [ink("▸ " if here else "  ", GOLD, shade)]
        if one := self._bill.at(line):
            kind, shelves = self._kind(line), self._cards[self._rules].setup.catalogue
            row.append(ink(f"{one.number:>2} ", TEXT, shade, key=spot(number, "right")))
            row += fit([ink(kind.name, colour, shade)], NAME, shade)
            row.append(ink(f" Rank {kind.rank:<3}", TEXT, shade, key=spot(number, "+")))
            row.append(ink(gear_names(kind, shelves), DIM, shade, key=spot(number, "g")))
        else:
            row.append(ink("   add a fighter…", DIM, shade))
        return [heading, *keyed(fit(row, width - heading.cell_length, shade), spot(number))]
