import asyncio

import pytest
from rich.cells import cell_len

from game.authoring.previewing.chart import Chart
from game.authoring.previewing.survey import Survey
from game.authoring.previewing.watch import Watch
from game.content.library import shipped
from game.content.scenarios import read_scenario
from game.ui.app import Dicebound
from game.ui.pages import Pages
from game.ui.preview.screen import Preview


def level(drawing, more=""):
    return f"[[levels]]\nmap = '''\n{drawing}\n'''\n{more}\n"


class Author:
    def __init__(self, path):
        self.path, self.pages = path, Pages()

    def open(self, text=None):
        if text is not None:
            self.path.write_text(text, "utf-8")
        self.page = Preview(Survey(self.path, 0), Watch(self.path))
        self.pages.open(self.page)
        return self

    def save(self, text, path=None):
        (path or self.path).write_text(text, "utf-8")
        assert self.page.tick()
        assert not self.page.tick()
        return self.press("")

    def press(self, keys, size=(80, 24)):
        for key in keys.split():
            self.pages.stack[-1].press(key)
        rows = ["".join(it.text for it in row) for row in self.pages.stack[-1].draw(*size)]
        assert [cell_len(row) for row in rows] == [size[0]] * size[1], "\n".join(rows)
        return "\n".join(rows)


@pytest.fixture
def author(tmp_path):
    author = Author(tmp_path / "map.toml")
    yield author
    author.pages.close_all()


def test_nothing_is_hidden(author):
    author.open(level("@S.g^>", 'legend.S = { terrain = "wall", secret = "door" }'))
    assert "@+·g^>" in author.press("")
    assert "column 2, row 1  shut door (secret; looks like wall)" in author.press("l")
    assert "column 4, row 1  goblin" in author.press("l l")


def test_a_large_map_scrolls(author):
    author.open(level("\n".join(["@" + "." * 199, *["." * 200] * 58, "." * 198 + "g>"])))
    assert "g>" not in author.press("")
    assert "g>" in (screen := author.press("N " * 25))
    assert "column 200, row 60" in screen


def test_it_follows_a_file_that_changes_breaks_and_goes_missing(author):
    author.open(level("@>") + level("<.>")).press("> l")
    assert "<g>" in author.save(level("@>") + level("<g>"))
    assert "map.toml:1:" in author.save("title = ")
    author.path.unlink()
    assert author.page.tick()
    assert "No such file" in author.press("l enter > tab r c")
    assert "column 2, row 1  rat" in author.save(level("@>") + level("<r>"))
    assert "1 of 1" in author.save(level("@>"))


def test_it_follows_a_folders_new_files(author, tmp_path):
    author.path = tmp_path
    (tmp_path / "scenario.toml").write_text('[[levels]]\nmap_file = "top.txt"')
    assert "No such file" in author.open().press("")
    assert "@r>" in author.save("@r>", tmp_path / "top.txt")
    assert "1 of 2" in author.save(level("<>"), tmp_path / "two.toml")


@pytest.mark.parametrize(
    "text",
    [
        level(""),
        level("@\t界>"),
        level("@>", 'place = [{ at = [9, 9], item = "mead" }]'),
        level("@x>", 'legend.x = { creature = "gobin", key = "kye", terrain = "flor" }'),
        level("@x>", 'legend.x = { items = { nope = 1 }, secret = "dor", hazard = "fier" }'),
        '[[levels]]\ngenerate = {}\nvaults = ["nope"]',
        "levels = [3, { map = '@>' }]\n[overrides.aptitude]\ntitle = 'x'",
    ],
)
def test_a_faulty_level_is_shown_but_not_played(author, text):
    assert " error" in author.open(text).press("l l tab h h enter", (60, 20))
    assert author.pages.stack == [author.page]


@pytest.mark.parametrize("rotate", [0, 90, 180, 270, '"any"'])
def test_marks_and_coordinates_turn_with_the_map(author, rotate):
    author.path.write_text(level("@....\n...g.\n....>", f'rotate = {rotate}\nmirror = "any"'))
    for seed in range(4):
        chart = Chart(read_scenario(author.path).scenario, 0, seed, {(4, 2): "warning"})
        (cell,) = chart.marks
        assert (chart.describe(cell)[0], chart.as_drawn(cell)) == ("goblin", (4, 2))


def test_a_problem_is_marked_and_tab_goes_to_it(author):
    assert "@···Z>" in author.open(level("@...Z>")).press("")
    assert "column 5, row 1" in author.press("tab")


def test_play_begins_at_the_cursor_and_leaves_no_save(author, home):
    author.open(level("@>") + level("<.>\n###"))
    assert "solid" in author.press("> j enter")
    assert "nothing is saved" in author.press("k l c enter")
    play = author.pages.stack[-1]
    assert (play.view.depth, play.view.hero.cell, play.run.setup.rules) == (1, (2, 1), "warlocks")
    assert "Victory" in author.press("l > enter")
    assert "column 2, row 1" in author.press("enter")
    assert not home.exists()


def test_play_from_a_creatures_tile_begins_beside_it(author):
    author.open(level("@..r..>")).press("l l l enter")
    view = author.pages.stack[-1].view
    assert view.hero.cell not in [it.cell for it in view.company]


def test_a_reroll_gives_another_level(author):
    before = author.open("[[levels]]\ngenerate = {}").press("")
    after = author.press("r")
    assert "seed 1" in after
    assert after.split("\n")[1:-4] != before.split("\n")[1:-4]


def test_a_rulebooks_overrides_are_shown(author):
    author.open(level("@g>") + '[overrides.warlocks.creatures.goblin]\nextends = "rat"')
    assert "@g>" in author.press("")
    assert "@r>" in author.press("c")


@pytest.mark.parametrize("name", shipped())
def test_each_shipped_level_is_shown(author, name):
    author.path = shipped()[name]
    assert "column" in author.open().press("> > > L J", (60, 20))


def test_the_timer_runs_only_while_the_preview_is_on_top(author):
    async def watch():
        page = author.open(level("@.>")).page
        ticks = []
        page.pulse, page.tick = 0.01, lambda: ticks.append(1)
        async with Dicebound(page).run_test() as pilot:
            counts = []
            for key in ("enter", "Q", "l"):
                ticks.clear()
                await asyncio.sleep(0.2)
                counts.append(len(ticks))
                await pilot.press(key)
            return list(map(bool, counts))

    assert asyncio.run(watch()) == [True, False, True]
