"""The rulebook as it is read: articles, each with its tables, and a search through them."""

import re
from functools import cache
from importlib import import_module
from typing import NamedTuple

from game.content.mistakes import Mistake
from game.content.rulebook import Entry, RuleTable, appendix, entries
from game.run.rulebooks import RULEBOOKS

FOREWORD = "foreword"
_NUMBER = re.compile(r"([A-Z]) ?0*(\d{1,3})")


class Article(NamedTuple):
    title: str
    text: str
    book: str = ""  # none for the foreword
    kind: str = ""  # none for the words that introduce a book
    number: str = ""  # only a numbered rule has a demo
    also: str = ""  # other words that it is looked for by
    drawn: tuple[str, ...] = ()  # its tables that come from the ruleset
    reference: tuple[RuleTable, ...] = ()

    @property
    def tables(self) -> tuple[RuleTable, ...]:
        """Made on demand, so that the book opens without loading the engine."""
        return (*(_table(self.book, name) for name in self.drawn), *self.reference)

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".strip()


def all_rules() -> dict[str, tuple[str, Entry]]:
    """By number, each with its rulebook."""
    return {number: (book, it) for book in RULEBOOKS for number, it in entries(book).items()}


def rule_number(typed: str) -> str:
    """`A04` for `a4`; nothing if there is no such rule."""
    found = _NUMBER.fullmatch(typed.strip().upper())
    number = f"{found[1]}{int(found[2]):02}" if found else ""
    return number if number in all_rules() else ""


def numbers() -> str:
    """Such as `A01 to A55, W01 to W30`."""
    listed = (entries(book) for book in RULEBOOKS)
    return ", ".join(f"{min(it)} to {max(it)}" for it in listed if it)


@cache
def articles() -> tuple[Article, ...]:
    found = [Article("About these rules", appendix(FOREWORD).about)]
    for book, it in RULEBOOKS.items():
        about = "\n\n".join(filter(None, (it.feel, it.terms, appendix(book).about)))
        found.append(Article(it.title, about, book))
        found += (_article(book, number, entry) for number, entry in entries(book).items())
        found += (_article(book, "", entry) for entry in appendix(book).entries)
    return tuple(found)


def search(words: str) -> list[Article]:
    """A rule by its number, or whatever has every word. A match in the title comes first."""
    if number := rule_number(words):
        return [it for it in articles() if it.number == number]
    sought = words.casefold().split()
    found = (it for it in articles() if not sought or _has(_everything(it), sought))
    return sorted(found, key=lambda it: not _has(f"{_label(it)} {it.also}".casefold(), sought))


def look_up(words: str) -> list[Article]:
    """As `search`, for someone who must be told what there is if nothing matches."""
    if not (found := search(words)):
        raise Mistake(
            f"no rule matches {words[:60]!r}. Give a number ({numbers()}), a rulebook"
            f" ({', '.join(RULEBOOKS)}), or words such as 'armour'."
        )
    return found


def _article(book: str, number: str, it: Entry) -> Article:
    return Article(it.title, it.text, book, it.kind, number, it.also, it.tables, it.reference)


@cache
def _table(book: str, name: str) -> RuleTable:
    table: RuleTable = getattr(import_module(f"{RULEBOOKS[book].package}.tables"), name)()
    return table


def _has(text: str, words: list[str]) -> bool:
    """Each at the start of a word, so that `arm` finds armour and not harm."""
    return all(re.search(rf"(?<!\w){re.escape(word)}", text) for word in words)


def _label(it: Article) -> str:
    return f"{it.heading} {it.book} {it.kind}"


@cache
def _everything(it: Article) -> str:
    cells = (cell for table in it.tables for row in table.grid for cell in (*row, table.caption))
    return " ".join((_label(it), it.also, it.text, *dict.fromkeys(cells))).casefold()
