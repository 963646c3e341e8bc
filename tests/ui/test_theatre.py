import pytest

from game.authoring.demos import staged
from game.run.player.settings import change_settings
from game.ui.ink import ink
from game.ui.theatre.screen import Theatre

SMALLEST = 60, 20


@pytest.fixture
def watch(player):
    def watch(name=""):
        player.pages.open(theatre := Theatre(staged(name)))
        return theatre

    watch.press = player.press
    return watch


def test_the_tour_takes_three_minutes_and_shows_each_system_under_each_rulebook(watch):
    theatre, seconds, told, spotlit = watch(), 0, {}, 0
    while not theatre.ended:
        show, screen = theatre.show, watch.press("")
        told[show.run.setup.rules] = f"{told.get(show.run.setup.rules, '')} {show.beat.caption}"
        assert show.beat.caption in " ".join(screen.split())
        if show.beat.spotlight and not show.beat.doing:
            assert show.beat.spotlight in screen.split("\n", 5)[5], screen
            spotlit += 1
        seconds += show.beat.seconds
        position = show.position
        while show.position == position:
            theatre.tick()
    assert 175 <= seconds + theatre.show.beat.seconds <= 185
    assert list(told) == ["aptitude", "warlocks", "timelords"]
    assert spotlit >= 12
    for captions in told.values():
        assert all(it in captions.lower() for it in ("initiative", "movement", "damage", "encumb"))


def test_nothing_ticks_while_it_is_paused_or_over_and_speed_shortens_a_beat(watch):
    theatre = watch("W10")
    normal = theatre.pulse
    assert normal == theatre.show.beat.seconds
    watch.press("+ +")
    assert theatre.pulse == normal / 4
    assert "paused" in watch.press("space")
    assert theatre.pulse == 0
    assert "the end" in watch.press("space end")
    assert theatre.pulse == 0
    assert "playing" in watch.press("space")
    assert theatre.show.position == 0


def test_seeking_arrives_at_the_screen_that_stepping_does(watch):
    change_settings(effects=False)
    theatre = watch("A44")

    def press(keys):  # which lines of the log count as news may differ
        return watch.press(keys).rsplit("\n", 5)[0]

    stepped = [press("space"), *(press("right") for _ in range(theatre.show.length))]
    assert len(set(stepped)) == len(stepped)
    assert [press("left") for _ in stepped[1:]] == stepped[-2::-1]
    assert press("pagedown pagedown") == stepped[theatre.show.chapters[2]]
    assert press("pageup") == stepped[theatre.show.chapters[1]]


def test_fixed_dice_are_shown_as_fixed(watch):
    watch("W10")
    assert "dice fixed" not in watch.press("")
    screen = watch.press("right", SMALLEST)
    assert "dice fixed: 8 8, the rest low" in screen
    assert "▸ hit d20 8 + Agility 2 = 10 vs 10" in screen


def test_taking_over_frees_the_dice_and_leaves_the_demo_and_the_saves_alone(watch, home):
    theatre = watch("W10")
    before, faces = watch.press("space"), []
    for _ in range(3):
        assert "the dice are honest" in watch.press("t")
        run = theatre.pages.stack[-1].run
        faces.append([run.table.dice.roll(20) for _ in range(30)])
        assert "You " in watch.press("l")
        assert watch.press("Q") == before
    assert len({*map(tuple, faces)}) == 3
    assert all(len(set(it)) > 5 for it in faces)
    assert "Agility 2 = 10 vs 10" in watch.press("right")
    assert not [it for it in home.rglob("*") if it.is_file()]


def test_a_demo_that_is_taken_over_can_be_played_to_its_end(watch):
    watch("A22")
    before = watch.press("end")
    assert "won through" in watch.press("t > > enter")
    assert watch.press("escape") == before


def test_a_demos_veil_is_on_the_screen_and_only_while_it_lasts(watch):
    watch("A13")
    assert "spider" in watch.press("right")
    assert "spider" not in watch.press("end").split("\n", 5)[5]
    watch.press("escape")
    assert ink("spider").text == "spider"


def test_a_demo_watched_from_the_log_leaves_the_game_as_it_was(on):
    change_settings(veiled=["arachnids"])
    game = on("@s..>")
    before = game.press("l")
    rows = game.pages.stack[-1].run.take_changes()
    game.press("m")
    game.pages.open(Theatre(staged("T20")))
    game.press("right t l Q end escape")
    assert game.press("escape") == before
    assert "crab" in before
    assert game.pages.stack[-1].run.take_changes() == rows
