"""Making a hero: a name, a story and a kit, above the points."""

from collections.abc import Callable

from msgspec.structs import replace
from rich.cells import cell_len

from game.content.catalogue import kit, stock
from game.content.kinds import CreatureKind
from game.run.fitting import Fitting
from game.ui.ink import Row, fit, hints, ink, keyed, spot
from game.ui.keymap import LEFT, RIGHT
from game.ui.palette import BACK, CHOSEN, DIM, GOLD, TEXT
from game.ui.points import Points

NAME, STORY, KIT = -3, -2, -1
LONGEST = {NAME: 24, STORY: 600}


class NewHero(Points):
    def __init__(self, rules: str, made: Callable[[CreatureKind], None]) -> None:
        fitting = Fitting(rules, stock(), 1)
        self._kits = [it for it in stock().heroes.values() if it.rank == 1]
        self._kit = 0
        blank = CreatureKind(
            "", "@", "#ffffff", gear=self._kits[0].gear, languages=self._kits[0].languages
        )
        super().__init__(
            fitting, blank, {}, lambda figures: made(fitting.dressed(self._tidied(), figures))
        )
        self.at = NAME

    def press(self, key: str) -> None:
        key = self.aimed(key)
        if self.at in LONGEST and (len(key) == 1 or key in ("space", "backspace")):
            self._type(key)
        elif self.at in LONGEST and key == "enter":
            self.move(1)
        elif self.at == KIT and key in (*LEFT, *RIGHT):
            self._kit = (self._kit + (1 if key in RIGHT else -1)) % len(self._kits)
            self.hero = replace(self.hero, gear=self._kits[self._kit].gear)
        elif self.at >= 0 or key not in (*LEFT, *RIGHT, "+", "-"):
            super().press(key)

    def hover(self, x: int, y: int) -> bool:
        """A nudged mouse never takes the bar from someone who is typing."""
        return self.at not in LONGEST and super().hover(x, y)

    def keys(self) -> Row:
        if self.at in LONGEST:
            return hints(("↑ ↓", "line"), ("enter", "next"), ("esc", "back"))
        return super().keys()

    def fault(self) -> str:
        return super().fault() if self.hero.name.strip() else "Type a name."

    def heading(self, width: int) -> list[Row]:
        lines = {
            NAME: ("Name", self.hero.name),
            STORY: ("Story", self.hero.about),
            KIT: ("Kit", kit(self.hero)),
        }
        rows = []
        for number, (label, text) in lines.items():
            here, typing = number == self.at, number == self.at and number in LONGEST
            while typing and cell_len(text) > width - 15:
                text = text[1:]
            shade = CHOSEN if here else BACK
            row = [
                ink(f" {label:<11}", DIM),
                ink("▸" if here else " ", GOLD, shade),
                ink(text + "_" * typing, TEXT, shade),
            ]
            rows.append(keyed(fit(row, width, shade), spot(number, "right" * (number == KIT))))
        return rows

    def _type(self, key: str) -> None:
        field = "name" if self.at == NAME else "about"
        text: str = getattr(self.hero, field)
        text = text[:-1] if key == "backspace" else text + (" " if key == "space" else key)
        self.hero = replace(self.hero, **{field: text[: LONGEST[self.at]]})

    def _tidied(self) -> CreatureKind:
        return replace(self.hero, name=self.hero.name.strip(), about=self.hero.about.strip())
