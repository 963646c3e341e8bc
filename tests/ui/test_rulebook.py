import pytest

from game.run.handbook import articles
from game.ui.ink import width_of
from game.ui.rulebook import open_rulebook
from game.ui.rulebook.article import laid_out

NARROWEST = 35  # what an article gets of the smallest screen


@pytest.fixture
def reader(player):
    return player


def click(reader, words):
    reader.pages.draw(80, 24)
    y, row = next(it for it in enumerate(reader.press("").split("\n")) if words in it[1])
    reader.pages.click(row.index(words), y)
    return reader.press("")


def test_every_article_fits_the_smallest_screen_with_no_word_lost():
    for it in articles():
        rows = laid_out(it, NARROWEST)
        assert max(map(width_of, rows)) <= NARROWEST, it.heading
        shown = set(" ".join(part.text for row in rows for part in row).split())
        cells = " ".join(cell for table in it.tables for row in table.grid for cell in row)
        assert set(cells.split()) <= shown, it.heading


def test_it_opens_at_a_rule_and_shows_it(reader):
    open_rulebook(reader.pages, "W16")
    page = reader.press("")
    assert "▸W16" in page
    assert "ruling, where the source is unclear" in page
    assert "W16 The death table · At the limit" in reader.press("enter")
    assert reader.press("escape") == page


def test_a_search_narrows_the_list_and_clearing_it_keeps_the_place(reader):
    assert "▸A55 Load" in reader.press("r e n c u m b")
    assert "▸W28 Encumbrance" in reader.press("down")
    assert "W27" in reader.press("escape")
    assert "No entry has" in reader.press("z z z enter tab down end pagedown")
    assert "New game" in reader.press("escape escape")


def test_a_long_table_can_be_read_to_its_end(reader):
    assert "+44" not in reader.press("r a 5 5")
    for _ in range(3):
        screen = reader.press("pagedown")
    assert "7,600,000,000" in screen
    assert "more below" not in screen


def test_the_mouse_reads_an_entry_and_only_show_me_plays_it(reader):
    reader.press("r")
    assert "Lethal and tactical" in click(reader, "TimeLords")
    assert "Show me" in click(reader, "T05")
    assert "T05 Dodging · Dexterity 14" in click(reader, "Show me")
