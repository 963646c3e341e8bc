"""The bot on small maps, each of which can be won in only one way."""

import pytest

from game.bots.player import Bot
from game.bots.simulation import Plan, play_out
from game.run.setup import set_up
from tests.tabletop import Game, highest, lowest

DOOR = {"D": 'terrain = "gate"'}
GATE = """
[items.seal]
name = "wax seal"
[terrain.gate]
extends = "locked-door"
scene = "gate"
[scenes.gate]
text = "Shut."
[[scenes.gate.choices]]
label = "Open it"
success = { take = { seal = 1 }, becomes = "open-door" }
"""
SEAL = DOOR | {"k": 'item = "seal"'}


@pytest.fixture
def play(tmp_path):
    def play(maps, legend=None, head="", then=None, most=1500, **more):
        game = Game.on(tmp_path / "trial.toml", maps, legend=legend, head=head, **more)
        game, bot = game.rig(then=then), Bot()
        for _ in range(most):
            if game.view.ending or not (command := bot.choose(game.view)):
                return game
            assert game.run.submit(command) == ""
        raise AssertionError(f"the bot never stopped:\n{game.log[-2000:]}")

    return play


def won(game):
    return bool(game.view.ending and game.view.ending.won)


def test_an_unfamiliar_item_is_tried_as_a_key(play, rules):
    assert won(play(["k...@.D>"], SEAL, GATE, rules=rules))


def test_a_key_is_preferred_to_a_gamble(play):
    game = play(["k.@.D>"], {"k": 'item = "key"', "D": 'terrain = "locked-door"'})
    assert won(game) and "Unlock it" in game.log
    assert "Force it" not in game.log and "Pick the lock" not in game.log


def test_the_best_odds_are_taken_first(play):
    choices = "".join(
        f'[[scenes.gate.choices]]\nlabel = "The {it} way"\nsuccess = {{ becomes = "floor" }}\n'
        f'test = {{ skill = "might", difficulty = "{it}" }}\n'
        for it in ("severe", "easy", "hard")
    )
    game = play(["@.D>"], DOOR, GATE + choices, then=highest)
    assert won(game) and "The easy way" in game.log and "The severe way" not in game.log


def test_it_comes_back_to_a_door_with_a_key_from_a_chest(play):
    head = GATE + '[fixtures.box]\nextends = "chest"\ngear = ["seal"]'
    assert won(play(["b......@D>"], DOOR | {"b": 'fixture = "box"'}, head, then=highest))


def test_a_crate_in_the_way_is_smashed(play):
    assert won(play(["@.c.>"], {"c": 'fixture = "crate"'}, then=highest))


def test_a_talk_is_taken_up_again_after_another_has_set_a_flag(play):
    head = """
    [scenes.porter]
    text = "Yes?"
    choices = [{ label = "Ask to pass", success = { goto = "password" } }]
    [scenes.password]
    text = "The word?"
    choices = [{ label = "Say it", when = { flags = ["word"] }, success = { vanish = true } }]
    [scenes.gossip]
    text = "Psst."
    choices = [{ label = "Listen", success = { set = ["word"] } }]
    """
    legend = {
        glyph: f'creature = "soldier", faction = "bystanders", scene = "{scene}"'
        for glyph, scene in (("P", "porter"), ("G", "gossip"))
    }
    assert won(play(["G......@P>"], legend, head))


def test_it_pays_only_when_it_must(play):
    head = """
    kit = { coin = 4 }
    [scenes.toll]
    text = "Four pence."
    choices = [{ label = "Pay up", pay = 4, success = { vanish = true } }]
    """
    legend = {"P": 'creature = "soldier", faction = "bystanders", scene = "toll"'}
    needless, needful = play(["P.@.>"], legend, head), play(["@.P.>"], legend, head)
    assert won(needless) and "Four pence" in needless.log and "Pay up" not in needless.log
    assert won(needful) and "Pay up" in needful.log


def test_a_chasm_is_crossed_for_a_key_and_crossed_again(play):
    assert won(play(["k.::.@.D>"], SEAL | {":": 'terrain = "chasm"'}, GATE, then=highest))


def test_a_secret_door_missed_in_passing_is_searched_for(tmp_path):
    legend = {"S": 'terrain = "wall", secret = "door"'}
    maps = ["########\n#@.....#\n####S###\n   #>#"]
    game, bot = Game.on(tmp_path / "cell.toml", maps, legend=legend).rig(then=lowest), Bot()
    while (command := bot.choose(game.view)).verb != "search":
        game.run.submit(command)
    assert "hidden way" not in game.log
    game.rig(then=highest)
    while command and not game.run.submit(command) and not game.view.ending:
        command = bot.choose(game.view)
    assert won(game)


def test_a_sleeping_quarry_is_hunted(play):
    head = 'goal = { slain = "boss" }\n[creatures.boss]\nextends = "goblin"\nrank = 2'
    maps = [".....B.....\n" + "...........\n" * 5 + "@.........>"]
    game = play(maps, {"B": 'creature = "boss", asleep = true'}, head, hero="king-arthur")
    assert won(game)


def test_it_goes_back_up_with_a_key_for_what_the_goal_needs(play):
    head = 'goal = { carrying = "crown" }' + GATE
    maps = ["cD.@.>", "<...>", "<.k.>"]
    assert won(play(maps, SEAL | {"c": 'item = "crown"'}, head))


@pytest.mark.parametrize(
    "maps", [["@.D>"], ["@.>", "<.D>"], ["..:.@.:..#>"], ["@.>", "<.>", "<.L.#>"]]
)
def test_with_no_way_to_win_it_runs_out_of_ideas(play, maps):
    legend = DOOR | {":": 'terrain = "chasm"', "L": 'fixture = "statue", scene = "round"'}
    head = f"""{GATE}
    [scenes.round]
    text = "Round."
    choices = [{{ label = "On", success = {{ goto = "about" }} }}]
    [scenes.about]
    text = "About."
    choices = [{{ label = "Back", success = {{ goto = "round" }} }}]
    """
    assert play(maps, legend, head, then=highest).view.ending is None


def test_it_does_not_lie_down_in_a_flooded_passage(play):
    game = play(["@" + "~" * 7 + ".>"], {"~": 'terrain = "sump"'}, then=highest)
    wading, _, _ = game.log.rpartition("chokes you")
    assert won(game) and wading and "settle down to rest" not in wading


def test_a_flier_takes_a_ward_the_long_way_round(play):
    head = 'goal = { alongside = "squire" }\nkit = { swan-cloak = 1 }'
    legend = {"W": 'creature = "squire", faction = "party"', ":": 'terrain = "chasm"'}
    maps = ["W@" + ":" * 12 + ".>\n" + "." + "#" * 14 + ".\n" + "." * 16]
    assert won(play(maps, legend, head))


def test_each_stair_is_tried_until_a_side_level_gives_the_key(play):
    legend = {
        "A": 'terrain = "stairs-down", leads_to = "Level 3"',
        "B": 'terrain = "stairs-up", leads_to = "Level 1"',
        "E": 'terrain = "stairs-down", leads_to = "end"',
        "D": 'key = "key", key_only = true',
        "k": 'item = "key"',
    }
    assert won(play([">@....A", "<.DE", "k.B"], legend))


def test_a_door_that_is_reached_at_a_run_is_opened_next_turn():
    """Goblins behind bars keep the rounds going, while a door and a stranger each call."""
    played, _ = play_out(Plan([set_up("stair", "timelords", "morgan", 90_005)], until=2), 0)
    assert played.result != "stuck"
