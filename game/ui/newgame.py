"""Choosing an adventure, a rulebook, a hero and a difficulty."""

from pathlib import Path
from typing import NamedTuple

from game.content.catalogue import kit, stock
from game.content.kinds import Catalogue, CreatureKind
from game.content.mistakes import Mistake
from game.content.scenarios import read_scenario
from game.run.adventures import on_offer, title_of
from game.run.player.heroes import read_heroes, save_hero
from game.run.rulebooks import RULEBOOKS
from game.ui.ink import Row, filled, fit, hints, ink, meant, paragraphs, spot, spotted, width_of
from game.ui.keymap import CANCEL, CONFIRM, DOWN, LEFT, RIGHT, UP
from game.ui.pages import Page
from game.ui.palette import BAD, BRIGHT, CHOSEN, DIM, GOLD, PANEL, TEXT
from game.ui.veiling import Veiling

WIDEST = 76
MARGIN = 14
TAB_ROWS = 2  # of choices on a line at once
# Rows kept for each line's words, so that the lines below stay still as the choice changes.
USUAL_ROWS = {"Adventure": 3, "Rulebook": 3, "Hero": 4, "Difficulty": 2}


class Choice(NamedTuple):
    id: str
    name: str
    about: str = ""


class Loaded(NamedTuple):
    """What the screen needs of an adventure."""

    choice: Choice
    shelves: Catalogue
    difficulties: list[Choice]
    usual: str = ""


MAKE = Choice("", "Make one…", "Give a hero a name and a story, and spend the points yourself.")


