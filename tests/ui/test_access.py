"""The mouse, dropped keys, settings, and what colour and ASCII make of a screen."""

import asyncio
import re
from pathlib import Path
from time import perf_counter

import pytest
from rich.cells import cell_len
from textual import events

from game.authoring.previewing.survey import Survey
from game.authoring.previewing.watch import Watch
from game.content.files import ROOT
from game.content.mistakes import Mistake
from game.run.player.settings import (
    Settings,
    change_settings,
    read_settings,
    settings,
    settings_path,
    settings_trouble,
)
from game.run.saves.saving import begin
from game.run.setup import set_up
from game.ui.app import Dicebound
from game.ui.ascii import STAND_INS, in_ascii
from game.ui.ink import ink
from game.ui.keymap import ACTIONS, MOVES, key_for, rebind
from game.ui.lens import lens
from game.ui.pages import Pages
from game.ui.palette import BAD, GOOD
from game.ui.play.screen import Play
from game.ui.preview.screen import Preview
from game.ui.title import Title
from tests.tabletop import write_scenario


class Hand:
    def __init__(self, folder):
        self.folder, self.pages = folder, Pages()
        self.pages.open(Title())

    def play(self, drawing, **scenario):
        path = write_scenario(self.folder / "map.toml", [drawing], **scenario)
        self.pages.open(Play(begin(set_up(path, "aptitude", "arthur", 0))))

    def screen(self, size=(80, 24)):
        return "\n".join("".join(it.text for it in row) for row in self.pages.draw(*size))

    def find(self, words):
        rows = self.screen().split("\n")
        return next((row.index(words), y) for y, row in enumerate(rows) if words in row)

    def click(self, *labels):
        for words in labels:
            self.pages.click(*self.find(words))
        return self.screen()

    def press(self, keys):
        for key in keys.split():
            self.pages.press(key)
        return self.screen()


@pytest.fixture
def hand(tmp_path):
    hand = Hand(tmp_path)
    yield hand
    hand.pages.close_all()


def typed(text):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(text, encoding="utf-8")


def test_a_game_is_chosen_by_mouse_alone(hand):
    assert "[TimeLords]" in hand.click("New game", "TimeLords")
    hand.pages.scroll(1)
    assert "[TimeLords]" not in hand.screen()
    assert "Wren" in hand.click("Wren", "begin").split("\n")[0]


def test_points_are_spent_by_mouse(hand):
    before = hand.click("New game", "Make one", "begin")
    assert not hand.pages.hover(20, 7)
    hand.pages.click(20, 7)
    x, y = hand.find("+ ")
    hand.pages.click(x, y)
    assert hand.screen().split("\n")[0] != before.split("\n")[0]


def test_the_tutorial_asks_only_for_the_rulebook(hand):
    hand.click("Tutorial", "TimeLords")
    assert hand.pages.stack[-1].run.setup.rules == "timelords"


def test_a_scene_is_answered_by_a_click(hand):
    hand.play("@L>", legend={"L": 'terrain = "locked-door"'})
    hand.press("l")
    assert "Force it. " in hand.click("Force it")


def test_a_click_outside_a_menu_closes_it_and_presses_nothing_beneath(hand):
    hand.play("@.>")
    before, explore = hand.screen(), hand.find("explore")
    hand.press("=")
    hand.pages.click(*explore)
    assert hand.screen() == before


def test_a_theme_veiled_in_play_is_gone_from_the_screen(hand):
    hand.play("@.X%>", legend={"X": 'creature = "spider", alert = true'})
    assert "spider" in hand.press(".")
    assert "spider" not in hand.press("= up enter a escape escape")


def test_the_preview_is_worked_by_mouse(hand):
    path = Path(write_scenario(hand.folder / "map.toml", ["@...>"]))
    hand.pages.open(Preview(Survey(path, 0, "aptitude"), Watch(path)))
    x, y = hand.find("@")
    for _ in range(2):
        hand.pages.click(x + 2, y)
    assert hand.pages.stack[-1].view.hero.cell == (3, 1)


def test_a_hover_redraws_only_when_the_bar_moves(hand):
    assert [hand.pages.hover(*hand.find("Quit")) for _ in range(2)] == [True, False]
    assert "▸q" in hand.screen()


def test_the_application_passes_on_the_mouse_and_survives_one_cell():
    async def drive():
        app = Dicebound(Title())
        async with app.run_test(size=(80, 24)) as pilot:
            y = next(y for y in range(24) if "Settings" in str(app.pages.draw(80, 24)[y]))
            app.post_message(events.MouseDown(None, 30, y, 0, 0, 1, False, False, False))
            app.post_message(events.MouseScrollDown(None, 30, y, 0, 0, 0, False, False, False))
            await pilot.pause()
            await pilot.resize_terminal(1, 1)
            await pilot.press("escape")
            await pilot.resize_terminal(80, 24)
            await pilot.press("enter")

    asyncio.run(drive())
    assert not settings().effects


def test_queued_and_held_keys_are_dropped_but_a_fresh_press_is_not():
    pages, now = Pages(), perf_counter()
    assert pages.admits("l", now - 0.01)
    pages.drop_keys()
    assert not pages.admits("l", now)
    assert not any(pages.admits("l", now + beat / 30) for beat in range(1, 90))
    assert pages.admits("l", now + 3.3)
    assert pages.admits("l", now + 3.33)


def test_another_key_ends_the_hold_and_quitting_is_never_dropped():
    pages, now = Pages(), perf_counter()
    pages.admits("l", now)
    pages.drop_keys()
    assert not pages.admits("o", now)
    assert pages.admits("ctrl+c", now)
    assert pages.admits("h", now + 1)
    assert pages.admits("l", now + 1.01)


