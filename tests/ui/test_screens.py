import random

import pytest
from rich.cells import cell_len

from game.run.saving import begin
from game.run.setup import set_up
from game.ui.keymap import ACTIONS, MOVES
from game.ui.pages import Pages
from game.ui.play.screen import Play
from game.ui.title import Title
from tests.tabletop import write_scenario


class Player:
    def __init__(self):
        self.pages = Pages()
        self.pages.open(Title())

    def play(self, adventure, rules="aptitude", hero="arthur", seed=0):
        self.pages.open(Play(begin(set_up(adventure, rules, hero, seed))))
        return self

    def press(self, keys, size=(80, 24)):
        for key in keys.split():
            self.pages.stack[-1].press(key)
        rows = ["".join(it.text for it in row) for row in self.pages.stack[-1].draw(*size)]
        assert [cell_len(row) for row in rows] == [size[0]] * size[1], "\n".join(rows)
        return "\n".join(rows).replace("\N{NO-BREAK SPACE}", " ")


@pytest.fixture
def player():
    player = Player()
    yield player
    player.pages.close_all()


@pytest.fixture
def on(player, tmp_path):
    def on(drawing, rules="aptitude", hero="arthur", **scenario):
        return player.play(
            write_scenario(tmp_path / "map.toml", [drawing], **scenario), rules, hero
        )

    return on


def test_from_the_title_to_a_chosen_game_and_back_to_continue(player):
    assert "Continue" not in player.press("")
    assert "[TimeLords]" in player.press("n down left")
    assert "Wren" in player.press("down right enter").split("\n")[0]
    walked = player.press("l l")
    assert "Wren in The Robbers' Dig" in player.press("Q")
    assert "timelords · in The Robbers' Dig" in player.press("s")
    assert player.press("enter").split("\n")[:15] == walked.split("\n")[:15]


@pytest.mark.parametrize("keys", ["right down", "l j", "6 2", "pagedown", "n", "3"])
def test_arrows_vi_keys_and_numpad_all_move(on, keys):
    player = on("@..\n...\n..>")
    player.press(keys)
    assert player.pages.stack[-1].view.hero.cell == (2, 2)


def test_a_round_shows_the_order_the_move_the_reach_and_the_odds(on):
    player = on("........@.g>")
    while "Order" not in (screen := player.press("")):
        player.press(".")
    assert "·:······@" in screen
    assert "30/30 ft" in screen
    assert "28.5/40 lb" in screen
    assert "Attack goblin   hit 83%   harm 83%   down 33%" in player.press("l")
    assert "hit d6" in player.press("l")


@pytest.mark.parametrize(
    ("key", "shows"),
    [("c", "Using: Sword from the Stone"), ("i", "a healing potion"), ("?", "explore"),
     ("m", "Your goal"), ("a", "You have nothing else to wear"), ("x", "king since")],
)  # fmt: skip
def test_each_page_opens_and_closes(on, rules, key, shows):
    player = on("@>", rules)
    before = player.press("")
    assert shows in player.press(key, (120, 40))
    assert player.press("escape") == before


def test_the_pack_uses_an_item(on):
    assert "You drop a healing potion." in on("@>").press("i c d")


def test_a_throw_is_aimed_with_its_odds_on_show(on):
    player = on("@.......O>", hero="hild")
    assert "hit 100%" in player.press("t a")
    assert "Your axe" in player.press("enter")


def test_a_win_ends_on_the_epilogue(on):
    player = on("@>", head='[[endings]]\ntext = "The bells ring."')
    assert "has won" in player.press("l >")
    assert "The bells ring." in player.press("enter")
    assert "Continue" not in player.press("enter")


def test_a_strangers_text_stays_text(on):
    nasty = "[/x][b]\\u001b[2J\\u009b\\n\\t界🙂" + "w" * 100
    player = on("@>", head=f'title = "{nasty}"', level=f'name = "{nasty}"\ntext = "{nasty}"')
    for keys in ("", "m", "escape Q", "s", "enter l > enter"):
        screen = player.press(keys)
        assert "[/x][b]" in screen
        assert not {"\x1b", "\x9b", "\t"} & set(screen)


def test_any_keys_at_any_size(player, rules):
    dice = random.Random(rules)
    keys = [*MOVES, *ACTIONS, *["enter", "escape", "o", "tab", "a", "b"] * 4]
    keys.remove("Q")
    for _ in range(1200):
        if len(player.pages.stack) == 1:
            player.play("barrow", rules, dice.choice(["wren", "hild"]), dice.randrange(99))
        player.press(dice.choice(keys), dice.choice([(80, 24)] * 20 + [(60, 20), (200, 60)]))