class NewGame(Page):
    def __init__(self) -> None:
        self._paths = on_offer()
        self._titles = [Choice(name, title_of(path)) for name, path in self._paths.items()]
        self._loaded: dict[str, Loaded] = {}
        Veiling(stock())
        self._made, troubles = read_heroes()
        self._picked = {"Adventure": self._titles[0].id}  # the rest, once the player changes them
        self._at = 0
        self._trouble = "\n".join(troubles)
        self._list_choices()

    def press(self, key: str) -> None:
        if (line := spotted(key)) is not None:
            self._at = line
            if tab := meant(key):
                self._pick(int(tab))
        elif key in CONFIRM:
            self._begin()
        elif key in CANCEL:
            self.pages.close()
        elif key in (*UP, *DOWN, "tab"):
            self._at = (self._at + (-1 if key in UP else 1)) % len(self._lines)
        elif key in (*LEFT, *RIGHT):
            self.scroll(1 if key in RIGHT else -1)

    def scroll(self, by: int) -> None:
        heading, choices = list(self._lines.items())[self._at]
        self._pick(choices.index(self._chosen(heading)) + by)

    def _pick(self, number: int) -> None:
        heading, choices = list(self._lines.items())[self._at]
        self._picked[heading] = choices[number % len(choices)].id
        self._list_choices()

    def draw(self, width: int, height: int) -> list[Row]:
        inner, here = min(width - 4, WIDEST), list(self._lines)[self._at]
        tabs = {it: self._tabs(it, it == here, inner) for it in self._lines}
        words = {it: paragraphs(self._chosen(it).about, inner - MARGIN, TEXT) for it in tabs}
        trouble = paragraphs(self._trouble, inner, BAD)[: height // 4] if self._trouble else []
        top = max(0, (height - 26) // 2)
        room = height - top - 2 - sum(len(it) + 1 for it in tabs.values()) - len(trouble)
        room -= sum(map(len, words.values())) < room  # a gap above the keys, if one can be spared
        rows: list[Row] = [*[[]] * top, [ink("New game", BRIGHT, bold=True)]]
        for heading, tall in _shared(words, room, here).items():
            about = words[heading][:tall]
            if about and tall < len(words[heading]):
                about[-1] = fit([*about[-1], *words[heading][tall]], inner - MARGIN)
            about = [[ink(" " * MARGIN), *row] for row in about]
            rows += [[], *tabs[heading], *filled(about, inner, tall)]
        margin = ink(" " * ((width - inner) // 2))
        page = [[margin, *row] for row in (*rows, *trouble)]
        keys = hints(("↑ ↓", "line"), ("← →", "change"), ("enter", "begin"), ("esc", "back"))
        return [*filled(page, width, height - 1), fit(keys, width)]

    def _tabs(self, heading: str, here: bool, width: int) -> list[Row]:
        """The rows of choices round the one that is picked."""
        rows: list[Row] = [[]]
        picked, at = self._chosen(heading), 0
        line = list(self._lines).index(heading)
        for number, choice in enumerate(self._lines[heading]):
            key = spot(line, str(number))
            tab = ink(f" {choice.name[:30]} ", DIM, key=key)
            if choice == picked:
                tab = ink(f"[{choice.name[:30]}]", BRIGHT, CHOSEN if here else PANEL, True, key)
            if rows[-1] and width_of([*rows[-1], tab]) > width - MARGIN:
                rows.append([])
            rows[-1].append(tab)
            at = len(rows) - 1 if choice == picked else at
        first = max(0, min(at // TAB_ROWS * TAB_ROWS, len(rows) - TAB_ROWS))
        shown = rows[first : first + TAB_ROWS]
        unshown = spot(line, str(sum(map(len, rows[: first + TAB_ROWS]))))
        shown[-1].append(ink("…" * (len(rows) > TAB_ROWS), DIM, key=unshown))
        label = ink(
            f"{'▸' if here else ' '} {heading}",
            GOLD if here else DIM,
            bold=here,
            key=spot(line, ""),
        )
        return [[*fit([label] * (y == 0), MARGIN - 1), *row] for y, row in enumerate(shown)]

    @property
    def _adventure(self) -> Loaded:
        name = self._picked["Adventure"]
        if name not in self._loaded:
            self._loaded[name] = _load(name, self._paths[name])
        return self._loaded[name]

    def _list_choices(self) -> None:
        """A hero that the player made has figures for one rulebook only."""
        adventure, shelves, difficulties, _ = self._adventure
        self._titles = [adventure if it.id == adventure.id else it for it in self._titles]
        self._lines = {
            "Adventure": self._titles,
            "Rulebook": [Choice(name, it.title, it.feel) for name, it in RULEBOOKS.items()],
        }
        rules = self._chosen("Rulebook").id
        own = {name: it for name, it in shelves.heroes.items() if name not in stock().heroes}
        made = {name: it for name, it in self._made.items() if rules in it.figures}
        heroes = own | shelves.heroes | made
        self._lines["Hero"] = [*(_hero(name, it, shelves) for name, it in heroes.items()), MAKE]
        if difficulties:
            self._lines["Difficulty"] = difficulties

    def _keep(self, hero: CreatureKind) -> None:
        try:
            name = save_hero(hero)
        except Mistake as mistake:
            self._trouble = str(mistake)
            return
        self._made[name], self._picked["Hero"] = hero, name
        self._list_choices()

    def _chosen(self, heading: str) -> Choice:
        choices = self._lines[heading]
        usual = self._adventure.usual if heading == "Difficulty" else None
        wanted = (self._picked.get(heading), usual)
        return next((it for name in wanted for it in choices if it.id == name), choices[0])

    def _begin(self) -> None:
        from game.run.starting import chosen_start
        from game.ui.newhero import NewHero
        from game.ui.play.screen import Play

        picks = {heading: self._chosen(heading).id for heading in self._lines}
        rules, hero = picks["Rulebook"], picks["Hero"]
        if hero == MAKE.id:
            self.pages.open(NewHero(rules, self._keep))
            return
        try:
            path = str(self._paths[picks["Adventure"]])
            start = chosen_start(path, rules, hero, None, picks.get("Difficulty"))
            self.pages.swap(Play(start.begin()))
        except Mistake as mistake:
            self._trouble = str(mistake)


def _shared(words: dict[str, list[Row]], room: int, here: str) -> dict[str, int]:
    """Rows for each line's words. Blank ones go first, and those of the line in hand go last."""
    rows = {it: max(USUAL_ROWS[it], min(len(words[it]), room)) for it in words}
    while sum(rows.values()) > max(0, room):
        spare = (it for it in reversed(rows) if rows[it])
        rows[
            max(
                spare,
                key=lambda it: (rows[it] > len(words[it]), it != here and rows[it] > 1, rows[it]),
            )
        ] -= 1
    return rows


def _load(name: str, path: Path) -> Loaded:
    try:
        adventure, shelves, _ = read_scenario(path).sound()
    except Mistake as mistake:
        return Loaded(Choice(name, title_of(path), str(mistake)), stock(), [])
    notes = {
        "Contains": [shelves.themes[it].name.lower() for it in adventure.tags],
        "Only for": adventure.rules,
    }
    small_print = "".join(f" {label} {', '.join(it)}." for label, it in notes.items() if it)
    choice = Choice(name, adventure.title, (adventure.about + small_print).lstrip())
    settings = [
        Choice(key, key.capitalize(), it.about) for key, it in adventure.difficulties.items()
    ]
    return Loaded(choice, shelves, settings, adventure.difficulty)


def _hero(name: str, kind: CreatureKind, shelves: Catalogue) -> Choice:
    powers = "".join(f" Knows {shelves.powers[it].name}." for it in kind.powers)
    return Choice(name, kind.name, f"{kind.about}\nWith {kit(kind, shelves) or 'nothing'}.{powers}")
