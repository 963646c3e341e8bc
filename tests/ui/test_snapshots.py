"""Each screen, reached by keys, against its text in `snapshots/`. RETAKE=1 rewrites them."""

import os
import re
from datetime import date
from pathlib import Path

import pytest

from game import ui
from game.authoring.previewing.survey import Survey
from game.authoring.previewing.watch import Watch
from game.run.arena.roster import Roster
from game.ui.arena.screen import Arena
from game.ui.lab import open_lab
from game.ui.preview.screen import Preview
from tests.tabletop import RULESETS, write_scenario
from tests.ui.test_screens import Player

FOLDER = Path(__file__).with_name("snapshots")
HALL = """\
##############
#...........!#
#.@......g...+..>
#L.....#....g#
##############"""
LEGEND = {
    "L": 'terrain = "locked-door"',
    "!": 'item = "healing-potion"',
    "g": 'creature = "goblin", alert = true',
}
CALM = "#####\n#@>!#\n#L..#\n#####"
DOORS = "#####\n#L@L#\n#.>.#\n#####"
WHEN = re.compile(r"\b\d\d [A-Z][a-z]{2}( \d\d:\d\d)?|\d{4}-\d\d-\d\d|\w{8}(?=\.dicebound)")
SHARED_FILE = re.compile(r"(?<=To share:).*(?=\n esc back)", re.S)

# By name: the page that should be on top, the map and hero if any, and the keys.
SCREENS = {
    "title": ("Title", None, ""),
    "new-game": ("NewGame", None, "n"),
    "tutorial": ("Menu", None, "t"),
    "settings": ("SettingsMenu", None, "="),
    "keys": ("Keys", None, "= up up enter"),
    "new-key": ("Listening", None, "= up up enter enter"),
    "themes": ("Menu", None, "= up enter"),
    "hero-name": ("NewHero", None, "n down down left enter E d"),
    "hero-points": ("NewHero", None, "n down down left enter E d enter enter enter"),
    "saved-runs": ("RunList", (CALM, "arthur"), "Q s"),
    "rulebook": ("RulebookPage", None, "r"),
    "rulebook-search": ("RulebookPage", None, "r w o u n d s down"),
    "demo": ("Theatre", None, "r w 1 0 enter right"),
    "tour": ("Theatre", None, "w pagedown right"),
    "replay": ("Theatre", (HALL, "arthur"), "l l Q s tab right"),
    "calm": ("Play", (CALM, "arthur"), ""),
    "scene": ("Play", (CALM, "arthur"), "j"),
    "run": ("Bearing", (CALM, "arthur"), "G"),
    "travel": ("Menu", (CALM, "arthur"), "_"),
    "help": ("Reader", (CALM, "arthur"), "?"),
    "palette": ("Palette", (CALM, "arthur"), ": r e s"),
    "obituary": ("Obituary", (CALM, "arthur"), "l > enter"),
    "past-runs": ("RunList", (CALM, "arthur"), "l > enter escape p"),
    "overview": ("Overview", (HALL, "arthur"), "M"),
    "overlay": ("Play", (HALL, "arthur"), "V"),
    "aim": ("Aim", (HALL, "hild"), "t a"),
    "point": ("Point", (DOORS, "arthur"), "v"),
}
# These differ from one rulebook to the next.
RULED = {
    "fight": ("Play", (HALL, "arthur"), "l l l l l l l l"),
    "look": ("Look", (HALL, "arthur"), "x"),
    "actions": ("Menu", (HALL, "arthur"), "a"),
    "log": ("History", (HALL, "arthur"), "l l l l l l l l m"),
    "pack": ("PackView", (HALL, "hild"), "i"),
    "sheet": ("Reader", (CALM, "arthur"), "c"),
}
CASES = {name: (*it, "aptitude") for name, it in SCREENS.items()} | {
    f"{name}-{rules}": (*it, rules) for name, it in RULED.items() for rules in RULESETS
}
LAB = {
    "lab": ("Shelves", ""),
    "lab-bench": ("Bench", "down down enter right d 9 space 1 6 enter"),
    "lab-sweep": ("Bench", "down down enter down down s"),
}

ARENA = {
    "arena": ("Arena", "down down left +"),
    "arena-picker": ("Picker", "enter g o b"),
    "arena-gear": ("Menu", "g"),
    "arena-sheet": ("Sheet", "s"),
    "arena-fight": ("Ringside", "r r w pagedown"),
}


@pytest.fixture
def player(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.ui.title.today", lambda: date(2027, 1, 1))
    player = Player()
    yield player
    player.pages.close_all()


def matches(name, screen):
    text = "".join(f"{row.rstrip()}\n" for row in screen.split("\n"))
    text = WHEN.sub(lambda it: "#" * len(it[0]), SHARED_FILE.sub("", text))
    if os.environ.get("RETAKE"):
        (FOLDER / f"{name}.txt").write_text(text, "utf-8")
    assert text == (FOLDER / f"{name}.txt").read_text("utf-8")


@pytest.mark.parametrize("name", CASES)
def test_a_screen_is_as_it_was_approved(player, name):
    page, place, keys, rules = CASES[name]
    if place:
        player.play(write_scenario(Path("hall.toml"), [place[0]], LEGEND), rules, place[1])
    matches(name, player.press(keys))
    assert type(player.pages.stack[-1]).__name__ == page


def test_the_preview_is_as_it_was_approved(player):
    path = Path(write_scenario(Path("hall.toml"), [HALL], LEGEND))
    player.pages.open(Preview(Survey(path, 0), Watch(path)))
    matches("preview", player.press("l"))


@pytest.mark.parametrize("name", LAB)
def test_the_lab_is_as_it_was_approved(player, name):
    open_lab(player.pages, "warlocks")
    page, keys = LAB[name]
    player.press(keys)
    while player.pages.stack[-1].pulse:
        player.pages.stack[-1].tick()
    matches(name, player.press(""))
    assert type(player.pages.stack[-1]).__name__ == page


@pytest.mark.parametrize("name", ARENA)
def test_the_arena_is_as_it_was_approved(player, name):
    player.pages.open(arena := Arena(Roster(), runs=4))
    page, keys = ARENA[name]
    player.press(keys)
    while arena.pulse and name == "arena":
        arena.tick()
    matches(name, player.press(""))
    assert type(player.pages.stack[-1]).__name__ == page


def test_no_kind_of_screen_lacks_a_snapshot():
    source = (it.read_text("utf-8") for it in Path(ui.__file__).parent.rglob("*.py"))
    parents = dict(pair for it in source for pair in re.findall(r"^class (\w+)\((\w+)\)", it, re.M))

    def is_page(name):
        return name == "Page" or (name in parents and is_page(parents[name]))

    covered = {it[0] for it in (CASES | LAB | ARENA).values()} | {
        "Preview",
        "Listing",
        "Cursor",
        "Points",
        "Stands",
    }
    assert set(filter(is_page, parents)) == covered
