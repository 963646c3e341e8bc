"""A scene: its words, and its choices with their odds."""

from game.engine.steps import Ask
from game.run.player.settings import settings
from game.ui.box import framed, over
from game.ui.ink import Row, fit, hints, ink, keyed, meant, paragraphs, spot, spotted, wrap
from game.ui.keymap import CANCEL, CONFIRM, DOWN, UP, key_for
from game.ui.palette import BRIGHT, CHOSEN, DIM, GOLD, PANEL, STORY

# None of them is a move, so that walking into someone never answers for the player.
LETTERS = "asdfgqwrtzvioASDFGWRT"
WIDEST = 90


class Dialogue:
    def __init__(self, question: Ask) -> None:
        self.question = question
        places = (at if it.place is None else it.place for at, it in enumerate(question.options))
        own = {key for keys in settings().keys.values() for key in keys}
        letters = "".join(it for it in LETTERS if it not in own)
        self._letters = [letters[it : it + 1] for it in places]
        self._at = next(number for number, it in enumerate(question.options) if not it.barred)

    def answer(self, key: str) -> int | None:
        """The option that a key picks, if it picks one."""
        options = self.question.options
        self.point(key)
        key = meant(key)
        if key in (*UP, *DOWN):
            self._at = (self._at + (1 if key in DOWN else -1)) % len(options)
        if key in CANCEL and options[-1].command is None:
            return len(options) - 1
        lettered = {letter: number for number, letter in enumerate(self._letters) if letter}
        return self._at if key in CONFIRM else lettered.get(key)

    def point(self, key: str) -> bool:
        """Move the bar to the option whose text has this key. Whether it has moved."""
        number, before = spotted(key), self._at
        self._at = before if number is None else number
        return self._at != before

    def draw(self, beneath: list[Row], width: int) -> list[Row]:
        inner, room = min(width - 2, WIDEST) - 2, len(beneath) - 3
        margin = ink(" ", shade=PANEL)
        text = [
            [margin, *row] for row in paragraphs(self.question.question, inner - 2, STORY, PANEL)
        ]
        blocks = [self._option(number, inner) for number in range(len(self.question.options))]
        body = [*text, [], *(row for block in blocks for row in block)]
        chosen_ends = len(text) + 1 + sum(map(len, blocks[: self._at + 1]))
        top = max(0, chosen_ends - room)
        leaves = [("esc", "leave")] * (self.question.options[-1].command is None)
        scrolls = [("↑ ↓", "move")] * (len(body) > room)
        keys = hints(*scrolls, ("enter", "choose"), *leaves, shade=PANEL)
        more = f"more above: {key_for('log')} opens the log" if top else "more below" * len(scrolls)
        return over(
            beneath,
            framed(self.question.title, "", body[top : top + room], keys, more, inner),
            width,
            live=True,
        )

    def _option(self, number: int, width: int) -> list[Row]:
        option, here = self.question.options[number], number == self._at
        shade, letter = CHOSEN if here else PANEL, self._letters[number]
        row = [
            ink(f"{'▸' if here else ' '}{' ' if option.barred else letter or ' '} ", GOLD, shade),
            ink(f"{option.label}  ", DIM if option.barred else BRIGHT, shade),
            ink(option.detail, DIM if option.barred else GOLD, shade),
        ]
        return [keyed(fit(it, width, shade), spot(number)) for it in wrap(row, width - 1, 5, shade)]
