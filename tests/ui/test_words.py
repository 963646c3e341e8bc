"""The log, the pack, the palette, the hints and the tutorial, by their keys."""

import random
import re

import msgspec
import pytest
from rich.cells import cell_len

from game.dice.record import Roll, add
from game.engine.commands import Command
from game.engine.state import HERO
from game.engine.words import Line
from game.run.run import Run
from game.run.seeing.comparing import compare
from game.run.seeing.sifting import SIEVES
from game.run.setup import set_up
from game.ui.keymap import KEYMAP
from game.ui.pages import Pages
from game.ui.play import logview
from game.ui.play.packview import letters
from game.ui.play.screen import Play
from tests.tabletop import write_scenario

RULEBOOKS = ("aptitude", "warlocks", "timelords")
HIT = Roll("A17", "hit", add({"d6": 3, "Combat": 2, "flank": 1}), add({"": 3, "shield": 1}))
HOARD = (
    "kit = { bow = 1, arrow = 9, mail = 1, axe = 1, maul = 1, shield = 1, mead = 3, rope = 1, "
    "silver-torc = 2, gold-cup = 1, swan-cloak = 1, amber = 1, grimoire = 1, lantern = 1, "
    "fire-flask = 1, antidote = 1, crowbar = 1, harp = 1, knot = 1, excalibur = 1 }"
)


def text_of(rows):
    return ["".join(it.text for it in row) for row in rows]


class Game:
    def __init__(self, adventure, rules, hero, seed):
        self.run = Run(set_up(adventure, rules, hero, seed))
        self.pages, self.play = Pages(), Play(self.run)
        self.pages.open(self.play)

    def press(self, keys="", size=(80, 24)):
        for key in keys.split():
            self.pages.press(key)
        rows = text_of(self.pages.draw(*size))
        assert [cell_len(row) for row in rows] == [size[0]] * size[1]
        return "\n".join(rows)

    def type(self, words):
        return self.press(" ".join("space" if it == " " else it for it in words))

    def click(self, words):
        y, row = next(it for it in enumerate(self.press().split("\n")) if words in it[1])
        self.pages.click(row.index(words), y)
        return self.press()

    def item(self, sort):
        return next(it for it in self.play.view.pack if it.sort == sort)

    def letter(self, sort):
        return letters(self.play)[self.item(sort).id]

    def said(self, words):
        return any(words in line.text for line in self.run.log)

    def carry_on(self, until):
        """As the lessons say: explore, and attack what is in sight."""
        for keys in range(40):
            if self.said(until):
                return keys
            view = self.play.view
            self.press("enter" if view.question else "tab" if view.foes else "o")
        raise AssertionError(self.press())


@pytest.fixture
def start(tmp_path):
    games = []

    def start(drawing, rules="aptitude", hero="wren", seed=0, head=""):
        if drawing != "tutorial":
            drawing = write_scenario(tmp_path / "map.toml", [drawing], head=head)
        games.append(Game(drawing, rules, hero, seed))
        return games[-1]

    yield start
    for game in reversed(games):
        game.pages.close_all()


def test_arithmetic_never_takes_a_row_of_its_own_and_repeats_are_folded():
    log = [Line("You hew the goblin.", "good", (HIT,) * 6), *[Line("It misses.")] * 3]
    blow, misses, *rest = text_of(logview.recent(log, 4, 80, 5))
    assert "hit 6 vs 4" in blow
    assert blow.rstrip().endswith("…")
    assert misses.strip() == "It misses. x3"
    assert not "".join(rest).strip()
    assert str(HIT) in text_of(logview.recent(log, 4, 200, 5))[0]


def test_news_that_does_not_fit_is_said_to_be_above():
    rows = text_of(logview.recent([Line(f"Line {it}.") for it in range(9)], 9, 80, 5))
    assert "more above" in rows[0]
    assert [row.strip() for row in rows[1:]] == [f"Line {it}." for it in range(5, 9)]


def test_a_long_history_is_searched_filtered_and_opened(start):
    game = start("@.>")
    game.run.log += [Line(f"The rat {it} bites you for 1.", "bad", (HIT,)) for it in range(1999)]
    game.run.log.append(Line("The end of the tale.", "story"))
    assert "2000 of 2000 lines" in game.press("m")
    assert "rat 0 bites" in game.press("home")
    found = game.type("rat 1234")
    assert "1 of 1 line" in found
    assert "A17" not in found
    assert re.search(rf"A17 +{re.escape(str(HIT))}", game.press("enter"))
    assert "bites" not in game.press("escape tab")
    assert "1999 lines" in game.click("harm to you")
    assert "Nothing." in game.type("[b]zz")


def test_a_click_on_a_recent_line_opens_its_roll(start):
    game = start("@g.>", hero="arthur")
    game.press("tab")
    assert "A17" in game.click(next(it.text for it in game.run.log if "A17" in it.rules))


@pytest.mark.parametrize("rules", RULEBOOKS)
def test_the_filters_know_a_fight_and_a_hurt_from_the_rest(start, rules):
    game = start("@O.>", rules)
    for _ in range(30):
        game.run.submit(Command("wait"))
    log = list(game.run.log)
    kept = {
        name: [it.text for it, keep in zip(log, sieve(log), strict=True) if keep]
        for name, sieve in SIEVES.items()
    }
    assert any("ogre" in it for it in kept["harm to you"])
    assert not any("notices" in it for it in kept["harm to you"])
    assert any(it.startswith("Danger!") for it in kept["fights"])
    assert not any("sets out" in it for it in kept["fights"])


