import numpy as np
import pytest
from rich.cells import cell_len

from game.engine.commands import Command
from game.run.player.settings import Settings
from game.run.seeing import menaces, surroundings
from game.run.seeing.aiming import flight
from game.run.seeing.flashes import Flash
from game.ui.pages import Pages
from game.ui.play import effects, mapview, sidebar
from game.ui.play.cursors import Aim, Look, Point
from game.ui.play.screen import Play
from tests.tabletop import RULESETS, Game, unnoticed

HALL = """\
######################
#....................#
#.@.....g...........>#
#....................#
######################"""
KEG = {"0": 'fixture = "keg"'}


class Screen:
    def __init__(self, game):
        self.game, self.pages, self.play = game, Pages(), Play(game.run)
        self.pages.open(self.play)
        self.text()

    @property
    def top(self):
        return self.pages.stack[-1]

    def text(self, keys="", size=(80, 24)):
        for key in keys.split():
            self.pages.press(key)
        rows = ["".join(it.text for it in row) for row in self.pages.draw(*size)]
        assert [cell_len(row) for row in rows] == [size[0]] * size[1]
        return "\n".join(rows).replace("\N{NO-BREAK SPACE}", " ")

    def spot(self, cell):
        return next((x, y) for y in range(24) for x in range(80) if self.play.cell_at(x, y) == cell)

    def glyph(self, cell):
        rows, (x, y) = self.text().split("\n"), self.spot(cell)
        return rows[y][x]

    def click(self, cell):
        self.pages.click(*self.spot(cell))
        return self.text()

    def open(self, page):
        self.pages.open(page)
        return self.text()


@pytest.fixture
def on(tmp_path):
    screens = []

    def on(drawing, **options):
        screens.append(Screen(Game.on(tmp_path / "map.toml", [drawing], **options)))
        return screens[-1]

    yield on
    for screen in screens:
        screen.pages.close_all()


def test_the_sidebar_says_in_danger_only_over_the_players_limit(on, monkeypatch):
    screen = on("@gg>", rules="timelords", kit=(), until=lambda game: game.view.peril > 0)
    percent = float(screen.play.view.peril) * 100
    assert percent > 0
    for limit, told in ((percent + 1, "down next turn"), (0, "in danger")):
        monkeypatch.setattr(sidebar, "settings", lambda limit=limit: Settings(danger=limit))
        assert told in next(row for row in screen.text().split("\n") if "Risk" in row)


def test_a_click_in_the_sidebar_looks_at_what_it_names(on):
    screen = on(HALL, until=unnoticed)
    row = next(y for y, it in enumerate(screen.text().split("\n")) if "goblin" in it[53:])
    screen.pages.click(60, row)
    assert screen.top.cell == screen.game.foe.cell


@pytest.mark.parametrize("rules", RULESETS)
def test_look_tells_a_casters_power_and_reach(on, rules):
    screen = on("@.......h>", rules=rules, legend={"h": 'creature = "hedge-witch"'})
    witch, text = screen.game.foe, screen.text("x")
    power = menaces.menace(screen.game.run, witch.id).powers[0]
    assert power.odds.of("harm") > 0
    assert all(it in text for it in (witch.kind.about[:40], f"Its {power.name}", "Reach moves"))


def test_a_long_card_is_shown_whole_with_the_cursor_still_in_sight(on):
    drawing = "\n".join([*["..."] * 20, ".@.", *["..."] * 5, ".z.", *["..."] * 20, "..>"])
    screen = on(drawing, legend={"z": 'creature = "half-life", asleep = true'})
    foe, text = screen.game.foe, screen.text("x")
    assert "".join(screen.play.view.nature(foe)[-1].split()) in "".join(text.split())
    assert foe.kind.glyph in text[: text.index(foe.kind.about[:20])].split("\n")[-3][:53]


def test_look_follows_the_mouse_weighs_an_item_and_travels(on):
    screen = on("@...)...>", legend={")": 'item = "axe"'})
    axe = screen.game.view.things_in_sight[0]
    screen.open(Look(screen.play))
    assert screen.pages.hover(*screen.spot(axe.cell))
    assert all(it in screen.text() for it in (axe.figures, f"{axe.weight:g} lb", "sale value"))
    screen.text("enter")
    assert (screen.top, screen.game.view.here) == (screen.play, axe.cell)


