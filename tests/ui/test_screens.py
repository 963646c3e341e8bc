import random

import pytest
from rich.cells import cell_len

from game.run.saves.saving import begin
from game.run.saves.tally import ABOUT
from game.run.setup import set_up
from game.ui.keymap import ACTIONS, MOVES
from game.ui.pages import Pages
from game.ui.play.screen import Play
from game.ui.title import Title
from tests.tabletop import RULESETS, write_scenario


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


def test_from_the_title_to_a_chosen_game_and_back_to_continue(player):
    assert "Continue" not in player.press("")
    assert "[TimeLords]" in player.press("n down left")
    assert "Wren" in player.press("down right enter").split("\n")[0]
    walked = player.press("l l")
    assert "Wren in The Wood Under the Hill" in player.press("Q")
    assert "timelords · in The" in player.press("s")
    assert player.press("enter").split("\n")[:15] == walked.split("\n")[:15]


def test_ones_own_scenarios_are_listed_with_their_tags_and_heroes(player, home):
    (home / "scenarios").mkdir(parents=True)
    head = 'tags = ["Undead"]\n[heroes.zoe]\nextends = "wren"\nname = "Zoë"'
    for number in range(40):
        write_scenario(home / "scenarios" / f"tomb {number:02}.toml", ["@.>"], head=head)
    screen = player.press("n left")
    assert all(it in screen for it in ("[tomb 39]", "Contains", "[Zoë]"))
    assert "Zoë" in player.press("enter").split("\n")[0]


@pytest.mark.parametrize("keys", ["right down", "l j", "6 2", "pagedown", "n", "3"])
def test_arrows_vi_keys_and_numpad_all_move(on, keys):
    player = on("@..\n...\n..>")
    player.press(keys)
    assert player.pages.stack[-1].view.hero.cell == (2, 2)


def test_a_round_shows_the_order_the_move_the_reach_and_the_odds(on):
    player = on("........@.g>")
    while "Order" not in (screen := player.press("")):
        player.press(".")
    assert "··•·····@" in screen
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
            adventure, hero = dice.choice(["barrow", "envoy"]), dice.choice(["wren", "nimue"])
            player.play(adventure, rules, hero, dice.randrange(99))
        player.press(dice.choice(keys), dice.choice([(80, 24)] * 20 + [(60, 20), (200, 60)]))


def test_a_scene_shows_its_odds_and_a_held_move_key_answers_nothing(on, rules):
    player = on("@L>", rules, legend={"L": 'terrain = "locked-door"'})
    screen = player.press("l l l 6 6")
    assert "Force it  might " in screen
    assert "Unlock it  needs an iron key" in screen
    assert "Force it. " in player.press("d")


def test_a_made_hero_is_checked_saved_and_played(player, rules):
    player.press("n down" + " right" * RULESETS.index(rules) + " down left enter")
    assert "Type a name." in player.press("")
    assert " → " in player.press(". . / E d space [ b ] enter H i enter down right")
    assert "[../Ed [b]]" in player.press("enter")
    assert "../Ed [b]" in player.press("enter").split("\n")[0]
    assert set_up("barrow", rules, "Ed-B").catalogue.heroes["ed-b"].about == "Hi"


def test_the_points_screen_refuses_what_the_rulebook_does(player):
    assert "at least 1 hit point" in player.press("n down down left enter E enter enter down enter")
    assert "goes no higher" in player.press("right down right right right")
    assert "A power needs +1" in player.press("up up up up up right")


def test_points_from_a_milestone_are_spent_on_the_map(on):
    scene = '[scenes.s]\ntext = "On."\nchoices = [{ label = "Go", success = { milestone = true } }]'
    player = on("@1>", head=scene, legend={"1": 'scene = "s"'})
    assert "spend your points" in player.press("l a")
    assert "12 points left" in player.press("p left")
    assert "7/7" in player.press("right right enter")


def test_the_x_card_changes_the_words_and_nothing_else(on, player, rules):
    def fight(card):
        spider = {"X": 'creature = "spider", alert = true'}
        screens = [on("@.X%>", rules, legend=spider).press(card)]
        screens += [player.press("tab") for _ in range(6)]
        run = player.pages.stack[-1].run
        story = [line for line in run.log if "X-Card" not in line.text]
        rows = {key: it for key, it in run.tally.rows.items() if key[0] != ABOUT}
        return "".join(screens), story, rows

    (plain, *unveiled), (retold, *veiled) = fight(""), fight("X")
    assert veiled == unveiled
    assert "spider" in plain
    assert ("spider" in retold, "crab" in retold) == (False, True)


def test_a_theme_veiled_in_the_settings_is_veiled_from_the_start(on, player):
    assert "Arachnids       veiled" in player.press("= up enter a")
    player.press("escape escape")
    assert "barrow crab" in on("@.......s>").press("")


def test_settings_that_cannot_be_read_are_named_and_left_alone(on, home):
    path = home / "saves" / "settings.toml"
    path.parent.mkdir(parents=True)
    path.write_text("vieled = []")
    player = on("@.......s>")
    assert "settings.toml" in player.press("", (200, 40))
    assert "barrow crab" in player.press("X")
    assert path.read_text() == "vieled = []"


def test_a_step_from_harm_into_worse_asks_first(on):
    head = '[hazards.slag]\nextends = "lava"\nname = "slag"\ndamage = 12'
    player = on("@AV>", head=head, legend={"A": 'hazard = "acid"', "V": 'hazard = "slag"'})
    player.press("l enter")
    assert "The slag there is worse" in player.press("l")
    assert player.pages.stack[-1].view.here == (2, 1)
    player.press("l")
    assert player.pages.stack[-1].view.here == (3, 1)


def test_the_fight_key_says_so_when_it_only_waits(on):
    player = on("@..........g>", "timelords", legend={"g": 'creature = "goblin", alert = true'})
    while "Order" not in player.press(""):
        player.press(".")
    assert "You let it come" in player.press("tab")


def test_a_step_up_to_a_deadly_foe_that_waits_asks_first(on):
    head = '[creatures.post]\nextends = "goblin"\ntraits = ["rooted"]\nrank = 20'
    player = on("@..P>", hero="wren", head=head, legend={"P": 'creature = "post", alert = true'})
    assert "can strike you: down" in player.press("l l")
    assert player.pages.stack[-1].view.here == (2, 1)


def test_the_help_explains_the_rulebooks_own_terms(on):
    assert "body points (BP)" in " ".join(on("@>", "timelords").press("?", (200, 60)).split())