@pytest.mark.parametrize("rules", RULEBOOKS)
@pytest.mark.parametrize("drawing", ["@.>", "@g.>"])
def test_comparing_changes_nothing(start, rules, drawing):
    game = start(drawing, rules, head=HOARD)
    table = game.run.table
    game.run.take_changes()
    before = table.world.encode(HERO), msgspec.json.encode(table.state), game.run.logged
    assert "Against" in game.press("i")
    for _ in game.play.view.pack:
        game.press("down")
    assert (table.world.encode(HERO), msgspec.json.encode(table.state), game.run.logged) == before
    assert all(level == -1 for level, _ in game.run.take_changes())


@pytest.mark.parametrize("rules", RULEBOOKS)
def test_a_comparison_foretells_what_wearing_the_thing_does(start, rules):
    game = start("@.>", rules, head="kit = { plate = 1 }")
    plate = game.item("plate").id
    told = compare(game.run, plate, None)
    assert told.then.theirs.of("harm") < told.now.theirs.of("harm")
    game.press(f"W {game.letter('plate')}")
    assert compare(game.run, plate, None).now == told.then
    assert game.play.view.load.carried == told.then.load


@pytest.mark.parametrize("rules", RULEBOOKS)
def test_every_property_of_every_item_can_be_read(start, rules):
    game = start("@.>", rules, head=HOARD)
    seen = game.press("i") + "".join(game.press("down") for _ in game.play.view.pack)
    words = " ".join(seen.replace("│", " ").lower().split())
    for it in game.play.view.pack:
        assert " ".join(it.figures.lower().split()) in words
    assert re.search(r"worth \d+ pence ·", words)
    assert "pence in all" in words


def test_letters_hold_and_a_stack_is_dropped_singly(start):
    game = start("@.>", head=HOARD)
    mead, maul = game.letter("mead"), game.letter("maul")
    game.press(f"d {game.letter('knife')} right")
    assert f"{maul} a maul" in game.press("w")
    game.press(f"escape d {mead} o")
    assert game.item("mead").count == 2
    assert game.letter("mead") == mead


def test_a_power_is_used_from_the_pack(start):
    game = start("@.>", head=HOARD)
    charm = next(it for it in game.play.view.pack if it.kind.power)
    assert "Use its power" in game.press(f"i {game.letter(charm.sort)}")


@pytest.mark.parametrize("rules", RULEBOOKS)
def test_the_sheet_and_the_help_lose_nothing_on_a_small_screen(start, rules):
    game = start("@.>", rules, "nimue")
    assert "…" not in game.press("c") + game.press("end")
    shown = game.press("escape ?") + game.press("pagedown") + game.press("end")
    assert "…" not in shown
    for it in KEYMAP.actions.values():
        assert re.search(rf"{re.escape(it.keys[0])} +{re.escape(it.help)}", shown)


@pytest.mark.parametrize("rules", RULEBOOKS)
@pytest.mark.parametrize("opener", ["i", "d", "m", ":"])
def test_random_keys_clicks_and_sizes_break_no_page(start, rules, opener):
    game, dice = start("@...g.>", rules, head=HOARD), random.Random(opener)
    keys = "up down down pageup pagedown home end tab enter escape backspace space a e o é"
    for _ in range(60):
        if len(game.pages.stack) == 1:
            game.press(opener)
        width, height = size = dice.choice([(60, 20), (80, 24), (200, 60)])
        game.pages.press(dice.choice(keys.split()))
        if not game.pages.stack or game.play.view.ending:  # the palette can leave the game
            break
        game.press("", size)
        if dice.random() < 0.2:
            game.pages.hover(dice.randrange(width), dice.randrange(height))
            game.pages.click(dice.randrange(width), dice.randrange(height))


def test_the_palette_finds_by_any_name_and_shows_the_key(start):
    game = start("@.>")
    game.press(":")
    assert re.search(r"▸ Pack +i ", game.type("invent"))
    assert "Weapons" in game.press("enter")
    game.press("escape :")
    assert "Nothing." in game.type("zzz")
    assert "Commands" not in game.press("enter escape")


def test_a_verb_with_no_key_is_in_the_palette_and_the_actions_can_be_clicked(start):
    game = start("@g.>", "timelords", "arthur")
    game.press(":")
    assert "▸ Feint" in game.type("fei")
    game.press("escape a")
    commands = game.play.view.commands
    game.click("Feint")
    assert game.play.view.commands == commands + 1


@pytest.mark.parametrize("rules", RULEBOOKS)
def test_the_tutorial_is_won_by_doing_what_it_says(start, rules):
    game = start("tutorial", rules, None, 3)

    def hints():
        return game.press().split("\n")[-1]

    assert "o explore" in hints()
    assert game.carry_on("Won!") < 15
    game.carry_on("climbs off its hook")
    here = game.play.view.here
    game.press("left")
    assert "take back" in hints()
    assert "Against the straw man" in game.press("i")
    game.press("escape backspace")
    assert game.play.view.here == here
    game.carry_on("Here: some mail")
    assert "with it" in game.press("i")
    game.press("escape")
    game.carry_on("Here: a bow")
    assert "can strike you" in game.press("g > > right right right right")
    assert "in danger" in game.press("right")
    assert hints().startswith(" R retreat")
    game.press(f"R w {game.letter('bow')}")
    for _ in range(15):
        if not game.said("Well done"):
            game.press("enter" if game.play.view.question else "f")
    game.carry_on("Lodge")
    game.press("o v")
    game.click("Sweep")
    game.press("o > > >")
    assert game.play.view.ending.won
    assert game.said(f"Under {rules}")
    assert game.item("spare-life").count == 9