def test_a_foes_reach_ends_one_tile_past_its_move(on):
    screen = on(HALL, until=unnoticed)
    (x, y), pace = screen.game.foe.cell, menaces.menace(screen.game.run, screen.game.foe.id).pace
    assert "a blow" in screen.text("V")
    assert [screen.glyph((x - pace - it, y + 1)) for it in (0, 1)] == [mapview.overlays.CROSS] * 2
    assert not menaces.blows(screen.game.run, screen.game.foe.id).at((x + pace + 2, y))


def test_cover_counts_only_on_the_targets_side(on):
    game = on("..........\n@=.......g\n.........>", legend={"=": 'terrain = "rubble"'}).game
    lines, bare = surroundings.exposure(game.run, game.foe)
    assert [(lines.at(it), bare.at(it)) for it in ((1, 2), (4, 2))] == [(1, 0), (1, 1)]


def test_noise_stops_at_a_door(on):
    game = on(".....>\n.@.###\n...+..\n...###").game
    game.run.table.world.level.reveal(game.view.here, 9)
    clash, _ = surroundings.earshot(game.run)
    assert [clash.at(it) for it in ((3, 3), (5, 3))] == [True, False]


def test_one_key_goes_round_the_overlays(on):
    screen = on(HALL, until=unnoticed, level="dark = true")
    for legend in ("a shot or a power", "behind cover", "* lit", "a gunshot"):
        assert legend in screen.text("V")
    assert "a gunshot" not in screen.text("V")


def test_aiming_names_the_keg_and_the_hero_and_a_second_click_throws(on):
    screen = on(".......\n@.0...>\n.......", kit=("fire-flask",), legend=KEG)
    game = screen.game
    throw = Command("throw", game.item("fire-flask"))
    screen.open(Aim(screen.play, game.view.offer("throw"), throw))
    assert "Catches YOU, powder keg" in screen.click((4, 2))
    assert game.view.here in flight(game.run, screen.top.command).area
    assert screen.glyph((5, 1)) == "*"
    screen.click((4, 2))
    assert screen.top is screen.play
    assert "bursts" in game.log


def test_a_direction_can_be_clicked(on):
    screen = on("..'@'..>")
    screen.open(Point(screen.play, screen.game.view.offer("shut")))
    screen.click((8, 1))
    assert [screen.glyph((x, 1)) for x in (3, 5)] == ["'", "+"]


def test_an_effect_ends_by_the_clock_or_a_key_and_can_be_turned_off(on, monkeypatch):
    screen, now = on("@.......>"), [0.0]
    monkeypatch.setattr(effects, "monotonic", lambda: now[0])
    run, shown, still = screen.game.run, screen.play.map, screen.text()
    run.flashes.append(Flash("shot", (1, 1), tuple((x, 1) for x in range(2, 10))))
    for wait in (0, 1):
        shown.show(run)
        assert "@-*" in screen.text()
        now[0] += wait
        assert not wait or shown.tick()
        assert (screen.text(), shown.animating) == (still, False)
    monkeypatch.setattr(mapview, "settings", lambda: Settings(effects=False))
    shown.show(run)
    assert screen.text() == still


def test_the_overview_marks_a_spring_and_travels_to_it(on):
    screen = on("@....>..s", legend={"s": 'fixture = "spring"'})
    screen.text("M")
    assert all(it in screen.text() for it in ("⌂ spring", "> stairs on", "@····>··⌂"))
    screen.text("> enter")
    assert screen.game.view.here == (6, 1)


def test_the_overview_fits_the_largest_level_at_any_size(on):
    rows = ["@" + "." * 999, *["." * 1000] * 998, "." * 999 + ">"]
    screen = on("\n".join(rows))
    level = screen.game.run.table.world.level
    np.copyto(level.memory, level.ground)
    screen.text("M")
    for size in ((60, 20), (200, 60), (80, 24)):
        chart = "\n".join(screen.text(size=size).split("\n")[1:-3])
        assert (chart.count("@"), chart.count(">")) == (1, 1)
    assert "999 tiles away" in screen.text(">")