def test_a_change_is_in_force_and_on_file(hand):
    assert "5%" in hand.click("Settings", "◂")
    hand.click("Hints", "Colours")
    assert settings() == read_settings() == Settings(5, hints=False, colours="colour-blind")


def test_a_preset_changes_the_moves_and_leaves_the_arrows_to_menus(hand):
    assert "vi" in hand.press("= up up up right right")
    assert set(MOVES) == set("hjklyubn")
    assert "laptop" in hand.press("right right")
    assert MOVES["shift+left"] == (-1, -1)


def test_a_clash_is_shown_and_resolved(hand):
    assert "k is already the key for north" in hand.press("= up up enter down enter k")
    hand.click("Take it")
    assert (MOVES["k"], MOVES["up"], "j" in MOVES) == ((0, 1), (0, -1), False)
    assert "no: help must have a key" in hand.press("+ ?")
    hand.press("escape enter ?")
    hand.click("Swap")
    assert (MOVES["?"], key_for("help")) == ((0, 1), "k")
    assert read_settings() == settings()
    assert "south must have a key" in hand.press("-")
    assert "enter cannot be bound" in hand.press("enter enter")
    hand.press("escape up up enter down enter")
    assert (key_for("help"), read_settings().keys) == ("?", {})


def test_a_key_is_added_from_its_own_row(hand):
    hand.click("Settings", "Keys")
    hand.pages.hover(*hand.find("retreat"))
    hand.click("add")
    hand.press("f5")
    assert settings().keys == {"retreat": ["R", "f5"]}


def test_a_move_of_ones_own_never_answers_a_scene(hand):
    change_settings(keys={"east": ["d"]})
    rebind(settings())
    hand.play("@L>", legend={"L": 'terrain = "locked-door"'})
    assert "Force it  might" in hand.press("d d d")


def test_a_file_as_people_type_it():
    typed(
        '\ufeffDanger = 25%\r\neffects = Off # too busy\r\ncolors = "Colorblind"\r\nascii = yes\r\n'
        'veiled = "Arachnids"\r\n[Keys]\r\nExplore = ["x", "Ctrl-E"]\r\nnorth_west = "Page Up"\r\n'
        'rest = 0\r\nsearch = "Shift+f"'
    )
    keys = {"explore": ["x", "ctrl+e"], "north-west": ["pageup"], "rest": ["0"], "search": ["F"]}
    expected = Settings(25, False, True, "colour-blind", True, "all", ["arachnids"], keys)
    assert read_settings() == expected
    rebind(settings())
    assert (ACTIONS["x"], key_for("look")) == ("explore", "")
    change_settings(hints=False)
    assert read_settings().keys == keys


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("dangr = 5", "Did you mean 'danger'?"),
        ("danger = 101", "from 0 to 100"),
        ("colours = 3", "Choose from: full"),
        ("keys = 3", "keys: "),
        ("[keys", "settings.toml"),
        ('[keys]\nexplor = "o"', "Did you mean 'explore'?"),
        ('[keys]\nrest = "hyper"', "unknown key"),
        ('[keys]\nrest = "Esc"', "cannot be bound"),
        ('[keys]\nrest = "o"\nlook = "o"', "both rest and look"),
        ('[keys]\nrest = "?"', "help must have a key"),
    ],
)
def test_a_bad_file_is_explained_and_left_alone(hand, text, says):
    typed(text)
    assert settings() == Settings()
    assert says in settings_trouble()
    assert "settings.toml" in hand.screen((200, 20))
    assert "not being saved" in hand.press("= right")
    assert (settings().danger, settings_path().read_text()) == (15, text)
    with pytest.raises(Mistake):
        read_settings()


def test_every_glyph_of_the_game_has_a_stand_in():
    files = [*ROOT.glob("assets/**/*.toml"), *ROOT.glob("scenarios/**/*.toml")]
    text = "".join(it.read_text(encoding="utf-8") for it in files)
    glyphs = set(re.findall(r'glyph = "(.)"', text))
    glyphs |= {it for path in ROOT.glob("game/ui/**/*.py") for it in path.read_text("utf-8")}
    assert {it for it in glyphs - {"?", *STAND_INS} if in_ascii(it) == "?"} == set()


@pytest.mark.parametrize("text", ["Zoë", "界🙂", "e\u0301", "👩\u200d🚀!", "╭─╮"])
def test_ascii_is_as_wide_as_what_it_stands_for(text):
    assert in_ascii(text).isascii()
    assert len(in_ascii(text)) == cell_len(text)


def test_without_colour_the_bar_and_the_target_are_reversed(hand):
    def picked_out():
        seen = [it for row in hand.pages.draw(80, 24) for it in lens("none", False)(row)]
        assert not any(it.style.color or it.style.bgcolor for it in seen)
        return [it.text.strip() for it in seen if it.style.reverse]

    assert "New game" in picked_out()
    hand.play("@.......g>")
    assert "g" in picked_out()


def test_sixteen_colours_are_sixteen(hand):
    hand.play("@.......g>")
    looks = {it.style for row in hand.pages.draw(80, 24) for it in lens("16", False)(row)}
    assert all(it.color.number < 16 and it.bgcolor.number < 16 for it in looks)


def test_for_the_colour_blind_good_and_bad_differ_in_blue():
    seen = lens("colour-blind", False)([ink("a", GOOD), ink("a", BAD)])
    good, bad = (it.style.color.triplet for it in seen)
    assert (good.blue > good.red + 60, bad.red > bad.blue + 60) == (True, True)
