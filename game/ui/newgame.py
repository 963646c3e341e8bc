"""Choosing an adventure, a rulebook and a hero."""

from pathlib import Path
from typing import NamedTuple

from game.content.catalogue import kit, stock
from game.content.kinds import Catalogue, CreatureKind
from game.content.library import library
from game.content.mistakes import Mistake
from game.content.scenarios import read_scenario
from game.run.heroes import read_heroes, save_hero
from game.run.rulebooks import RULEBOOKS
from game.ui.ink import Row, filled, fit, hints, ink, paragraphs, wrap
from game.ui.keymap import CANCEL, CONFIRM, DOWN, LEFT, RIGHT, UP
from game.ui.pages import Page
from game.ui.palette import BAD, BRIGHT, CHOSEN, DIM, GOLD, PANEL, TEXT
from game.ui.veiling import Veiling

WIDEST = 76
SHOWN = 8  # choices on a line at once


class Choice(NamedTuple):
    id: str
    name: str
    about: str
    shelves: Catalogue | None = None  # an adventure's


MAKE = Choice("", "Make one…", "Give a hero a name and a story, and spend the points yourself.")


class NewGame(Page):
    def __init__(self) -> None:
        self._lines = {
            "Adventure": [_adventure(name, path) for name, path in library().items()],
            "Rulebook": [Choice(name, it.title, it.feel) for name, it in RULEBOOKS.items()],
        }
        Veiling(stock())
        self._made, troubles = read_heroes()
        self._picked = [0, 0, 0]
        self._at = 0
        self._trouble = "\n".join(troubles)
        self._list_heroes()

    def press(self, key: str) -> None:
        if key in CONFIRM:
            self._begin()
        elif key in CANCEL:
            self.pages.close()
        elif key in (*UP, *DOWN, "tab"):
            self._at = (self._at + (-1 if key in UP else 1)) % len(self._lines)
        elif key in (*LEFT, *RIGHT):
            count = len(list(self._lines.values())[self._at])
            self._picked[self._at] = (self._picked[self._at] + (1 if key in RIGHT else -1)) % count
            self._list_heroes()

    def draw(self, width: int, height: int) -> list[Row]:
        inner = min(width - 4, WIDEST)
        rows: list[Row] = [[ink("New game", BRIGHT, bold=True)], []]
        for number, (heading, choices) in enumerate(self._lines.items()):
            picked, here = self._chosen()[number], number == self._at
            tabs = [ink(f"{'▸' if here else ' '} {heading:<10}", GOLD if here else DIM, bold=here)]
            first = choices.index(picked) // SHOWN * SHOWN
            for choice in choices[first : first + SHOWN]:
                name = choice.name[:30].replace(" ", "\N{NO-BREAK SPACE}")
                if choice == picked:
                    tabs.append(ink(f"[{name}]", BRIGHT, CHOSEN if here else PANEL, True))
                else:
                    tabs.append(ink(f"\N{NO-BREAK SPACE}{name}\N{NO-BREAK SPACE}", DIM))
                tabs.append(ink(" "))
            tabs.append(ink("…" * (len(choices) > SHOWN), DIM))
            about = [[ink(" " * 13), *row] for row in paragraphs(picked.about, inner - 13, TEXT)]
            rows += [*wrap(tabs, inner, 12), *filled(about, inner, 3 if height < 24 else 4)]
        rows += paragraphs(self._trouble, inner, BAD)
        margin = ink(" " * ((width - inner) // 2))
        page = [*[[]] * ((height - len(rows)) // 2), *([margin, *row] for row in rows)]
        keys = hints(("↑ ↓", "line"), ("← →", "change"), ("enter", "begin"), ("esc", "back"))
        return [*filled(page, width, height - 1), fit(keys, width)]

    def _list_heroes(self) -> None:
        """A hero that the player made has figures for one rulebook only."""
        rules = self._lines["Rulebook"][self._picked[1]].id
        shelves = self._lines["Adventure"][self._picked[0]].shelves or stock()
        own = {name: it for name, it in shelves.heroes.items() if name not in stock().heroes}
        heroes = (
            own
            | shelves.heroes
            | {name: it for name, it in self._made.items() if rules in it.figures}
        )
        self._lines["Hero"] = [*(_hero(name, it, shelves) for name, it in heroes.items()), MAKE]

    def _keep(self, hero: CreatureKind) -> None:
        try:
            name = save_hero(hero)
        except Mistake as mistake:
            self._trouble = str(mistake)
            return
        self._made[name] = hero
        self._list_heroes()
        self._picked[2] = [it.id for it in self._lines["Hero"]].index(name)

    def _chosen(self) -> list[Choice]:
        lines = zip(self._lines.values(), self._picked, strict=True)
        return [choices[number % len(choices)] for choices, number in lines]

    def _begin(self) -> None:
        from game.run.saving import begin
        from game.run.setup import set_up
        from game.ui.newhero import NewHero
        from game.ui.play.screen import Play

        adventure, rules, hero = self._chosen()
        if hero == MAKE:
            self.pages.open(NewHero(rules.id, self._keep))
            return
        try:
            self.pages.swap(
                Play(
                    begin(set_up(str(library().get(adventure.id, adventure.id)), rules.id, hero.id))
                )
            )
        except Mistake as mistake:
            self._trouble = str(mistake)


def _adventure(name: str, path: Path) -> Choice:
    try:
        adventure, shelves, _ = read_scenario(path).sound()
    except Mistake as mistake:
        return Choice(name, name, str(mistake))
    notes = {
        "Contains": [shelves.themes[it].name.lower() for it in adventure.tags],
        "Only for": adventure.rules,
    }
    small_print = "".join(f" {label} {', '.join(it)}." for label, it in notes.items() if it)
    return Choice(name, adventure.title, adventure.about + small_print, shelves)


def _hero(name: str, kind: CreatureKind, shelves: Catalogue) -> Choice:
    powers = "".join(f" Knows {shelves.powers[it].name}." for it in kind.powers)
    return Choice(name, kind.name, f"{kind.about}\nWith {kit(kind, shelves) or 'nothing'}.{powers}")
