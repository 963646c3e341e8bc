"""A finished run, told in plain text that is fit to pass round."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from game.content.files import home_folder
from game.content.mistakes import printable
from game.engine.words import Tone, counted, duration
from game.run.columns import cells, chopped, clipped, folded
from game.run.past import luck
from game.run.past.record import Record
from game.run.rulebooks import RULEBOOKS

WIDTH = 78  # so that it fits between the margins of the narrowest usual screen
MARGIN = 10
MOST_LISTED = 12

Voice = Tone | Literal["triumph", "heading", "command"]


class Passage(NamedTuple):
    """One row: a label in the margin, if it has one, and words."""

    label: str
    text: str
    voice: Voice = "plain"


def obituary(record: Record) -> str:
    return "".join(f"{it.label}{it.text}".rstrip() + "\n" for it in passages(record))


def passages(record: Record, width: int = WIDTH) -> list[Passage]:
    def told(label: str, text: str, voice: Voice = "plain") -> Iterator[Passage]:
        margin = MARGIN if label else 0
        label = clipped(discreet(label), MARGIN - 1)
        for row in folded(discreet(text), width - margin):
            yield Passage(label + " " * (margin - cells(label)), row, voice)
            label = ""

    gap = Passage("", "")
    rows = [*told("", record.headline, "triumph" if record.won else "bad"), gap]
    if record.epilogue:
        rows += [
            *(it for line in record.epilogue.split("\n") for it in told("", line, "story")),
            gap,
        ]
    rows += [it for label, fact in _facts(record).items() for it in told(label, fact)]
    word = luck.word_for(record.luck)
    rows += told(
        "Luck", f"{word}. " * bool(word) + luck.told(record.luck), _LUCK.get(word, "plain")
    )
    if record.last:
        rows += [gap, Passage("", "The last rolls" if record.won else "How it ended", "heading")]
    for moment in record.last:
        rows += told("", moment.text, moment.tone)
        rows += [it for rule, roll in moment.rolls for it in told(f"  {rule}", roll, "quiet")]
    rows += [gap, Passage("", "Play the same seed", "heading")]
    return rows + [Passage("", it, "command") for it in _continued(replay(record), width)]


def replay(record: Record) -> list[list[str]]:
    """The words of the command, in groups that are best kept on one row."""
    options = {
        "--rules": record.rules,
        "--hero": record.hero,
        "--difficulty": record.difficulty,
        "--seed": str(record.seed),
    }
    given = ([option, value] for option, value in options.items() if value)
    return [["dicebound", "play"], [record.adventure or "ADVENTURE"], *given]


def discreet(text: str) -> str:
    """On one line, with nothing that a terminal would obey, and none of the player's folders."""
    for folder in (home_folder().absolute(), Path.home()):
        if folder.name:
            text = re.sub(rf"{re.escape(str(folder))}\b", "~", text)
    return printable(text).replace("\n", " ")


_LUCK: dict[str, Voice] = {"Cursed": "bad", "Unlucky": "bad", "Lucky": "good", "Charmed": "good"}


def _facts(record: Record) -> dict[str, str]:
    book = RULEBOOKS[record.rules].title if record.rules in RULEBOOKS else record.rules
    game = [record.title, f"{book} rules", record.difficulty and f"{record.difficulty} difficulty"]
    reached = [f"level {record.depth} of {record.levels}", record.place, record.age]
    foes = sorted(record.beaten.items(), key=lambda it: -it[1])
    beaten = [name + f"\N{NO-BREAK SPACE}x{count}" * (count > 1) for name, count in foes]
    total = f"{sum(record.beaten.values())} in all: " * (len(beaten) > 3)
    gold = f"{record.treasure} gold" + ", left in the dark" * (not record.won)
    facts = {
        "Hero": f"{record.name}, Rank {record.rank}",
        "Game": ", ".join(filter(None, game)),
        "Daily": f"the run of {record.daily}" if record.daily else "",
        "Reached": ", ".join(filter(None, reached)),
        "Time": f"{duration(record.seconds)}, in {counted(record.moves, 'move')}",
        "Gear": _listed(list(record.gear)) or "nothing",
        "Treasure": gold * bool(record.treasure),
        "Beaten": total + _listed(beaten) or "nobody",
    }
    return {label: fact for label, fact in facts.items() if fact}


def _listed(names: list[str]) -> str:
    more = len(names) - MOST_LISTED
    return ", ".join(names[:MOST_LISTED]) + f" and {more} more" * (more > 0)


def _continued(groups: list[list[str]], width: int) -> list[str]:
    """Rows that a shell reads as one command."""
    rows, room = [""], width - 2
    for group in groups:
        words = [discreet(it) for it in group]
        if cells(whole := shlex.join(words)) + 2 > room:
            for word in words:
                # Quoting can make five characters of one.
                pieces = chopped(word, (room - 2) // 5 if "'" in word else room - 3)
                rows[-1] += " "
                rows += map(shlex.quote, pieces)
        elif cells(rows[-1]) + 1 + cells(whole) > room:
            rows[-1] += " "
            rows.append(f"  {whole}")
        else:
            rows[-1] = f"{rows[-1]} {whole}" if rows[-1] else whole
    return [*(f"{it}\\" for it in rows[:-1]), rows[-1]]
