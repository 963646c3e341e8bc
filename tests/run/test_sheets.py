import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace

from game.content.catalogue import stock
from game.run.arena.contenders import Contender, read_contender
from game.run.arena.dossier import dossier
from game.run.arena.markdown import markdown
from game.run.arena.roster import Roster, everyone
from game.run.player.heroes import save_hero

READER = MarkdownIt("gfm-like")


def sheet(text, rules="aptitude"):
    return markdown(dossier(Roster(), rules, read_contender(text)))


def shape(text):
    """The kinds of all its parts, with each stretch of plain words as one."""
    tokens = READER.parse(text)
    inner = {part.type for it in tokens for part in it.children or ()}
    return [it.type for it in tokens], inner


def test_everyone_has_a_sheet_under_each_rulebook(rules):
    roster = Roster()
    fighters = everyone(roster.shelves(rules))
    assert fighters.keys() > {*stock().heroes, *stock().creatures, "green-knight"}
    for name, (kind, hero) in fighters.items():
        text = markdown(dossier(roster, rules, Contender(name)))
        assert text.split("\n")[0].casefold() == f"# {kind.name.casefold()}"
        assert f"*Rank {kind.rank} " in text
        assert ("## In society" in text) == hero
        assert "| Attacked by it " in text


def test_a_sheet_shows_the_rank_gear_and_powers_asked_for():
    text = sheet("morgan@3+mail", "warlocks")
    assert "*Rank 3 hero, for Otherworldly Warlocks*" in text
    assert "| mail (in use) " in text
    assert "leather" not in text
    assert "| Lightning " in text


def test_a_diagram_keeps_its_shape():
    assert "\n     /|\\ arm " in sheet("arthur", "timelords")


@pytest.mark.parametrize(
    "words",
    [
        "*a* _b_ `c` ~~d~~ <b>e</b> &amp; a|b \\",
        "[a](http://example.com) ![b](c) www.example.com http://example.com",
        *("# a", "> a", "- a", "+ a", "1. a", "12) a", "---", "a\n\n# b\n===", "    a", "a #"),
    ],
)
def test_a_strangers_words_stay_text(words):
    hero = stock().heroes["hild"]
    plain = sheet(save_hero(replace(hero, name="Plain", about="Plain")))
    strange = sheet(save_hero(replace(hero, name=words[:60], about=words)))
    assert shape(strange) == shape(plain)
    about = READER.parse(strange)[7].children
    assert "".join(it.content for it in about) == " ".join(words.split())
