"""What each named action does on the map screen."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from game.content.kinds import Kind
from game.engine.commands import Command
from game.engine.words import counted
from game.run import chores, fighting
from game.run.player.settings import settings
from game.ui.ink import Row, hints, ink
from game.ui.keymap import MOVES, key_for
from game.ui.menu import Entry, Menu
from game.ui.pages import LEFT_BUTTON, Page
from game.ui.palette import GOLD
from game.ui.play import choosing
from game.ui.play.commands import Palette
from game.ui.play.cursors import Look
from game.ui.play.history import History
from game.ui.play.overview import Overview
from game.ui.play.sheets import help_page, sheet
from game.ui.settings import open_settings
from game.world.grid import Cell, distance, heading

if TYPE_CHECKING:
    from game.ui.play.screen import Play

LINES_ON_SCREEN = 12

# These spend no time, and so are open even during a question.
READING: dict[str, Callable[["Play"], object]] = {
    "look": lambda play: play.pages.open(Look(play)),
    "sheet": lambda play: play.pages.open(sheet(play.view, play.view.hero)),
    "log": lambda play: play.pages.open(History(play)),
    "help": lambda play: play.pages.open(help_page(play.run.setup.rules)),
    "overview": lambda play: play.pages.open(Overview(play)),
    "overlay": lambda play: play.tell(play.map.next_overlay()),
    "settings": lambda play: open_settings(play.pages, play.run.setup.catalogue),
    "next-target": lambda play: play.next_target(),
    "veil": lambda play: _play_x_card(play),
    "leave": lambda play: play.pages.close(),
}
DOING: dict[str, Callable[["Play"], object]] = {
    "fight": lambda play: _fight(play),
    "fight-on": lambda play: play.do(fighting.fight_on, play.target, settings().danger),
    "retreat": lambda play: play.do(fighting.retreat),
    "repeat": lambda play: play.do(fighting.repeat),
    "take-back": lambda play: play.do(lambda run: run.take_back()),
    "shoot": lambda play: _shoot(play),
    "explore": lambda play: play.do(chores.explore),
    "onward": lambda play: play.do(chores.take_stairs, 1),
    "back": lambda play: play.do(chores.take_stairs, -1),
    "run": lambda play: play.pages.open(Bearing(play)),
    "travel": lambda play: _list_landmarks(play),
    "actions": lambda play: play.pages.open(choosing.actions(play)),
    "pack": lambda play: play.pages.open(choosing.pack(play)),
    "palette": lambda play: play.pages.open(Palette(play)),
}


def act(play: "Play", action: str) -> None:
    """One with no code of its own is the id of a verb."""
    if deed := READING.get(action) or DOING.get(action):
        deed(play)
    else:
        choosing.begin(play, play.view.offer(action))


def click_on(play: "Play", cell: Cell) -> None:
    """It does to a tile what walking up to it would."""
    view = play.view
    foe = next((it for it in view.foes if it.cell == cell), None)
    if cell == view.here:
        here = ("pick-up", "stairs", "wait")
        choosing.begin(play, next(it for it in map(view.offer, here) if it.commands))
    elif distance(view.here, cell) == 1:
        play.walk(heading(view.here, cell))
    elif foe and foe is not play.target:
        play.aim_at(foe)
    elif foe:
        act(play, "fight")
    else:
        play.travel(cell)


class Bearing(Page):
    """Asks which way to run."""

    def __init__(self, play: "Play") -> None:
        self._play = play

    def press(self, key: str) -> None:
        self.pages.close()
        if key in MOVES:
            self._play.do(chores.run_along, MOVES[key])

    def click(self, x: int, y: int, button: int) -> None:
        self.pages.close()
        here, cell = self._play.view.here, self._play.cell_at(x, y)
        if button == LEFT_BUTTON and cell and cell != here:
            self._play.do(chores.run_along, heading(here, cell))

    def draw(self, width: int, height: int) -> list[Row]:
        prompt = [ink(" Run: which way?", GOLD, bold=True)]
        return self._play.frame(width, height, [prompt], hints(("arrows", "run"), ("esc", "back")))


def _fight(play: "Play") -> None:
    here, commands = play.view.here, play.view.commands
    play.do(fighting.fight, play.target, settings().danger)
    waited = play.view.commands > commands and play.view.here == here
    if waited and not play.notice and all(it.tone == "quiet" for it in play.run.news):
        play.tell("You let it come, to keep the first blow.")  # or the key would seem dead


def _shoot(play: "Play") -> None:
    if play.target and not play.view.refusal(shot := Command("shoot", target=play.target.id)):
        play.submit(shot)
    elif any(offer.commands for offer in play.view.offers_for("ready")) or not play.target:
        play.do(fighting.ready)
    else:
        play.submit(Command("shoot", target=play.target.id))


def _list_landmarks(play: "Play") -> None:
    entries = [
        Entry(name, counted(distance(play.view.here, cell), "tile"), partial(play.travel, cell))
        for name, cell in chores.landmarks(play.run)
    ]
    if entries:
        play.pages.open(Menu("Travel to", entries))
    else:
        play.tell(f"You know of nothing to travel to. {key_for('look')} picks any tile.")


def _play_x_card(play: "Play") -> None:
    """It veils whatever is on screen. With nothing to veil, it opens the list."""
    view, veiling = play.view, play.veiling
    kinds: list[Kind] = [it.kind for it in view.company]
    kinds += [it.kind for it in view.things_in_sight] + view.terrains_in_sight
    said = [line.text for line in islice(reversed(play.run.log), LINES_ON_SCREEN)]
    if themes := veiling.veil.unveiled_in("\n".join([*(it.name for it in kinds), *said])):
        veiling.set([*veiling.veil.themes, *themes])
        names = " and ".join(play.run.setup.catalogue.themes[it].name for it in themes)
        play.do(
            lambda run: run.remark(f"X-Card: {names} veiled. Play it again for the list.", "veil")
        )
    else:
        veiling.open_list(play.pages)
