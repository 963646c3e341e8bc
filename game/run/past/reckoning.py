"""Drawing up the record of a run that has just ended."""

from collections.abc import Callable, Iterable
from datetime import datetime

from msgspec import convert
from msgspec.structs import asdict

from game.content.mistakes import Mistake
from game.engine.state import Luck
from game.engine.words import Line
from game.run.past.record import Moment, Origin, Record
from game.run.player.settings import read_settings
from game.run.run import Run
from game.run.seeing.veil import Veil
from game.run.setup import STAND_IN

LAST_ROLLS = 3  # lines of the log that have any
LAST_WORDS = 2  # lines after those, in a death


def record_of(run: Run, origin: Origin, when: datetime) -> Record:
    """In the words that the player saw, so that a veiled theme stays veiled."""
    view, setup, retell = run.view, run.setup, _retelling(run)
    ending, age = view.ending, setup.adventure.age(view.depth).name
    assert ending
    return Record(
        id=origin.id,
        when=when,
        adventure=origin.adventure,
        title=retell(view.title),
        hero="" if setup.hero == STAND_IN else setup.hero,
        name=view.hero.name,
        rules=setup.rules,
        difficulty=setup.adventure.difficulty,
        seed=setup.seed,
        daily=origin.daily,
        result="won" if ending.won else "died",
        cause=retell(ending.cause),
        headline=retell(ending.headline),
        epilogue=retell(ending.text),
        place=retell(view.place),
        age="" if age == view.title else retell(age),
        depth=view.depth + 1,
        levels=len(setup.adventure.levels),
        rank=view.career[0],
        moves=view.commands,
        seconds=view.clock,
        treasure=sum(it.kind.treasure * it.count for it in view.pack),
        gear=tuple(retell(it.name) for it in sorted(view.pack, key=lambda it: not it.in_use)),
        beaten={retell(name): count for name, count in view.slain.items()},
        last=tuple(
            Moment(retell(it.text), it.tone, tuple((r.rule, retell(str(r))) for r in it.rolls))
            for it in _last_lines(run.log, ending.headline, ending.won)
        ),
        luck=convert(asdict(run.view.luck), Luck),  # a copy, just as it will be read back
    )


def _last_lines(log: Iterable[Line], headline: str, won: bool) -> list[Line]:
    lines = [it for it in log if it.tone != "quiet" and (it.rolls or it.text not in ("", headline))]
    rolled = [at for at, it in enumerate(lines) if it.rolls][-LAST_ROLLS:]
    after = [] if won else lines[rolled[-1] + 1 if rolled else 0 :][-LAST_WORDS:]
    return [*(lines[at] for at in rolled), *after]


def _retelling(run: Run) -> Callable[[str], str]:
    try:
        return Veil(run.setup.catalogue, read_settings().veiled).retell
    except Mistake:
        return str
